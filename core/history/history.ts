// The points in a project's history, and the comparisons that can be made between them.
import type * as z from 'zod';
import type { COMPARING, HISTORY_POINT } from './schemas';

export type HistoryPoint = z.infer<typeof HISTORY_POINT>;
export type Comparing = z.infer<typeof COMPARING>;

export interface HistoryEntry {
  readonly kind: 'step' | 'snapshot';
  readonly id: number;
  readonly label: string;
  readonly time: number;
  readonly isUndone: boolean;
}

export interface Timeline {
  /** The latest first. */
  readonly moments: readonly HistoryEntry[];
  readonly hasMore: boolean;
}

const IRREGULAR: Readonly<Record<string, string | undefined>> = {
  Build: 'Built',
  Choose: 'Chose',
  Crop: 'Cropped',
  Cut: 'Cut',
  Draw: 'Drew',
  Drop: 'Dropped',
  Fit: 'Fitted',
  Flip: 'Flipped',
  Give: 'Gave',
  Go: 'Went',
  Keep: 'Kept',
  Leave: 'Left',
  Let: 'Let',
  Make: 'Made',
  Put: 'Put',
  Rebuild: 'Rebuilt',
  Redraw: 'Redrew',
  Reset: 'Reset',
  Set: 'Set',
  Snap: 'Snapped',
  Speed: 'Sped',
  Split: 'Split',
  Star: 'Starred',
  Swap: 'Swapped',
  Take: 'Took',
  Trim: 'Trimmed',
  Unstar: 'Unstarred',
  Write: 'Wrote',
};

/** Converts a step's label, which is an imperative such as "Move node", to the past tense. */
export const pastTense = (label: string): string =>
  label.replace(
    /^[A-Z][a-z]+/,
    (verb) => IRREGULAR[verb] ?? `${verb.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')}ed`,
  );
