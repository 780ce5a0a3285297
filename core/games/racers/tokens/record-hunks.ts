// Diffs two token files record by record, so that a value is never matched with an equal one in another record.
import { type Hunk, hunksOf, keepsLength, type Items, narrowHunk } from '../../../compare/hunks';
import type { Range } from '../../../compare/three-way';
import { itemAt, range } from '../../../lists';
import { CODE } from './codes';
import type { Tokens } from './tokens';

/** Real files nest five deep. */
const MAX_DEPTH = 16;

export interface Comparable {
  readonly tokens: Tokens;
  /** One string per token. Equal tokens have equal strings. */
  readonly keys: Items;
}

export const toComparable = (tokens: Tokens): Comparable => ({
  tokens,
  keys: range(0, tokens.length - 1).map(
    (index) => `${tokens.code(index)} ${tokens.string(index) ?? tokens.raw(index)}`,
  ),
});

/** A keyword and its values. If a block follows them, it runs from `open` up to `to`. */
interface Entry {
  readonly from: number;
  readonly open: number;
  readonly to: number;
}

function entriesIn(tokens: Tokens, [start, end]: Range): Entry[] {
  const entries: Entry[] = [];
  for (let from = start; from < end;) {
    let open = from;
    const endsHead = (): boolean =>
      tokens.code(open) === CODE.openBrace || (open > from && tokens.keyword(open) !== undefined);
    while (open < end && !endsHead()) open++;
    const hasBlock = open < end && tokens.code(open) === CODE.openBrace;
    const to = hasBlock ? Math.min(end, tokens.closerOf(open) + 1) : open;
    entries.push({ from, open, to });
    from = to;
  }
  return entries;
}

function diffEntries(old: Comparable, now: Comparable, oldRange: Range, newRange: Range, depth = 0): Hunk[] {
  const diffValues = ([from, to]: Range, [newFrom, newTo]: Range): Hunk[] =>
    narrowHunk(old.keys, now.keys, { from, to, newFrom, newTo });
  if (depth > MAX_DEPTH) return diffValues(oldRange, newRange);
  const [oldEntries, newEntries] = [entriesIn(old.tokens, oldRange), entriesIn(now.tokens, newRange)];
  // Plain values under the same keywords count as changed in place, even if a move would also explain them.
  const outlineOf = ({ tokens }: Comparable, entries: readonly Entry[]): string =>
    entries.map(({ from, to }) => `${tokens.keyword(from) ?? ''} ${to - from}`).join();
  const hasNoBlocks = oldEntries.every(({ open, to }) => open === to);
  if (hasNoBlocks && outlineOf(old, oldEntries) === outlineOf(now, newEntries))
    return diffValues(oldRange, newRange);
  const textsOf = ({ keys }: Comparable, entries: readonly Entry[], end: 'open' | 'to'): string[] =>
    entries.map((entry) => keys.slice(entry.from, entry[end]).join('\0'));

  function diffPair(oldIndex: number, newIndex: number): Hunk[] {
    const [a, b] = [itemAt(oldEntries, oldIndex), itemAt(newEntries, newIndex)];
    if (a.to - a.open < 2 || b.to - b.open < 2) return diffValues([a.from, a.to], [b.from, b.to]);
    return [
      ...diffValues([a.from, a.open], [b.from, b.open]),
      ...diffEntries(old, now, [a.open + 1, a.to - 1], [b.open + 1, b.to - 1], depth + 1),
      ...diffValues([a.to - 1, a.to], [b.to - 1, b.to]),
    ];
  }

  function diffRun(hunk: Hunk): Hunk[] {
    const { from, to, newFrom, newTo } = hunk;
    if (keepsLength(hunk))
      return range(0, to - from - 1).flatMap((step) => diffPair(from + step, newFrom + step));
    const oldStart = (index: number): number => oldEntries[index]?.from ?? oldRange[1];
    const newStart = (index: number): number => newEntries[index]?.from ?? newRange[1];
    return [{ from: oldStart(from), to: oldStart(to), newFrom: newStart(newFrom), newTo: newStart(newTo) }];
  }

  /** Where records were added or removed next to changed ones, they are paired up by name. */
  function diffRunByName(hunk: Hunk): Hunk[] {
    const before = textsOf(old, oldEntries.slice(hunk.from, hunk.to), 'open');
    const after = textsOf(now, newEntries.slice(hunk.newFrom, hunk.newTo), 'open');
    if ([before, after].some((heads) => new Set(heads).size < heads.length)) return diffRun(hunk);
    const runs: Hunk[] = [];
    let { from, newFrom } = hunk;
    function endRunAt(oldCount: number, newCount: number): void {
      const [to, newTo] = [hunk.from + oldCount, hunk.newFrom + newCount];
      runs.push({ from, to, newFrom, newTo });
      [from, newFrom] = [to, newTo];
    }
    for (const inner of hunksOf(before, after)) {
      endRunAt(inner.from, inner.newFrom);
      endRunAt(inner.to, inner.newTo);
    }
    endRunAt(before.length, after.length);
    return runs.flatMap(diffRun);
  }

  return hunksOf(textsOf(old, oldEntries, 'to'), textsOf(now, newEntries, 'to')).flatMap(diffRunByName);
}

export const recordHunks = (old: Comparable, now: Comparable): Hunk[] =>
  diffEntries(old, now, [0, old.keys.length], [0, now.keys.length]);

/** Returns the names of the records in a range, or undefined if it contains anything but whole records. */
export function recordNames({ tokens }: Comparable, within: Range): string[] | undefined {
  const entries = entriesIn(tokens, within);
  if (!entries.every(({ open, to }) => open < to && tokens.closerOf(open) === to - 1)) return undefined;
  return entries.flatMap(({ from, open }) =>
    range(from, open - 1).flatMap((index) => tokens.string(index)?.toLowerCase() ?? []),
  );
}
