import { Waypoints } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Give the bots a way in',
    icon: Waypoints,
    start: 'Brick_Quarry/server.zip/AIPathFinding/Infantry.qtr',
    steps: [
      'Press R, and click the Kiln flag and then the Yard. The bots go the long way round.',
      "Press E, click an edge on each side of the yard's west wall, and choose Bridge.",
      'Press R to see the new route. Apply writes the rebuilt mesh into server.zip.',
    ],
  },
];
