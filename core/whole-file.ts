// All whole-file reads go through here, so that a file that is too large is refused before it is read.
import { type ByteSource, readAll } from './binary/byte-source';
import { assertSize, NO_GAME_FILE } from './binary/size-limit';
import { LIMITS } from './limits';
import { refuse } from './problem';
import { looksLikeText } from './text/text';
import { formatNumber } from './units';

const [LF, CR] = [0x0a, 0x0d];

/** Lines are limited because, once decoded, even an empty line takes many times its one byte. */
function assertLineCount(file: string, bytes: Uint8Array): void {
  if (bytes.length <= LIMITS.textLines || !looksLikeText(bytes.subarray(0, 4096))) return;
  for (let [offset, lines] = [0, 0]; offset < bytes.length; offset++) {
    const endsLine = bytes[offset] === CR || (bytes[offset] === LF && bytes[offset - 1] !== CR);
    if (!endsLine || ++lines <= LIMITS.textLines) continue;
    const message = `It has over ${formatNumber(LIMITS.textLines)} lines.`;
    refuse({ code: 'too-large', file, offset, message, remedy: NO_GAME_FILE });
  }
}

export function readWhole(file: string, source: ByteSource, max: number = LIMITS.wholeFileBytes): Uint8Array {
  assertSize(file, source.size, max);
  const bytes = readAll(source);
  assertLineCount(file, bytes);
  return bytes;
}
