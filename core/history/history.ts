// The points of a project's past, and what can be compared.
import * as z from 'zod';

export const HISTORY_POINT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('original') }),
  // Just after it.
  z.object({ kind: z.literal('step'), id: z.int() }),
  z.object({ kind: z.literal('snapshot'), id: z.int() }),
]);

export const COMPARING = z.discriminatedUnion('kind', [
  // With the files as they are now.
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

/** A step's label is a command, as Undo names it. */
export const pastTense = (label: string): string =>
  label.replace(
    /^[A-Z][a-z]+/,
    (verb) => IRREGULAR[verb] ?? `${verb.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')}ed`,
  );
