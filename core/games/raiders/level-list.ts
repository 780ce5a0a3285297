import type { Files } from '../../files';
import type { DescribedPlace, Description } from '../../formats/game';
import { foldCase, joinPath, relativeTo, withExtension } from '../../paths';
import { asWarning } from '../../problem';
import { RaidersGame } from './game';
import { levelOf } from './level';
import { MAP_KEYS, pathsOf } from './mission/mission';
import { readProgram } from './nerp/bytecode';
import { isBytecode, isSource, SOURCE_EXTENSIONS } from './nerp/names';
import { matchingSource, siblingOf, sourcesBeside } from './nerp/script-files';

export interface ListedLevel {
  readonly name: string;
  readonly title: string;
  /** Relative to the game folder: the bytecode that the game reads, or a source if there is none yet. */
  readonly script?: string;
  /** Likewise, its height map, or another of its maps. */
  readonly map?: string;
  /** True if the level is listed only in a config that the game does not read. */
  readonly isHidden: boolean;
}

/** Undefined if the folder is not a Rock Raiders game. */
export function listLevels(files: Files, root: string): ListedLevel[] | undefined {
  const game = RaidersGame.at(files, root);
  const config = game?.config()?.path;
  return game?.levels().map((entry) => {
    const npl = entry.value('NERPFile');
    const forms =
      npl === undefined ? [] : [npl, ...SOURCE_EXTENSIONS.map((extension) => withExtension(npl, extension))];
    const [script] = forms.flatMap((form) => game.copyToEdit(form) ?? []);
    const { name, title } = entry;
    const paths = pathsOf(game, entry);
    const [map] = MAP_KEYS.flatMap((key) => paths.get(key) ?? []);
    return {
      name,
      title,
      script: script && relativeTo(root, script),
      map: map && relativeTo(root, map),
      isHidden: entry.config.path !== config,
    };
  });
}

/** `Pond_old.npl` and `Pond - Copy.nrn` are backups of `Pond.npl`, but `Pond2.npl` may be another level. */
function isVariantOf(script: string, name: string): boolean {
  const stem = foldCase(script.slice(0, script.lastIndexOf('.')));
  return foldCase(name).startsWith(stem) && /[-._ (]/.test(name.charAt(stem.length));
}

/** Undefined unless the folder holds the script of just one level. */
export function levelIn(files: Files, folder: string) {
  const scripts = files.list(folder).filter((name) => isBytecode(name) || isSource(name));
  const [shortest] = scripts.toSorted((a, b) => a.length - b.length);
  if (shortest === undefined || !scripts.every((name) => isVariantOf(shortest, name))) return undefined;
  const script = joinPath(folder, shortest);
  return { ...levelOf(files, siblingOf(files, script, 'npl') ?? script), scripts };
}

/** Adds the list of levels to the description of an install, or statistics to that of a level folder. */
export function describeLevels(plain: Description, { files, path, kind }: DescribedPlace): Description {
  const levels = listLevels(files, path);
  if (levels) {
    const rows = levels.map(
      ({ name, title, script }) => [name, script ? title : `${title} (no script here)`] as const,
    );
    return { ...plain, list: { rows, json: { levels } } };
  }
  const level = kind === 'folder' && !plain.facts.game ? levelIn(files, path) : undefined;
  if (!level) return plain;
  const { title, scripts, grid, hasMap, messages, objects, blockPointers, warnings = [], problems } = level;
  const facts = {
    name: title,
    scripts: scripts.join(', '),
    ...(hasMap && { width: grid.width, height: grid.height }),
    ...(messages && { messages: messages.lines.length }),
    ...(blockPointers && { blockPointers: blockPointers.cells.size }),
    objects: objects.length,
  };
  const allWarnings = [...warnings, ...problems.map(asWarning)];
  return { format: 'level', title: 'Rock Raiders level', facts, problems: allWarnings };
}

/** Lists a level's script (the source that its bytecode was built from, if any), then its text files. */
export function filesOfLevel(
  files: Files,
  root: string,
  { name, script }: ListedLevel,
  edited: { has(path: string): boolean },
): string[] {
  const game = new RaidersGame(files, root);
  const entry = game.levels().find((each) => each.name === name);
  const built = joinPath(root, script ?? '');
  const copies = game.copiesOf(game.gamePathOf(built) ?? '');
  const program = readProgram(files.read(built) ?? new Uint8Array());
  const matching = copies.map((copy) => matchingSource(files, copy, program)?.name);
  // An edited source no longer matches the bytecode, but is still the one to open.
  const others = copies.flatMap((copy) => sourcesBeside(files, copy));
  const isEdited = (path: string | undefined): boolean => path !== undefined && edited.has(path);
  const source = others.find(isEdited) ?? matching.find(Boolean) ?? built;
  const texts = ['NERPMessageFile', 'ObjectiveText'].flatMap((key) => entry?.value(key) ?? []);
  return [source, ...texts.flatMap((path) => game.copyToEdit(path) ?? [])];
}
