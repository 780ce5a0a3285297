// Where two lists differ.
import { diffArrays } from 'diff';

/** The old items from `from` up to `to` have become the new ones from `newFrom` up to `newTo`. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly newFrom: number;
  readonly newTo: number;
}

export type Items = readonly string[];

/** Diffing takes time quadratic in this. Beyond it, everything between the common ends counts as changed. */
const MAX_EDITS = 1500;

export const wholeOf = (before: Items, after: Items): Hunk => ({
  from: 0,
  to: before.length,
  newFrom: 0,
  newTo: after.length,
});

/** The number of old and new items in a hunk. */
export const itemsIn = ({ from, to, newFrom, newTo }: Hunk): number => to - from + newTo - newFrom;

export const keepsLength = ({ from, to, newFrom, newTo }: Hunk): boolean => to - from === newTo - newFrom;

/** This is a generator because there may be millions of hunks, which are only counted or joined. */
function* eachByPosition(before: Items, after: Items, within: Hunk): Generator<Hunk> {
  const { from, to, newFrom, newTo } = within;
  const shared = Math.min(to - from, newTo - newFrom);
  for (let step = 0; step < shared; step++)
    if (before[from + step] !== after[newFrom + step])
      yield { from: from + step, to: from + step + 1, newFrom: newFrom + step, newTo: newFrom + step + 1 };
  if (!keepsLength(within)) yield { from: from + shared, to, newFrom: newFrom + shared, newTo };
}

/** A hunk for each index at which the lists differ, and one for the extra items of the longer list. */
export const hunksByPosition = (before: Items, after: Items): Hunk[] => [
  ...eachByPosition(before, after, wholeOf(before, after)),
];

function eachTrimmed(before: Items, after: Items, hunk: Hunk): Iterable<Hunk> {
  if (keepsLength(hunk)) return eachByPosition(before, after, hunk);
  let { from, to, newFrom, newTo } = hunk;
  while (from < to && newFrom < newTo && before[from] === after[newFrom])
    [from, newFrom] = [from + 1, newFrom + 1];
  while (from < to && newFrom < newTo && before[to - 1] === after[newTo - 1])
    [to, newTo] = [to - 1, newTo - 1];
  return [{ from, to, newFrom, newTo }];
}

/** Splits a hunk of unchanged length into single items. Any other hunk is trimmed of its common ends. */
export const narrowHunk = (before: Items, after: Items, hunk: Hunk): Hunk[] => [
  ...eachTrimmed(before, after, hunk),
];

/** Among repeated items, a change in place can also be read as a move. The move is used only if it is shorter. */
function eachHunk(before: Items, after: Items): Iterable<Hunk> {
  const plain = (): Iterable<Hunk> => eachTrimmed(before, after, wholeOf(before, after));
  let plainEdits = 0;
  for (const hunk of plain()) if ((plainEdits += itemsIn(hunk)) > MAX_EDITS) break;
  const maxEditLength = Math.min(MAX_EDITS, plainEdits - 1);
  // `diffArrays` modifies neither list, so the casts are safe.
  const changes =
    maxEditLength < 1 ? undefined : diffArrays(before as string[], after as string[], { maxEditLength });
  if (!changes) return plain();

  const hunks: Hunk[] = [];
  let [to, newTo] = [0, 0];
  for (const { added, removed, count } of changes) {
    const last = hunks.at(-1);
    const continues = (added || removed) && last?.to === to && last.newTo === newTo;
    const { from, newFrom } = (continues ? hunks.pop() : undefined) ?? { from: to, newFrom: newTo };
    if (!added) to += count;
    if (!removed) newTo += count;
    if (added || removed) hunks.push({ from, to, newFrom, newTo });
  }
  return hunks;
}

export const hunksOf = (before: Items, after: Items): Hunk[] => [...eachHunk(before, after)];

export const joinedHunksOf = (before: Items, after: Items): Hunk[] => joinHunks(eachHunk(before, after));

/** Joins adjacent hunks. */
export function joinHunks(hunks: Iterable<Hunk>): Hunk[] {
  const all: Hunk[] = [];
  for (const hunk of hunks) {
    const first = all.at(-1)?.to === hunk.from ? all.pop() : undefined;
    all.push(first ? { ...first, to: hunk.to, newTo: hunk.newTo } : hunk);
  }
  return all;
}

/** The first hunks, with the last cut short, so that they hold no more than `max` items. */
export function firstItemsOf(hunks: readonly Hunk[], max: number): Hunk[] {
  const first: Hunk[] = [];
  let remaining = max;
  for (const { from, to, newFrom, newTo } of hunks) {
    if (remaining <= 0) break;
    // Each side is entitled to half of what remains.
    const removed = Math.min(to - from, Math.max(Math.ceil(remaining / 2), remaining - (newTo - newFrom)));
    const added = Math.min(newTo - newFrom, remaining - removed);
    first.push({ from, to: from + removed, newFrom, newTo: newFrom + added });
    remaining -= removed + added;
  }
  return first;
}

/** Where an old item is in the new list. One that was changed keeps its place in its hunk, as far as that goes. */
export function indexAfter(hunks: readonly Hunk[], index: number): number {
  const hunk = hunks.findLast(({ from }) => from <= index);
  if (!hunk) return index;
  const { from, to, newFrom, newTo } = hunk;
  return index >= to ? index - to + newTo : Math.max(newFrom, Math.min(newFrom + index - from, newTo - 1));
}
