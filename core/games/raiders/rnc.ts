// Rob Northen's ProPack, as Rock Raiders reads it: only the method and the unpacked size count.
import { assertUnpackedSize } from '../../archive/guards';
import { type ByteSource, fromBytes } from '../../binary/byte-source';
import { Cursor } from '../../binary/cursor';
import { formatNumber } from '../../units';

const HEADER_SIZE = 18;

export function readRncHeader(
  file: string,
  source: ByteSource,
  offset = 0,
): { method: number; size: number } {
  const cursor = new Cursor(file, source, offset);
  if (cursor.paddedText('The RNC magic', 3) !== 'RNC') {
    cursor.fail('bad-rnc', 'An entry is marked as packed, but does not start with "RNC".', offset);
  }
  const method = cursor.u8('The RNC method');
  if (method > 2) cursor.fail('bad-rnc', `RNC method ${method} does not exist.`, offset);
  return { method, size: cursor.u32BigEndian('The unpacked size') };
}

/** Bits and whole bytes come from one cursor, and go to one output. */
class Stream {
  readonly output: Uint8Array;
  #written = 0;
  #group = 0;
  #bitsLeft = 0;

  constructor(
    readonly cursor: Cursor,
    size: number,
  ) {
    this.output = new Uint8Array(size);
  }

  get full(): boolean {
    return this.#written >= this.output.length;
  }

  byte(): number {
    return this.cursor.u8('The packed data');
  }

  /** Method 1 takes 16 bits at a time, lowest first. The stream's last group may be one byte. */
  lowBits(count: number): number {
    let value = 0;
    for (let place = 0; place < count; place++) {
      if (this.#bitsLeft === 0) {
        this.#group = this.byte() | (this.cursor.remaining > 0 ? this.byte() << 8 : 0);
        this.#bitsLeft = 16;
      }
      value |= ((this.#group >> (16 - this.#bitsLeft--)) & 1) << place;
    }
    return value;
  }

  /** Method 2 takes 8 bits at a time, highest first. */
  highBits(count: number): number {
    let value = 0;
    for (let place = 0; place < count; place++) {
      if (this.#bitsLeft === 0) {
        this.#group = this.byte();
        this.#bitsLeft = 8;
      }
      value = (value << 1) | ((this.#group >> --this.#bitsLeft) & 1);
    }
    return value;
  }

  literals(count: number): void {
    const wanted = Math.min(count, this.output.length - this.#written);
    this.output.set(this.cursor.bytes('A run of literal bytes', wanted), this.#written);
    this.#written += wanted;
  }

  /** Byte by byte, since a copy may read what it has just written. */
  copy(distance: number, length: number): void {
    if (distance > this.#written) {
      const message = `The packed data refers ${formatNumber(distance)} bytes back, to before its start.`;
      this.cursor.fail('bad-rnc', message);
    }
    const end = Math.min(this.#written + length, this.output.length);
    for (; this.#written < end; this.#written++) {
      this.output[this.#written] = this.output[this.#written - distance] ?? 0;
    }
  }
}

/** Symbols by their code. A 1 before each code's bits keeps codes of different lengths apart. */
type CodeTable = ReadonlyMap<number, number>;

const MAX_CODE = 15;

function readSymbol(stream: Stream, table: CodeTable, nextBit: () => number): number {
  for (let code = 1; code < 2 ** MAX_CODE;) {
    code = (code << 1) | nextBit();
    const symbol = table.get(code);
    if (symbol !== undefined) return symbol;
  }
  stream.cursor.fail('bad-rnc', 'The packed data uses a code that its table lacks.');
}

function readHuffmanTable(stream: Stream): CodeTable {
  const count = stream.lowBits(5);
  if (count > 16) stream.cursor.fail('bad-rnc', `A code table has ${count} symbols, and 16 is the most.`);
  const lengths = Array.from({ length: count }, () => stream.lowBits(4));
  const table = new Map<number, number>();
  for (let length = 1, code = 0; length <= MAX_CODE; length++, code <<= 1) {
    for (const [symbol, own] of lengths.entries()) {
      if (own === length) table.set((1 << length) | code++, symbol);
    }
  }
  return table;
}

function unpackMethod1(stream: Stream): void {
  const nextBit = (): number => stream.lowBits(1);
  function readValue(table: CodeTable): number {
    const symbol = readSymbol(stream, table, nextBit);
    return symbol < 2 ? symbol : 2 ** (symbol - 1) + stream.lowBits(symbol - 1);
  }

  function unpackChunk(): void {
    const runs = readHuffmanTable(stream);
    const distances = readHuffmanTable(stream);
    const lengths = readHuffmanTable(stream);
    for (let left = stream.lowBits(16); left > 0 && !stream.full; left--) {
      stream.literals(readValue(runs));
      if (left > 1) copyUnlessFull(distances, lengths);
    }
  }

  function copyUnlessFull(distances: CodeTable, lengths: CodeTable): void {
    if (!stream.full) stream.copy(readValue(distances) + 1, readValue(lengths) + 2);
  }

  stream.lowBits(2);
  while (!stream.full) unpackChunk();
}

function fixedTable(entries: readonly (readonly [code: string, symbol: number])[]): CodeTable {
  return new Map(entries.map(([code, symbol]) => [parseInt(`1${code}`, 2), symbol]));
}

const [ONE_LITERAL, MANY_LITERALS, LONG_COPY] = [-1, -2, -3];

/** A positive symbol is the length of a copy. */
const OPERATIONS = fixedTable([
  ['0', ONE_LITERAL],
  ['110', 2],
  ['1110', 3],
  ['1000', 4],
  ['1010', 5],
  ['10010', 6],
  ['10011', 7],
  ['10110', 8],
  ['10111', MANY_LITERALS],
  ['1111', LONG_COPY],
]);

const DISTANCE_HIGH_BYTES = fixedTable(
  '0 110 1000 1001 10101 10111 11101 11111 101000 101001 101100 101101 111000 111001 111100 111101'
    .split(' ')
    .map((code, highByte) => [code, highByte]),
);

function unpackMethod2(stream: Stream): void {
  const nextBit = (): number => stream.highBits(1);
  const readDistance = (): number =>
    256 * readSymbol(stream, DISTANCE_HIGH_BYTES, nextBit) + stream.byte() + 1;

  stream.highBits(2);
  while (!stream.full) {
    const operation = readSymbol(stream, OPERATIONS, nextBit);
    if (operation === ONE_LITERAL) {
      stream.literals(1);
    } else if (operation === MANY_LITERALS) {
      stream.literals(12 + 4 * stream.highBits(4));
    } else if (operation === LONG_COPY) {
      const extra = stream.byte();
      // A length of 0 ends a chunk, and costs one more bit.
      if (extra === 0) nextBit();
      else stream.copy(readDistance(), extra + 8);
    } else {
      stream.copy(operation === 2 ? stream.byte() + 1 : readDistance(), operation);
    }
  }
}

export function unpackRnc(file: string, packed: Uint8Array): Uint8Array {
  const source = fromBytes(packed);
  const { method, size } = readRncHeader(file, source);
  assertUnpackedSize(file, size);
  const stream = new Stream(new Cursor(file, source, HEADER_SIZE), size);
  if (size === 0) return stream.output;
  if (method === 0) stream.literals(size);
  else if (method === 1) unpackMethod1(stream);
  else unpackMethod2(stream);
  return stream.output;
}
