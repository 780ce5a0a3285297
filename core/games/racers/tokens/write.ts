// Encodes tokens as bytes, either flat or packed like an existing file.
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

  writeFlat(from: number, to: number): void {
    const { tokens } = this;
    for (let index = from; index < to; index++) {
      this.u8(tokens.code(index));
      if (tokens.code(index) === CODE.longKeyword) this.u16(tokens.raw(index));
      else this.#writeValue(index);
    }
  }

  /** Packs whatever fits the pack's members, and writes the rest flat. */
  writePacked({ kind, first, end, members }: Pack, head: Uint8Array, from: number, to: number): void {
    const maxCount = kind === 'run' ? Math.max(MAX_NEW_RUN, (end - first) / members.length) : 1;
    for (let index = from; index < to;) {
      let [count, next] = [0, index];
      while (count < maxCount && next + members.length <= to && this.#fits(members, next)) {
        count++;
        next += members.length;
      }
      if (count === 0) {
        this.writeFlat(index, ++index);
        continue;
      }
      this.bytes(kind === 'run' ? [CODE.run, count & 0xff, count >> 8, ...head.subarray(3)] : head);
      while (index < next) this.#writeValue(index++);
    }
  }

  #fits(members: readonly Form[], start: number): boolean {
    return members.every((form, member) => this.tokens.form(start + member) === form);
  }

  #writeValue(index: number): void {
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
  writer.writeFlat(from, to);
  return writer.finish();
}

/** Unedited tokens reproduce the model's bytes. After an edit, each run and struct packs the tokens that still fit. */
export function writeLike(tokens: Tokens, model: TokenFile): Uint8Array {
  const writer = new TokenWriter(tokens);
  const { newIndices } = align(model.tokens, tokens);
  let written = 0;
  for (const pack of model.packs) {
    const [from, to] = [newIndices[pack.first] ?? 0, newIndices[pack.end] ?? 0];
    const head = model.bytes.subarray(pack.offset, pack.offset + pack.headSize);
    const isCutOff = model.damage && pack === model.packs.at(-1) && pack.kind !== 'definition';
    writer.writeFlat(written, from);
    if (pack.end > pack.first) writer.writePacked(pack, head, from, to);
    else if (!isCutOff) writer.bytes(head);
    written = to;
  }
  writer.writeFlat(written, tokens.length);
  writer.bytes(model.bytes.subarray(model.end));
  return writer.finish();
}
