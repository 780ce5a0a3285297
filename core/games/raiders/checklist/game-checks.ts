// Runs the checklist over the levels that a file belongs to, for `check`.
import type { Files } from '../../../files';
import type { FileContext } from '../../../formats/format';
import { getOrInsert } from '../../../lists';
import { memoize } from '../../../memoize';
import { nameOf, parentOf } from '../../../paths';
import { collectProblems, isError, note, type Problem } from '../../../problem';
import { plural } from '../../../units';
import { type ConfigFile, lookUp, placeIn, readConfig } from '../config';
import { checkConfigSyntax } from '../config-language/syntax';
import { CONFIG_NAME, type LevelEntry, levelsIn, RaidersGame } from '../game';
import { namesLike } from '../level-files';
import { checkMenu } from '../menu/menu-checks';
import {
  fileNamedBy,
  levelsUsing,
  loadMission,
  type Mission,
  missionOf,
  REQUIRED_FILE_KEYS,
} from '../mission/mission';
import { checkMission } from './checklist';
import { checkBlock } from './file-checks';
import { withoutFixes } from './finding';
import { scriptOf } from './goal';

const ABSENT_LEVELS_NAMED = 5;

const problemsIn = (mission: Mission): Problem[] => withoutFixes(checkMission(mission, scriptOf(mission)));

/** Every file of a level asks for its problems. The files must not change, as they do not during a check. */
const resultsFor = memoize<[Files], Map<string, readonly Problem[]>>(() => new Map());

export function checkLevel(game: RaidersGame, entry: LevelEntry): readonly Problem[] {
  return collectProblems(() => {
    const mission = loadMission(game, entry);
    const key = JSON.stringify([entry.config.path, entry.name, ...mission.paths]);
    return getOrInsert(resultsFor(game.files), key, () => problemsIn(mission));
  });
}

/** Whether none of a level's required files is here, as in a partial copy of the game. */
export function isAbsent(game: RaidersGame, entry: LevelEntry): boolean {
  const named = REQUIRED_FILE_KEYS.flatMap((key) => fileNamedBy(entry, key) ?? []);
  return named.length > 0 && named.every((path) => game.copiesOf(path).length === 0);
}

function absenceNote(config: ConfigFile, absent: readonly LevelEntry[]): Problem[] {
  if (absent.length === 0) return [];
  const names = absent.slice(0, ABSENT_LEVELS_NAMED).map(({ name }) => name);
  const more = absent.length > names.length ? ` and ${absent.length - names.length} more` : '';
  return [
    note({
      ...placeIn(config, lookUp(config.properties, 'Levels', names[0] ?? '')[0]?.keyAt ?? 0),
      code: 'levels-absent',
      message: `The files of ${plural(absent.length, 'level')} are not here, and were not checked: ${names.join(', ')}${more}.`,
      remedy: 'That is as expected in a partial copy of the game. In a whole one, those levels fail to load.',
    }),
  ];
}

/** The mission tree, and every level. Of a level whose files are absent, only the block itself is checked. */
export function checkConfigLevels(game: RaidersGame, config: ConfigFile): Problem[] {
  const levels = levelsIn(config);
  const absent = levels.filter((entry) => isAbsent(game, entry));
  const problems = levels.flatMap((entry) =>
    absent.includes(entry)
      ? withoutFixes(checkBlock(loadMission(game, entry), false))
      : checkLevel(game, entry),
  );
  return [...checkMenu(config), ...problems, ...absenceNote(config, absent)];
}

const isOutOfStep = memoize(
  (bytes: Uint8Array | undefined) =>
    bytes && checkConfigSyntax(readConfig(CONFIG_NAME, bytes), bytes).some(isError),
);

/** Among `Surf.map` and `Surf_old.map`, the one with the longer name is taken for a backup. */
const isBackup = (files: Files, path: string): boolean =>
  namesLike(files.list(parentOf(path)), nameOf(path)).some(({ length }) => length < nameOf(path).length);

/** In a check of many files, those that the game never reads are passed over. One that the user names is checked as if it did. */
export function checkLevelsOf({ files, path, isOneOfMany, isEdited }: FileContext): readonly Problem[] {
  const game = RaidersGame.around(
    files,
    path,
    (each) => (!isOneOfMany && each === path) || isEdited?.(each) === true,
  );
  const gamePath = game?.gamePathOf(path);
  if (game && gamePath !== undefined) {
    if (game.copyToEdit(gamePath) !== path) return [];
    const config = game.config();
    // The config's own check reports this, and each key that it loses would be one more error.
    if (config && isOutOfStep(files.read(config.path))) return [];
    if (config?.path === path) return checkConfigLevels(game, config);
    const levels = levelsUsing(game, path).filter(
      (entry) => !isOneOfMany || entry.config.path === config?.path,
    );
    if (levels.length > 0 || isOneOfMany) return levels.flatMap((entry) => checkLevel(game, entry));
  }
  const isPartOfLevel = namesLike([nameOf(path)], nameOf(path)).length > 0;
  return !isPartOfLevel || (isOneOfMany && isBackup(files, path)) ? [] : problemsIn(missionOf(files, path));
}
