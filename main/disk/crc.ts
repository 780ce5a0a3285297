import CRC32 from 'crc-32';

/** Loading zlib takes as long as checksumming this many bytes without it. */
const WORTH_ZLIB = 2 ** 18;

/** Continues from `sum`, the checksum of the preceding bytes. */
export function crc32(bytes: Uint8Array, sum: number): number {
  if (bytes.length < WORTH_ZLIB) return CRC32.buf(bytes, sum) >>> 0;
  return process.getBuiltinModule('node:zlib').crc32(bytes, sum);
}
