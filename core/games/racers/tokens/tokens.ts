import { firstAfter } from '../../../lists';
import { CODE, type Form, isKeywordCode, KIND, type Kind, longKeywordForm, NUMBER_CODE } from './codes';

const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Int32Array(FLOAT.buffer);

export function floatOfBits(bits: number): number {
  FLOAT_BITS[0] = bits;
  return FLOAT[0] ?? 0;
}

export function bitsOfFloat(value: number): number {
  FLOAT[0] = value;
  return FLOAT_BITS[0] ?? 0;
}

const ONE_127TH = Math.fround(1 / 127);

function doubled<List extends Uint8Array | Int32Array>(list: List, make: new (length: number) => List): List {
  const larger = new make(list.length * 2);
  larger.set(list);
  return larger;
}

/** A flat stream of tokens. Files have hundreds of thousands, so they are columns and not objects. */
export class Tokens {
  length = 0;
  #codes: Uint8Array;
  #raws: Int32Array;
  #places: Int32Array;
  #strings: string[] = [];

  constructor(expected = 0) {
    const capacity = Math.max(16, Math.ceil(expected));
    this.#codes = new Uint8Array(capacity);
    this.#raws = new Int32Array(capacity);
    this.#places = new Int32Array(capacity);
  }

  /** `raw` is the stored integer, a float's bits, or a keyword's id. */
  push(code: number, raw = 0, place = 0): void {
    const index = this.length++;
    if (index === this.#codes.length) {
      this.#codes = doubled(this.#codes, Uint8Array);
      this.#raws = doubled(this.#raws, Int32Array);
      this.#places = doubled(this.#places, Int32Array);
    }
    this.#codes[index] = code;
    this.#raws[index] = raw;
    this.#places[index] = place;
  }

  pushString(text: string, place = 0): void {
    this.push(CODE.string, this.#strings.push(text) - 1, place);
  }

  append(other: Tokens, from = 0, to = other.length): void {
    for (let index = from; index < to; index++) {
      const text = other.string(index);
      if (text === undefined) this.push(other.code(index), other.raw(index));
      else this.pushString(text);
    }
  }

  /** Past the last token is the end of input. */
  code(index: number): number {
    return index < this.length ? (this.#codes[index] ?? CODE.end) : CODE.end;
  }

  kind(index: number): Kind {
    return KIND[this.code(index)] ?? 'mark';
  }

  raw(index: number): number {
    return this.#raws[index] ?? 0;
  }

  /** Where it was read from: an offset in a file, or in a text. */
  place(index: number): number {
    return this.#places[index] ?? 0;
  }

  form(index: number): Form {
    const code = this.code(index);
    return code === CODE.longKeyword ? longKeywordForm(this.raw(index)) : code;
  }

  keyword(index: number): number | undefined {
    return isKeywordCode(this.code(index)) ? this.raw(index) : undefined;
  }

  string(index: number): string | undefined {
    return this.code(index) === CODE.string ? this.#strings[this.raw(index)] : undefined;
  }

  /** The number that the game reads. */
  number(index: number): number {
    const [code, raw] = [this.code(index), this.raw(index)];
    if (code === CODE.float) return floatOfBits(raw);
    if (code === CODE.fix127) return Math.fround(raw * ONE_127TH);
    const number = NUMBER_CODE[code];
    return number?.kind === 'float' ? raw / number.divisor : raw;
  }

  /** The brace that closes the one at `open`, or else the end. */
  closerOf(open: number): number {
    let depth = 0;
    for (let index = open; index < this.length; index++) {
      const code = this.code(index);
      if (code === CODE.openBrace) depth++;
      else if (code === CODE.closeBrace && --depth === 0) return index;
    }
    return this.length;
  }

  /** The last token that starts at or before a place. */
  indexAt(place: number): number {
    return firstAfter(this.#places, (start) => start > place, this.length) - 1;
  }

  /** The same tokens at other places. The two share their memory, so neither may grow. */
  placedAt(places: Int32Array): Tokens {
    const moved = new Tokens();
    [moved.length, moved.#codes, moved.#raws, moved.#strings] = [
      this.length,
      this.#codes,
      this.#raws,
      this.#strings,
    ];
    moved.#places = places;
    return moved;
  }

  equals(other: Tokens): boolean {
    if (other.length !== this.length) return false;
    for (let index = 0; index < this.length; index++) {
      const code = this.code(index);
      const isSame =
        code === CODE.string
          ? this.string(index) === other.string(index)
          : this.raw(index) === other.raw(index);
      if (!isSame || code !== other.code(index)) return false;
    }
    return true;
  }
}
