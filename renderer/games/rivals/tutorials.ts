import { Gamepad2 } from '@lucide/svelte';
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
];
