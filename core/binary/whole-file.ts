// The one way to take a whole file into memory. What is absurdly large is refused before it is read.
import { LIMITS } from '../limits';
import { type Finding, refuse } from '../problem';
import { formatSize, grouped } from '../units';
import { type ByteSource, readAll } from './byte-source';
import { looksLikeText } from '../text/text';

const [LF, CR] = [0x0a, 0x0d];
const REMEDY = 'No game file is like this. Check that it is the right file, or get a fresh copy.';

export const tooLarge = (file: string, size: number, most: number): Finding => ({
  code: 'too-large',
  file,
  message: `It is ${formatSize(size)}, over the limit of ${formatSize(most)} for such a file, so it was not read.`,
  remedy: REMEDY,
});

export function assertSize(file: string, size: number, most: number): void {
  if (size > most) refuse(tooLarge(file, size, most));
}

/** Once it is decoded, a line costs many times its one byte. */
function assertLineCount(file: string, bytes: Uint8Array): void {
  if (bytes.length <= LIMITS.textLines || !looksLikeText(bytes.subarray(0, 4096))) return;
  for (let [offset, lines] = [0, 0]; offset < bytes.length; offset++) {
    const endsLine = bytes[offset] === CR || (bytes[offset] === LF && bytes[offset - 1] !== CR);
    if (!endsLine || ++lines <= LIMITS.textLines) continue;
    const message = `It has over ${grouped(LIMITS.textLines)} lines.`;
    refuse({ code: 'too-large', file, offset, message, remedy: REMEDY });
  }
}

export function readWhole(
  file: string,
  source: ByteSource,
  most: number = LIMITS.wholeFileBytes,
): Uint8Array {
  assertSize(file, source.size, most);
  const bytes = readAll(source);
  assertLineCount(file, bytes);
  return bytes;
}
