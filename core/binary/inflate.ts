// fflate unpacks. It has no limit on its output, so that is kept here.
import { Inflate } from 'fflate/browser';
import type { ByteSource } from './byte-source';

/** Small bites, so that data which unpacks to more than it claims is stopped early. */
const BITE_SIZE = 8192;

/** A block shows its output within 64 KiB. fflate hoards what follows the last one, at a quadratic cost. */
const MAX_SILENCE = 2 ** 18;

export type InflateEnd = 'whole' | 'too-long' | 'trailing-data' | 'damaged';

/** Unpacks raw deflate data, and gives up once that comes to more than `max` bytes. */
export function inflate(
  packed: ByteSource,
  max: number,
  visit?: (chunk: Uint8Array, offset: number) => void,
): { size: number; end: InflateEnd } {
  let size = 0;
  let silence = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length <= max) visit?.(chunk, size);
    size += chunk.length;
    silence = chunk.length > 0 ? 0 : silence + BITE_SIZE;
  });
  for (let offset = 0; offset < packed.size; offset += BITE_SIZE) {
    if (silence >= MAX_SILENCE) return { size, end: 'trailing-data' };
    const bite = packed.read(offset, Math.min(BITE_SIZE, packed.size - offset));
    try {
      inflater.push(bite, offset + BITE_SIZE >= packed.size);
    } catch {
      return { size, end: 'damaged' };
    }
    if (size > max) return { size, end: 'too-long' };
  }
  return { size, end: 'whole' };
}
