import { isAbsolute } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import type { FileContext } from '../../core/formats/format';
import { ancestorsOf, isAtOrInside, joinPath } from '../../core/paths';
import { type Problem, uniqueProblems } from '../../core/problem';
import { unpackingProblems } from '../../core/registry/formats';
import { explain } from '../disk/os-errors';
import { withReader } from '../disk/reading';
import { isFile } from '../disk/stat';
import { DiskFiles } from './disk-files';
import { type Edited, editedFiles, inSource } from './edited-files';
import { locate } from './locate';
import { reviewByGames } from './review';
import { listSource, scan } from './scan';
import type { FormatTools } from './tools';

/** Reports the problems of a scan, and those found by reading each file. `puts` override what is on disk. */
export function checkSource({ source, puts }: Edited, { reader, progress, formats }: FormatTools): Problem[] {
  const listing = listSource(source, progress);
  progress.begin(listing.entries.size + puts.length);
  const { files, disk, top } = editedFiles(reader, { source, puts });
  const isOneOfMany = source.only === undefined;
  const editedPaths = new Set(puts.map(({ path }) => joinPath(top, path)));
  const isEdited = (path: string): boolean => editedPaths.has(path);
  const contextOf = (path: string): FileContext => ({
    files,
    path: joinPath(top, path),
    isOneOfMany,
    isEdited,
  });
  const read = [...listing.entries].flatMap(([path, entry]) => {
    progress.advance();
    if (!isFile(entry)) return [];
    try {
      return withReader((own) => formats.check(path, own.open(entry), progress, contextOf(path)));
    } catch (thrown) {
      return explain(thrown, path);
    }
  });
  const edited = puts.flatMap(({ path, node }) => {
    progress.advance();
    if (node?.kind !== 'file') return [];
    return formats.check(path, reader.content(path, node.content), progress, contextOf(path));
  });
  // Throw again if cancelled, since the file that was being checked has reported that as its own problem.
  progress.advance(0);
  const scanned = scan(source, listing, { reader, formats }).problems.filter(({ code }) => code !== 'more');
  const replaced = new Set(puts.map(({ path }) => path));
  const isKept = ({ file }: Problem): boolean =>
    ![...ancestorsOf(file), file].some((path) => replaced.has(path));
  const fixedByBuild = formats.games.flatMap((game) => game.fixedByBuild ?? []);
  return uniqueProblems([
    ...inSource(top, reviewByGames({ files, disk, root: top, paths: [...editedPaths] }, formats)),
    ...inSource(top, edited).filter(({ code }) => !fixedByBuild.includes(code)),
    ...[...inSource(top, read), ...scanned].filter(isKept),
  ]);
}

export function checkPath(address: string, tools: FormatTools): readonly Problem[] {
  const { reader, progress, formats } = tools;
  const location = locate(reader, address);
  const { name } = location;
  if (location.kind === 'folder') {
    const problems = checkSource({ source: { folder: location.path }, puts: [] }, tools);
    const prefix = name === '.' ? '' : name;
    return problems.map((problem) =>
      isAbsolute(problem.file) ? problem : { ...problem, file: joinPath(prefix, problem.file) },
    );
  }
  const files = new DiskFiles(reader, address);
  const archive = location.part?.archive;
  // A single entry needs only the checks of the archive's tables. A folder needs its files checked too.
  const checkArchive = (whole: Archive): readonly Problem[] =>
    location.kind === 'file'
      ? [...whole.damage, ...whole.check(), ...unpackingProblems(location.source)]
      : formats.check(whole.name, whole.source, progress, files.contextOf(whole.name));
  const ofArchive = archive ? checkArchive(archive) : [];
  const own =
    location.kind === 'file' ? formats.check(name, location.source, progress, files.contextOf(address)) : [];
  const isOwn = ({ file }: Problem): boolean => isAtOrInside(file, name);
  return uniqueProblems([
    ...ofArchive.filter(isOwn),
    ...own.flatMap((problem) => (isOwn(problem) ? problem : files.withRelativePaths([problem]))),
  ]);
}
