import { totalSize } from '../binary/byte-source';
import { LIMITS } from '../limits';
import { refuse } from '../problem';
import { formatSize, formatNumber } from '../units';
import type { Archive, ArchiveFile } from './archive';

const NOT_A_GAME_FILE = 'No game file is like this. Check where it came from, and get a fresh copy.';

export const TOO_DEEP = { code: 'too-deep', message: `Folders are nested more than ${LIMITS.depth} deep.` };

export function assertDepth(file: string, depth: number): void {
  if (depth > LIMITS.depth) refuse({ ...TOO_DEEP, file, remedy: NOT_A_GAME_FILE });
}

export function assertEntryCount(file: string, count: number): void {
  if (count <= LIMITS.entries) return;
  const message = `It holds more than ${formatNumber(LIMITS.entries)} files and folders.`;
  refuse({ code: 'too-many-entries', file, message, remedy: 'Open or pack a smaller part of it.' });
}

/** Refuses a decompression bomb, whether made of compressed entries or of many that share their data. */
export function assertNotZipBomb(archive: Archive, files: readonly ArchiveFile[]): void {
  const unpacked = totalSize(files);
  const { size } = archive.source;
  if (unpacked <= Math.max(LIMITS.expansionFloorBytes, size * LIMITS.expansionRatio)) return;
  refuse({
    code: 'bomb',
    file: archive.name,
    message: `These ${formatSize(size)} would unpack to ${formatSize(unpacked)}, over ${LIMITS.expansionRatio} times as much.`,
    remedy: NOT_A_GAME_FILE,
  });
}

/** A compressed entry is unpacked in memory, so the size that it claims is checked first. */
export function assertUnpackedSize(file: string, size: number): void {
  if (size <= LIMITS.unpackedEntryBytes) return;
  const message = `It would unpack to ${formatSize(size)}, over the limit of ${formatSize(LIMITS.unpackedEntryBytes)}.`;
  refuse({ code: 'bomb', file, message, remedy: NOT_A_GAME_FILE });
}

export function assertArchiveSize(file: string, size: number, largest: number): void {
  if (size <= largest) return;
  const message = `The archive would be ${formatSize(size)}, and this format ends at ${formatSize(largest)}.`;
  refuse({ code: 'too-large', file, message, remedy: 'Leave some files out.' });
}
