import type { ByteSource } from '../../../binary/byte-source';

/** Reverses each group of `width` bytes, to undo the byte order in which some cartridge copiers dumped ROMs. */
export function unswapBytes(source: ByteSource, width: number): ByteSource {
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
