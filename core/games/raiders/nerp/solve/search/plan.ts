// What the player does in one play.
import type { Control } from '../controls';

/** A new value for a control, or a click on Next. */
export type Action = { readonly control: Control; readonly value: number } | 'next';

/** Done just before its tick. */
export interface Step {
  readonly tick: number;
  readonly action: Action;
}

export interface Opening {
  readonly seed: number;
  /** How many ticks the briefing stays up. */
  readonly briefing: number;
}

export interface Plan extends Opening {
  /** In the order of their ticks. */
  readonly steps: readonly Step[];
  /** The last tick to play. */
  readonly end: number;
}

/** The longest play that is searched: over four hours, for which the game's float timers are still exact. */
export const MAX_TICKS = 400_000;
