import type { ArchiveFile } from '../../../archive/archive';
import { assertDepth, assertEntryCount } from '../../../archive/guards';
import { assignPaths, type NamedEntry } from '../../../archive/safe-names';
import type { ByteRange, ByteSource } from '../../../binary/byte-source';
import { Cursor, pastEnd } from '../../../binary/cursor';
import { LIMITS } from '../../../limits';
import { truncateProblems, error, type Problem, problemsOf } from '../../../problem';
import { hex } from '../../../units';

/** What sets the two kinds of JAM apart. */
export interface JamVariant {
  readonly magic: string;
  readonly nameWidth: number;
}

export const MAX_PER_TABLE = 100_000;

interface JamRecord extends NamedEntry {
  /** Where its name lies, junk after the terminator and all. */
  readonly recordOffset: number;
}

export interface JamFile extends JamRecord, ArchiveFile {
  path: string;
  storedPath: string;
}

export interface JamFolder extends JamRecord {
  /** The root's starts at 0, and takes in the magic. */
  table: ByteRange;
}

export interface JamTables {
  readonly root: JamFolder;
  /** Depth-first, in table order. */
  readonly files: readonly JamFile[];
  readonly folders: readonly JamFolder[];
  readonly damage: readonly Problem[];
}

/** The game upper-cases a–z only, in the name it wants and never in the name that is stored. */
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

/** Reads every table that can be reached. A bad table or range costs only its own entries. */
export function readJamTables(file: string, source: ByteSource, { magic, nameWidth }: JamVariant): JamTables {
  const cursor = new Cursor(file, source, magic.length);
  const files: JamFile[] = [];
  const folders: JamFolder[] = [];
  const damage: Problem[] = [];
  const tablesSeen = new Set([magic.length]);
  let tableBytes = 0;
  let badTables = 0;

  function seekTable({ path, table, recordOffset }: JamFolder): void {
    const fail = (code: string, why: string): never =>
      cursor.fail(code, `The table of ${path} is said to be at ${hex(table.offset)}, ${why}.`, recordOffset);
    if (table.offset < magic.length) fail('bad-offset', 'inside the magic');
    if (table.offset >= source.size) fail('past-end', 'past the end: the file looks cut short or damaged');
    if (tablesSeen.has(table.offset)) fail('table-cycle', 'which is already the table of another folder');
    // Tables that lie over one another could list far more entries than the file has room for.
    if (tableBytes > 2 * source.size) fail('table-cycle', 'but the tables so far overlap many times over');
    tablesSeen.add(table.offset);
    cursor.offset = table.offset;
  }

  function readFolder(folder: JamFolder, depth: number): void {
    const label = folder.path === '' ? 'the root' : folder.path;
    const ownFiles = readFileRecords(cursor, nameWidth, label);
    tableBytes += ownFiles.length * nameWidth;
    const subfolders = salvage(() => readFolderRecords(cursor, nameWidth, label)) ?? [];
    tableBytes += subfolders.length * nameWidth;
    folder.table = { offset: folder.table.offset, size: cursor.offset - folder.table.offset };
    assignPaths(folder, [...ownFiles, ...subfolders], (name) => !hasLowerCase(name));
    assertEntryCount(
      file,
      files.length + folders.length + damage.length + ownFiles.length + subfolders.length,
    );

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
  salvage(() => {
    readFolder(root, 0);
  });
  return { root, files, folders, damage: truncateProblems(damage) };
}

/** Every range that something points at. */
export function usedRanges({ root, folders, files }: JamTables): ByteRange[] {
  return [root.table, ...folders.map((folder) => folder.table), ...files];
}
