import { forEachChunk, type ByteSource } from '../../core/binary/byte-source';

export function hashOf(source: ByteSource): string {
  // Loading `crypto` takes ten milliseconds, which a command that only compares should not pay.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  forEachChunk(source, (chunk) => hash.update(chunk));
  return hash.digest('hex');
}

const COMPARED_AT_ONCE = 2 ** 20;

/** Compares in chunks, which is far quicker than a byte loop or than hashing both. */
export function isSame(a: ByteSource, b: ByteSource): boolean {
  if (a.size !== b.size) return false;
  for (let offset = 0; offset < a.size; offset += COMPARED_AT_ONCE) {
    const length = Math.min(COMPARED_AT_ONCE, a.size - offset);
    if (Buffer.compare(a.read(offset, length), b.read(offset, length)) !== 0) return false;
  }
  return true;
}
