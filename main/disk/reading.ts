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

/** Reads further ahead the longer that reading goes straight on, so tables cost little and copying is quick. */
function readingAhead(
  size: number,
  fill: Fill,
  allocate: (length: number) => Uint8Array,
): ByteSource['read'] {
  let held: Uint8Array = new Uint8Array();
  let start = 0;
  return (offset, length) => {
    const end = start + held.length;
    if (offset < start || offset + length > end) {
      const ahead = offset >= start && offset <= end ? Math.min(2 * held.length, CHUNK_SIZE) : 0;
      const buffer = allocate(Math.min(Math.max(length, ahead, MIN_READ), size - offset));
      held = buffer.subarray(0, 0);
      fill(buffer, offset);
      [held, start] = [buffer, offset];
    }
    return held.subarray(offset - start, offset - start + length);
  };
}

const fresh = (length: number): Uint8Array => new Uint8Array(Buffer.allocUnsafeSlow(length).buffer);

function openInput(path: string): number {
  try {
    return fs.openSync(path, 'r');
  } catch (thrown) {
    throw asInputError(thrown);
  }
}

/** Shared by all loose files, which are copied one at a time. */
const LOAN = fresh(CHUNK_SIZE);

/** The last guard for any code that takes a file whole. */
function freshFor(path: string, length: number): Uint8Array {
  assertSize(path, length, LIMITS.readBytes);
  return fresh(length);
}

function sourceOf({ path, size }: DiskFile, fill: Fill): ByteSource {
  let loan: Uint8Array | undefined;
  const reused = (length: number): Uint8Array =>
    (loan ??= fresh(Math.min(size, CHUNK_SIZE))).subarray(0, length);
  const own = (length: number): Uint8Array => freshFor(path, length);
  return { size, read: readingAhead(size, fill, own), lend: readingAhead(size, fill, reused) };
}

/** The files that one piece of work reads. Each must still be as it was when it was seen. */
export class Reader {
  readonly #descriptors = new Map<string, number>();
  readonly #sources = new Map<DiskFile, ByteSource>();
  readonly #inputs = new Set<Stamp>();

  /** For a file that is read in many small pieces, such as an archive. */
  open(file: DiskFile): ByteSource {
    this.#inputs.add(file.stamp);
    const source =
      this.#sources.get(file) ?? sourceOf(file, (buffer, offset) => this.#fill(file, buffer, offset));
    this.#sources.set(file, source);
    return source;
  }

  /** `name` is what problems call it. */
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
      read: (offset, length) => into(freshFor(file.path, length), offset),
      lend: (offset, length) => into(LOAN.subarray(0, length), offset),
    };
  }

  /** By its stamp, since one file can go by several paths. */
  isInput({ stamp }: DiskFile): boolean {
    return [...this.#inputs].some((input) => sameStamp(input, stamp));
  }

  /** Windows will not replace a file that is open. Reading may go on afterwards. */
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

/** One of thousands that are each read once. Only its size is held to what was seen, which saves a system call. */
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
      if (fs.readSync(descriptor, LOAN, 0, this.size + 1, 0) !== this.size) refuseChanged(this.path);
    } finally {
      fs.closeSync(descriptor);
    }
    return LOAN.subarray(offset, offset + length);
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
