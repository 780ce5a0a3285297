import { Gauge, Network, Paintbrush, Pickaxe } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';
import { showMissionTree } from './missions/commands';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Make a mission',
    icon: Network,
    start(workspace, app) {
      workspace.showSidebar('levels');
      return showMissionTree.run(app);
    },
    steps: [
      'Choose New mission… at the bottom left. Type a name, click the dice until you like the cave, and choose Create.',
      'Look at the bar under the map. It says whether the mission can be won, and how many crystals are within reach.',
      'Choose Mission tree in the Project menu, and drag your mission to where you want it on the missions screen.',
    ],
  },
  {
    title: 'Paint a cave',
    icon: Paintbrush,
    start: 'Data/Levels/ClayPit/High.map',
    steps: [
      'Choose Lava on the right, and drag across the pale floor.',
      'Choose 5 crystals, and click a brown wall. The crystal counts under the map go up.',
      'Choose 3D, above the map, to see the cave. You can paint there too, and Ctrl+Z undoes a stroke.',
    ],
  },
  {
    title: 'Make a vehicle faster',
    icon: Gauge,
    start: (workspace) => workspace.openFile('Data/Lego.cfg', { editor: 'stats' }),
    steps: [
      'These are the stats in Lego.cfg. Type "digger speed" in the filter, and press Enter.',
      'Type 3 and press Enter. That is the RouteSpeed of the SmallDigger. Type 4 in the next cell, for after its upgrade.',
      'Open Changes (Ctrl+Shift+G), and click Lego.cfg to see the old value beside the new. Apply writes it to the game.',
    ],
  },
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
