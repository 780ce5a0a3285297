// fflate does the decompression. It has no limit on its output, so this file enforces one.
import { Inflate } from 'fflate/browser';
import type { ByteSource } from './byte-source';

/** Input is fed in small chunks, so that data which unpacks to more than it claims is stopped early. */
const INPUT_CHUNK = 8192;

/** A block gives output within 64 KiB of input. fflate buffers all that follows the last, at quadratic cost. */
const MAX_IDLE_INPUT = 2 ** 18;

export type InflateEnd = 'whole' | 'too-long' | 'trailing-data' | 'damaged';

/** Unpacks raw deflate data, and stops once the output exceeds `max` bytes. */
export function inflate(
  packed: ByteSource,
  max: number,
  visit?: (chunk: Uint8Array, offset: number) => void,
): { size: number; end: InflateEnd } {
  let size = 0;
  let idleInput = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length <= max) visit?.(chunk, size);
    size += chunk.length;
    idleInput = chunk.length > 0 ? 0 : idleInput + INPUT_CHUNK;
  });
  for (let offset = 0; offset < packed.size; offset += INPUT_CHUNK) {
    if (idleInput >= MAX_IDLE_INPUT) return { size, end: 'trailing-data' };
    const input = packed.read(offset, Math.min(INPUT_CHUNK, packed.size - offset));
    try {
      inflater.push(input, offset + INPUT_CHUNK >= packed.size);
    } catch {
      return { size, end: 'damaged' };
    }
    if (size > max) return { size, end: 'too-long' };
  }
  return { size, end: 'whole' };
}
