// Which mods clash with which in a file, and which of them wins.
import { distinct } from '../lists';
import type { Contest, Overlap, Winners } from './record';

/** The mods that were chosen to win in a file. A later one beats an earlier. */
export const chosenIn = (winners: Winners, path: string): string[] =>
  Object.hasOwn(winners, path) ? [winners[path] ?? []].flat() : [];

/** Version 0.1.0 did not record who is party to a clash, so all of the file's mods may be. */
export function contestsOf({ contests, mods, clashes, winner }: Overlap): readonly Contest[] {
  return contests ?? (winner === undefined ? [] : [{ mods, clashes, winner }]);
}

/** The examples that are about one contest, each with the mods that have its earlier side. */
export function disputesIn({ disputes }: Overlap, { mods }: Contest) {
  return disputes
    .map((each) => ({ ...each, against: each.against ?? mods.filter((name) => name !== each.mod) }))
    .filter(({ mod, against }) => [mod, ...against].every((name) => mods.includes(name)));
}

const winnerAmong = (mods: readonly string[], chosen: readonly string[]): string | undefined =>
  chosen.findLast((name) => mods.includes(name));

/** The contests as they come out once these mods are chosen too. */
export const withChoices = (contests: readonly Contest[], chosen: readonly string[]): Contest[] =>
  contests.map((contest) => ({ ...contest, winner: winnerAmong(contest.mods, chosen) ?? contest.winner }));

/** Those of a file's contests that were not there before, and in which no mod has been chosen. */
export function undecidedContests(
  overlap: Overlap,
  before: Overlap | undefined,
  chosen: readonly string[],
): Contest[] {
  const known = before ? contestsOf(before) : [];
  const isKnown = ({ mods, clashes }: Contest): boolean =>
    known.some((old) => old.clashes >= clashes && mods.every((name) => old.mods.includes(name)));
  return contestsOf(overlap).filter(
    (contest) => !isKnown(contest) && winnerAmong(contest.mods, chosen) === undefined,
  );
}

/**
 * The choices that are worth storing. One that wins nothing is dropped, and so is a fresh one that agrees with the
 * order of the mods, so that reordering still decides.
 */
export function choicesToKeep(
  contests: readonly Contest[],
  chosen: readonly string[],
  fresh: readonly string[],
): string[] {
  const outcome = (some: readonly string[]) =>
    contests.map(({ mods }) => winnerAmong(mods, some) ?? mods.at(-1));
  const wanted = outcome(chosen);
  let kept = distinct(chosen.toReversed())
    .reverse()
    .filter((name) => wanted.includes(name) || contests.some(({ winner }) => winner === name));
  for (const name of kept.filter((each) => fresh.includes(each))) {
    const others = kept.filter((each) => each !== name);
    if (outcome(others).every((winner, index) => winner === wanted[index])) kept = others;
  }
  return kept;
}
