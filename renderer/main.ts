import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import { mount } from 'svelte';
import { connectHost } from './host/host';
import Root from './shell/Root.svelte';
import { App } from './state/app.svelte';
import './ui/theme/base.css';
import { guardDoubleClicks } from './ui/double-click';

guardDoubleClicks(window);
mount(Root, { target: document.body, props: { app: new App(connectHost()) } });
