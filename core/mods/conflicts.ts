// Which mods conflict with each other in a file, and which of them takes priority.
import { distinct } from '../lists';
import type { ClashGroup, Overlap, Winners } from './record';

/** The mods that the user gave priority in a file. A later one overrides an earlier one. */
export const chosenIn = (winners: Winners, path: string): string[] =>
  Object.hasOwn(winners, path) ? [winners[path] ?? []].flat() : [];

/** Version 0.1.0 did not record which mods are in a conflict, so all of the file's mods are assumed to be. */
export function clashGroupsOf({ contests, mods, clashes, winner }: Overlap): readonly ClashGroup[] {
  return contests ?? (winner === undefined ? [] : [{ mods, clashes, winner }]);
}

/** The example conflicts that belong to one contest, each with the mods on its earlier side. */
export function disputesIn({ disputes }: Overlap, { mods }: ClashGroup) {
  return disputes
    .map((each) => ({ ...each, against: each.against ?? mods.filter((name) => name !== each.mod) }))
    .filter(({ mod, against }) => [mod, ...against].every((name) => mods.includes(name)));
}

const winnerAmong = (mods: readonly string[], chosen: readonly string[]): string | undefined =>
  chosen.findLast((name) => mods.includes(name));

/** The contests with their winners updated for these chosen mods. */
export const withChoices = (contests: readonly ClashGroup[], chosen: readonly string[]): ClashGroup[] =>
  contests.map((group) => ({ ...group, winner: winnerAmong(group.mods, chosen) ?? group.winner }));

/** A file's new contests in which the user has not chosen a mod. */
export function undecidedContests(
  overlap: Overlap,
  before: Overlap | undefined,
  chosen: readonly string[],
): ClashGroup[] {
  const known = before ? clashGroupsOf(before) : [];
  const isKnown = ({ mods, clashes }: ClashGroup): boolean =>
    known.some((old) => old.clashes >= clashes && mods.every((name) => old.mods.includes(name)));
  return clashGroupsOf(overlap).filter(
    (group) => !isKnown(group) && winnerAmong(group.mods, chosen) === undefined,
  );
}

/**
 * The choices that are worth storing. A choice that decides nothing is dropped, and so is a fresh one that
 * agrees with the order of the mods, so that reordering them still has an effect.
 */
export function choicesToKeep(
  contests: readonly ClashGroup[],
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
