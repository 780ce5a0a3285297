import { Gamepad2, TrendingUp } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Find a wavedash in a replay',
    icon: Gamepad2,
    start: 'Replays/Kiln Cup game 1.roa',
    steps: [
      'Press Space, and watch the controllers.',
      'Choose Tech on the right, open Wavedash, and click one.',
      'Scroll to zoom in, and step through it with the comma and full stop keys.',
    ],
  },
  {
    title: 'See whether you are improving',
    icon: TrendingUp,
    start: (_workspace, app) => (app.page = 'library'),
    steps: [
      'Choose Add the open folder, on the right, and then I am Gable. Gable is the made-up player of these replays.',
      'Choose Progress, above the search box. The win rate rises from month to month.',
      'Choose Technique. Under Compare with, pick "Myself: earlier and later matches".',
      'Click a bar of Wavedash angle to list its moments, and double-click one to open its replay.',
    ],
  },
];
