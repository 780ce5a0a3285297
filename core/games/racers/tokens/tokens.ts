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

function grow<List extends Uint8Array | Int32Array>(list: List, make: new (length: number) => List): List {
  const larger = new make(list.length * 2);
  larger.set(list);
  return larger;
}

/** A flat stream of tokens. Files have hundreds of thousands, so they are stored in typed arrays, not objects. */
export class Tokens {
  length = 0;
  #codes: Uint8Array;
  #raws: Int32Array;
  #offsets: Int32Array;
  #strings: string[] = [];
  readonly #landmarks: number[] = [];
  #searched = 0;

  constructor(expected = 0) {
    const capacity = Math.max(16, Math.ceil(expected));
    this.#codes = new Uint8Array(capacity);
    this.#raws = new Int32Array(capacity);
    this.#offsets = new Int32Array(capacity);
  }

  /** `raw` is the stored integer, a float's bits, or a keyword's id. */
  push(code: number, raw = 0, offset = 0): void {
    const index = this.length++;
    if (index === this.#codes.length) {
      this.#codes = grow(this.#codes, Uint8Array);
      this.#raws = grow(this.#raws, Int32Array);
      this.#offsets = grow(this.#offsets, Int32Array);
    }
    this.#codes[index] = code;
    this.#raws[index] = raw;
    this.#offsets[index] = offset;
  }

  pushString(text: string, offset = 0): void {
    this.push(CODE.string, this.#strings.push(text) - 1, offset);
  }

  append(other: Tokens, from = 0, to = other.length): void {
    for (let index = from; index < to; index++) {
      const text = other.string(index);
      if (text === undefined) this.push(other.code(index), other.raw(index));
      else this.pushString(text);
    }
  }

  /** Returns `CODE.end` for an index past the last token. */
  code(index: number): number {
    return index < this.length ? (this.#codes[index] ?? CODE.end) : CODE.end;
  }

  kind(index: number): Kind {
    return KIND[this.code(index)] ?? 'punctuation';
  }

  raw(index: number): number {
    return this.#raws[index] ?? 0;
  }

  /** The token's offset in the file or text that it was read from. */
  place(index: number): number {
    return this.#offsets[index] ?? 0;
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
    const code = this.code(index);
    const raw = this.raw(index);
    if (code === CODE.float) return floatOfBits(raw);
    if (code === CODE.fix127) return Math.fround(raw * ONE_127TH);
    const number = NUMBER_CODE[code];
    return number?.kind === 'float' ? raw / number.divisor : raw;
  }

  /** The indices of all tokens but numbers. A large file is nearly all numbers, which say nothing of its structure. */
  get landmarks(): readonly number[] {
    for (let index = this.#searched; index < this.length; index++) {
      const kind = KIND[this.#codes[index] ?? CODE.end];
      if (kind !== 'int' && kind !== 'float') this.#landmarks.push(index);
    }
    this.#searched = this.length;
    return this.#landmarks;
  }

  /** Returns the index of the brace that closes the one at `open`, or the length if there is none. */
  closerOf(open: number): number {
    let depth = 0;
    for (let index = open; index < this.length; index++) {
      const code = this.code(index);
      if (code === CODE.openBrace) depth++;
      else if (code === CODE.closeBrace && --depth === 0) return index;
    }
    return this.length;
  }

  /** Returns the index of the last token that starts at or before an offset. */
  indexAt(offset: number): number {
    return firstAfter(this.#offsets, (start) => start > offset, this.length) - 1;
  }

  /** Returns the same tokens with other offsets. The two streams share memory, so neither may grow. */
  withOffsets(offsets: Int32Array): Tokens {
    const copy = new Tokens();
    copy.length = this.length;
    copy.#codes = this.#codes;
    copy.#raws = this.#raws;
    copy.#strings = this.#strings;
    copy.#offsets = offsets;
    return copy;
  }

  equals(other: Tokens): boolean {
    if (other.length !== this.length) return false;
    for (let index = 0; index < this.length; index++) {
      if (this.code(index) !== other.code(index)) return false;
      const text = this.string(index);
      if (text === undefined ? this.raw(index) !== other.raw(index) : text !== other.string(index))
        return false;
    }
    return true;
  }
}
