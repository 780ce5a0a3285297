// Makes a mission, new or copied, and puts it in the menu. It writes nothing itself.
import { type Files, findIn, withContents } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import { distinct } from '../../../lists';
import { ancestorsOf, joinPath, nameOf, parentOf } from '../../../paths';
import {
  asWarning,
  error,
  uniqueProblems,
  isError,
  note,
  type Problem,
  refuse,
  refuseAll,
  sortedBySeverity,
} from '../../../problem';
import { checkMission } from '../checklist/checklist';
import type { Code } from '../checklist/finding';
import { withoutFixes } from '../checklist/finding';
import { scriptOf } from '../checklist/goal';
import { type ConfigFile, isBlock, placeIn } from '../config';
import { RaidersGame } from '../game';
import { checkSavedGames } from '../menu/menu-checks';
import { configEdit, findLevel, place, type Placement, withConfigText } from '../menu/menu-edits';
import { menuOf, screenOf } from '../menu/menu-tree';
import { loadMission } from '../mission/mission';
import { normalizeTitle } from '../settings/game-text';
import { LAYERS } from '../terrain/grid';
import { copiedLevel } from './copied-level';
import { freshLevel, type FreshPlan } from './fresh-level';
import { configOf } from './game-config';
import { fileNameFor } from './level-draft';
import { blockNameFor, missionNameError } from './names';

export interface MissionOptions {
  /** As the user typed it. */
  readonly name: string;
  /** A new cave, or the level to copy. */
  readonly content: FreshPlan | { readonly from: string };
  readonly placement: Placement;
}

export interface NewMission extends FilesEdit {
  /** That of its block and its folder. */
  readonly name: string;
  readonly title: string;
  readonly folder: string;
  /** The file by which the level editor opens it. */
  readonly surfaceMap: string;
  readonly problems: readonly Problem[];
}

const UNSUITED: readonly string[] = [
  'level-key-missing',
  'level-key-invalid',
  'object-type-unknown',
] satisfies Code[];

/** In a config whose braces do not match, there is no telling where a new block would end up. */
function assertClosed(config: ConfigFile): void {
  const open = config.properties.findLast((property) => isBlock(property) && property.closeAt === undefined);
  if (!open) return;
  const message = `The block ${open.key} is never closed, so a level cannot be added safely.`;
  refuse({
    code: 'config-unclosed',
    ...placeIn(config, open.keyAt),
    message,
    remedy: 'Add the } that is missing.',
  });
}

/** The game as it will be once the files are written. */
function gameWith(game: RaidersGame, written: FilesEdit['files']): RaidersGame {
  const added = Map.groupBy(
    distinct([...written.keys()].flatMap((path) => [...ancestorsOf(path), path])),
    parentOf,
  );
  const listings = new Map(
    [...added].map(([folder, paths]) => [
      folder,
      distinct([...game.files.list(folder), ...paths.map(nameOf)]),
    ]),
  );
  const files: Files = {
    ...withContents(game.files, written),
    list: (folder) => listings.get(folder) ?? game.files.list(folder),
  };
  return new RaidersGame(files, game.root, (path) => written.has(path) || game.isEdited(path));
}

function notesOn(title: string, before: ConfigFile, after: ConfigFile): Problem[] {
  const file = after.path;
  const replaced = menuOf(before).levels.filter(
    ({ name }) => screenOf(menuOf(before), name) && !screenOf(menuOf(after), name),
  );
  const accent = /[^ -~]/.exec(title)?.[0];
  return [
    ...replaced.map(({ name }) =>
      note({
        code: 'level-replaced',
        file,
        message: `${name} is off the menu now. Its block and its files are kept.`,
        remedy: 'The mission tree can put it back.',
      }),
    ),
    ...(accent === undefined
      ? []
      : [
          note({
            code: 'title-accent',
            file,
            message: `The game's fonts have their own order, and may show another sign for "${accent}".`,
            remedy: 'Look at the title in the game.',
          }),
        ]),
  ];
}

export function createMission(
  game: RaidersGame,
  { name: typed, content, placement }: MissionOptions,
): NewMission {
  const [config, name, title] = [configOf(game), blockNameFor(typed), normalizeTitle(typed)];
  const badName = missionNameError(game, typed);
  if (badName !== undefined)
    refuse({ code: 'bad-name', file: config.path, message: badName, remedy: 'Choose another name.' });
  assertClosed(config);
  const draft =
    'from' in content
      ? copiedLevel(game, findLevel(game.levels(), content.from, config.path), name, title)
      : freshLevel(game, config, name, title, content);
  const after = place(withConfigText(config, draft.addBlock(config.text)), name, placement);

  const levels = findIn(game.files, game.dataFolder, 'Levels') ?? joinPath(game.dataFolder, 'Levels');
  const folder = joinPath(levels, name);
  const label = 'from' in content ? `Duplicate ${content.from} as ${title}` : `Create ${title}`;
  const files = new Map([
    ...Array.from(draft.files, ([own, bytes]) => [joinPath(folder, own), bytes] as const),
    ...configEdit(game.files, label, after).files,
  ]);

  const mission = loadMission(gameWith(game, files), findLevel(menuOf(after).levels, name, config.path));
  const found = withoutFixes(checkMission(mission, scriptOf(mission)));
  // A level with faults of its own may be copied in order to repair it, but it must suit this config.
  const fatal = found.filter((problem) =>
    'from' in content ? UNSUITED.includes(problem.code) : isError(problem),
  );
  // Their places are in files that will not be written.
  refuseAll(
    uniqueProblems(
      fatal.map(({ code, message, remedy }) => error({ code, file: config.path, message, remedy })),
    ),
  );
  const problems = [
    ...checkSavedGames(config, after),
    ...found.filter(({ severity }) => severity !== 'note').map(asWarning),
    ...draft.notes,
    ...notesOn(title, config, after),
  ];
  const surfaceMap = joinPath(folder, fileNameFor(name, LAYERS.surface.key));
  return { label, files, name, title, folder, surfaceMap, problems: sortedBySeverity(problems) };
}
