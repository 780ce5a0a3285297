import { Bot, Waypoints } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Give a level bots',
    icon: Bot,
    start: (workspace) => workspace.openFile('Old_Quarry/server.zip/Heightdata.con', { editor: 'navmesh' }),
    steps: [
      'Choose Add bots…, then Add bots, and close the dialog when it is done. The green mesh is where bots can walk.',
      'Press R, and click the Kiln flag and then the Yard to see the route that a bot would take.',
      'Choose Apply to write the meshes and the co-op game mode into the level.',
    ],
  },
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
