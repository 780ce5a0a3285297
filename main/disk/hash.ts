import { createHash } from 'node:crypto';
import { type ByteSource, forEachChunk } from '../../core/binary/byte-source';

export function hashOf(source: ByteSource): string {
  const hash = createHash('sha256');
  forEachChunk(source, (chunk) => hash.update(chunk));
  return hash.digest('hex');
}
