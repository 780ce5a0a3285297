// The points in a project's history, and the comparisons that can be made between them.
import * as z from 'zod';

export const HISTORY_POINT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('original') }),
  // The state just after the step.
  z.object({ kind: z.literal('step'), id: z.int() }),
  z.object({ kind: z.literal('snapshot'), id: z.int() }),
]);

export const COMPARING = z.discriminatedUnion('kind', [
  // Compares the point with the current files.
  z.object({ kind: z.literal('since'), point: HISTORY_POINT }),
  z.object({ kind: z.literal('step'), id: z.int() }),
  z.object({ kind: z.literal('disk'), before: z.string().min(1), after: z.string().min(1) }),
]);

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
  Cut: 'Cut',
  Draw: 'Drew',
  Drop: 'Dropped',
  Go: 'Went',
  Keep: 'Kept',
  Let: 'Let',
  Make: 'Made',
  Put: 'Put',
  Rebuild: 'Rebuilt',
  Redraw: 'Redrew',
  Set: 'Set',
  Snap: 'Snapped',
  Speed: 'Sped',
  Split: 'Split',
  Star: 'Starred',
  Swap: 'Swapped',
  Take: 'Took',
  Trim: 'Trimmed',
  Unstar: 'Unstarred',
};

/** Converts a step's label, which is an imperative such as "Move node", to the past tense. */
export const pastTense = (label: string): string =>
  label.replace(
    /^[A-Z][a-z]+/,
    (verb) => IRREGULAR[verb] ?? `${verb.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')}ed`,
  );
