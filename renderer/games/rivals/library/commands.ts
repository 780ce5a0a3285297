// The library's commands. Its code loads on demand, so these only call methods of its session.
import { RefreshCw, X } from '@lucide/svelte';
import { SvelteMap } from 'svelte/reactivity';
import { capitalize } from '../../../../core/units';
import { type Command, type Details, type Menu, submenu } from '../../../commands/command';
import { NOT_EXPORTED } from '../../../commands/convert';
import type { App } from '../../../state/app.svelte';
import { unpin } from '../technique/commands';
import type { LibrarySession } from './session.svelte';

/** The library is not an editor, so it offers its session here for as long as it is shown. */
export const SHOWN_LIBRARY = new SvelteMap<App, LibrarySession>();

const onLibrary = (
  id: string,
  details: Details,
  run: (library: LibrarySession, app: App) => unknown,
  when?: (library: LibrarySession) => boolean,
): Command => ({
  ...details,
  id: `library-${id}`,
  when(app) {
    const library = SHOWN_LIBRARY.get(app);
    return library !== undefined && (when?.(library) ?? true);
  },
  run(app) {
    const library = SHOWN_LIBRARY.get(app);
    return library && run(library, app);
  },
});

export const TABS = (['games', 'sets', 'progress', 'technique'] as const).map((value) => ({
  value,
  ...onLibrary(
    `tab-${value}`,
    { title: `Show the ${capitalize(value)} tab`, shortTitle: capitalize(value) },
    (library) => (library.tab = value),
  ),
}));

export const refresh = onLibrary('refresh', { title: 'Look for new replays', icon: RefreshCw }, (library) =>
  library.refresh(),
);
export const close = onLibrary(
  'close',
  { title: 'Close the library', icon: X },
  (_library, app) => (app.page = undefined),
);

export const addFolder = onLibrary(
  'add-folder',
  { title: 'Add a folder of replays…', shortTitle: 'Add a folder…' },
  (library) => library.pickFolder(),
  ({ state }) => state !== undefined,
);
export const addGameFolder = onLibrary(
  'add-game-folder',
  { title: "Add the game's folder" },
  (library) => library.addFolders(library.state?.gameFolders ?? []),
  ({ state }) => Boolean(state?.gameFolders.length),
);
export const addOpenFolder = onLibrary(
  'add-open-folder',
  { title: 'Add the open folder' },
  (library) => library.addFolders([library.openFolder ?? []].flat()),
  ({ state, openFolder }) => state !== undefined && openFolder !== undefined,
);

export const clearSearch = onLibrary(
  'clear',
  { title: 'Clear the search', shortTitle: 'Clear' },
  (library) => (library.text = ''),
  ({ text }) => text !== '',
);
export const saveSearch = onLibrary(
  'save-search',
  { title: 'Save search…' },
  (library) => library.askToSaveSearch(),
  ({ text, query }) => text.trim() !== '' && query.problem === undefined,
);
export const removeSearch = onLibrary(
  'remove-search',
  { title: 'Remove search', failure: 'The search was not removed' },
  (library) => library.savedSearch && library.removeSearch(library.savedSearch),
  ({ savedSearch }) => savedSearch !== undefined,
);

const canCopy = ({ isTable, gamesToCopy }: LibrarySession): boolean => isTable && gamesToCopy.length > 0;
export const exportZip = onLibrary(
  'export-zip',
  { title: 'Export as ZIP…', failure: NOT_EXPORTED },
  (library) => library.exportZip(),
  canCopy,
);
export const sortIntoFolders = onLibrary(
  'sort',
  { title: 'Sort into folders…', failure: 'Nothing was copied' },
  (library) => library.sortIntoFolders(),
  canCopy,
);
export const exportDataset = onLibrary(
  'export-dataset',
  { title: 'Export a dataset…', failure: NOT_EXPORTED },
  (library) => library.exportDataset(),
  canCopy,
);

const hasFigures = ({ matches }: LibrarySession): boolean => matches.length > 0;
export const exportFigures = onLibrary(
  'export-csv',
  { title: 'Export the figures as CSV…', shortTitle: 'Export as CSV…', failure: NOT_EXPORTED },
  (library) => library.exportFigures(),
  hasFigures,
);
export const GROUPINGS = (['opponent', 'character', 'matchup', 'stage', 'month', 'set'] as const).map(
  (value) => ({
    value,
    ...onLibrary(
      `group-${value}`,
      { title: `Group by ${value}`, shortTitle: capitalize(value) },
      (library) => ([library.tab, library.groupedBy] = ['progress', value]),
      hasFigures,
    ),
  }),
);

export const MOMENT_COMMANDS = [
  onLibrary(
    'open-moment',
    { title: 'Open the moment', shortTitle: 'Open' },
    ({ momentList }) => momentList?.open(momentList.selection[0] ?? 0),
    ({ momentList }) => Boolean(momentList?.moments.length),
  ),
  onLibrary(
    'pin',
    { title: 'Pin the moment', shortTitle: 'Pin' },
    ({ momentList }) => momentList?.pin(),
    ({ momentList }) => momentList?.selection.length === 1,
  ),
  onLibrary(
    'overlay',
    { title: 'Overlay the moments', shortTitle: 'Overlay' },
    ({ momentList }) => momentList?.overlay(),
    ({ momentList }) => momentList?.canOverlay === true,
  ),
];
export const showMore = onLibrary(
  'more',
  { title: 'Show more moments', shortTitle: 'Show more' },
  ({ momentList }) => momentList?.readMore(),
  ({ momentList }) => momentList?.hasMore === true,
);
export const closeList = onLibrary(
  'close-list',
  { title: 'Close the list', icon: X },
  (library) => library.closeDetails(),
  ({ isTable, details }) => !isTable && details !== undefined,
);

export const LIBRARY_MENU: Menu = {
  title: 'Library',
  page: 'library',
  sections: [
    TABS,
    submenu('Group by', GROUPINGS),
    submenu('Moments', [...MOMENT_COMMANDS, unpin, showMore, closeList]),
    [addFolder, addGameFolder, addOpenFolder, refresh],
    [clearSearch, saveSearch, removeSearch],
    [exportZip, sortIntoFolders, exportDataset, exportFigures],
    [close],
  ],
};
