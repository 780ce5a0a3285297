// The one table of formats. A new format is a module, and a row here.
import type { Archive, ArchiveFormat } from './archive/archive';
import { contentOf } from './archive/content';
import { assertExpansion } from './archive/guards';
import {
  ARCHIVE_FORMATS,
  archiveFormatNamed,
  archiveFormatOf,
  readArchive,
  readIntactArchive,
} from './archives';
import { type ByteSource, forEachChunk, readAll, readHead, totalSize } from './binary/byte-source';
import { decodeText, looksLikeText } from './binary/text';
import type { Files } from './files';
import { LIMITS } from './limits';
import { NERP_FORMATS } from './nerp/formats';
import { joinPath } from './paths';
import { abridge, isError, type Problem, problemsOf } from './problem';
import type { Progress } from './progress';
import { raidersMap } from './raiders/map-format';

/** What `info` and the inspector say of a file, beyond its format and size. */
export type Facts = Readonly<Record<string, string | number | boolean>>;

/** A file among its neighbours, for formats that refer to other files. */
export interface Site {
  readonly files: Files;
  /** Its own path in those. */
  readonly path: string;
  /** Its neighbours are being checked too. */
  readonly isOneOfMany?: boolean;
}

export interface Format {
  readonly id: string;
  readonly title: string;
  /** The editor that opens it unless the user picks another. */
  readonly editor: 'text' | 'hex' | 'script';
  detect(name: string, source: ByteSource): boolean;
  describe(name: string, source: ByteSource, site?: Site): Facts;
  check(name: string, source: ByteSource, progress: Progress, site?: Site): readonly Problem[];
}

/** Unpacks each compressed entry, since only that shows whether it is sound, and checks those that have a format. */
function checkContents(archive: Archive, progress: Progress, site: Site | undefined): Problem[] {
  assertExpansion(archive, archive.files);
  const problems = archive.files.flatMap((file) => {
    progress.advance(0);
    try {
      const [name, content] = [joinPath(archive.name, file.path), contentOf(archive, file)];
      if (file.packing) forEachChunk(content, () => undefined);
      const inner = site && { ...site, path: joinPath(site.path, file.path), isOneOfMany: true };
      return (
        BY_NAME.find((format) => format.detect(name, content))?.check(name, content, progress, inner) ?? []
      );
    } catch (thrown) {
      return problemsOf(thrown);
    }
  });
  return [...abridge(problems.filter(isError)), ...problems.filter((problem) => !isError(problem))];
}

function archiveRow(format: ArchiveFormat): Format {
  return {
    id: format.id,
    title: format.title,
    editor: 'hex',
    // A file that only has the extension is a broken archive, and should be reported as one.
    detect: (name, source) => (archiveFormatOf(source) ?? archiveFormatNamed(name)) === format,
    describe(name, source) {
      const { files, folders } = readIntactArchive(name, source);
      return { files: files.length, folders: folders.length, unpackedSize: totalSize(files) };
    },
    check(name, source, progress, site) {
      const archive = readArchive(name, source);
      return [...archive.damage, ...archive.check(), ...checkContents(archive, progress, site)];
    },
  };
}

const LINE_END_NAMES: Readonly<Record<string, string>> = { '\r\n': 'CRLF', '\n': 'LF', '\r': 'CR' };

const text: Format = {
  id: 'text',
  title: 'Text',
  editor: 'text',
  detect: (_name, source) => source.size <= LIMITS.textBytes && looksLikeText(readHead(source, 4096)),
  describe(_name, source) {
    const { encoding, bom, lineEnds } = decodeText(readAll(source));
    const kinds = [...new Set(lineEnds)].map((end) => LINE_END_NAMES[end]);
    return { encoding, bom, lineEnds: kinds.join(' and ') || 'none', lines: lineEnds.length + 1 };
  },
  check: () => [],
};

const binary: Format = {
  id: 'binary',
  title: 'Binary data',
  editor: 'hex',
  detect: () => true,
  describe: () => ({}),
  check: () => [],
};

/** Known by their extensions, so that finding them in an archive reads nothing. */
const BY_NAME: readonly Format[] = [...NERP_FORMATS, raidersMap];

/** In order of trial. */
const FORMATS: readonly Format[] = [...BY_NAME, ...ARCHIVE_FORMATS.map(archiveRow), text];

export function formatOf(name: string, source: ByteSource): Format {
  return FORMATS.find((format) => format.detect(name, source)) ?? binary;
}

export function checkFile(
  name: string,
  source: ByteSource,
  progress: Progress,
  site?: Site,
): readonly Problem[] {
  try {
    return formatOf(name, source).check(name, source, progress, site);
  } catch (thrown) {
    return problemsOf(thrown);
  }
}
