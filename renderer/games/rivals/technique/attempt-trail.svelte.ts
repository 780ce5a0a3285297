// What carries over from one replay to the next while the user steps through attempts.
import type { Counter } from '../../../../core/games/rivals/inputs/counters';
import type { Clip } from '../../../../core/games/rivals/inputs/overlay';
import type { Span } from '../../../../core/games/rivals/replay/time';
import { memoize } from '../../../../core/memoize';
import type { App } from '../../../state/app.svelte';

/** A list of moments in the library, which the editor steps through. */
export interface Playlist {
  /** Such as "Wavedash: 3 of 212". */
  readonly position: string;
  step(direction: 1 | -1): Promise<void>;
}

export class AttemptTrail {
  /** The kind that is open under Tech. */
  counter = $state.raw<Counter>();
  /** Set while the replay at `path` was reached through a list. */
  followed = $state.raw<{ path: string; list: Playlist }>();
  /** The frames for the editor to select when it has opened the replay. */
  arriving: Span | undefined;
  /** An attempt that waits for another to be laid over it. */
  pinned = $state.raw<Clip>();
}

export const attemptTrail = memoize<[App], AttemptTrail>(() => new AttemptTrail());

export const showOverlay = (app: App, clips: readonly Clip[]): Promise<void> =>
  app.dialogs.open(import('./OverlayDialog.svelte'), { clips });
