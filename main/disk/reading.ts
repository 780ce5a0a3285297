import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { contentAt } from '../../core/archive/content';
import { type ByteSource, forEachChunk, fromBytes } from '../../core/binary/byte-source';
import type { DiskFile, PortableContent } from '../../core/source/tree';
import { codeOf } from './os-errors';
import { refuseChanged, stampOf } from './stat';

const SMALLEST_READ = 2 ** 14;
const LARGEST_READ_AHEAD = 2 ** 20;

/** A folder may have more files than a process may keep open. */
const MOST_OPEN = 16;

function readAt(path: string, descriptor: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let filled = 0; filled < length;) {
    const count = fs.readSync(descriptor, bytes, filled, length - filled, offset + filled);
    if (count === 0) refuseChanged(path);
    filled += count;
  }
  return bytes;
}

/** Reads further ahead the longer that reading goes straight on, so tables cost little and copying is quick. */
function buffered(size: number, read: ByteSource['read']): ByteSource {
  let held: Uint8Array = new Uint8Array();
  let start = 0;
  return {
    size,
    read(offset, length) {
      const end = start + held.length;
      if (offset < start || offset + length > end) {
        const goesOn = offset >= start && offset <= end;
        const ahead = goesOn ? Math.min(2 * held.length, LARGEST_READ_AHEAD) : 0;
        held = read(offset, Math.min(Math.max(length, ahead, SMALLEST_READ), size - offset));
        start = offset;
      }
      return held.subarray(offset - start, offset - start + length);
    },
  };
}

/** The files that one piece of work reads. Each must still be as it was when it was seen. */
export class Reader {
  readonly #descriptors = new Map<string, number>();
  readonly #sources = new Map<string, ByteSource>();

  /** For a file that is read in many small pieces, such as an archive. */
  open(file: DiskFile): ByteSource {
    const key = `${file.stamp}:${file.path}`;
    const source =
      this.#sources.get(key) ??
      buffered(file.size, (offset, length) => readAt(file.path, this.#descriptorOf(file), offset, length));
    this.#sources.set(key, source);
    return source;
  }

  /** `name` is what problems call it. */
  content(name: string, content: PortableContent): ByteSource {
    if (content.kind === 'bytes') return fromBytes(content.bytes);
    const { file, extent, size } = content;
    if (extent) return contentAt(name, this.open(file), extent);
    return { size, read: (offset, length) => readAt(file.path, this.#descriptorOf(file), offset, length) };
  }

  /** Windows will not replace a file that is open. Reading may go on afterwards. */
  close(): void {
    for (const descriptor of this.#descriptors.values()) fs.closeSync(descriptor);
    this.#descriptors.clear();
  }

  #descriptorOf({ path, stamp }: DiskFile): number {
    const known = this.#descriptors.get(path);
    if (known !== undefined) return known;
    if (this.#descriptors.size >= MOST_OPEN) this.close();
    try {
      const descriptor = fs.openSync(path, 'r');
      this.#descriptors.set(path, descriptor);
      if (stampOf(fs.fstatSync(descriptor)) === stamp) return descriptor;
    } catch (thrown) {
      if (codeOf(thrown) !== 'ENOENT') throw thrown;
    }
    this.close();
    refuseChanged(path);
  }
}

export function reading<T>(work: (reader: Reader) => T): T {
  const reader = new Reader();
  try {
    return work(reader);
  } finally {
    reader.close();
  }
}

export function hashOf(source: ByteSource): string {
  const hash = createHash('sha256');
  forEachChunk(source, (chunk) => hash.update(chunk));
  return hash.digest('hex');
}
