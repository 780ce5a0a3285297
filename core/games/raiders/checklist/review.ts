// What the user's changes would break. Only new errors count, so a game that already has some can still be changed.
import { fromBytes } from '../../../binary/byte-source';
import type { Files } from '../../../files';
import type { PendingChanges } from '../../../formats/game';
import { extensionOf, foldCase, nameOf } from '../../../paths';
import { collectProblems, isError, type Problem, uniqueProblems } from '../../../problem';
import { NO_PROGRESS } from '../../../progress';
import { CONFIG_NAME, levelsIn, RaidersGame } from '../game';
import { checkMenu, checkSavedGames } from '../menu/menu-checks';
import { levelsUsing } from '../mission/mission';
import { PLAIN_FORMATS } from './formats';
import { checkLevel } from './game-checks';
import { checkLevelScript } from './winning';

const SERIOUS_WARNINGS = ['optional-file-missing', 'cannot-be-won'];

/** An edit changes the lines and the counts in a message, so problems are matched by their code, and counted. */
function introduced(now: readonly Problem[], before: () => readonly Problem[]): Problem[] {
  const serious = now.filter((problem) => isError(problem) || SERIOUS_WARNINGS.includes(problem.code));
  if (serious.length === 0) return [];
  const old = before();
  const unmatched = serious.filter(({ message }) => !old.some((each) => each.message === message));
  const countIn = (problems: readonly Problem[], code: string): number =>
    problems.filter((each) => each.code === code).length;
  return unmatched.filter(({ code }) => countIn(serious, code) > countIn(old, code));
}

/** A file's own faults, whichever level it is for. */
function checkFile(files: Files, path: string): readonly Problem[] {
  const bytes = files.read(path);
  const source = fromBytes(bytes ?? new Uint8Array());
  const format = bytes && PLAIN_FORMATS.find((each) => each.detect(path, source));
  return collectProblems(() => format?.check(path, source, NO_PROGRESS) ?? []);
}

export function reviewChanges({ files, disk, root, paths }: PendingChanges): Problem[] {
  const own = paths.flatMap((path) => introduced(checkFile(files, path), () => checkFile(disk, path)));
  const [game, oldGame] = [
    RaidersGame.at(files, root, (path) => paths.includes(path)),
    RaidersGame.at(disk, root),
  ];
  const [config, oldConfig] = [game?.config(), oldGame?.config()];
  // A config whose pairs are out of step would give an error for each key that it loses.
  if (own.length > 0 || !game || !config) return own;

  const affectsAll = paths.some(
    (path) =>
      foldCase(nameOf(path)) === foldCase(CONFIG_NAME) || extensionOf(path) === 'ae' || !files.read(path),
  );
  const using = new Set(paths.flatMap((path) => levelsUsing(game, path).map(({ name }) => name)));
  const oldLevels = oldGame?.levels() ?? [];
  const ofLevels = levelsIn(config)
    .filter(({ name }) => affectsAll || using.has(name))
    .flatMap((entry) => {
      const old = oldLevels.find(({ name }) => foldCase(name) === foldCase(entry.name));
      const introducedBy = (check: typeof checkLevel): Problem[] =>
        introduced(check(game, entry), () => (oldGame && old ? check(oldGame, old) : []));
      const errors = introducedBy(checkLevel);
      return errors.length > 0 || !using.has(entry.name) ? errors : introducedBy(checkLevelScript);
    });
  const ofMenu = introduced(checkMenu(config), () => (oldConfig ? checkMenu(oldConfig) : []));
  return uniqueProblems([...ofLevels, ...ofMenu, ...(oldConfig ? checkSavedGames(oldConfig, config) : [])]);
}
