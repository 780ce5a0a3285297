// Merges several mods' versions of one file, and finds which of them clash.
import type { Dispute, Merged } from '../compare/three-way';
import { distinct, lastOf } from '../lists';
import type { OptionalBytes } from '../registry/merge';
import type { Contest, Overlap } from './record';

const DISPUTES_KEPT = 5;

export interface Offer {
  readonly path: string;
  readonly mod: string;
  readonly bytes: OptionalBytes;
}

export type MergeVersions = (earlier: OptionalBytes, later: OptionalBytes) => Merged;

/** A dispute that `mod` wins `against` others. */
interface Clash extends Dispute {
  readonly mod: string;
  readonly against: string[];
}

interface Fold {
  readonly bytes: OptionalBytes;
  /** How it went for each mod that lost something. */
  readonly losses: ReadonlyMap<Offer, Merged>;
}

/** From the top down, so that a mod which is left out altogether takes no other mod's changes with it. */
function fold(ranked: readonly Offer[], merge: MergeVersions): Fold {
  let { bytes } = lastOf(ranked);
  const losses = new Map<Offer, Merged>();
  for (const offer of ranked.slice(0, -1).reverse()) {
    const merged = merge(offer.bytes, bytes);
    bytes = merged.bytes;
    if (merged.disputes.length > 0) losses.set(offer, merged);
  }
  return { bytes, losses };
}

/** The fold says only that a mod lost to those above it. Merging two at a time says to which. */
function clashesOf(ranked: readonly Offer[], { losses }: Fold, merge: MergeVersions): Clash[] {
  return ranked.flatMap((lower, place) => {
    const loss = losses.get(lower);
    const pairs = ranked
      .slice(place + 1)
      .filter((upper) => loss ?? losses.has(upper))
      .map((upper) => ({ upper, ...merge(lower.bytes, upper.bytes) }));
    const clashes = pairs.flatMap(({ upper, disputes }) =>
      disputes.map((dispute) => ({ ...dispute, mod: upper.mod, against: [lower.mod] })),
    );
    const present = pairs.filter(({ upper }) => !losses.get(upper)?.isWhole);
    if (!loss || present.some(({ disputes, isWhole }) => (loss.isWhole ? isWhole : disputes.length > 0)))
      return clashes;
    // It fits each of them alone, but not all together.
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

/** A later offer beats an earlier, and `chosen` mods beat all others, a later one again an earlier. */
export function overlay(
  offers: readonly Offer[],
  chosen: readonly string[],
  merge: MergeVersions,
): { bytes: OptionalBytes; overlap: Overlap & { contests: Contest[] } } {
  const ranked = offers.toSorted((a, b) => chosen.lastIndexOf(a.mod) - chosen.lastIndexOf(b.mod));
  const folded = fold(ranked, merge);
  const present = ranked.filter((offer) => !folded.losses.get(offer)?.isWhole).map(({ mod }) => mod);
  const clashes = clashesOf(ranked, folded, merge);
  const mods = offers.map(({ mod }) => mod);
  const contests = contestsAmong(mods, present, clashes);
  return {
    bytes: folded.bytes,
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
