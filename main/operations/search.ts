// A search that reads every file, for a command, which keeps no index.

import type { Archive } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertExpansion } from '../../core/archive/guards';
import { archiveFormatNamed, archiveFormatOf } from '../../core/archives';
import type { ByteSource } from '../../core/binary/byte-source';
import { contentsOf } from '../../core/formats';
import { compareText, isAtOrInside, joinPath } from '../../core/paths';
import type { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Match, Query } from '../../core/search';
import { explain } from '../disk/os-errors';
import { type Reader, reading } from '../disk/reading';
import { isFile } from '../disk/stat';
import { locate } from './locate';
import { listSource } from './scan';

/** `problems` says what could not be looked into. */
export function searchPath(
  reader: Reader,
  address: string,
  query: Query,
  progress: Progress,
): { matches: Match[]; problems: Problem[] } {
  const found: Match[][] = [];
  const faults: Problem[] = [];

  function inContents(name: string, source: ByteSource): void {
    progress.advance(0);
    const contents = contentsOf(name, source);
    if (contents) found.push(query.inText(name, contents.text, contents.isNumeric ?? false));
  }

  function inArchive(archive: Archive, top: string): void {
    const files = archive.files.filter(({ path }) => isAtOrInside(path, top));
    assertExpansion(archive, files);
    faults.push(...archive.damage);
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
    faults.push(...unreadable);
    for (const [path, entry] of entries) {
      const name = joinPath(location.name === '.' ? '' : location.name, path);
      try {
        if (isFile(entry))
          reading((own) => inFile(name, own.open(entry), archiveFormatNamed(path) !== undefined));
      } catch (thrown) {
        faults.push(...explain(thrown, name));
      }
    }
  }
  return {
    matches: found.flat().sort((a, b) => compareText(a.file, b.file) || a.line - b.line),
    problems: faults.map((fault) => ({ ...fault, severity: 'warning' })),
  };
}
