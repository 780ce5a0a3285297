import { range } from '../lists';
import type { LinesView } from './comparison';

/** Indices into the two lists, or a folded run of unchanged lines, identified by its first line. */
export type Row =
  | { readonly before?: number; readonly after?: number; readonly isChanged: boolean }
  | { readonly fold: number; readonly count: number };

const CONTEXT = 3;

export function rowsOf({ before, after, hunks }: LinesView, unfolded: ReadonlySet<number>): Row[] {
  const end = { from: before.length, to: before.length, newFrom: after.length, newTo: after.length };
  return [...hunks, end].flatMap((hunk, index) => {
    const { from, to, newFrom, newTo } = hunk;
    const start = hunks[index - 1]?.to ?? 0;
    const shift = newFrom - from;
    const alike = (first: number, past: number): Row[] =>
      range(first, past - 1).map((line) => ({ before: line, after: line + shift, isChanged: false }));
    const [fold, foldEnd] = [start + (index === 0 ? 0 : CONTEXT), from - (hunk === end ? 0 : CONTEXT)];
    const leading =
      foldEnd - fold > 1 && !unfolded.has(fold)
        ? [...alike(start, fold), { fold, count: foldEnd - fold }, ...alike(foldEnd, from)]
        : alike(start, from);
    const changed = range(0, Math.max(to - from, newTo - newFrom) - 1).map((step) => ({
      before: from + step < to ? from + step : undefined,
      after: newFrom + step < newTo ? newFrom + step : undefined,
      isChanged: true,
    }));
    return [...leading, ...changed];
  });
}
