// Where two token files differ, record by record, so that a value is never taken for its like in another record.
import { type Hunk, hunksOf, isEven, type Items, narrowed } from '../../../compare/hunks';
import type { Range } from '../../../compare/three-way';
import { itemAt, range } from '../../../lists';
import { CODE } from './codes';
import type { Tokens } from './tokens';

/** Real files nest five deep. */
const DEEPEST = 16;

export interface Keyed {
  readonly tokens: Tokens;
  /** Equal for equal tokens. */
  readonly keys: Items;
}

export const keyed = (tokens: Tokens): Keyed => ({
  tokens,
  keys: range(0, tokens.length - 1).map(
    (index) => `${tokens.code(index)} ${tokens.string(index) ?? tokens.raw(index)}`,
  ),
});

/** A keyword with its values, and from `open` on the block that follows them, if there is one. */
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

const between = ([from, to]: Range, [newFrom, newTo]: Range): Hunk => ({ from, to, newFrom, newTo });

function hunksWithin(old: Keyed, now: Keyed, within: readonly [Range, Range], depth: number): Hunk[] {
  const asValues = (before: Range, after: Range): Hunk[] =>
    narrowed(old.keys, now.keys, between(before, after));
  if (depth > DEEPEST) return asValues(...within);
  const [olds, nows] = [entriesIn(old.tokens, within[0]), entriesIn(now.tokens, within[1])];
  // Plain values under the same keywords have changed in place, even where that also reads as a move.
  const outlineOf = ({ tokens }: Keyed, entries: readonly Entry[]): string =>
    entries.map(({ from, to }) => `${tokens.keyword(from) ?? ''} ${to - from}`).join();
  if (olds.every(({ open, to }) => open === to) && outlineOf(old, olds) === outlineOf(now, nows))
    return asValues(...within);
  const textsOf = ({ keys }: Keyed, entries: readonly Entry[], end: 'open' | 'to'): string[] =>
    entries.map((entry) => keys.slice(entry.from, entry[end]).join('\0'));

  function ofPair(oldIndex: number, newIndex: number): Hunk[] {
    const [a, b] = [itemAt(olds, oldIndex), itemAt(nows, newIndex)];
    if (a.to - a.open < 2 || b.to - b.open < 2) return asValues([a.from, a.to], [b.from, b.to]);
    return [
      ...asValues([a.from, a.open], [b.from, b.open]),
      ...hunksWithin(
        old,
        now,
        [
          [a.open + 1, a.to - 1],
          [b.open + 1, b.to - 1],
        ],
        depth + 1,
      ),
      ...asValues([a.to - 1, a.to], [b.to - 1, b.to]),
    ];
  }

  function ofRun(hunk: Hunk): Hunk[] {
    const { from, to, newFrom, newTo } = hunk;
    if (isEven(hunk)) return range(0, to - from - 1).flatMap((step) => ofPair(from + step, newFrom + step));
    const oldStart = (index: number): number => olds[index]?.from ?? within[0][1];
    const newStart = (index: number): number => nows[index]?.from ?? within[1][1];
    return [between([oldStart(from), oldStart(to)], [newStart(newFrom), newStart(newTo)])];
  }

  /** Where records have come or gone beside changed ones, their names tell which is which. */
  function ofNamedRun(hunk: Hunk): Hunk[] {
    const before = textsOf(old, olds.slice(hunk.from, hunk.to), 'open');
    const after = textsOf(now, nows.slice(hunk.newFrom, hunk.newTo), 'open');
    if ([before, after].some((heads) => new Set(heads).size < heads.length)) return ofRun(hunk);
    const runs: Hunk[] = [];
    let reached: Range = [hunk.from, hunk.newFrom];
    for (const inner of hunksOf(before, after)) {
      const run = between(
        [hunk.from + inner.from, hunk.from + inner.to],
        [hunk.newFrom + inner.newFrom, hunk.newFrom + inner.newTo],
      );
      runs.push(between([reached[0], run.from], [reached[1], run.newFrom]), run);
      reached = [run.to, run.newTo];
    }
    return [...runs, between([reached[0], hunk.to], [reached[1], hunk.newTo])].flatMap(ofRun);
  }

  return hunksOf(textsOf(old, olds, 'to'), textsOf(now, nows, 'to')).flatMap(ofNamedRun);
}

export const recordHunks = (old: Keyed, now: Keyed): Hunk[] =>
  hunksWithin(
    old,
    now,
    [
      [0, old.keys.length],
      [0, now.keys.length],
    ],
    0,
  );

/** Gives the names of the whole records that a range holds, or nothing if it holds anything else. */
export function recordNames({ tokens }: Keyed, within: Range): string[] | undefined {
  const entries = entriesIn(tokens, within);
  if (!entries.every(({ open, to }) => open < to && tokens.closerOf(open) === to - 1)) return undefined;
  return entries.flatMap(({ from, open }) =>
    range(from, open - 1).flatMap((index) => tokens.string(index)?.toLowerCase() ?? []),
  );
}
