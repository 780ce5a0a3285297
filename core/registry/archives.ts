// The archive formats. They are apart from the table of all formats, so that packing loads no other readers.
import type { Archive, ArchiveFormat, Extent, Unpacker } from '../archive/archive';
import type { ByteSource } from '../binary/byte-source';
import { RECOPY } from '../binary/cursor';
import { GAMES } from '../games';
import { distinct } from '../lists';
import { extensionOf } from '../paths';
import { refuse, refuseAll } from '../problem';
import { zip } from '../zip/zip';

export const ARCHIVE_FORMATS: readonly ArchiveFormat[] = [
  ...GAMES.flatMap(({ archives = [] }) => archives),
  zip,
];

export const unpackerOf = ({ packing }: Extent): Unpacker | undefined =>
  packing && ARCHIVE_FORMATS.find(({ unpacker }) => unpacker?.kind === packing.kind)?.unpacker;

const WRITABLE = ARCHIVE_FORMATS.filter(({ build }) => build);
export const WRITABLE_EXTENSIONS = distinct(WRITABLE.flatMap(({ extensions }) => extensions));

/** The extension for a new archive, as the game writes it. The default format is the first writable one. */
export function defaultExtensionOf(format = WRITABLE[0]): string {
  return format?.defaultExtension ?? format?.extensions[0] ?? '';
}

export function archiveFormatNamed(name: string): ArchiveFormat | undefined {
  return ARCHIVE_FORMATS.find((format) => format.extensions.includes(extensionOf(name)));
}

export function archiveFormatOf(source: ByteSource): ArchiveFormat | undefined {
  return ARCHIVE_FORMATS.find((format) => format.detect(source));
}

/** Opens an archive by its content, whatever it is called. The result may be damaged. */
export function readArchive(name: string, source: ByteSource): Archive {
  const format = archiveFormatOf(source);
  if (format) return format.read(name, source);

  const expected = archiveFormatNamed(name);
  const why = source.size === 0 ? 'it is empty' : 'it does not start like one';
  refuse({
    code: 'not-an-archive',
    file: name,
    offset: 0,
    message: `This is not a ${expected?.title ?? 'JAM, WAD or ZIP archive'}: ${why}.`,
    remedy: expected ? RECOPY : 'Choose one of those, or an N64 ROM.',
  });
}

export function readIntactArchive(name: string, source: ByteSource): Archive {
  const archive = readArchive(name, source);
  refuseAll(archive.damage);
  return archive;
}
