import { LandPlot } from '@lucide/svelte';
import { levelRootOf } from '../../../core/games/battlefield/level/folders';
import { isModFolder, modsIn } from '../../../core/games/battlefield/level/mod';
import { sidebarView } from '../../commands/view';
import type { RendererGame } from '../../game';
import Battlefields from './Battlefields.svelte';
import { levelsIn, openLevel } from './levels';
import { MENU } from './navmesh/commands';
import { TUTORIALS } from './tutorials';

export const battlefield: RendererGame = {
  id: 'battlefield',
  editors: [
    {
      id: 'navmesh',
      title: 'Navmesh',
      manual: 'navmeshes.md',
      alsoShows: ({ format }) => format === 'bf2-world',
      load: () => import('./navmesh/NavmeshEditor.svelte'),
    },
  ],
  /** A source that is one level opens on its map, and a game or a mod on the list of its levels. */
  openFirst(workspace) {
    const level = levelsIn(workspace.tree).find(
      (server) => levelRootOf(server) === '' || server === workspace.source.root,
    );
    const { names, tree } = workspace;
    if (level !== undefined) openLevel(workspace, level, true);
    else if (levelsIn(tree).length > 0 && (isModFolder(names, '') || modsIn(names, '').length > 0))
      workspace.sidebar = 'battlefields';
  },
  views: [
    {
      id: 'battlefields',
      manual: 'bots.md',
      command: sidebarView('battlefields', { title: 'Battlefield levels', icon: LandPlot }),
      isUseful: ({ tree }) => levelsIn(tree).length > 0,
      component: Battlefields,
    },
  ],
  menus: [MENU],
  comparisons: [{ kind: 'mesh', title: 'Faces', load: () => import('./MeshComparison.svelte') }],
  tutorials: TUTORIALS,
};
