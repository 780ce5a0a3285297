// The one table of formats. A new format is a module, and a row here.
import type { Archive, ArchiveFormat } from '../archive/archive';
import { contentOf } from '../archive/content';
import { assertExpansion } from '../archive/guards';
import {
  ARCHIVE_FORMATS,
  archiveFormatNamed,
  archiveFormatOf,
  readArchive,
  readIntactArchive,
} from './archives';
import { BATTLEFIELD_FORMATS, DUMP_FORMATS } from '../games/battlefield/formats';
import { type ByteSource, forEachChunk, readHead, totalSize } from '../binary/byte-source';
import { decodeText, describeText, looksLikeText } from '../text/text';
import { readWhole, tooLarge } from '../binary/whole-file';
import type { Files } from '../files';
import { LIMITS } from '../limits';
import { NERP_FORMATS } from '../games/raiders/nerp/formats';
import { joinPath } from '../paths';
import { abridge, error, isError, note, type Problem, problemsOf, unlessRefused } from '../problem';
import type { Progress } from '../progress';
import { PICTURE_FORMATS } from '../games/racers/pictures/formats';
import { SOUND_FORMATS } from '../games/racers/sound/formats';
import { srfFormat } from '../games/racers/strings/srf';
import { tokenFormat } from '../games/racers/tokens/format';
import { TRACK_FORMATS } from '../games/racers/track-formats';
import { raidersMap } from '../games/raiders/map-format';
import type { Reference } from '../formats/references';
import { renamedReplay, replayFormat } from '../games/rivals/format';

/** What `info` and the inspector say of a file, beyond its format and size. */
export type Facts = Readonly<
  Record<string, string | number | boolean | readonly string[] | readonly number[]>
>;

/** A file among its neighbours, for formats that refer to other files. */
export interface Site {
  readonly files: Files;
  /** Its own path in those. */
  readonly path: string;
  /** Its neighbours are being checked too. */
  readonly isOneOfMany?: boolean;
  /** The file as it was before the user changed it. */
  readonly original?: Uint8Array;
}

/** What search and "Used by" know of a file. */
export interface Contents {
  /** As its editor shows it, line for line. */
  readonly text: string;
  /** It is token text, which is mostly numbers. */
  readonly isNumeric?: boolean;
  readonly references?: readonly Reference[];
}

export interface Format {
  readonly id: string;
  readonly title: string;
  /** The editor that opens it unless the user picks another. */
  readonly editor:
    | 'text'
    | 'hex'
    | 'script'
    | 'scenario'
    | 'tokens'
    | 'picture'
    | 'strings'
    | 'sound'
    | 'sound-list'
    | 'track'
    | 'replay'
    | 'navmesh';
  /** The most bytes that it reads, if that is not the limit for any whole file. A larger file opens as hex. */
  readonly largest?: number;
  detect(name: string, source: ByteSource): boolean;
  describe(name: string, source: ByteSource, site?: Site): Facts;
  /** What `info --json` gives instead, where flat facts cannot say it all. */
  readonly details?: (name: string, source: ByteSource) => object;
  check(name: string, source: ByteSource, progress: Progress, site?: Site): readonly Problem[];
  readonly contents?: (path: string, bytes: Uint8Array) => Contents;
  /** A text for each node or face, by which a note finds its own again after an edit. */
  readonly parts?: (path: string, bytes: Uint8Array) => string[];
}

/** Only unpacking shows whether a compressed entry is sound. */
export function unpackingFaults(content: ByteSource): readonly Problem[] {
  try {
    forEachChunk(content, () => undefined);
    return [];
  } catch (thrown) {
    return problemsOf(thrown);
  }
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
      const format = BY_NAME.find((each) => each.detect(name, content));
      return format?.check(name, content, progress, inner) ?? [];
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
    largest: Infinity,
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

const text: Format = {
  id: 'text',
  title: 'Text',
  editor: 'text',
  detect: (_name, source) => source.size <= LIMITS.textBytes && looksLikeText(readHead(source, 4096)),
  describe: (name, source) => describeText(readWhole(name, source)),
  check: () => [],
  contents: (_path, bytes) => decodeText(bytes),
};

const binary: Format = {
  id: 'binary',
  title: 'Binary data',
  editor: 'hex',
  detect: () => true,
  describe: () => ({}),
  check: () => [],
};

/** Known by their extensions, so that passing over other files in an archive reads nothing. */
const BY_NAME: readonly Format[] = [
  ...TRACK_FORMATS,
  tokenFormat,
  ...PICTURE_FORMATS,
  ...SOUND_FORMATS,
  srfFormat,
  ...NERP_FORMATS,
  raidersMap,
  replayFormat,
  ...BATTLEFIELD_FORMATS,
];

/** In order of trial. */
export const FORMATS: readonly Format[] = [
  ...BY_NAME,
  ...ARCHIVE_FORMATS.map(archiveRow),
  renamedReplay,
  ...DUMP_FORMATS,
  text,
];

const largestOf = ({ largest = LIMITS.wholeFileBytes }: Format): number => largest;

export function formatOf(name: string, source: ByteSource): Format {
  const format = FORMATS.find((each) => each.detect(name, source)) ?? binary;
  return source.size > largestOf(format) ? { ...format, editor: 'hex' } : format;
}

export function checkFile(
  name: string,
  source: ByteSource,
  progress: Progress,
  site?: Site,
): readonly Problem[] {
  try {
    const format = formatOf(name, source);
    const problems = format.check(name, source, progress, site);
    if (source.size <= largestOf(format)) return problems;
    // Nothing has read it, which must not pass for a clean result. But a game's folder may well hold a film.
    return [...problems, (site?.isOneOfMany ? note : error)(tooLarge(name, source.size, largestOf(format)))];
  } catch (thrown) {
    return problemsOf(thrown);
  }
}

export const hasContents = (path: string, source: ByteSource): boolean =>
  source.size <= LIMITS.textBytes && formatOf(path, source).contents !== undefined;

/** It has text, or for all that we know may have, and is too large for that to be read. */
export function hasUnreadContents(path: string, source: ByteSource): boolean {
  if (source.size <= LIMITS.textBytes) return false;
  if (source.size > LIMITS.wholeFileBytes) return true;
  const hasText = () =>
    formatOf(path, source).contents !== undefined || looksLikeText(readHead(source, 4096));
  return unlessRefused(hasText) ?? true;
}

/** None for a file that has no text, or that cannot be read. */
export function contentsOf(path: string, source: ByteSource): Contents | undefined {
  return unlessRefused(() =>
    hasContents(path, source) ? formatOf(path, source).contents?.(path, readWhole(path, source)) : undefined,
  );
}
