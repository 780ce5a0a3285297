/** Writes little-endian fields in order, into a buffer whose size is known beforehand. */
export class Writer {
  readonly result: Uint8Array;
  readonly #view: DataView;
  offset = 0;

  constructor(size: number) {
    this.result = new Uint8Array(size);
    this.#view = new DataView(this.result.buffer);
  }

  u16(value: number): void {
    this.#view.setUint16(this.offset, value, true);
    this.offset += 2;
  }

  u32(value: number): void {
    this.#view.setUint32(this.offset, value, true);
    this.offset += 4;
  }

  bytes(bytes: Uint8Array): void {
    this.result.set(bytes, this.offset);
    this.offset += bytes.length;
  }

  /** Writes Latin-1 text, zero-padded to `width`. iconv-lite is not used, as it would allocate for each name. */
  text(text: string, width = text.length): void {
    for (let index = 0; index < text.length; index++) {
      this.result[this.offset + index] = text.charCodeAt(index);
    }
    this.offset += width;
  }
}

/** Like `Writer`, for output whose size is not known beforehand. */
export class GrowingWriter {
  length = 0;
  #buffer = new Uint8Array(256);

  u8(value: number): void {
    this.#makeRoom(1);
    this.#buffer[this.length++] = value;
  }

  u16(value: number): void {
    this.u8(value);
    this.u8(value >> 8);
  }

  u32(value: number): void {
    this.u16(value);
    this.u16(value >> 16);
  }

  bytes(bytes: ArrayLike<number>): void {
    this.#makeRoom(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Writes Latin-1 text. */
  text(text: string): void {
    for (let index = 0; index < text.length; index++) this.u8(text.charCodeAt(index));
  }

  finish(): Uint8Array {
    return this.#buffer.slice(0, this.length);
  }

  #makeRoom(size: number): void {
    if (this.length + size <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + size));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}

/** Parses a hex literal in the code. White space is ignored. */
export const bytesOfHex = (hex: string): Uint8Array =>
  Uint8Array.from(hex.match(/\w\w/g) ?? [], (digits) => parseInt(digits, 16));
