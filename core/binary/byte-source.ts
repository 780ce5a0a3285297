/** Bytes read on demand, so that an archive's tables can be parsed without loading its data. */
export interface ByteSource {
  readonly size: number;
  /** The range must be within the source. The result may be a view: never write to it. */
  read(offset: number, length: number): Uint8Array;
  /** Like `read`, but into a buffer that the next call reuses, so copying a large file allocates nothing. */
  lend?(offset: number, length: number): Uint8Array;
}

export interface ByteRange {
  readonly offset: number;
  readonly size: number;
}

/** The most bytes that one call of `lend` may ask for. */
export const CHUNK_SIZE = 2 ** 20;

const borrow = (source: ByteSource, offset: number, length: number): Uint8Array =>
  source.lend ? source.lend(offset, length) : source.read(offset, length);

export function fromBytes(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

class Window implements ByteSource {
  constructor(
    readonly whole: ByteSource,
    readonly start: number,
    readonly size: number,
  ) {}

  read(offset: number, length: number): Uint8Array {
    return this.whole.read(this.start + offset, length);
  }

  lend(offset: number, length: number): Uint8Array {
    return borrow(this.whole, this.start + offset, length);
  }
}

export function windowOf(source: ByteSource, offset: number, size = source.size - offset): ByteSource {
  return new Window(source, offset, size);
}

/** Joins pieces that follow one another in the same source, as most of a rebuilt archive's do. */
export function coalesce(pieces: readonly ByteSource[]): ByteSource[] {
  const joined: ByteSource[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const isAdjacent =
      last instanceof Window &&
      piece instanceof Window &&
      last.whole === piece.whole &&
      last.start + last.size === piece.start;
    if (isAdjacent) joined[joined.length - 1] = new Window(last.whole, last.start, last.size + piece.size);
    else joined.push(piece);
  }
  return joined;
}

/** A source of bytes that are costly to compute. They are released once their end is read, to bound memory. */
export function lazySource(size: number, compute: () => Uint8Array): ByteSource {
  let cached: Uint8Array | undefined;
  return {
    size,
    read(offset, length) {
      const bytes = cached ?? compute();
      cached = offset + length < size ? bytes : undefined;
      return bytes.subarray(offset, offset + length);
    },
  };
}

export const readAll = (source: ByteSource): Uint8Array => source.read(0, source.size);

/** Up to `length` bytes from the start. */
export const readHead = (source: ByteSource, length: number): Uint8Array =>
  source.read(0, Math.min(length, source.size));

/** The chunk's buffer is reused, so `visit` must not keep it. */
export function forEachChunk(source: ByteSource, visit: (chunk: Uint8Array) => void): void {
  for (let offset = 0; offset < source.size; offset += CHUNK_SIZE) {
    visit(borrow(source, offset, Math.min(CHUNK_SIZE, source.size - offset)));
  }
}

export function totalSize(items: readonly { readonly size: number }[]): number {
  return items.reduce((total, item) => total + item.size, 0);
}

export function concatenate(pieces: readonly ByteSource[]): Uint8Array {
  const bytes = new Uint8Array(totalSize(pieces));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(readAll(piece), offset);
    offset += piece.size;
  }
  return bytes;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index]) return false;
  }
  return true;
}

export function sameContent(a: ByteSource, b: ByteSource): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (let offset = 0; offset < a.size; offset += CHUNK_SIZE) {
    const length = Math.min(CHUNK_SIZE, a.size - offset);
    if (!sameBytes(a.read(offset, length), b.read(offset, length))) return false;
  }
  return true;
}

/** The parts of `0..size` that none of the ranges covers. An empty range does not split a part. */
export function findGaps(ranges: readonly ByteRange[], size: number): ByteRange[] {
  const gaps: ByteRange[] = [];
  let end = 0;
  for (const range of ranges.toSorted((a, b) => a.offset - b.offset)) {
    if (range.size <= 0 || range.offset >= size) continue;
    if (range.offset > end) gaps.push({ offset: end, size: range.offset - end });
    end = Math.max(end, range.offset + range.size);
  }
  if (end < size) gaps.push({ offset: end, size: size - end });
  return gaps;
}
