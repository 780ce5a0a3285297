// The views of the activity bar, in order.
import { isExportName } from '../../core/export-names';
import { showHistory, showNotes } from '../commands/history';
import { showMods } from '../commands/mods';
import { showChanges, showFiles, showSearch, showSettings } from '../commands/view';
import type { View } from '../game';
import { GAMES } from '../games';
import History from '../history/History.svelte';
import Notes from '../history/Notes.svelte';
import Mods from '../mods/Mods.svelte';
import Changes from '../views/Changes.svelte';
import Files from '../views/explorer/Files.svelte';
import Search from '../views/search/Search.svelte';

export const FILES_VIEW: View = { id: 'files', command: showFiles, component: Files };

const GAME_VIEWS = GAMES.flatMap(({ views }) => views);

export const VIEWS: readonly View[] = [
  FILES_VIEW,
  { id: 'search', command: showSearch, manual: 'app.md#search-and-replace', component: Search },
  {
    id: 'changes',
    command: showChanges,
    manual: 'app.md#apply-and-restore',
    badge: ({ pending }) => pending.length,
    component: Changes,
  },
  { id: 'history', command: showHistory, manual: 'mods.md#history-and-snapshots', component: History },
  { id: 'notes', command: showNotes, manual: 'app.md#notes-breakpoints-and-markers', component: Notes },
  {
    id: 'mods',
    command: showMods,
    manual: 'mods.md#installing',
    // Mods are installed in a folder of game files.
    isUseful: ({ source, tree }) =>
      source.location === source.folder && tree.files.some(({ path }) => !isExportName(path)),
    component: Mods,
  },
  ...GAME_VIEWS.filter(({ page }) => !page),
  ...GAME_VIEWS.filter(({ page }) => page),
];

/** Its button is with the tools at the foot of the activity bar. */
const SETTINGS_VIEW: View = {
  id: 'settings',
  command: showSettings,
  manual: 'app.md#settings',
  component: { load: () => import('../settings/Settings.svelte') },
};

export const viewNamed = (id: string | undefined): View | undefined =>
  [...VIEWS, SETTINGS_VIEW].find((view) => view.id === id);
