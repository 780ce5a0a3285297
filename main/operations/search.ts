// The command line's search, which reads every file and keeps no index.

import type { Archive } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertNotZipBomb } from '../../core/archive/guards';
import type { ByteSource } from '../../core/binary/byte-source';
import { LIMITS } from '../../core/limits';
import { compareText, isAtOrInside, joinPath } from '../../core/paths';
import { asWarning, type Problem, truncateProblems, warning } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf } from '../../core/registry/archives';
import { type Match, notSearched, type Query } from '../../core/text/search';
import { formatNumber } from '../../core/units';
import { explain } from '../disk/os-errors';
import { withReader } from '../disk/reading';
import { isFile } from '../disk/stat';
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

/** `problems` lists what could not be searched. */
export function searchPath(
  address: string,
  query: Query,
  { reader, progress, formats }: FormatTools,
): { matches: Match[]; problems: Problem[] } {
  const found: Match[][] = [];
  const problems: Problem[] = [];
  const unread: Problem[] = [];
  let remaining: number = LIMITS.matchesListed;

  function inContents(name: string, source: ByteSource): void {
    progress.advance(0);
    if (remaining < 0) return;
    if (formats.hasUnreadContents(name, source)) unread.push(notSearched(name, source.size));
    const contents = formats.contentsOf(name, source);
    if (!contents) return;
    const matches = query.inText(name, contents.text, contents.isNumeric ?? false, remaining + 1);
    found.push(matches.slice(0, remaining));
    if ((remaining -= matches.length) < 0) problems.push(tooManyMatches(name));
  }

  function inArchive(archive: Archive, top: string): void {
    const files = archive.files.filter(({ path }) => isAtOrInside(path, top));
    assertNotZipBomb(archive, files);
    problems.push(...archive.damage);
    for (const file of files) {
      const name = joinPath(archive.name, file.path);
      found.push(query.inName(name));
      inContents(name, contentOf(archive, file));
    }
  }

  function inFile(name: string, source: ByteSource, mayBeArchive: boolean): void {
    const format = mayBeArchive ? archiveFormatOf(source) : undefined;
    found.push(query.inName(name));
    if (format) inArchive(format.read(name, source), '');
    else inContents(name, source);
  }

  const location = locate(reader, address);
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
        problems.push(...explain(thrown, name));
      }
    }
  }
  const matches = found.flat().sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  return { matches, problems: [...problems, ...truncateProblems(unread)].map(asWarning) };
}
