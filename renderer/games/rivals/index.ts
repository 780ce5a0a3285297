import { Library } from '@lucide/svelte';
import type { RendererGame } from '../../game';
import { LIBRARY_MENU } from './library/commands';
import { hasReplays } from './library/has-replays';
import { MENU } from './replay/commands';
import { TUTORIALS } from './tutorials';

export const rivals: RendererGame = {
  id: 'rivals',
  editors: [
    {
      id: 'replay',
      title: 'Replay',
      manual: 'replays.md',
      load: () => import('./replay/ReplayEditor.svelte'),
    },
  ],
  views: [
    {
      id: 'library',
      manual: 'replays.md#the-library',
      command: {
        id: 'show-library',
        title: 'Replay library',
        icon: Library,
        keys: ['$mod+Shift+Y'],
        run: (app) => (app.page = app.page === 'library' ? undefined : 'library'),
      },
      page: { text: 'Find Rivals of Aether replays, and follow your progress' },
      isUseful: ({ tree }) => hasReplays(tree),
      component: { load: () => import('./library/Library.svelte') },
    },
  ],
  menus: [MENU, LIBRARY_MENU],
  comparisons: [{ kind: 'replay', title: 'Lanes', load: () => import('./ReplayComparison.svelte') }],
  tutorials: TUTORIALS,
};
