import type { Tab } from '../../../state/tabs.svelte';

/** The scenario file that a script's tab is to load, as soon as its editor is ready. */
export const scenarioToDebug = new WeakMap<Tab, string>();
