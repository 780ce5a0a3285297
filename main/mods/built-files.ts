// Does for a changed copy of a game what Apply does for a project, so that a mod made from it works too.
import { fromBytes, readAll, sameContent } from '../../core/binary/byte-source';
import { deletedIn, remainingCopies } from '../../core/edits/remaining-copies';
import type { Files } from '../../core/files';
import type { ChangedFile } from '../../core/formats/game';
import { GAMES } from '../../core/games';
import { distinct } from '../../core/lists';
import type { FileSet } from '../../core/mods/pack';
import { ancestorsOf, foldCase } from '../../core/paths';
import {
  asWarning,
  note,
  type Problem,
  truncateProblems,
  valueOrProblems,
  warning,
} from '../../core/problem';
import type { Formats } from '../../core/registry/formats';
import { recogniseGame } from '../../core/registry/installs';
import { filesOf } from '../../core/source/tree-files';
import { memoizeByKey } from '../disk/cache';
import { build, notesOnBuild } from '../operations/deploy';

function filesIn({ files }: FileSet): Files {
  const contents = new Map(files.map(({ path, content }) => [path, content]));
  const read = memoizeByKey((path) => {
    const content = contents.get(path);
    return content && readAll(content);
  });
  return filesOf(distinct(files.flatMap(({ path }) => [...ancestorsOf(path), path])), read);
}

function changesBetween(original: FileSet, changed: FileSet): ChangedFile[] {
  const byPath = ({ files }: FileSet) => new Map(files.map((file) => [foldCase(file.path), file]));
  const [olds, nows] = [byPath(original), byPath(changed)];
  return [...new Map([...olds, ...nows])].flatMap(([id, { path }]): ChangedFile[] => {
    const [old, now] = [olds.get(id), nows.get(id)];
    if (old && now && sameContent(old.content, now.content)) return [];
    const kind = old && now ? 'modified' : now ? 'added' : 'deleted';
    return [{ path, kind, isFolder: false, pending: true }];
  });
}

const NOT_BUILT = warning({
  code: 'not-built',
  file: '',
  message: 'Because of that, nothing was compiled, and the mod has only the files that you gave.',
  remedy: 'Fix that, and make the mod again.',
});

function keptNote(file: string): Problem {
  const message = 'The mod has your version of this file, which is not quite what its source compiles to.';
  return note({
    code: 'not-rebuilt',
    file,
    message,
    remedy: 'If it is out of date, delete it, and make the mod again.',
  });
}

/**
 * Adds the files that are built from the changed ones. One that the user has changed too is what they have tried in
 * the game, and stays. A folder may hold only part of a game, so a build that fails gives warnings.
 */
export function withBuiltFiles(original: FileSet, changed: FileSet, formats: Formats) {
  const files = filesIn(changed);
  const game = recogniseGame((folder) => files.list(folder));
  const gamesFor = (changes: readonly ChangedFile[]): string[] =>
    GAMES.filter((each) => each.build?.isNeeded(changes, each === game)).map(({ id }) => id);
  // Finding the changes reads every file, which is wasted where none could call for a build.
  if (gamesFor(changesBetween({ files: [] }, changed)).length === 0)
    return { changed, stillSeen: [], notes: [] };

  const changes = changesBetween(original, changed);
  const [games, stillSeen] = [gamesFor(changes), remainingCopies(game, files, deletedIn(changes), changes)];
  const input = { games, files, changes, isFolder: false, original: filesIn(original) };
  const { value: outputs, problems } = valueOrProblems(() => build(input, formats));
  if (!outputs)
    return { changed, stillSeen, notes: [...truncateProblems(problems.map(asWarning)), NOT_BUILT] };

  const own = new Set(changes.flatMap(({ path, kind }) => (kind === 'deleted' ? [] : path)));
  const built = [...outputs].flatMap(([path, bytes]) =>
    bytes === 'original' || own.has(path) ? [] : { path, content: fromBytes(bytes) },
  );
  const others = changed.files.filter(({ path }) => own.has(path) || !outputs.has(path));
  const kept = [...outputs.keys()].filter((path) => own.has(path));
  const notes = [...notesOnBuild(input, formats), ...truncateProblems(kept.map(keptNote))];
  return { changed: { ...changed, files: [...others, ...built] }, stillSeen, notes };
}
