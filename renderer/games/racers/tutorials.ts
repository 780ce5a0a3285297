import { Car, Flag, Spline } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
  {
    title: 'Reskin a car',
    icon: Car,
    start(workspace) {
      workspace.showSidebar('cars');
      workspace.openFile('LEGO.JAM/GAMEDATA/COMMON/DRIVERS.DDB', { editor: 'cars' });
    },
    steps: [
      'Pick a driver on the left, and click the badge on the nose of the car. Its texture appears on the right.',
      "Choose Replace… under the texture, and pick Flames.png in the demo's Paint folder. The car changes at once.",
      'Choose Apply to write it into LEGO.JAM. Restore original puts the old file back, and keeps your edit here.',
    ],
  },
  {
    title: 'Give the boss a shortcut',
    icon: Flag,
    start: 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB',
    steps: [
      'Press Space to watch the race, and again to stop it. The orange line is Ember, the boss.',
      'Press R, and draw from that line just before the brown shortcut, through it, and back on to the line. The lap times fall.',
      'Choose Apply to write it into LEGO.JAM. Restore original puts the old file back, and keeps your edit here.',
    ],
  },
  {
    title: 'Design a track',
    icon: Spline,
    start(workspace) {
      workspace.showSidebar('tracks');
      workspace.openFile('LEGO.JAM/GAMEDATA/KILN/TRACK.JSON');
    },
    steps: [
      'This is the design of Kiln Ring. For your own, choose New track… at the bottom left, pick a shape, and choose Create.',
      'Drag the orange points to shape the road. Double-click the road to add a point.',
      'Choose Build, and then click the flag beside it to open the built track. Space starts the race.',
      'Choose Put the track in the game… in the Project menu, and then Put it there. Apply writes it into LEGO.JAM.',
    ],
  },
];
