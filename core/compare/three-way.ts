// Three-way merging of lists. Unlike diff3, it does not treat changes to adjacent items as a conflict.
import { sameItems } from '../lists';
import type { Hunk, Items } from './hunks';

export type Range = readonly [from: number, to: number];

export interface Side {
  readonly items: Items;
  readonly hunks: readonly Hunk[];
}

/** A section of the result, with its range in each of the three lists. */
export interface MergeRegion {
  readonly base: Range;
  readonly earlier: Range;
  readonly later: Range;
  readonly changedBy: 'neither' | 'earlier' | 'later' | 'both';
  /** Both sides changed the section, in different ways. */
  readonly isConflict: boolean;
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
  readonly isWholeFileConflict?: boolean;
}

/** The three versions of a merge. */
export type Versions<T> = Readonly<Record<'base' | 'earlier' | 'later', T>>;

export const mapVersions = <From, To>(
  { base, earlier, later }: Versions<From>,
  map: (version: From) => To,
): Versions<To> => ({ base: map(base), earlier: map(earlier), later: map(later) });

/** The version that changed, and the later one if both did. */
export const changedOf = <T>({ base, earlier, later }: Versions<T>): T => (later === base ? earlier : later);

/** Returns undefined if the versions cannot be merged at all. */
export type Merge = (
  path: string,
  base: Uint8Array,
  earlier: Uint8Array,
  later: Uint8Array,
) => Merged | undefined;

const MAX_QUOTE = 120;

/** One short line with no control characters, which a terminal would have to show as escapes. */
export function quote(items: Items, separator: string): string {
  const text = items
    .slice(0, MAX_QUOTE)
    .join(separator)
    .trim()
    .replaceAll('\n', ' ⏎ ')
    .replace(/\s+/g, ' ')
    .replace(/\p{Cc}/gu, '\uFFFD');
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE).toWellFormed()}…` : text || '(nothing)';
}

interface HunkGroup {
  readonly from: number;
  to: number;
  readonly hunks: (Hunk & { readonly side: 'earlier' | 'later' })[];
}

function groupHunks(earlier: Side, later: Side): HunkGroup[] {
  const all = [
    ...earlier.hunks.map((hunk) => ({ ...hunk, side: 'earlier' as const })),
    ...later.hunks.map((hunk) => ({ ...hunk, side: 'later' as const })),
  ].sort((a, b) => a.from - b.from || a.to - b.to);
  const groups: HunkGroup[] = [];
  for (const hunk of all) {
    const last = groups.at(-1);
    // Two insertions at the same index also overlap.
    if (last && (hunk.from < last.to || hunk.to === last.from)) {
      last.to = Math.max(last.to, hunk.to);
      last.hunks.push(hunk);
    } else {
      groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
    }
  }
  return groups;
}

export function mergeRegions(baseLength: number, earlier: Side, later: Side): MergeRegion[] {
  const regions: MergeRegion[] = [];
  const reached = { base: 0, earlier: 0, later: 0 };

  function advance(to: number, hunks: HunkGroup['hunks']): void {
    const before = { ...reached };
    for (const list of ['base', 'earlier', 'later'] as const) reached[list] += to - before.base;
    for (const hunk of hunks) reached[hunk.side] += hunk.newTo - hunk.newFrom - (hunk.to - hunk.from);
    const rangeOf = (list: keyof typeof reached): Range => [before[list], reached[list]];
    const ranges = { base: rangeOf('base'), earlier: rangeOf('earlier'), later: rangeOf('later') };
    const first = hunks[0]?.side ?? 'neither';
    const changedBy = hunks.every(({ side }) => side === first) ? first : 'both';
    const isConflict =
      changedBy === 'both' &&
      !sameItems(earlier.items.slice(...ranges.earlier), later.items.slice(...ranges.later));
    regions.push({ ...ranges, changedBy, isConflict });
  }

  for (const { from, to, hunks } of groupHunks(earlier, later)) {
    advance(from, []);
    advance(to, hunks);
  }
  advance(baseLength, []);
  return regions;
}

export const winnerOf = ({ changedBy }: MergeRegion): 'earlier' | 'later' =>
  changedBy === 'earlier' ? 'earlier' : 'later';

/** `describeIndex` describes an index of the base in words. */
export function mergeLists(
  base: Items,
  lists: Readonly<Record<'earlier' | 'later', Items>>,
  hunksTo: (items: Items) => Hunk[],
  describeIndex: (index: number) => string,
): { items: string[]; disputes: MergeConflict[] } {
  const sideOf = (items: Items): Side => ({ items, hunks: hunksTo(items) });
  const regions = mergeRegions(base.length, sideOf(lists.earlier), sideOf(lists.later));
  const itemsOf = (region: MergeRegion, side: 'earlier' | 'later'): Items =>
    lists[side].slice(...region[side]);
  return {
    items: regions.flatMap((region) => itemsOf(region, winnerOf(region))),
    disputes: regions
      .filter(({ isConflict }) => isConflict)
      .map((region) => ({
        where: describeIndex(region.base[0]),
        index: region.base[0],
        earlier: quote(itemsOf(region, 'earlier'), ' ⏎ '),
        later: quote(itemsOf(region, 'later'), ' ⏎ '),
      })),
  };
}
