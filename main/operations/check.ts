import { isAbsolute } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import { checkFile, type Site, unpackingFaults } from '../../core/registry/formats';
import { ancestorsOf, isAtOrInside, isInside, joinPath, relativeTo } from '../../core/paths';
import { type Problem, withoutRepeats } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Source } from '../../core/source/tree';
import { explain } from '../disk/os-errors';
import { type Reader, reading } from '../disk/reading';
import { isFile } from '../disk/stat';
import { DiskFiles } from './disk-files';
import { type Edited, editedFiles } from './edited-files';
import { locate } from './locate';
import { listSource, scan } from './scan';

/** All that a scan finds, and all that only reading each file shows. `puts` stand in for what is on disk. */
export function checkSource(
  reader: Reader,
  source: Source,
  progress: Progress,
  puts: Edited['puts'] = [],
): Problem[] {
  const listing = listSource(source, progress);
  progress.begin(listing.entries.size + puts.length);
  const { files, top } = editedFiles(reader, { source, puts });
  const siteOf = (path: string): Site => ({
    files,
    path: joinPath(top, path),
    isOneOfMany: source.only === undefined,
  });
  const read = [...listing.entries].flatMap(([path, entry]) => {
    progress.advance();
    try {
      return isFile(entry) ? reading((own) => checkFile(path, own.open(entry), progress, siteOf(path))) : [];
    } catch (thrown) {
      return explain(thrown, path);
    }
  });
  const edited = puts.flatMap(({ path, node }) => {
    progress.advance();
    return node?.kind === 'file'
      ? checkFile(path, reader.content(path, node.content), progress, siteOf(path))
      : [];
  });
  // A file that was being checked when the user cancelled reports that as its problem.
  progress.advance(0);
  const scanned = scan(reader, source, listing).problems.filter(({ code }) => code !== 'more');
  const inSource = (problem: Problem): Problem =>
    isInside(problem.file, top) ? { ...problem, file: relativeTo(top, problem.file) } : problem;
  const replaced = new Set(puts.map(({ path }) => path));
  const isKept = ({ file }: Problem): boolean =>
    ![...ancestorsOf(file), file].some((path) => replaced.has(path));
  return withoutRepeats([
    // Apply compiles an edited script, so its bytecode is bound to be behind.
    ...edited.map(inSource).filter(({ code }) => code !== 'stale-source'),
    ...[...read.map(inSource), ...scanned].filter(isKept),
  ]);
}

export function checkPath(reader: Reader, address: string, progress: Progress): readonly Problem[] {
  const location = locate(reader, address);
  const { name } = location;
  if (location.kind === 'folder') {
    const problems = checkSource(reader, { folder: location.path }, progress);
    return problems.map((problem) =>
      isAbsolute(problem.file)
        ? problem
        : { ...problem, file: joinPath(name === '.' ? '' : name, problem.file) },
    );
  }
  const files = new DiskFiles(reader, address);
  const archive = location.part?.archive;
  // One entry needs only what the tables say of it, and a folder its files checked too.
  const checkArchive = (whole: Archive): readonly Problem[] =>
    location.kind === 'file'
      ? [...whole.damage, ...whole.check(), ...unpackingFaults(location.source)]
      : checkFile(whole.name, whole.source, progress, files.siteOf(whole.name));
  const ofArchive = archive ? checkArchive(archive) : [];
  const own =
    location.kind === 'file' ? checkFile(name, location.source, progress, files.siteOf(address)) : [];
  const isOwn = ({ file }: Problem): boolean => isAtOrInside(file, name);
  return withoutRepeats([
    ...ofArchive.filter(isOwn),
    ...own.flatMap((problem) => (isOwn(problem) ? problem : files.shown([problem]))),
  ]);
}
