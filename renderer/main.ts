import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import { mount } from 'svelte';
import { GAMES } from './games';
import { connectHost } from './host/socket';
import Root from './shell/Root.svelte';
import { App } from './state/app.svelte';
import { guardDoubleClicks } from './ui/double-click';
import './ui/theme/base.css';

guardDoubleClicks(window);
mount(Root, { target: document.body, props: { app: new App(connectHost(), GAMES) } });
