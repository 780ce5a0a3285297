// Decodes bytes to tokens, and records how they were packed. For speed, the reader does not use `Cursor`.
import { pastEnd, RECOPY } from '../../../binary/cursor';
import { decodeLatin1 } from '../../../binary/latin1';
import { LIMITS } from '../../../limits';
import { type Problem, problemsOf, refuse } from '../../../problem';
import { formatNumber, hexDigits } from '../../../units';
import {
  CODE,
  codeOfForm,
  type Form,
  isSlot,
  keywordOfForm,
  longKeywordForm,
  MAX_MEMBERS,
  VALUE_SIZE,
} from './codes';
import { Tokens } from './tokens';

/** A struct instance, a run, or a struct definition, which yields no tokens. Tokens between packs are flat. */
export interface Pack {
  /** The pack yields the tokens from `first` up to `end`. */
  readonly first: number;
  end: number;
  /** The pack's head, which is its bytes before the first value. */
  readonly offset: number;
  readonly headSize: number;
  /** The forms of one element. */
  readonly members: readonly Form[];
  readonly kind: 'definition' | 'instance' | 'run';
}

export interface TokenFile {
  readonly bytes: Uint8Array;
  /** The tokens' offsets are byte offsets in the file. */
  readonly tokens: Tokens;
  readonly packs: readonly Pack[];
  /** The offset of the zero code at which the game stops reading, or else the file size. */
  readonly end: number;
  /** Why the remaining tokens could not be read. */
  readonly damage?: Problem;
}

const RUN_HEAD_SIZE = 3;

class Reader {
  readonly tokens: Tokens;
  readonly packs: Pack[] = [];
  offset = 0;
  readonly #view: DataView;
  readonly #slots: (readonly Form[] | undefined)[] = [];
  readonly #maxTokens: number;

  constructor(
    private readonly file: string,
    private readonly bytes: Uint8Array,
  ) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#maxTokens = Math.min(LIMITS.tokens, LIMITS.freeTokens + MAX_MEMBERS * bytes.length);
    this.tokens = new Tokens(Math.min(bytes.length / 2, LIMITS.tokens));
  }

  readAll(): void {
    const { bytes } = this;
    while (this.offset < bytes.length) {
      const start = this.offset;
      const code = bytes[start] ?? CODE.end;
      if (code === CODE.end) return;
      if (code === CODE.run) this.#readRun(start);
      else if (code === CODE.definition) this.#readDefinition(start);
      else if (isSlot(code)) this.#expand('instance', start, this.#membersOf(this.#readForm()), 1);
      else this.#readToken(this.#readForm(), start);
      if (this.tokens.length > this.#maxTokens) this.#failTooMany(start);
    }
  }

  #fail(code: string, offset: number, message: string): never {
    refuse({ code, file: this.file, offset, message, remedy: RECOPY });
  }

  #failTooMany(offset: number): never {
    const message = `The file expands to over ${formatNumber(this.#maxTokens)} tokens here, far more than any real one.`;
    this.#fail('too-many-tokens', offset, message);
  }

  /** Steps over a field, and returns its offset. */
  #take(what: string, size: number): number {
    const start = this.offset;
    if (start + size > this.bytes.length) refuse(pastEnd(this.file, this.bytes.length, what, start, size));
    this.offset = start + size;
    return start;
  }

  #readForm(): Form {
    const start = this.#take('A code', 1);
    const code = this.#view.getUint8(start);
    if (code < CODE.string) this.#fail('bad-code', start, `Code ${hexDigits(code, 2)} is not a token.`);
    if (code !== CODE.longKeyword) return code;
    const id = this.#view.getUint16(this.#take('A keyword', 2), true);
    if (id < CODE.firstKeyword)
      this.#fail('bad-code', start, `Keywords start at 27, and this is ${hexDigits(id, 2)}.`);
    return longKeywordForm(id);
  }

  #readToken(form: Form, offset: number): void {
    const code = codeOfForm(form);
    if (code === CODE.string) this.tokens.pushString(this.#readString(), offset);
    else if (VALUE_SIZE[code] !== 0) this.tokens.push(code, this.#readValue(code), offset);
    else this.tokens.push(code, code < CODE.longKeyword ? 0 : keywordOfForm(form), offset);
  }

  #readValue(code: number): number {
    const size = VALUE_SIZE[code] ?? 0;
    const at = this.#take('A value', size);
    if (size === 1) return this.#view.getUint8(at);
    if (size === 4) return this.#view.getInt32(at, true);
    return code === CODE.ushort ? this.#view.getUint16(at, true) : this.#view.getInt16(at, true);
  }

  #readString(): string {
    const start = this.offset;
    const end = this.bytes.indexOf(0, start);
    if (end < 0)
      this.#fail('endless-text', start, 'This string never ends: the file looks cut short or damaged.');
    this.offset = end + 1;
    return decodeLatin1(this.bytes.subarray(start, end));
  }

  #membersOf(slot: number): readonly Form[] {
    const members = this.#slots[slot];
    if (members) return members;
    this.#fail('empty-slot', this.offset - 1, `Struct ${hexDigits(slot, 2)} is used before it is defined.`);
  }

  #readDefinition(offset: number): void {
    this.#take('A struct definition', 3);
    const [slot, count] = [this.#view.getUint8(offset + 1), this.#view.getUint8(offset + 2)];
    if (!isSlot(slot))
      this.#fail('bad-struct', offset, `Structs are 17 to 26, and this is ${hexDigits(slot, 2)}.`);
    if (count === 0 || count > MAX_MEMBERS) {
      this.#fail('bad-struct', offset, `A struct has 1 to ${MAX_MEMBERS} members, and this has ${count}.`);
    }
    this.#slots[slot] = Array.from({ length: count }, () => {
      const form = this.#readForm();
      if (form < CODE.run || form >= CODE.firstKeyword) return form;
      this.#fail('bad-struct', this.offset - 1, `Code ${hexDigits(form, 2)} cannot be a member of a struct.`);
    });
    this.#expand('definition', offset, [], 0);
  }

  #readRun(offset: number): void {
    const count = this.#view.getUint16(this.#take('A run', RUN_HEAD_SIZE) + 1, true);
    const form = this.#readForm();
    if (form === CODE.run || form === CODE.definition) {
      this.#fail('bad-run', offset, `Code ${hexDigits(form, 2)} cannot be repeated by a run.`);
    }
    this.#expand('run', offset, isSlot(form) ? this.#membersOf(form) : [form], count);
  }

  #expand(kind: Pack['kind'], offset: number, members: readonly Form[], count: number): void {
    const { tokens } = this;
    const first = tokens.length;
    if (first + count * members.length > this.#maxTokens) this.#failTooMany(offset);
    const pack = { kind, first, end: first, offset, headSize: this.offset - offset, members };
    this.packs.push(pack);
    for (let element = 0; element < count; element++) {
      // A member without bytes of its own is placed at the pack's last byte.
      for (const form of members) this.#readToken(form, Math.min(this.offset, this.bytes.length - 1));
      pack.end = tokens.length;
    }
  }
}

/** Never throws. For a damaged file, it returns the tokens before the damage. */
export function readTokens(file: string, bytes: Uint8Array): TokenFile {
  const reader = new Reader(file, bytes);
  const { tokens, packs } = reader;
  try {
    reader.readAll();
    return { bytes, tokens, packs, end: reader.offset };
  } catch (thrown) {
    return { bytes, tokens, packs, end: bytes.length, damage: problemsOf(thrown)[0] };
  }
}
