import { Car, Flag } from '@lucide/svelte';
import { isTokenName } from '../../../core/games/racers/tokens/extensions';
import { isTrackFile } from '../../../core/games/racers/track/folders';
import { extensionOf, parentOf } from '../../../core/paths';
import { sidebarView } from '../../commands/view';
import type { RendererGame } from '../../game';
import { DESIGN_MENU, duplicateTrack, newTrack, putInGame } from './design/commands';
import { gameDifficulty } from './difficulty/command';
import { designsIn, driverListsIn, tracksIn } from './track-list';
import { MENU, openTrack } from './track/commands';
import Tracks from './Tracks.svelte';

export const racers: RendererGame = {
  id: 'racers',
  editors: [
    {
      id: 'track',
      title: 'Race track',
      showsUsedBy: true,
      alsoShows: ({ format }, path, { tree }) =>
        format !== 'folder' && tracksIn(tree).includes(parentOf(path)),
      load: () => import('./track/TrackEditor.svelte'),
    },
    { id: 'track-design', title: 'Track design', load: () => import('./design/DesignEditor.svelte') },
    {
      id: 'model',
      title: '3D',
      showsUsedBy: true,
      alsoShows: (_info, path) => extensionOf(path) === 'bvb',
      load: () => import('./models/ModelEditor.svelte'),
    },
    { id: 'cars', title: 'Cars', load: () => import('./models/CarsEditor.svelte') },
    {
      id: 'tokens',
      title: 'Tokens',
      showsUsedBy: true,
      alsoShows: ({ editor }) => ['track', 'model', 'cars'].includes(editor),
      isLikely: ({ tree }) => [...tree.byPath.keys()].some(isTokenName),
      load: () => import('./tokens/TokenEditor.svelte'),
    },
    {
      id: 'strings',
      title: 'Strings',
      showsUsedBy: true,
      load: () => import('./strings/StringsEditor.svelte'),
    },
    { id: 'racers-sound', title: 'Sound', showsUsedBy: true, load: () => import('./AlpEditor.svelte') },
    { id: 'sound-list', title: 'Sounds', showsUsedBy: true, load: () => import('./SoundList.svelte') },
  ],
  // A jump to a line or token opens the token editor, since neither a map nor a model can show those.
  editorAt: (path, { line, token }) =>
    (isTrackFile(path) || ['gdb', 'wdb', 'ddb'].includes(extensionOf(path))) && (line ?? token) !== undefined
      ? 'tokens'
      : undefined,
  views: [
    {
      id: 'tracks',
      command: sidebarView('tracks', { title: 'Tracks', icon: Flag, keys: ['$mod+Shift+K'] }),
      isUseful: ({ tree }) => tracksIn(tree).length + designsIn(tree).length > 0,
      component: Tracks,
    },
    {
      id: 'cars',
      command: sidebarView('cars', { title: 'Cars', icon: Car }),
      isUseful: ({ tree }) => driverListsIn(tree).length > 0,
      component: { load: () => import('./models/Cars.svelte') },
    },
  ],
  menus: [MENU, DESIGN_MENU],
  newCommands: [newTrack, duplicateTrack],
  projectCommands: [putInGame, gameDifficulty],
  folderCommands: [openTrack],
  comparisons: [{ kind: 'path', title: 'Track', load: () => import('./PathComparison.svelte') }],
  demoTask: {
    title: 'Give the boss a shortcut',
    icon: Flag,
    path: 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB',
    steps: [
      'Press Space to watch the race, and again to stop it. The orange line is Ember, the boss.',
      'Press R, and draw from that line just before the brown shortcut, through it, and back on to the line. The lap times fall.',
      'Choose Apply to write it into LEGO.JAM. Restore original puts the old file back, and keeps your edit here.',
    ],
  },
};
