// Lays two sets of changes over the list that both began from. Unlike diff3, it lets neighbours change apart.
import type { Hunk, Items } from './hunks';

export type Range = readonly [from: number, to: number];

export interface Side {
  readonly items: Items;
  readonly hunks: readonly Hunk[];
}

/** A stretch of the result, as each of the three lists has it. */
export interface Stretch {
  readonly base: Range;
  readonly earlier: Range;
  readonly later: Range;
  readonly changedBy: 'neither' | 'earlier' | 'later' | 'both';
  /** Both changed it, and not alike. */
  readonly isDisputed: boolean;
}

/** What two versions of a file cannot both have. */
export interface Dispute {
  readonly where: string;
  /** The first item of the base that it is about, unless it is about the whole file. */
  readonly index?: number;
  readonly earlier: string;
  readonly later: string;
}

/** The later version has won each dispute. No bytes means no file. */
export interface Merged {
  readonly bytes: Uint8Array | undefined;
  readonly disputes: readonly Dispute[];
  /** They could not be merged, so nothing of the earlier version is left. */
  readonly isWhole?: boolean;
}

/** Gives nothing if the two cannot be merged at all. */
export type Merge = (
  path: string,
  base: Uint8Array,
  earlier: Uint8Array,
  later: Uint8Array,
) => Merged | undefined;

const MAX_QUOTE = 120;

export function quote(items: Items, separator: string): string {
  const text = items.slice(0, MAX_QUOTE).join(separator).trim().replaceAll('\n', ' ⏎ ');
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE).toWellFormed()}…` : text || '(nothing)';
}

const sameItems = (a: Items, b: Items): boolean =>
  a.length === b.length && a.every((item, at) => item === b[at]);

interface Overlap {
  readonly from: number;
  to: number;
  readonly hunks: (Hunk & { readonly side: 'earlier' | 'later' })[];
}

function overlapsOf(earlier: Side, later: Side): Overlap[] {
  const all = [
    ...earlier.hunks.map((hunk) => ({ ...hunk, side: 'earlier' as const })),
    ...later.hunks.map((hunk) => ({ ...hunk, side: 'later' as const })),
  ].sort((a, b) => a.from - b.from || a.to - b.to);
  const overlaps: Overlap[] = [];
  for (const hunk of all) {
    const last = overlaps.at(-1);
    // Two insertions at one place meet too.
    if (last && (hunk.from < last.to || hunk.to === last.from)) {
      last.to = Math.max(last.to, hunk.to);
      last.hunks.push(hunk);
    } else {
      overlaps.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
    }
  }
  return overlaps;
}

export function stretchesOf(baseLength: number, earlier: Side, later: Side): Stretch[] {
  const stretches: Stretch[] = [];
  const reached = { base: 0, earlier: 0, later: 0 };

  function advance(to: number, hunks: Overlap['hunks']): void {
    const before = { ...reached };
    for (const list of ['base', 'earlier', 'later'] as const) reached[list] += to - before.base;
    for (const hunk of hunks) reached[hunk.side] += hunk.newTo - hunk.newFrom - (hunk.to - hunk.from);
    const rangeOf = (list: keyof typeof reached): Range => [before[list], reached[list]];
    const ranges = { base: rangeOf('base'), earlier: rangeOf('earlier'), later: rangeOf('later') };
    const first = hunks[0]?.side ?? 'neither';
    const changedBy = hunks.every(({ side }) => side === first) ? first : 'both';
    const isDisputed =
      changedBy === 'both' &&
      !sameItems(earlier.items.slice(...ranges.earlier), later.items.slice(...ranges.later));
    stretches.push({ ...ranges, changedBy, isDisputed });
  }

  for (const { from, to, hunks } of overlapsOf(earlier, later)) {
    advance(from, []);
    advance(to, hunks);
  }
  advance(baseLength, []);
  return stretches;
}

export const winnerOf = ({ changedBy }: Stretch): 'earlier' | 'later' =>
  changedBy === 'earlier' ? 'earlier' : 'later';

/** `placeOf` names an index of the base. */
export function mergeLists(
  base: Items,
  lists: Readonly<Record<'earlier' | 'later', Items>>,
  hunksTo: (items: Items) => Hunk[],
  placeOf: (index: number) => string,
): { items: string[]; disputes: Dispute[] } {
  const sideOf = (items: Items): Side => ({ items, hunks: hunksTo(items) });
  const stretches = stretchesOf(base.length, sideOf(lists.earlier), sideOf(lists.later));
  const itemsOf = (stretch: Stretch, side: 'earlier' | 'later'): Items => lists[side].slice(...stretch[side]);
  return {
    items: stretches.flatMap((stretch) => itemsOf(stretch, winnerOf(stretch))),
    disputes: stretches
      .filter(({ isDisputed }) => isDisputed)
      .map((stretch) => ({
        where: placeOf(stretch.base[0]),
        index: stretch.base[0],
        earlier: quote(itemsOf(stretch, 'earlier'), ' ⏎ '),
        later: quote(itemsOf(stretch, 'later'), ' ⏎ '),
      })),
  };
}
