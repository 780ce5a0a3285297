import fs from 'node:fs';
import { type ByteSource, CHUNK_SIZE, coalesce, forEachChunk } from '../../core/binary/byte-source';
import { refuse } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { type DiskFile, onDisk } from '../../core/source/tree';
import { crc32 } from './crc';
import { codeOf } from './os-errors';
import { withReader } from './reading';

/** Detects whether a disk error or another program has changed the bytes that we wrote. */
export interface Checksum {
  readonly size: number;
  readonly crc32: number;
}

const BATCH = Buffer.allocUnsafeSlow(CHUNK_SIZE);
const RENAME_TRIES = 20;
const CREATED_AT_ONCE = 64;

export const sameChecksum = (a: Checksum, b: Checksum | undefined): boolean =>
  a.size === b?.size && a.crc32 === b.crc32;

function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += fs.writeSync(descriptor, bytes, done, bytes.length - done);
}

/** Joins small pieces into batches, since a system call costs more than a copy. */
function inBatches(pieces: readonly ByteSource[], visit: (batch: Uint8Array) => void): void {
  const [only] = pieces;
  if (only && pieces.length === 1) {
    forEachChunk(only, visit);
    return;
  }
  let filled = 0;
  const gather = (chunk: Uint8Array): void => {
    if (filled + chunk.length > BATCH.length) {
      visit(BATCH.subarray(0, filled));
      filled = 0;
    }
    BATCH.set(chunk, filled);
    filled += chunk.length;
  };
  for (const piece of coalesce(pieces)) forEachChunk(piece, gather);
  visit(BATCH.subarray(0, filled));
}

function closeAfter<T>(descriptor: number, work: (descriptor: number) => T): T {
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const withFile = <T>(path: string, flags: string, work: (descriptor: number) => T): T =>
  closeAfter(fs.openSync(path, flags), work);

export function checksumOf(path: string): Checksum {
  return withFile(path, 'r', (descriptor) => {
    const sum = { size: 0, crc32: 0 };
    for (let count; (count = fs.readSync(descriptor, BATCH)) > 0; sum.size += count) {
      sum.crc32 = crc32(BATCH.subarray(0, count), sum.crc32);
    }
    return sum;
  });
}

function fill(descriptor: number, pieces: readonly ByteSource[], progress: Progress): void {
  inBatches(pieces, (batch) => {
    writeAll(descriptor, batch);
    progress.advance(batch.length);
  });
}

/** Writes without flushing or reading back, for a new file that can be made again, such as an extracted one. */
export function writeUnverified(path: string, pieces: readonly ByteSource[], progress: Progress): void {
  withFile(path, 'wx', (descriptor) => fill(descriptor, pieces, progress));
}

/**
 * Like `writeUnverified`, for thousands of files. Creating a file costs more than filling it, so Node's
 * threads create them meanwhile. Resolves to the first failure, once every file is closed.
 */
export function writeManyUnverified(
  files: readonly { readonly path: string; readonly pieces: readonly ByteSource[] }[],
  folder: string,
  progress: Progress,
): Promise<{ path: string; thrown: unknown } | undefined> {
  const waiting = files.values();
  let failure: { path: string; thrown: unknown } | undefined;
  let underWay = 0;

  return new Promise((resolve) => {
    function createNext(): void {
      const file = failure ? undefined : waiting.next().value;
      if (!file) {
        if (underWay === 0) resolve(failure);
        return;
      }
      underWay++;
      fs.open(folder + file.path, 'wx', (error, descriptor) => {
        try {
          if (error) throw error;
          closeAfter(descriptor, () => fill(descriptor, file.pieces, progress));
        } catch (thrown) {
          failure ??= { path: file.path, thrown };
        }
        underWay--;
        createNext();
      });
    }
    for (let lane = 0; lane < CREATED_AT_ONCE; lane++) createNext();
  });
}

/** Writes a new file, flushes it, and reads it back. */
export function writeVerified(path: string, pieces: readonly ByteSource[], progress: Progress): Checksum {
  const sum = { size: 0, crc32: 0 };
  withFile(path, 'wx', (descriptor) => {
    inBatches(pieces, (batch) => {
      writeAll(descriptor, batch);
      sum.size += batch.length;
      sum.crc32 = crc32(batch, sum.crc32);
      progress.advance(batch.length);
    });
    fs.fsyncSync(descriptor);
  });
  if (sameChecksum(sum, checksumOf(path))) return sum;
  const message = 'What was written does not read back the same, so nothing was replaced.';
  refuse({ code: 'bad-write', file: path, message, remedy: 'The disk may be failing: check it.' });
}

export const copyVerified = (file: DiskFile, to: string, progress: Progress): Checksum =>
  withReader((reader) => writeVerified(to, [reader.content(file.path, onDisk(file))], progress));

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Retries on Windows, where virus scanners keep new files open for a moment. */
export function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (thrown) {
      const isInUse =
        process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(thrown) ?? '');
      if (!isInUse || tries === RENAME_TRIES) throw thrown;
      pause(10 * tries);
    }
  }
}

/** libuv's UV_FS_O_EXLOCK, which Node passes on but has no name for. */
export const SHARE_NOTHING = 0x10000000;

/** Throws on Windows if any program has the file open. */
export function assertClosed(path: string): void {
  if (process.platform === 'win32') fs.closeSync(fs.openSync(path, fs.constants.O_RDONLY | SHARE_NOTHING));
}

/** Creates parents too. It checks first, since Windows refuses to create a drive's root even if that exists. */
export function makeFolder(folder: string): void {
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true });
}

/** Makes renames in a folder survive a power cut, on the systems that support this. */
export function flushFolder(folder: string): void {
  try {
    withFile(folder, 'r', fs.fsyncSync);
  } catch {
    // Windows and some network drives cannot flush a folder, and do not need to.
  }
}

/** Atomically replaces one of Brickyard's own small JSON files. */
export function saveJson(path: string, value: unknown): void {
  const draft = `${path}.new`;
  fs.writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
  rename(draft, path);
}

/** The current time, in a form that sorts and is a valid file name on any system. */
export const timeAsName = (): string => new Date().toISOString().replaceAll(':', '-');

/** A name that sources do not list, for the old file while a new one takes its place. */
export const temporaryName = (): string =>
  `.brickyard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** A temporary name for a new file or folder, until it is complete. */
export const draftName = (): string => temporaryName().replace(/tmp$/, 'new.tmp');

/** The id of the process that made a draft, or undefined if the name is not a draft's. */
export function writerOfDraft(name: string): number | undefined {
  const writer = /^\.brickyard-(\d+)-\w+\.new\.tmp$/.exec(name)?.[1];
  return writer === undefined ? undefined : Number(writer);
}
