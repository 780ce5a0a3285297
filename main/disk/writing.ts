import fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { type ByteSource, forEachChunk } from '../../core/binary/byte-source';
import { refuse } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { codeOf } from './os-errors';

/** Tells the bytes that we wrote from any that a fault or another program put in their place. */
export interface Checksum {
  readonly size: number;
  readonly crc32: number;
}

const BATCH = Buffer.allocUnsafeSlow(2 ** 20);
const RENAME_TRIES = 20;

export const sameChecksum = (a: Checksum, b: Checksum | undefined): boolean =>
  a.size === b?.size && a.crc32 === b.crc32;

function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += fs.writeSync(descriptor, bytes, done, bytes.length - done);
}

/** Gathers small pieces, since a system call costs more than a copy. */
function inBatches(pieces: readonly ByteSource[], visit: (batch: Uint8Array) => void): void {
  let filled = 0;
  const gather = (chunk: Uint8Array): void => {
    if (filled + chunk.length > BATCH.length) {
      visit(BATCH.subarray(0, filled));
      filled = 0;
    }
    BATCH.set(chunk, filled);
    filled += chunk.length;
  };
  for (const piece of pieces) forEachChunk(piece, gather);
  visit(BATCH.subarray(0, filled));
}

function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = fs.openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function checksumOf(path: string): Checksum {
  return withFile(path, 'r', (descriptor) => {
    const sum = { size: 0, crc32: 0 };
    for (let count; (count = fs.readSync(descriptor, BATCH)) > 0; sum.size += count) {
      sum.crc32 = crc32(BATCH.subarray(0, count), sum.crc32);
    }
    return sum;
  });
}

/** For a new file that can be made again, such as an extracted one. */
export function writeQuickly(path: string, pieces: readonly ByteSource[]): void {
  withFile(path, 'wx', (descriptor) => {
    for (const piece of pieces) forEachChunk(piece, (chunk) => writeAll(descriptor, chunk));
  });
}

/** Writes a new file, flushes it, and reads it back. */
export function writeSurely(path: string, pieces: readonly ByteSource[], progress: Progress): Checksum {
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

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** On Windows, virus scanners hold new files for a moment. */
export function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (thrown) {
      const isHeld =
        process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(thrown) ?? '');
      if (!isHeld || tries === RENAME_TRIES) throw thrown;
      pause(10 * tries);
    }
  }
}

/** Makes renames in a folder outlast a power cut, on the systems that can. */
export function flushFolder(folder: string): void {
  try {
    withFile(folder, 'r', fs.fsyncSync);
  } catch {
    // Windows and some network drives cannot flush a folder, and do not need to.
  }
}

/** Replaces a small record of our own, whole or not at all. */
export function saveJson(path: string, value: unknown): void {
  const draft = `${path}.new`;
  fs.writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
  rename(draft, path);
}

/** A name that no source lists. */
export const temporaryName = (): string =>
  `.brickyard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
