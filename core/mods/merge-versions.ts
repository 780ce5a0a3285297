// Merges several mods' versions of one file, and finds which of them conflict.
import type { MergeConflict, Merged } from '../compare/three-way';
import { distinct, lastOf } from '../lists';
import type { OptionalBytes } from '../registry/merge';
import type { ClashGroup, Overlap } from './record';

const DISPUTES_KEPT = 5;

export interface ModFileVersion {
  readonly path: string;
  readonly mod: string;
  readonly bytes: OptionalBytes;
  /** What a patch made this version from, if that is not the original. */
  readonly base?: Base;
  /** The mods that it is meant to override, and so does not conflict with. */
  readonly dependsOn?: readonly string[];
}

export interface Base {
  readonly bytes: OptionalBytes;
}

/** Without a `base`, both were made from the original. */
export type MergePair = (earlier: OptionalBytes, later: OptionalBytes, base?: Base) => Merged;

/** A conflict in which `mod` overrides the mods in `against`. */
interface Clash extends MergeConflict {
  readonly mod: string;
  readonly against: string[];
}

interface RankedMerge {
  readonly bytes: OptionalBytes;
  /** The merge result for each mod that lost a conflict. */
  readonly losses: ReadonlyMap<ModFileVersion, Merged>;
}

/** Merges from the highest rank down, so that a mod which is dropped entirely takes no other mod's changes with it. */
function mergeRanked(ranked: readonly ModFileVersion[], merge: MergePair): RankedMerge {
  let { bytes } = lastOf(ranked);
  const losses = new Map<ModFileVersion, Merged>();
  for (const version of ranked.slice(0, -1).reverse()) {
    const merged = merge(version.bytes, bytes);
    bytes = merged.bytes;
    if (merged.disputes.length > 0) losses.set(version, merged);
  }
  return { bytes, losses };
}

/** `mergeRanked` shows only that a mod lost to those above it. Merging them in pairs shows to which. */
function clashesOf(ranked: readonly ModFileVersion[], { losses }: RankedMerge, merge: MergePair): Clash[] {
  return ranked.flatMap((lower, index) => {
    const loss = losses.get(lower);
    const pairs = ranked
      .slice(index + 1)
      // Two mods can conflict only if one of them has lost something.
      .filter((upper) => loss !== undefined || losses.has(upper))
      .map((upper) => ({ upper, ...merge(lower.bytes, upper.bytes) }));
    const clashes = pairs.flatMap(({ upper, disputes }) =>
      disputes.map((dispute) => ({ ...dispute, mod: upper.mod, against: [lower.mod] })),
    );
    const surviving = pairs.filter(({ upper }) => !losses.get(upper)?.isWholeFileConflict);
    if (
      !loss ||
      surviving.some(({ disputes, isWholeFileConflict }) =>
        loss.isWholeFileConflict ? isWholeFileConflict : disputes.length > 0,
      )
    )
      return clashes;
    // The mod merges with each of the others alone, but not with all of them together.
    const all = [lower.mod, ...surviving.map(({ upper }) => upper.mod)];
    const joint = { mod: lastOf(all), against: all.slice(0, -1) };
    return [...clashes, ...loss.disputes.map((dispute) => ({ ...dispute, ...joint }))];
  });
}

interface Outcome {
  readonly bytes: OptionalBytes;
  /** The mods that are in the result, from the lowest rank to the highest. */
  readonly surviving: string[];
  readonly clashes: Clash[];
}

function mergeAsEquals(ranked: readonly ModFileVersion[], merge: MergePair): Outcome {
  const result = mergeRanked(ranked, merge);
  const surviving = ranked
    .filter((version) => !result.losses.get(version)?.isWholeFileConflict)
    .map(({ mod }) => mod);
  return { bytes: result.bytes, surviving, clashes: clashesOf(ranked, result, merge) };
}

/** Versions with different bases are replayed one by one, each with only what it changed in its own base. */
function mergeInTurn(
  listed: readonly ModFileVersion[],
  ranked: readonly ModFileVersion[],
  original: Base,
  merge: MergePair,
): Outcome {
  const replay = (onto: OptionalBytes, { bytes, base }: ModFileVersion): Merged => merge(onto, bytes, base);
  const clashes = listed.flatMap((later, index) =>
    listed
      .slice(0, index)
      .filter(({ mod }) => !later.dependsOn?.includes(mod))
      .flatMap((earlier) => {
        const { disputes } = replay(replay((later.base ?? original).bytes, earlier).bytes, later);
        // An index means nothing in another base.
        return disputes.map((dispute): Clash => ({
          ...dispute,
          index: undefined,
          mod: later.mod,
          against: [earlier.mod],
        }));
      }),
  );
  const bytes = ranked.reduce((merged, version) => replay(merged, version).bytes, original.bytes);
  return { bytes, surviving: ranked.map(({ mod }) => mod), clashes };
}

/** `surviving` are the mods that are in the result, from the lowest rank to the highest. */
function groupClashes(mods: readonly string[], surviving: readonly string[], clashes: Clash[]): ClashGroup[] {
  const places = [...Map.groupBy(clashes, ({ index, where }) => index ?? where).values()].map((here) => {
    const parties = distinct(here.flatMap(({ mod, against }) => [mod, ...against]));
    return mods.filter((name) => parties.includes(name));
  });
  return [...Map.groupBy(places, (parties) => JSON.stringify(parties)).values()]
    .flatMap((alike) => {
      const winner = surviving.findLast((name) => lastOf(alike).includes(name));
      return winner === undefined ? [] : { mods: lastOf(alike), clashes: alike.length, winner };
    })
    .sort((a, b) => surviving.indexOf(a.winner) - surviving.indexOf(b.winner));
}

/** Later versions override earlier ones. The `chosen` mods override all others, again with the later on top. */
export function mergeVersions(
  fileVersions: readonly ModFileVersion[],
  chosen: readonly string[],
  merge: MergePair,
  original: Base = { bytes: undefined },
): { bytes: OptionalBytes; overlap: Overlap & { contests: ClashGroup[] } } {
  // A patch stays above the ones that it depends on.
  const rankOf = ({ mod, dependsOn = [] }: ModFileVersion): number =>
    chosen.findLastIndex((name) => name === mod || dependsOn.includes(name));
  const ranked = fileVersions.toSorted((a, b) => rankOf(a) - rankOf(b));
  const { bytes, surviving, clashes } = fileVersions.some(({ base }) => base)
    ? mergeInTurn(fileVersions, ranked, original, merge)
    : mergeAsEquals(ranked, merge);
  const mods = fileVersions.map(({ mod }) => mod);
  const contests = groupClashes(mods, surviving, clashes);
  return {
    bytes,
    overlap: {
      path: lastOf(fileVersions).path,
      mods,
      clashes: contests.reduce((sum, group) => sum + group.clashes, 0),
      winner: contests.at(-1)?.winner,
      contests,
      disputes: clashes
        .filter(({ mod }) => surviving.includes(mod))
        .sort((a, b) => surviving.indexOf(b.mod) - surviving.indexOf(a.mod))
        .slice(0, DISPUTES_KEPT)
        .map(({ where, earlier, later, mod, against }) => ({ where, earlier, later, mod, against })),
    },
  };
}
