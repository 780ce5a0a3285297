// Merges several mods' versions of one file, and finds which of them conflict.
import type { MergeConflict, Merged } from '../compare/three-way';
import { distinct, lastOf } from '../lists';
import type { OptionalBytes } from '../registry/merge';
import type { Contest, Overlap } from './record';

const DISPUTES_KEPT = 5;

export interface ModVersion {
  readonly path: string;
  readonly mod: string;
  readonly bytes: OptionalBytes;
}

export type MergePair = (earlier: OptionalBytes, later: OptionalBytes) => Merged;

/** A conflict in which `mod` overrides the mods in `against`. */
interface Clash extends MergeConflict {
  readonly mod: string;
  readonly against: string[];
}

interface RankedMerge {
  readonly bytes: OptionalBytes;
  /** The merge result for each mod that lost a conflict. */
  readonly losses: ReadonlyMap<ModVersion, Merged>;
}

/** Merges from the highest rank down, so that a mod which is dropped entirely takes no other mod's changes with it. */
function mergeRanked(ranked: readonly ModVersion[], merge: MergePair): RankedMerge {
  let { bytes } = lastOf(ranked);
  const losses = new Map<ModVersion, Merged>();
  for (const offer of ranked.slice(0, -1).reverse()) {
    const merged = merge(offer.bytes, bytes);
    bytes = merged.bytes;
    if (merged.disputes.length > 0) losses.set(offer, merged);
  }
  return { bytes, losses };
}

/** `mergeRanked` shows only that a mod lost to those above it. Merging them in pairs shows to which. */
function clashesOf(ranked: readonly ModVersion[], { losses }: RankedMerge, merge: MergePair): Clash[] {
  return ranked.flatMap((lower, place) => {
    const loss = losses.get(lower);
    const pairs = ranked
      .slice(place + 1)
      // Two mods can conflict only if one of them has lost something.
      .filter((upper) => loss !== undefined || losses.has(upper))
      .map((upper) => ({ upper, ...merge(lower.bytes, upper.bytes) }));
    const clashes = pairs.flatMap(({ upper, disputes }) =>
      disputes.map((dispute) => ({ ...dispute, mod: upper.mod, against: [lower.mod] })),
    );
    const present = pairs.filter(({ upper }) => !losses.get(upper)?.isWhole);
    if (!loss || present.some(({ disputes, isWhole }) => (loss.isWhole ? isWhole : disputes.length > 0)))
      return clashes;
    // The mod merges with each of the others alone, but not with all of them together.
    const all = [lower.mod, ...present.map(({ upper }) => upper.mod)];
    const joint = { mod: lastOf(all), against: all.slice(0, -1) };
    return [...clashes, ...loss.disputes.map((dispute) => ({ ...dispute, ...joint }))];
  });
}

/** `present` are the mods that are in the result, from the lowest rank to the highest. */
function contestsAmong(mods: readonly string[], present: readonly string[], clashes: Clash[]): Contest[] {
  const places = [...Map.groupBy(clashes, ({ index, where }) => index ?? where).values()].map((here) => {
    const parties = distinct(here.flatMap(({ mod, against }) => [mod, ...against]));
    return mods.filter((name) => parties.includes(name));
  });
  return [...Map.groupBy(places, (parties) => JSON.stringify(parties)).values()]
    .flatMap((alike) => {
      const winner = present.findLast((name) => lastOf(alike).includes(name));
      return winner === undefined ? [] : { mods: lastOf(alike), clashes: alike.length, winner };
    })
    .sort((a, b) => present.indexOf(a.winner) - present.indexOf(b.winner));
}

/** Later versions override earlier ones. The `chosen` mods override all others, again with the later on top. */
export function mergeVersions(
  offers: readonly ModVersion[],
  chosen: readonly string[],
  merge: MergePair,
): { bytes: OptionalBytes; overlap: Overlap & { contests: Contest[] } } {
  const ranked = offers.toSorted((a, b) => chosen.lastIndexOf(a.mod) - chosen.lastIndexOf(b.mod));
  const result = mergeRanked(ranked, merge);
  const present = ranked.filter((offer) => !result.losses.get(offer)?.isWhole).map(({ mod }) => mod);
  const clashes = clashesOf(ranked, result, merge);
  const mods = offers.map(({ mod }) => mod);
  const contests = contestsAmong(mods, present, clashes);
  return {
    bytes: result.bytes,
    overlap: {
      path: lastOf(offers).path,
      mods,
      clashes: contests.reduce((sum, contest) => sum + contest.clashes, 0),
      winner: contests.at(-1)?.winner,
      contests,
      disputes: clashes
        .filter(({ mod }) => present.includes(mod))
        .sort((a, b) => present.indexOf(b.mod) - present.indexOf(a.mod))
        .slice(0, DISPUTES_KEPT)
        .map(({ where, earlier, later, mod, against }) => ({ where, earlier, later, mod, against })),
    },
  };
}
