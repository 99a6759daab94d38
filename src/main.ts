import './widgets/tokens.css';
import './widgets/base.css';
import './ui/screens.css';
import { mount } from 'svelte';
import App from './ui/App.svelte';

mount(App, { target: document.body });
