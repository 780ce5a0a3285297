import fs from 'node:fs';
import { contentAt } from '../../core/archive/content';
import { type ByteSource, CHUNK_SIZE, fromBytes } from '../../core/binary/byte-source';
import { assertSize } from '../../core/binary/size-limit';
import { LIMITS } from '../../core/limits';
import { unpackerOf } from '../../core/registry/archives';
import { type DiskFile, type PortableContent, sameStamp, type Stamp } from '../../core/source/tree';
import { asInputError, codeOf } from './os-errors';
import { refuseChanged, stampOf } from './stat';

const MIN_READ = 2 ** 14;

/** A folder may have more files than a process may keep open. */
const MAX_OPEN = 16;

/** Fills a buffer from an offset of a file. */
type Fill = (buffer: Uint8Array, offset: number) => void;

/** The read-ahead grows while reading stays sequential, so tables are cheap to read and copying is quick. */
function readAhead(size: number, fill: Fill, allocate: (length: number) => Uint8Array): ByteSource['read'] {
  let cached: Uint8Array = new Uint8Array();
  let start = 0;
  return (offset, length) => {
    const end = start + cached.length;
    if (offset < start || offset + length > end) {
      const ahead = offset >= start && offset <= end ? Math.min(2 * cached.length, CHUNK_SIZE) : 0;
      const buffer = allocate(Math.min(Math.max(length, ahead, MIN_READ), size - offset));
      cached = buffer.subarray(0, 0);
      fill(buffer, offset);
      [cached, start] = [buffer, offset];
    }
    return cached.subarray(offset - start, offset - start + length);
  };
}

const newBuffer = (length: number): Uint8Array => new Uint8Array(Buffer.allocUnsafeSlow(length).buffer);

function openInput(path: string): number {
  try {
    return fs.openSync(path, 'r');
  } catch (thrown) {
    throw asInputError(thrown);
  }
}

/** One buffer serves all loose files, since they are copied one at a time. */
const SHARED_BUFFER = newBuffer(CHUNK_SIZE);

/** Allocates within the size limit. This is the last guard for any code that reads a whole file. */
function checkedBuffer(path: string, length: number): Uint8Array {
  assertSize(path, length, LIMITS.readBytes);
  return newBuffer(length);
}

function sourceOf({ path, size }: DiskFile, fill: Fill): ByteSource {
  let scratch: Uint8Array | undefined;
  const reused = (length: number): Uint8Array =>
    (scratch ??= newBuffer(Math.min(size, CHUNK_SIZE))).subarray(0, length);
  const own = (length: number): Uint8Array => checkedBuffer(path, length);
  return { size, read: readAhead(size, fill, own), lend: readAhead(size, fill, reused) };
}

/** The files that one operation reads. Reading is refused if a file has changed since it was listed. */
export class Reader {
  readonly #descriptors = new Map<string, number>();
  readonly #sources = new Map<DiskFile, ByteSource>();
  readonly #inputs = new Set<Stamp>();

  /** Opens a file with read-ahead, for one that is read in many small pieces, such as an archive. */
  open(file: DiskFile): ByteSource {
    this.#inputs.add(file.stamp);
    const source =
      this.#sources.get(file) ?? sourceOf(file, (buffer, offset) => this.#fill(file, buffer, offset));
    this.#sources.set(file, source);
    return source;
  }

  /** `name` is the file name that problems report. */
  content(name: string, content: PortableContent): ByteSource {
    if (content.kind === 'bytes') return fromBytes(content.bytes);
    const { file, extent, size } = content;
    if (extent) return contentAt(name, this.open(file), extent, unpackerOf(extent));
    this.#inputs.add(file.stamp);
    const into = (buffer: Uint8Array, offset: number): Uint8Array => {
      this.#fill(file, buffer, offset);
      return buffer;
    };
    return {
      size,
      read: (offset, length) => into(checkedBuffer(file.path, length), offset),
      lend: (offset, length) => into(SHARED_BUFFER.subarray(0, length), offset),
    };
  }

  /** Compares stamps, since one file can have several paths. */
  isInput({ stamp }: DiskFile): boolean {
    return [...this.#inputs].some((input) => sameStamp(input, stamp));
  }

  /** Closes all files, since Windows will not replace an open one. A later read reopens them. */
  close(): void {
    for (const descriptor of this.#descriptors.values()) fs.closeSync(descriptor);
    this.#descriptors.clear();
  }

  #fill(file: DiskFile, buffer: Uint8Array, offset: number): void {
    const descriptor = this.#descriptorOf(file);
    for (let filled = 0; filled < buffer.length;) {
      const count = fs.readSync(descriptor, buffer, filled, buffer.length - filled, offset + filled);
      if (count === 0) refuseChanged(file.path);
      filled += count;
    }
  }

  #descriptorOf({ path, stamp }: DiskFile): number {
    const known = this.#descriptors.get(path);
    if (known !== undefined) return known;
    if (this.#descriptors.size >= MAX_OPEN) this.close();
    try {
      const descriptor = openInput(path);
      this.#descriptors.set(path, descriptor);
      if (sameStamp(stampOf(fs.fstatSync(descriptor)), stamp)) return descriptor;
    } catch (thrown) {
      if (codeOf(thrown) !== 'ENOENT') throw thrown;
    }
    this.close();
    refuseChanged(path);
  }
}

/** For thousands of files that are each read once. Only the size is checked for change, to save a system call. */
export class SmallFile implements ByteSource {
  static readonly LARGEST = 2 ** 16;

  constructor(
    private readonly path: string,
    readonly size: number,
  ) {}

  read(offset: number, length: number): Uint8Array {
    return this.lend(offset, length).slice();
  }

  lend(offset: number, length: number): Uint8Array {
    const descriptor = openInput(this.path);
    try {
      if (fs.readSync(descriptor, SHARED_BUFFER, 0, this.size + 1, 0) !== this.size) refuseChanged(this.path);
    } finally {
      fs.closeSync(descriptor);
    }
    return SHARED_BUFFER.subarray(offset, offset + length);
  }
}

export function withReader<T>(work: (reader: Reader) => T): T {
  const reader = new Reader();
  try {
    return work(reader);
  } finally {
    reader.close();
  }
}
