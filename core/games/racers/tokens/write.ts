// Tokens to bytes: flat, or packed as another file is.
import { GrowingWriter } from '../../../binary/writer';
import { align } from './align';
import { CODE, type Form, VALUE_SIZE } from './codes';
import type { Pack, TokenFile } from './read';
import type { Tokens } from './tokens';

/** The game takes 65,535, but the community's library garbles a run longer than this. */
const MAX_NEW_RUN = 32_767;

class TokenWriter extends GrowingWriter {
  constructor(private readonly tokens: Tokens) {
    super();
  }

  flat(from: number, to: number): void {
    const { tokens } = this;
    for (let index = from; index < to; index++) {
      this.u8(tokens.code(index));
      if (tokens.code(index) === CODE.longKeyword) this.u16(tokens.raw(index));
      else this.#value(index);
    }
  }

  /** Packs whatever fits the pack's members, and writes the rest flat. */
  packed({ kind, first, end, members }: Pack, head: Uint8Array, from: number, to: number): void {
    const longest = kind === 'run' ? Math.max(MAX_NEW_RUN, (end - first) / members.length) : 1;
    for (let index = from; index < to;) {
      let [count, next] = [0, index];
      while (count < longest && next + members.length <= to && this.#fits(members, next)) {
        count++;
        next += members.length;
      }
      if (count === 0) {
        this.flat(index, ++index);
        continue;
      }
      this.bytes(kind === 'run' ? [CODE.run, count & 0xff, count >> 8, ...head.subarray(3)] : head);
      while (index < next) this.#value(index++);
    }
  }

  #fits(members: readonly Form[], start: number): boolean {
    return members.every((form, member) => this.tokens.form(start + member) === form);
  }

  #value(index: number): void {
    const { tokens } = this;
    const text = tokens.string(index);
    const size = VALUE_SIZE[tokens.code(index)];
    if (text !== undefined) this.text(`${text}\0`);
    else if (size === 1) this.u8(tokens.raw(index));
    else if (size === 2) this.u16(tokens.raw(index));
    else if (size === 4) this.u32(tokens.raw(index));
  }
}

export function writeFlat(tokens: Tokens, from = 0, to = tokens.length): Uint8Array {
  const writer = new TokenWriter(tokens);
  writer.flat(from, to);
  return writer.finish();
}

/** The model's own tokens give its own bytes. After an edit, each run and struct takes what still fits it. */
export function writeLike(tokens: Tokens, model: TokenFile): Uint8Array {
  const writer = new TokenWriter(tokens);
  const { places } = align(model.tokens, tokens);
  let written = 0;
  for (const pack of model.packs) {
    const [from, to] = [places[pack.first] ?? 0, places[pack.end] ?? 0];
    const head = model.bytes.subarray(pack.offset, pack.offset + pack.headSize);
    const isCutOff = model.damage && pack === model.packs.at(-1) && pack.kind !== 'definition';
    writer.flat(written, from);
    if (pack.end > pack.first) writer.packed(pack, head, from, to);
    else if (!isCutOff) writer.bytes(head);
    written = to;
  }
  writer.flat(written, tokens.length);
  writer.bytes(model.bytes.subarray(model.end));
  return writer.finish();
}
