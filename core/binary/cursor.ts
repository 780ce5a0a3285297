import { type ProblemDetails, refuse } from '../problem';
import { formatNumber, plural } from '../units';
import type { ByteSource } from './byte-source';

export const RECOPY = 'Restore the file from a backup, or copy it from the game again.';

const WINDOW_SIZE = 4096;

export function pastEnd(
  file: string,
  fileSize: number,
  what: string,
  offset: number,
  size: number,
): ProblemDetails {
  const remaining = formatNumber(Math.max(0, fileSize - offset));
  return {
    code: 'past-end',
    file,
    offset,
    message: `${what} needs ${plural(size, 'byte')} here, but only ${remaining} remain: the file looks cut short or damaged.`,
    remedy: RECOPY,
  };
}

/** Reads fields in order, little-endian unless named otherwise, and owns every bounds check. */
export class Cursor {
  #window: DataView = new DataView(new ArrayBuffer(0));
  #windowStart = 0;
  #windowEnd = 0;

  constructor(
    readonly file: string,
    private readonly source: ByteSource,
    public offset = 0,
  ) {}

  get remaining(): number {
    return this.source.size - this.offset;
  }

  u8(what: string): number {
    const at = this.#take(what, 1);
    return this.#window.getUint8(at);
  }

  u16(what: string): number {
    const at = this.#take(what, 2);
    return this.#window.getUint16(at, true);
  }

  u32(what: string): number {
    const at = this.#take(what, 4);
    return this.#window.getUint32(at, true);
  }

  u64(what: string): number {
    return this.u32(what) + this.u32(what) * 2 ** 32;
  }

  u32BigEndian(what: string): number {
    const at = this.#take(what, 4);
    return this.#window.getUint32(at);
  }

  bytes(what: string, length: number): Uint8Array {
    const at = this.#take(what, length);
    return new Uint8Array(this.#window.buffer, this.#window.byteOffset + at, length);
  }

  /** A Latin-1 field of fixed width, whose text ends at the first zero, if there is one. */
  paddedText(what: string, width: number): string {
    const at = this.#take(what, width);
    const window = this.#window;
    // A table has thousands of short names, and a call of iconv-lite for each takes over twice as long.
    let text = '';
    for (let index = at; index < at + width; index++) {
      const byte = window.getUint8(index);
      if (byte === 0) break;
      text += String.fromCharCode(byte);
    }
    return text;
  }

  /** Latin-1 text that ends in a zero. */
  terminatedText(what: string, longest: number): string {
    const start = this.offset;
    const codes: number[] = [];
    for (let byte = this.u8(what); byte !== 0; byte = this.u8(what)) {
      if (codes.push(byte) > longest) {
        this.fail('endless-text', `${what} does not end within ${plural(longest, 'byte')}.`, start);
      }
    }
    return String.fromCharCode(...codes);
  }

  /** A u32 count, checked against the bytes left before anything is allocated for it. */
  count(what: string, itemSize: number, max: number): number {
    const start = this.offset;
    const count = this.u32(what);
    const claim = `${what} is ${formatNumber(count)}`;
    if (count * itemSize > this.remaining) {
      const why = `the ${plural(this.remaining, 'byte')} that remain cannot hold so many`;
      this.fail('bad-count', `${claim}, but ${why}: the file looks cut short or damaged.`, start);
    }
    if (count > max) this.fail('bad-count', `${claim}, over the limit of ${formatNumber(max)}.`, start);
    return count;
  }

  fail(code: string, message: string, offset = this.offset): never {
    refuse({ code, file: this.file, offset, message, remedy: RECOPY });
  }

  /** Skips over a field, and returns its offset in the window. */
  #take(what: string, length: number): number {
    const start = this.offset;
    if (start < this.#windowStart || start + length > this.#windowEnd) this.#moveWindow(what, length);
    this.offset += length;
    return start - this.#windowStart;
  }

  #moveWindow(what: string, length: number): void {
    if (length > this.remaining) refuse(pastEnd(this.file, this.source.size, what, this.offset, length));
    const bytes = this.source.read(this.offset, Math.min(Math.max(length, WINDOW_SIZE), this.remaining));
    this.#window = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#windowStart = this.offset;
    this.#windowEnd = this.offset + bytes.length;
  }
}
