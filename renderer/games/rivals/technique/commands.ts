import { X } from '@lucide/svelte';
import type { Command } from '../../../commands/command';
import { attemptTrail } from './attempt-trail.svelte';

/** The library and the replay editor share the pinned attempt. */
export const unpin: Command = {
  id: 'unpin-attempt',
  title: 'Unpin',
  icon: X,
  when: (app) => attemptTrail(app).pinned !== undefined,
  run: (app) => (attemptTrail(app).pinned = undefined),
};
