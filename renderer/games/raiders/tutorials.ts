import { Pickaxe } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Win a mission in the debugger',
    icon: Pickaxe,
    start: 'Data/Levels/ClayPit/ClayPit.nrn',
    steps: [
      'Press F5 to run the script.',
      'On the map, click the wall marked 1 to dig it. Then click the green crystal seam above it.',
      'Drag the timeline back. Each line says why it ran, or why not.',
      'Or press F7, "How is this won?", and let the solver find the steps.',
    ],
  },
];
