import { Gamepad2, Library } from '@lucide/svelte';
import type { RendererGame } from '../../game';
import { hasReplays } from './library/has-replays';
import { MENU } from './replay/commands';

export const rivals: RendererGame = {
  id: 'rivals',
  editors: [{ id: 'replay', title: 'Replay', load: () => import('./replay/ReplayEditor.svelte') }],
  views: [
    {
      id: 'library',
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
  menus: [MENU],
  comparisons: [{ kind: 'replay', title: 'Lanes', load: () => import('./ReplayComparison.svelte') }],
  demoTask: {
    title: 'Find a wavedash in a replay',
    icon: Gamepad2,
    path: 'Replays/Kiln Cup game 1.roa',
    steps: [
      'Press Space, and watch the controllers.',
      'Choose Tech on the right, open Wavedash, and click one.',
      'Scroll to zoom in, and step through it with the comma and full stop keys.',
    ],
  },
};
