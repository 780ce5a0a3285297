import { isAbsolute } from 'node:path';
import { checkFile, type Site } from '../../core/formats';
import { isAtOrInside, isInside, joinPath, relativeTo } from '../../core/paths';
import { type Problem, withoutRepeats } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Source } from '../../core/source/tree';
import { explain } from '../disk/os-errors';
import { type Reader, reading } from '../disk/reading';
import { isFile } from '../disk/stat';
import { DiskFiles } from './disk-files';
import { locate } from './locate';
import { listSource, scan } from './scan';

/** All that a scan finds, and all that only reading each file shows. */
export function checkSource(reader: Reader, source: Source, progress: Progress): Problem[] {
  const listing = listSource(source, progress);
  progress.begin(listing.entries.size);
  const files = new DiskFiles(reader, source.folder);
  const top = files.pathOf(source.folder);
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
  // A file that was being checked when the user cancelled reports that as its problem.
  progress.advance(0);
  const scanned = scan(reader, source, listing).problems.filter(({ code }) => code !== 'more');
  const inSource = read.map((problem) =>
    isInside(problem.file, top) ? { ...problem, file: relativeTo(top, problem.file) } : problem,
  );
  return withoutRepeats([...inSource, ...scanned]);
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
  const ofArchive = archive
    ? checkFile(archive.name, archive.source, progress, files.siteOf(archive.name))
    : [];
  const own =
    location.kind === 'file' ? checkFile(name, location.source, progress, files.siteOf(address)) : [];
  const isOwn = ({ file }: Problem): boolean => isAtOrInside(file, name);
  return withoutRepeats([
    ...ofArchive.filter(isOwn),
    ...own.flatMap((problem) => (isOwn(problem) ? problem : files.shown([problem]))),
  ]);
}
