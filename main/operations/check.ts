import { isAbsolute } from 'node:path';
import { checkFile } from '../../core/formats';
import { isAtOrInside, joinPath } from '../../core/paths';
import { type Problem, withoutRepeats } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Source } from '../../core/source/tree';
import { explain } from '../disk/os-errors';
import { type Reader, reading } from '../disk/reading';
import { isFile } from '../disk/stat';
import { locate } from './locate';
import { listSource, scan } from './scan';

/** All that a scan finds, and all that only reading each file shows. */
export function checkSource(reader: Reader, source: Source, progress: Progress): Problem[] {
  const listing = listSource(source, progress);
  progress.begin(listing.entries.size);
  const read = [...listing.entries].flatMap(([path, entry]) => {
    progress.advance();
    try {
      return isFile(entry) ? reading((own) => checkFile(path, own.open(entry), progress)) : [];
    } catch (thrown) {
      return explain(thrown, path);
    }
  });
  // A file that was being checked when the user cancelled reports that as its problem.
  progress.advance(0);
  const scanned = scan(reader, source, listing).problems.filter(({ code }) => code !== 'more');
  return withoutRepeats([...read, ...scanned]);
}

export function checkPath(reader: Reader, address: string, progress: Progress): readonly Problem[] {
  const location = locate(reader, address);
  const { name } = location;
  if (location.kind === 'folder') {
    const problems = checkSource(reader, { folder: location.path }, progress);
    return problems.map((problem) =>
      isAbsolute(problem.file) ? problem : { ...problem, file: joinPath(name, problem.file) },
    );
  }
  const archive = location.part?.archive;
  const ofArchive = archive ? checkFile(archive.name, archive.source, progress) : [];
  const own = location.kind === 'file' ? checkFile(name, location.source, progress) : [];
  return withoutRepeats([...ofArchive.filter(({ file }) => isAtOrInside(file, name)), ...own]);
}
