import { beyondLatin1, decodeLatin1, encodeLatin1 } from './latin1';

export type Encoding = 'ascii' | 'latin-1' | 'utf-8' | 'utf-16le' | 'utf-16be';

/** Text with all that it takes to write it back as it was. */
export interface TextFile {
  /** Every line ends in LF here, whatever the file has. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  /** The real end of each line, since old files mix them. */
  readonly lineEnds: readonly string[];
}

const BOM = '\uFEFF';
const LINE_END = /\r\n|\r|\n/g;

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a BOM, UTF-16 shows as a zero beside each of the first letters. */
function guessUtf16(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.length < 8) return undefined;
  const head = bytes.subarray(0, 8);
  if (head.every((byte, index) => (byte === 0) === (index % 2 === 1))) return 'utf-16le';
  if (head.every((byte, index) => (byte === 0) === (index % 2 === 0))) return 'utf-16be';
  return undefined;
}

function decodeCharacters(bytes: Uint8Array): { raw: string; encoding: Encoding } {
  const encoding = guessUtf16(bytes) ?? 'utf-8';
  const raw = decodeStrictly(bytes, encoding);
  if (raw === undefined) return { raw: decodeLatin1(bytes), encoding: 'latin-1' };
  return { raw, encoding: raw.length === bytes.length ? 'ascii' : encoding };
}

/** Never fails: bytes that are not Unicode are Latin-1. */
export function decodeText(bytes: Uint8Array): TextFile {
  const { raw, encoding } = decodeCharacters(bytes);
  const bom = raw.startsWith(BOM);
  const text = raw.slice(bom ? 1 : 0).replace(LINE_END, '\n');
  return { text, encoding, bom, lineEnds: raw.match(LINE_END) ?? [] };
}

/** Judges by the start of a file: text has next to no control characters. */
export function looksLikeText(head: Uint8Array): boolean {
  const raw = new TextDecoder(guessUtf16(head) ?? 'latin1').decode(head);
  // eslint-disable-next-line no-control-regex -- finding control characters is the point
  const controls: string[] = raw.match(/[\x00-\x08\x0e-\x19\x1c-\x1f]/g) ?? [];
  return !controls.includes('\0') && controls.length <= raw.length / 100;
}

/** The line end that new lines get: the file's commonest, or else CRLF, which the games expect. */
export function usualLineEnd({ lineEnds }: TextFile): string {
  const countOf = (end: string): number => lineEnds.filter((other) => other === end).length;
  return ['\r\n', '\n', '\r'].reduce((best, end) => (countOf(end) > countOf(best) ? end : best));
}

/** The one stretch that differs between two texts, as a replacement in the first. */
export function changedSpan(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

const countLineEnds = (text: string): number => text.split('\n').length - 1;

/** The file with new text. Lines that were there keep their own ends. */
export function withText(file: TextFile, text: string): TextFile {
  const { from, to, insert } = changedSpan(file.text, text);
  const first = countLineEnds(file.text.slice(0, from));
  const removed = countLineEnds(file.text.slice(from, to));
  const inserted = countLineEnds(insert);
  if (removed === inserted) return { ...file, text };
  const lineEnds = file.lineEnds
    .slice(0, first)
    .concat(Array<string>(inserted).fill(usualLineEnd(file)), file.lineEnds.slice(first + removed));
  return { ...file, text, lineEnds };
}

/** The first character of `text` that an encoding cannot hold. ASCII files may grow into Latin-1. */
export function unstorableCharacter(text: string, encoding: Encoding): string | undefined {
  return encoding === 'ascii' || encoding === 'latin-1' ? beyondLatin1(text) : undefined;
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) {
    view.setUint16(index * 2, text.charCodeAt(index), littleEndian);
  }
  return new Uint8Array(view.buffer);
}

export function encodeText({ text, encoding, bom, lineEnds }: TextFile): Uint8Array {
  let line = 0;
  const raw = (bom ? BOM : '') + text.replace(/\n/g, () => lineEnds[line++] ?? '\r\n');
  switch (encoding) {
    case 'ascii':
    case 'latin-1':
      return encodeLatin1(raw);
    case 'utf-8':
      return new TextEncoder().encode(raw);
    case 'utf-16le':
    case 'utf-16be':
      return encodeUtf16(raw, encoding === 'utf-16le');
  }
}
