import CRC32 from 'crc-32';

/** Loading zlib takes as long as summing this much without it. */
const WORTH_ZLIB = 2 ** 18;

/** Goes on from the sum of the bytes before. */
export function crc32(bytes: Uint8Array, sum: number): number {
  if (bytes.length < WORTH_ZLIB) return CRC32.buf(bytes, sum) >>> 0;
  return process.getBuiltinModule('node:zlib').crc32(bytes, sum);
}
