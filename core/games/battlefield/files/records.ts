// The arrays that the navmesh files are made of. Typed arrays have the machine's byte order, which is the
// files' own wherever Electron runs.
import { concatenate, fromBytes } from '../../../binary/byte-source';
import type { Cursor } from '../../../binary/cursor';
import { LIMITS } from '../../../limits';
import { formatNumber, plural } from '../../../units';

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

interface Kind<T> {
  new (buffer: ArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array that remembers its file offset, so that an error can point at a bad value. */
export class Records<T extends Numbers> {
  readonly values: T;
  readonly #offset: number;

  constructor(
    private readonly cursor: Cursor,
    private readonly what: string,
    kind: Kind<T>,
    readonly count: number,
    /** How many numbers each record has. */
    private readonly width = 1,
  ) {
    this.#offset = cursor.offset;
    const bytes = cursor.bytes(`the list of each ${what}`, count * width * kind.BYTES_PER_ELEMENT);
    this.values = new kind(new Uint8Array(bytes).buffer);
  }

  /** Reads a u32 count and then that many records. */
  static counted<T extends Numbers>(cursor: Cursor, what: string, kind: Kind<T>, width = 1): Records<T> {
    const count = cursor.count(`the ${what} count`, width * kind.BYTES_PER_ELEMENT, LIMITS.meshItems);
    return new Records(cursor, what, kind, count, width);
  }

  fail(record: number, reason: string): never {
    const offset = this.#offset + record * this.width * this.values.BYTES_PER_ELEMENT;
    this.cursor.fail('bad-mesh', `The file is damaged: ${this.what} ${record} ${reason}.`, offset);
  }

  /** Returns the values, after checking that each is an index from `min` to `count - 1`. */
  indices(count: number, things: string, min = 0): T {
    const bad = this.values.findIndex((index) => index < min || index >= count);
    if (bad < 0) return this.values;
    const reason = `names number ${this.values[bad] ?? 0}, and there are only ${formatNumber(count)} ${things}`;
    this.fail(Math.floor(bad / this.width), reason);
  }

  /** Returns the values, after checking that each is a coordinate within the size limit of a level. */
  coordinates(): T {
    const bad = this.values.findIndex((value) => !(Math.abs(value) < LIMITS.meshMetres));
    if (bad >= 0) this.fail(Math.floor(bad / this.width), `has the coordinate ${this.values[bad] ?? 0}`);
    return this.values;
  }
}

export function expectValue(cursor: Cursor, what: string, wanted: number, otherwise: string): void {
  const found = cursor.u32(what);
  if (found !== wanted)
    cursor.fail('bad-version', `Its ${what} is ${found}, not ${wanted}, ${otherwise}.`, cursor.offset - 4);
}

export function expectEnd(cursor: Cursor): void {
  if (cursor.remaining > 0)
    cursor.fail('bad-mesh', `The file has ${plural(cursor.remaining, 'byte')} after its end.`);
}

/** Concatenates the parts into bytes. A plain number is written as a u32. */
export function packNumbers(...parts: (number | Numbers)[]): Uint8Array {
  const arrays = parts.map((part) => (typeof part === 'number' ? Uint32Array.of(part) : part));
  const bytes = arrays.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return concatenate(bytes.map(fromBytes));
}
