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

  /** Latin-1 text, filled with zeros up to `width`. */
  text(text: string, width = text.length): void {
    for (let index = 0; index < text.length; index++) {
      this.result[this.offset + index] = text.charCodeAt(index);
    }
    this.offset += width;
  }
}
