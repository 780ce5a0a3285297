// Every format, of every game. It is loaded on demand, so that a command which only packs or extracts starts sooner.
import type { Archive, ArchiveFormat } from '../archive/archive';
import { contentOf } from '../archive/content';
import { assertNotZipBomb } from '../archive/guards';
import { type ByteSource, forEachChunk, readHead, totalSize } from '../binary/byte-source';
import { tooLarge } from '../binary/size-limit';
import type { Contents, FileContext, Format } from '../formats/format';
import type { GameCode } from '../formats/game';
import type { PictureCodec } from '../formats/picture-codec';
import { textFormat } from '../formats/text-format';
import { wavFormat } from '../formats/wav-format';
import { GAMES } from '../games';
import { LIMITS } from '../limits';
import { once } from '../memoize';
import { GLTF_FORMATS } from '../model-files/gltf-formats';
import { joinPath } from '../paths';
import {
  collectProblems,
  ignoreRefusal,
  isError,
  type Problem,
  truncateProblems,
  valueOrProblems,
} from '../problem';
import type { Progress } from '../progress';
import { looksLikeText } from '../text/text';
import { readWhole } from '../whole-file';
import {
  ARCHIVE_FORMATS,
  archiveFormatNamed,
  archiveFormatOf,
  readArchive,
  readIntactArchive,
} from './archives';
import { loadPictureCodec } from './picture-codec';
import { pictureFormats } from './picture-formats';

/** Only unpacking shows whether a compressed entry is valid. */
export const unpackingProblems = (content: ByteSource): readonly Problem[] =>
  valueOrProblems(() => forEachChunk(content, () => undefined)).problems;

/** Unpacks each compressed entry, and checks those that have one of the formats. */
function checkEntries(
  archive: Archive,
  formats: readonly Format[],
  progress: Progress,
  site: FileContext | undefined,
): Problem[] {
  assertNotZipBomb(archive, archive.files);
  const problems = archive.files.flatMap((file) => {
    progress.advance(0);
    return collectProblems(() => {
      const [name, content] = [joinPath(archive.name, file.path), contentOf(archive, file)];
      if (file.packing) forEachChunk(content, () => undefined);
      const inner = site && { ...site, path: joinPath(site.path, file.path), isOneOfMany: true };
      const format = formats.find((each) => each.detect(name, content));
      return format?.check(name, content, progress, inner) ?? [];
    });
  });
  return [...truncateProblems(problems.filter(isError)), ...problems.filter((problem) => !isError(problem))];
}

function formatOfArchive(format: ArchiveFormat, ofEntries: readonly Format[]): Format {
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
      return [...archive.damage, ...archive.check(), ...checkEntries(archive, ofEntries, progress, site)];
    },
  };
}

const binary: Format = {
  id: 'binary',
  title: 'Binary data',
  editor: 'hex',
  detect: () => true,
  describe: () => ({}),
  check: () => [],
};

const largestOf = ({ largest = LIMITS.wholeFileBytes }: Format): number => largest;

export class Formats {
  /** The formats are tried in this order. */
  readonly all: readonly Format[];

  /** `code` maps each game's id to its code. */
  constructor(
    readonly code: ReadonlyMap<string, GameCode>,
    pictures: PictureCodec,
  ) {
    const ofGames = this.games.flatMap(({ formats }) => formats);
    // These are known by their extensions, so passing over other files in an archive reads nothing.
    const named = [...ofGames.filter((each) => !each.hasAnyName), ...pictureFormats(pictures), wavFormat];
    this.all = [
      ...named,
      ...GLTF_FORMATS,
      ...ARCHIVE_FORMATS.map((format) => formatOfArchive(format, named)),
      ...ofGames.filter(({ hasAnyName }) => hasAnyName),
      textFormat,
    ];
  }

  get games(): GameCode[] {
    return [...this.code.values()];
  }

  of(name: string, source: ByteSource): Format {
    const format = this.all.find((each) => each.detect(name, source)) ?? binary;
    const isTooLarge = source.size > largestOf(format);
    return isTooLarge ? { ...format, editor: 'hex', compare: undefined, merge: undefined } : format;
  }

  check(name: string, source: ByteSource, progress: Progress, site?: FileContext): readonly Problem[] {
    return collectProblems(() => {
      const format = this.of(name, source);
      const problems = format.check(name, source, progress, site);
      if (source.size <= largestOf(format)) return problems;
      // An unread file must not look like a clean one. In a game's folder it may just be a video, so that is a note.
      const severity = site?.isOneOfMany ? 'note' : 'error';
      return [...problems, { severity, ...tooLarge(name, source.size, largestOf(format)) }];
    });
  }

  hasContents(path: string, source: ByteSource): boolean {
    return source.size <= LIMITS.textBytes && this.of(path, source).contents !== undefined;
  }

  /** Whether a file is too large for its text to be read, and has text or might have. */
  hasUnreadContents(path: string, source: ByteSource): boolean {
    if (source.size <= LIMITS.textBytes) return false;
    if (source.size > LIMITS.wholeFileBytes) return true;
    const hasText = () =>
      this.of(path, source).contents !== undefined || looksLikeText(readHead(source, 4096));
    return ignoreRefusal(hasText) ?? true;
  }

  /** Returns undefined for a file that has no text or cannot be read. */
  contentsOf(path: string, source: ByteSource, typed?: string): Contents | undefined {
    if (source.size > LIMITS.textBytes) return undefined;
    return ignoreRefusal(() => this.of(path, source).contents?.(path, readWhole(path, source), typed));
  }
}

export const loadFormats = once(async (): Promise<Formats> => {
  const code = await Promise.all(GAMES.map(async (game) => [game.id, await game.load()] as const));
  return new Formats(new Map(code), await loadPictureCodec());
});
