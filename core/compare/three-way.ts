// Three-way merging of lists. Unlike diff3, it does not treat changes to adjacent items as a conflict.
import type { Hunk, Items } from './hunks';

export type Range = readonly [from: number, to: number];

export interface Side {
  readonly items: Items;
  readonly hunks: readonly Hunk[];
}

/** A section of the result, with its range in each of the three lists. */
export interface Stretch {
  readonly base: Range;
  readonly earlier: Range;
  readonly later: Range;
  readonly changedBy: 'neither' | 'earlier' | 'later' | 'both';
  /** Both sides changed the section, in different ways. */
  readonly isDisputed: boolean;
}

/** A merge conflict between two versions of a file. */
export interface MergeConflict {
  readonly where: string;
  /** The index in the base at which the conflict starts. A whole-file conflict has none. */
  readonly index?: number;
  readonly earlier: string;
  readonly later: string;
}

/** A merged file, with each conflict resolved in favour of the later version. No bytes means no file. */
export interface Merged {
  readonly bytes: Uint8Array | undefined;
  readonly disputes: readonly MergeConflict[];
  /** The versions could not be merged, so the later one replaces the earlier entirely. */
  readonly isWhole?: boolean;
}

/** Returns undefined if the versions cannot be merged at all. */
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
    // Two insertions at the same index also overlap.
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

/** `placeOf` describes an index of the base in words. */
export function mergeLists(
  base: Items,
  lists: Readonly<Record<'earlier' | 'later', Items>>,
  hunksTo: (items: Items) => Hunk[],
  placeOf: (index: number) => string,
): { items: string[]; disputes: MergeConflict[] } {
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
