import { Flag } from '@lucide/svelte';
import type { Tutorial } from '../../help/tutorial';

export const TUTORIALS: readonly Tutorial[] = [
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
];
