import './widgets/tokens.css';
import './widgets/base.css';
import './ui/screens.css';
import { mount } from 'svelte';
import App from './ui/App.svelte';
import { adoptLanguage } from './ui/app/language';

void adoptLanguage().then(() => mount(App, { target: document.body }));
