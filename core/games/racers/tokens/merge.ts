import { hunksByPosition } from '../../../compare/hunks';
import {
  type MergeConflict,
  type Merge,
  quote,
  type Range,
  type Side,
  type MergeRegion,
  mergeRegions,
  winnerOf,
} from '../../../compare/three-way';
import { itemAt, range } from '../../../lists';
import { extensionOf } from '../../../paths';
import { requireIntact } from '../../../problem';
import { TextPlaces } from '../../../text/text-places';
import { checkTokens } from './check';
import { CODE } from './codes';
import { readTokens } from './read';
import { type Comparable, recordHunks, recordNames, toComparable } from './record-hunks';
import { formatToken } from './notation';
import { printTokens } from './text/print';
import { Tokens } from './tokens';
import { writeLike } from './write';

/** In these files, rows refer to each other by index or are deltas, so they merge only if none is added or removed. */
const FIXED_LENGTH = ['rrb', 'ghb', 'bvb', 'cpb', 'gdb'];

/** A placeholder count that is wrong for every list, so that the checker reports the right one. */
const PLACEHOLDER_COUNT = 2 ** 30;

type Sides = Readonly<Record<'earlier' | 'later', Comparable>>;

function isCount(base: Tokens, { base: [from, to], earlier, later }: MergeRegion): boolean {
  const isOneToken = [earlier, later].every(([start, end]) => end - start === 1) && to - from === 1;
  return isOneToken && base.code(from - 1) === CODE.openBracket && base.code(to) === CODE.closeBracket;
}

function isInList(base: Tokens, at: number): boolean {
  for (let [index, depth] = [at - 1, 0]; index >= 0; index--) {
    if (base.code(index) === CODE.closeBrace) depth++;
    if (base.code(index) === CODE.openBrace && depth-- === 0)
      return base.code(index - 1) === CODE.closeBracket;
  }
  return false;
}

/** If both sides add different records at one position of a counted list, there is no conflict: all are kept. */
function splitAdditions(base: Tokens, sides: Sides, region: MergeRegion): MergeRegion[] {
  const [from, to] = region.base;
  if (!region.isConflict || from < to || !isInList(base, from)) return [region];
  const first = recordNames(sides.earlier, region.earlier);
  const second = recordNames(sides.later, region.later);
  if (!first || !second || first.some((name) => second.includes(name))) return [region];
  return (['earlier', 'later'] as const).map((changedBy) => ({ ...region, changedBy, isConflict: false }));
}

/** Joins the stretches. If both sides changed a list's count, neither is right, so the list is recounted. */
function assemble(path: string, base: Tokens, sides: Sides, regions: MergeRegion[]): Tokens | undefined {
  const countIndices = new Set<number>();
  function join(counts: ReadonlyMap<number, number>): Tokens {
    const tokens = new Tokens(base.length);
    for (const region of regions) {
      if (region.changedBy === 'both' && isCount(base, region)) {
        countIndices.add(tokens.length);
        tokens.push(CODE.int, counts.get(tokens.length) ?? PLACEHOLDER_COUNT);
      } else {
        tokens.append(sides[winnerOf(region)].tokens, ...region[winnerOf(region)]);
      }
    }
    return tokens;
  }
  const uncounted = join(new Map());
  if (countIndices.size === 0) return uncounted;
  const wrongCounts = checkTokens(path, uncounted).filter(({ code }) => code === 'wrong-count');
  const counts = new Map(wrongCounts.map(({ token, fix }) => [token, Number(fix?.insert)]));
  return [...countIndices].every((token) => counts.has(token)) ? join(counts) : undefined;
}

function describeConflicts(
  path: string,
  base: Tokens,
  sides: Sides,
  disputed: readonly MergeRegion[],
): MergeConflict[] {
  if (disputed.length === 0) return [];
  const starts = new Int32Array(base.length + 1);
  const places = new TextPlaces(printTokens(path, base, starts));
  function excerpt({ tokens }: Comparable, [from, to]: Range): string {
    const texts = range(from, to - 1).map((index) => formatToken(tokens, index));
    return quote(texts, ' ');
  }
  return disputed.map((region) => ({
    where: `line ${places.at(itemAt(starts, Math.max(0, Math.min(region.base[0], base.length - 1)))).line}`,
    index: region.base[0],
    earlier: excerpt(sides.earlier, region.earlier),
    later: excerpt(sides.later, region.later),
  }));
}

export const mergeTokens: Merge = (path, baseBytes, earlier, later) => {
  const read = (bytes: Uint8Array): Comparable => toComparable(requireIntact(readTokens(path, bytes)).tokens);
  const model = requireIntact(readTokens(path, baseBytes));
  const [base, sides] = [toComparable(model.tokens), { earlier: read(earlier), later: read(later) }];
  const isFixedLength = FIXED_LENGTH.includes(extensionOf(path));
  if (isFixedLength && Object.values(sides).some(({ keys }) => keys.length !== base.keys.length))
    return undefined;

  const sideOf = (other: Comparable): Side => ({
    items: other.keys,
    hunks: isFixedLength ? hunksByPosition(base.keys, other.keys) : recordHunks(base, other),
  });
  const regions = mergeRegions(base.keys.length, sideOf(sides.earlier), sideOf(sides.later)).flatMap(
    (region) => splitAdditions(base.tokens, sides, region),
  );
  const tokens = assemble(path, base.tokens, sides, regions);
  if (!tokens) return undefined;

  // A merge must not stop a game that runs with either version alone.
  const countErrors = (version: Tokens): number =>
    checkTokens(path, version).filter(({ severity }) => severity === 'error').length;
  const errors = countErrors(tokens);
  if (errors > 0 && Object.values(sides).every((side) => errors > countErrors(side.tokens))) return undefined;
  const disputed = regions.filter((region) => region.isConflict && !isCount(base.tokens, region));
  return { bytes: writeLike(tokens, model), disputes: describeConflicts(path, base.tokens, sides, disputed) };
};
