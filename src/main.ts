import './widgets/tokens.css';
import './widgets/base.css';
import './ui/screens.css';
import './ui/app/unreachable.css';
import { mount } from 'svelte';
import App from './ui/App.svelte';
import { adoptLanguage } from './ui/app/language';
import { showUnreachable } from './ui/app/unreachable';

void adoptLanguage().then(() => mount(App, { target: document.body }), showUnreachable);
