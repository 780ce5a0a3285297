import type { ArchiveFile } from '../../../archive/archive';
import { assertDepth, assertEntryCount } from '../../../archive/guards';
import { assignPaths, type NamedEntry } from '../../../archive/safe-names';
import type { ByteRange, ByteSource } from '../../../binary/byte-source';
import { Cursor, pastEnd } from '../../../binary/cursor';
import { LIMITS } from '../../../limits';
import { truncateProblems, error, type Problem, problemsOf } from '../../../problem';
import { hex } from '../../../units';

/** The differences between the two kinds of JAM. */
export interface JamVariant {
  readonly magic: string;
  readonly nameWidth: number;
}

export const MAX_PER_TABLE = 100_000;

interface JamRecord extends NamedEntry {
  /** The offset of the name field, which may have junk after its terminator. */
  readonly recordOffset: number;
}

export interface JamFile extends JamRecord, ArchiveFile {
  path: string;
  storedPath: string;
}

export interface JamFolder extends JamRecord {
  /** The root's table starts at 0 and includes the magic. */
  table: ByteRange;
}

export interface JamTables {
  readonly root: JamFolder;
  /** Depth-first, in table order. */
  readonly files: readonly JamFile[];
  readonly folders: readonly JamFolder[];
  readonly damage: readonly Problem[];
}

/** The game upper-cases only a–z, and only in the name that it looks for, never in the stored name. */
export const upperCase = (name: string): string =>
  name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

export const hasLowerCase = (name: string): boolean => /[a-z]/.test(name);

function readFileRecords(cursor: Cursor, nameWidth: number, folder: string): JamFile[] {
  const count = cursor.count(`The file count of ${folder}`, nameWidth + 8, MAX_PER_TABLE);
  return Array.from({ length: count }, () => {
    const recordOffset = cursor.offset;
    const name = cursor.paddedText('A file name', nameWidth);
    const offset = cursor.u32('A file offset');
    const size = cursor.u32('A file size');
    return { name, path: '', storedPath: '', recordOffset, offset, size, storedSize: size };
  });
}

function readFolderRecords(cursor: Cursor, nameWidth: number, folder: string): JamFolder[] {
  const count = cursor.count(`The subfolder count of ${folder}`, nameWidth + 4, MAX_PER_TABLE);
  return Array.from({ length: count }, () => {
    const recordOffset = cursor.offset;
    const name = cursor.paddedText('A folder name', nameWidth);
    const offset = cursor.u32('A table offset');
    return { name, path: '', storedPath: '', recordOffset, table: { offset, size: 0 } };
  });
}

/** Reads every table that can be reached. A damaged table or range loses only its own entries. */
export function readJamTables(file: string, source: ByteSource, { magic, nameWidth }: JamVariant): JamTables {
  const cursor = new Cursor(file, source, magic.length);
  const files: JamFile[] = [];
  const folders: JamFolder[] = [];
  const damage: Problem[] = [];
  const tablesSeen = new Set([magic.length]);
  let tableBytes = 0;
  let badTables = 0;

  function seekTable({ path, table, recordOffset }: JamFolder): void {
    function fail(code: string, where: string): void {
      const message = `The archive is damaged: folder ${path} points ${where} (offset ${hex(table.offset)}).`;
      cursor.fail(code, message, recordOffset);
    }
    if (table.offset < magic.length) fail('bad-offset', 'into the file header');
    if (table.offset >= source.size) fail('past-end', 'past the end of the file, which may be cut short');
    if (tablesSeen.has(table.offset)) fail('table-cycle', 'to the table of another folder');
    // Overlapping tables could list far more entries than a file of this size can hold.
    if (tableBytes > 2 * source.size) fail('table-cycle', 'into tables that overlap many times over');
    tablesSeen.add(table.offset);
    cursor.offset = table.offset;
  }

  function readFolder(folder: JamFolder, depth: number): void {
    const label = folder.path === '' ? 'the root' : folder.path;
    const ownFiles = readFileRecords(cursor, nameWidth, label);
    const subfolders = salvage(() => readFolderRecords(cursor, nameWidth, label)) ?? [];
    const entries = [...ownFiles, ...subfolders];
    tableBytes += entries.length * nameWidth;
    folder.table = { offset: folder.table.offset, size: cursor.offset - folder.table.offset };
    assignPaths(folder, entries, (name) => !hasLowerCase(name));
    assertEntryCount(file, files.length + folders.length + damage.length + entries.length);

    if (depth > 0) folders.push(folder);
    for (const entry of ownFiles) {
      if (entry.offset + entry.size <= source.size) files.push(entry);
      else damage.push(error(pastEnd(file, source.size, entry.path, entry.offset, entry.size)));
    }
    for (const subfolder of subfolders) {
      salvage(() => {
        assertDepth(file, depth + 1);
        seekTable(subfolder);
        readFolder(subfolder, depth + 1);
      });
    }
  }

  function salvage<T>(read: () => T): T | undefined {
    if (badTables > LIMITS.damageRead) return undefined;
    try {
      return read();
    } catch (thrown) {
      damage.push(...problemsOf(thrown));
      badTables++;
      return undefined;
    }
  }

  const root = { name: '', path: '', storedPath: '', recordOffset: 0, table: { offset: 0, size: 0 } };
  salvage(() => readFolder(root, 0));
  return { root, files, folders, damage: truncateProblems(damage) };
}

/** The byte ranges of all tables and file data. */
export function usedRanges({ root, folders, files }: JamTables): ByteRange[] {
  return [root.table, ...folders.map((folder) => folder.table), ...files];
}
