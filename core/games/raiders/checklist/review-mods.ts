// What a change to the list of mods means for the player. Nothing here may stop it, least of all an uninstall.
import type { PendingChanges } from '../../../formats/game';
import { foldCase } from '../../../paths';
import { ignoreRefusal, isError, note, type Problem, warning } from '../../../problem';
import { listOf, plural } from '../../../units';
import { type LevelEntry, RaidersGame } from '../game';
import { reviewChanges } from './review';

/** A mod that lacks its files gives an error for each, and one example says enough. */
function summarize([first, ...others]: readonly Problem[]): Problem[] {
  if (!first) return [];
  const count =
    others.length === 0 ? 'a new error' : `${plural(others.length + 1, 'new error')}, such as this`;
  const message = `With this change the game has ${count}: ${first.message}`;
  const remedy = 'A mod may be incomplete, or need another. Check the game afterwards, to see them all.';
  return [warning({ code: 'breaks-game', file: first.file, message, remedy })];
}

function missionsNote(verb: string, among: readonly LevelEntry[], others: readonly LevelEntry[]): Problem[] {
  const known = new Set(others.map(({ name }) => foldCase(name)));
  const titles = among.flatMap(({ name, title }) => (known.has(foldCase(name)) ? [] : title));
  if (titles.length === 0) return [];
  const message = `This ${verb} the mission${titles.length > 1 ? 's' : ''} ${listOf(titles, 'and')}.`;
  return [note({ code: 'changes-missions', file: '', message, remedy: '' })];
}

function review(changes: PendingChanges): Problem[] {
  const [before, after] = [changes.disk, changes.files].map((files) =>
    RaidersGame.at(files, changes.root)?.levels(),
  );
  if (!before || !after) return [];
  const problems = reviewChanges(changes);
  const remedy = "Keep a copy of the game's Saves folder, before you start the game.";
  return [
    ...summarize(problems.filter(isError)),
    ...problems.flatMap((problem) => (problem.code === 'saved-games' ? { ...problem, remedy } : [])),
    ...problems.filter(({ code }) => code === 'cannot-be-won'),
    ...missionsNote('adds', after, before),
    ...missionsNote('removes', before, after),
  ];
}

export const reviewMods = (changes: PendingChanges): Problem[] => ignoreRefusal(() => review(changes)) ?? [];
