import type { ByteSource } from '../../../binary/byte-source';

/** A source with each group of `width` bytes reversed, as some cartridge copiers dumped them. */
export function unswapped(source: ByteSource, width: number): ByteSource {
  return {
    size: source.size - (source.size % width),
    read(offset, length) {
      const start = offset - (offset % width);
      const end = Math.ceil((offset + length) / width) * width;
      const swapped = source.read(start, end - start);
      const bytes = new Uint8Array(length);
      for (let index = 0; index < length; index++) {
        bytes[index] = swapped[(offset - start + index) ^ (width - 1)] ?? 0;
      }
      return bytes;
    },
  };
}
