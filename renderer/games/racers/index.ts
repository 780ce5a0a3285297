import { Car, Flag } from '@lucide/svelte';
import { isTokenName } from '../../../core/games/racers/tokens/extensions';
import { isTrackFile } from '../../../core/games/racers/track/folders';
import { extensionOf, parentOf } from '../../../core/paths';
import { sidebarView } from '../../commands/view';
import type { RendererGame } from '../../game';
import { DESIGN_MENU, duplicateTrack, newTrack, putInGame } from './design/commands';
import { gameDifficulty } from './difficulty/command';
import { SOUNDS_MENU } from './sound-commands';
import { STRINGS_MENU } from './strings/commands';
import { TOKENS_MENU } from './tokens/commands';
import { designsIn, driverListsIn, tracksIn } from './track-list';
import { MENU, openTrack } from './track/commands';
import Tracks from './Tracks.svelte';
import { TUTORIALS } from './tutorials';

export const racers: RendererGame = {
  id: 'racers',
  editors: [
    {
      id: 'track',
      title: 'Race track',
      manual: 'tracks.md',
      showsUsedBy: true,
      alsoShows: ({ format }, path, { tree }) =>
        format !== 'folder' && tracksIn(tree).includes(parentOf(path)),
      load: () => import('./track/TrackEditor.svelte'),
    },
    {
      id: 'track-design',
      title: 'Track design',
      manual: 'new-tracks.md',
      load: () => import('./design/DesignEditor.svelte'),
    },
    {
      id: 'model',
      title: '3D',
      manual: 'models.md#the-3d-view',
      showsUsedBy: true,
      alsoShows: (_info, path) => extensionOf(path) === 'bvb',
      load: () => import('./models/ModelEditor.svelte'),
    },
    { id: 'cars', title: 'Cars', manual: 'models.md#cars', load: () => import('./models/CarsEditor.svelte') },
    {
      id: 'tokens',
      title: 'Tokens',
      manual: 'racers-files.md#token-files',
      showsUsedBy: true,
      alsoShows: ({ editor }) => ['track', 'model', 'cars'].includes(editor),
      isLikely: ({ tree }) => [...tree.byPath.keys()].some(isTokenName),
      load: () => import('./tokens/TokenEditor.svelte'),
    },
    {
      id: 'strings',
      title: 'Strings',
      manual: 'racers-files.md#strings',
      showsUsedBy: true,
      load: () => import('./strings/StringsEditor.svelte'),
    },
    {
      id: 'racers-sound',
      title: 'Sound',
      manual: 'racers-files.md#sound',
      showsUsedBy: true,
      load: () => import('./AlpEditor.svelte'),
    },
    {
      id: 'sound-list',
      title: 'Sounds',
      manual: 'racers-files.md#sound',
      showsUsedBy: true,
      load: () => import('./SoundList.svelte'),
    },
  ],
  // A jump to a line or token opens the token editor, since neither a map nor a model can show those.
  editorAt: (path, { line, token }) =>
    (isTrackFile(path) || ['gdb', 'wdb', 'ddb'].includes(extensionOf(path))) && (line ?? token) !== undefined
      ? 'tokens'
      : undefined,
  views: [
    {
      id: 'tracks',
      manual: 'tracks.md',
      command: sidebarView('tracks', { title: 'Tracks', icon: Flag, keys: ['$mod+Shift+K'] }),
      isUseful: ({ tree }) => tracksIn(tree).length + designsIn(tree).length > 0,
      component: Tracks,
    },
    {
      id: 'cars',
      manual: 'models.md#cars',
      command: sidebarView('cars', { title: 'Cars', icon: Car }),
      isUseful: ({ tree }) => driverListsIn(tree).length > 0,
      component: { load: () => import('./models/Cars.svelte') },
    },
  ],
  menus: [MENU, DESIGN_MENU, TOKENS_MENU, STRINGS_MENU, SOUNDS_MENU],
  newCommands: [newTrack, duplicateTrack],
  projectCommands: [putInGame, gameDifficulty],
  folderCommands: [openTrack],
  comparisons: [{ kind: 'path', title: 'Track', load: () => import('./PathComparison.svelte') }],
  tutorials: TUTORIALS,
};
