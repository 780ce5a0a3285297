// The command line's search, which reads every file and keeps no index.

import type { Archive } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertNotZipBomb } from '../../core/archive/guards';
import type { ByteSource } from '../../core/binary/byte-source';
import { NO_FILES } from '../../core/files';
import type { PathTest } from '../../core/globs';
import { LIMITS } from '../../core/limits';
import { compareText, isAtOrInside, isInside, joinPath, parentOf, relativeTo } from '../../core/paths';
import {
  asWarning,
  ignoreRefusal,
  isRefusalFor,
  type Problem,
  truncateProblems,
  warning,
} from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf } from '../../core/registry/archives';
import { overridesIn } from '../../core/registry/installs';
import { type Match, notSearched, type Query, SLOW_REGEX } from '../../core/text/search';
import { formatNumber } from '../../core/units';
import { explain } from '../disk/os-errors';
import { type Reader, withReader } from '../disk/reading';
import { isFile } from '../disk/stat';
import { DiskFiles } from './disk-files';
import { locate } from './locate';
import { listSource } from './scan';
import type { FormatTools } from './tools';

const tooManyMatches = (file: string): Problem =>
  warning({
    code: 'too-many-matches',
    file,
    message: `The search of contents stopped here, after ${formatNumber(LIMITS.matchesListed)} matches.`,
    remedy: 'Search for a longer text, or in fewer files.',
  });

/** The matching files of a game's folder that the game does not read, because it has another copy. */
function overridden(
  reader: Reader,
  folder: { path: string; name: string },
  found: readonly Match[][],
): Set<string> {
  const disk = new DiskFiles(reader, folder.path);
  const top = disk.pathOf(folder.path);
  // A damaged archive has been reported already.
  const list = (path: string) =>
    ignoreRefusal(() => disk.list(path === '' ? top : joinPath(top, path))) ?? [];
  const overrideOf = overridesIn({ ...NO_FILES, list });
  const names = found.flatMap(([first]) => first?.file ?? []);
  return new Set(
    names.filter((name) => overrideOf(folder.name === '.' ? name : relativeTo(folder.name, name))),
  );
}

/** `problems` lists what could not be searched. */
export function searchPath(
  address: string,
  query: Query,
  { reader, progress, formats }: FormatTools,
  includes: PathTest = () => true,
): { matches: Match[]; problems: Problem[] } {
  const location = locate(reader, address);
  const top = location.kind === 'folder' ? location.name : parentOf(location.name);
  const found: Match[][] = [];
  const problems: Problem[] = [];
  const unread: Problem[] = [];
  let remaining: number = LIMITS.matchesListed;

  /** The folders above the source are no part of a path that the filter sees. */
  const isIncluded = (name: string): boolean => includes(isInside(name, top) ? relativeTo(top, name) : name);

  function inName(name: string): void {
    if (isIncluded(name)) found.push(query.inName(name));
  }

  function inContents(name: string, source: ByteSource): void {
    progress.advance(0);
    if (remaining < 0 || !isIncluded(name)) return;
    if (formats.hasUnreadContents(name, source)) unread.push(notSearched(name, source.size));
    const contents = formats.contentsOf(name, source);
    if (!contents) return;
    const matches = query.inText(name, contents.text, contents.isNumeric ?? false, remaining + 1);
    found.push(matches.slice(0, remaining));
    if ((remaining -= matches.length) < 0) problems.push(tooManyMatches(name));
  }

  function inArchive(archive: Archive, folder: string): void {
    const files = archive.files.filter(({ path }) => isAtOrInside(path, folder));
    assertNotZipBomb(archive, files);
    problems.push(...archive.damage);
    for (const file of files) {
      const name = joinPath(archive.name, file.path);
      inName(name);
      inContents(name, contentOf(archive, file));
    }
  }

  function inFile(name: string, source: ByteSource, mayBeArchive: boolean): void {
    const format = mayBeArchive ? archiveFormatOf(source) : undefined;
    inName(name);
    if (format) inArchive(format.read(name, source), '');
    else inContents(name, source);
  }

  if (location.kind === 'file') inFile(location.name, location.source, true);
  else if (location.kind === 'archive-folder') inArchive(location.part.archive, location.part.path);
  else {
    const { entries, unreadable } = listSource({ folder: location.path }, progress);
    problems.push(...unreadable);
    for (const [path, entry] of entries) {
      const name = joinPath(location.name === '.' ? '' : location.name, path);
      try {
        if (isFile(entry))
          withReader((own) => inFile(name, own.open(entry), archiveFormatNamed(path) !== undefined));
      } catch (thrown) {
        if (isRefusalFor(thrown, SLOW_REGEX)) throw thrown;
        problems.push(...explain(thrown, name));
      }
    }
  }
  const last = location.kind === 'folder' ? overridden(reader, location, found) : new Set();
  const rank = ({ file }: Match): number => Number(last.has(file));
  const matches = found
    .flat()
    .sort((a, b) => rank(a) - rank(b) || compareText(a.file, b.file) || a.line - b.line);
  return { matches, problems: [...problems, ...truncateProblems(unread)].map(asWarning) };
}
