// Where two lists differ.
import { diffArrays } from 'diff';
import { range } from '../lists';

/** The old items from `from` up to `to` have become the new ones from `newFrom` up to `newTo`. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly newFrom: number;
  readonly newTo: number;
}

export type Items = readonly string[];

/** The search takes time by the square of this. Beyond it, all that lies between the common ends has changed. */
const MOST_EDITS = 1500;

export const wholeOf = (before: Items, after: Items): Hunk => ({
  from: 0,
  to: before.length,
  newFrom: 0,
  newTo: after.length,
});

/** A hunk for each place that differs, and one for what either has beyond the other. */
export function hunksByPosition(before: Items, after: Items, within = wholeOf(before, after)): Hunk[] {
  const { from, to, newFrom, newTo } = within;
  const shared = Math.min(to - from, newTo - newFrom);
  const hunks = range(0, shared - 1)
    .filter((step) => before[from + step] !== after[newFrom + step])
    .map((step) => ({
      from: from + step,
      to: from + step + 1,
      newFrom: newFrom + step,
      newTo: newFrom + step + 1,
    }));
  return isEven(within) ? hunks : [...hunks, { from: from + shared, to, newFrom: newFrom + shared, newTo }];
}

export const isEven = ({ from, to, newFrom, newTo }: Hunk): boolean => to - from === newTo - newFrom;

/** Place by place if it has kept its length, and else as one, without its common ends. */
export function narrowed(before: Items, after: Items, hunk: Hunk): Hunk[] {
  if (isEven(hunk)) return hunksByPosition(before, after, hunk);
  let { from, to, newFrom, newTo } = hunk;
  while (from < to && newFrom < newTo && before[from] === after[newFrom])
    [from, newFrom] = [from + 1, newFrom + 1];
  while (from < to && newFrom < newTo && before[to - 1] === after[newTo - 1])
    [to, newTo] = [to - 1, newTo - 1];
  return [{ from, to, newFrom, newTo }];
}

/** Among repeated items, a change in place also reads as a move. It is taken as one only if that is shorter. */
export function hunksOf(before: Items, after: Items): Hunk[] {
  const plain = narrowed(before, after, wholeOf(before, after));
  const plainEdits = plain.reduce((sum, each) => sum + each.to - each.from + each.newTo - each.newFrom, 0);
  const maxEditLength = Math.min(MOST_EDITS, plainEdits - 1);
  const changes = maxEditLength < 1 ? undefined : diffArrays([...before], [...after], { maxEditLength });
  if (!changes) return plain;

  const hunks: Hunk[] = [];
  let [to, newTo] = [0, 0];
  for (const { added, removed, count } of changes) {
    const last = hunks.at(-1);
    const goesOn = (added || removed) && last?.to === to && last.newTo === newTo;
    const { from, newFrom } = (goesOn ? hunks.pop() : undefined) ?? { from: to, newFrom: newTo };
    if (!added) to += count;
    if (!removed) newTo += count;
    if (added || removed) hunks.push({ from, to, newFrom, newTo });
  }
  return hunks;
}

/** Makes one of those that touch. */
export function joined(hunks: readonly Hunk[]): Hunk[] {
  const all: Hunk[] = [];
  for (const hunk of hunks) {
    const first = all.at(-1)?.to === hunk.from ? all.pop() : undefined;
    all.push(first ? { ...first, to: hunk.to, newTo: hunk.newTo } : hunk);
  }
  return all;
}
