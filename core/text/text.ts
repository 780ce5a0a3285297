import { decodeLatin1, encodeLatin1 } from '../binary/latin1';
import { getOrInsert } from '../lists';
import { CODECS, decodeStrictly, type Encoding } from './encodings';

/** Text, with everything needed to write it back as it was. */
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
  if (raw === undefined) return { raw: CODECS['latin-1'].decode(bytes), encoding: 'latin-1' };
  return { raw, encoding: raw.length === bytes.length ? 'ascii' : encoding };
}

const asEdited = (raw: string): string => raw.slice(raw.startsWith(BOM) ? 1 : 0).replace(/\r\n?/g, '\n');

/** Never fails: bytes that are not Unicode are Windows-1252. */
export function decodeText(bytes: Uint8Array): TextFile {
  const { raw, encoding } = decodeCharacters(bytes);
  return { text: asEdited(raw), encoding, bom: raw.startsWith(BOM), lineEnds: raw.match(LINE_END) ?? [] };
}

/** The text that `encodeText` made these bytes from, even if they look like another encoding. */
export const textIn = (bytes: Uint8Array, encoding: Encoding): string =>
  asEdited(CODECS[encoding].decode(bytes, { stripBOM: false }));

/** For text that holds a game's strings or names an archive's entries. Those are Latin-1, and must keep their bytes. */
export function decodeGameText(bytes: Uint8Array): TextFile {
  const file = decodeText(bytes);
  return file.encoding === 'latin-1' ? { ...file, text: decodeLatin1(bytes).replace(LINE_END, '\n') } : file;
}

/** Judges by the start of a file: text has next to no control characters. */
export function looksLikeText(head: Uint8Array): boolean {
  const raw = CODECS[guessUtf16(head) ?? 'latin-1'].decode(head);
  // eslint-disable-next-line no-control-regex -- finding control characters is the point
  const controls: string[] = raw.match(/[\x00-\x08\x0e-\x19\x1c-\x1f]/g) ?? [];
  return !controls.includes('\0') && controls.length <= raw.length / 100;
}

/** The line end for new lines: the file's most common one, or else CRLF, which the games expect. */
export function defaultLineEnd({ lineEnds }: TextFile): string {
  const countOf = (end: string): number => lineEnds.filter((other) => other === end).length;
  return ['\r\n', '\n', '\r'].reduce((best, end) => (countOf(end) > countOf(best) ? end : best));
}

/** How many items two lists have in common at their start, and then at their end. */
export function commonEnds<T>(before: ArrayLike<T>, after: ArrayLike<T>): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}

const STRIDES = [4096, 64, 1];

/** Comparing whole slices first is many times quicker than going by characters. */
function commonEndsOfText(before: string, after: string): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  const isSame = (one: number, other: number, length: number): boolean =>
    before.slice(one, one + length) === after.slice(other, other + length);
  let [head, tail] = [0, 0];
  for (const stride of STRIDES) while (head + stride <= shorter && isSame(head, head, stride)) head += stride;
  for (const stride of STRIDES)
    while (
      head + tail + stride <= shorter &&
      isSame(before.length - tail - stride, after.length - tail - stride, stride)
    )
      tail += stride;
  return { head, tail };
}

const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;

/** The single span that differs between two texts, as a replacement in the first. */
export function changedSpan(before: string, after: string): { from: number; to: number; insert: string } {
  let { head, tail } = commonEndsOfText(before, after);
  // Half a surrogate pair would not survive being stored as UTF-8.
  if (splitsPair(before, head)) head--;
  if (splitsPair(before, before.length - tail)) tail--;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** An unchanged line keeps its line end. Changed lines take the ends left over, and then the default. */
function carryEnds(before: string[], ends: string[], after: string[], fallback: string): string[] {
  const places = new Map<string, number[]>();
  for (const [at, line] of [...before.entries()].reverse()) getOrInsert(places, line, () => []).push(at);
  const origins = after.map((line) => places.get(line)?.pop());
  const taken = new Set(origins);
  const leftOver = ends.filter((_, place) => !taken.has(place)).reverse();
  return origins.map((place) => (place === undefined ? leftOver.pop() : ends[place]) ?? fallback);
}

const endedLines = (text: string): string[] => text.split('\n').slice(0, -1);

/** The file with new text. Lines that were there keep their own ends. */
export function withText(file: TextFile, typed: string): TextFile {
  const text = typed.replace(/\r\n?/g, '\n');
  const [before, after] = [endedLines(file.text), endedLines(text)];
  const { head, tail } = commonEnds(before, after);
  const middle = (list: readonly string[]): string[] => list.slice(head, list.length - tail);
  const ends = file.lineEnds;
  const carried = carryEnds(middle(before), middle(ends), middle(after), defaultLineEnd(file));
  const lineEnds = ends.slice(0, head).concat(carried, ends.slice(ends.length - tail));

  // An empty line that ends in LF, after one that ends in CR, would read back as a single CRLF.
  const wouldMerge = (line: number): boolean => after[line] === '' && lineEnds[line - 1] === '\r';
  const safeEnds = lineEnds.map((end, line) => (end === '\n' && wouldMerge(line) ? '\r\n' : end));
  return { ...file, text, lineEnds: safeEnds };
}

/** The first character of `text` that an encoding cannot hold. ASCII files may grow into Windows-1252. */
export function unstorableCharacter(text: string, encoding: Encoding): string | undefined {
  if (encoding.startsWith('utf')) return /\p{Surrogate}/u.exec(text)?.[0];
  const { head } = commonEnds(text, CODECS[encoding].decode(CODECS[encoding].encode(text)));
  const [character] = text.slice(head);
  return character;
}

export function textWithLineEnds({ text, lineEnds }: TextFile): string {
  let line = 0;
  return text.replace(/\n/g, () => lineEnds[line++] ?? '\r\n');
}

const LINE_END_NAMES: Readonly<Record<string, string>> = { '\r\n': 'CRLF', '\n': 'LF', '\r': 'CR' };

export function describeText(bytes: Uint8Array) {
  const { encoding, bom, lineEnds } = decodeText(bytes);
  const kinds = [...new Set(lineEnds)].map((end) => LINE_END_NAMES[end]);
  return { encoding, bom, lineEnds: kinds.join(' and ') || 'none', lines: lineEnds.length + 1 };
}

export const encodeText = (file: TextFile): Uint8Array =>
  CODECS[file.encoding].encode((file.bom ? BOM : '') + textWithLineEnds(file));

/**
 * As `encodeText` after `withText`, given the bytes that the file has now. Most keys change one line of 8-bit text,
 * and then only that part is encoded, which in a large file is many times quicker.
 */
export function rewriteText(
  file: TextFile,
  bytes: Uint8Array,
  text: string,
): { file: TextFile; bytes: Uint8Array } {
  const { from, to, insert } = changedSpan(file.text, text);
  const isInOneLine = !/[\r\n]/.test(insert + file.text.slice(from, to));
  if (
    !isInOneLine ||
    file.encoding.startsWith('utf') ||
    file.lineEnds.includes('\r') ||
    !/^[\0-\x7F]*$/.test(insert)
  ) {
    const changed = withText(file, text);
    return { file: changed, bytes: encodeText(changed) };
  }
  let start = from;
  for (let [line, at] = [0, text.indexOf('\n')]; at >= 0 && at < from; at = text.indexOf('\n', at + 1))
    if (file.lineEnds[line++] === '\r\n') start++;
  const spliced = new Uint8Array(bytes.length + insert.length - (to - from));
  spliced.set(bytes.subarray(0, start));
  spliced.set(encodeLatin1(insert), start);
  spliced.set(bytes.subarray(start + to - from), start + insert.length);
  return { file: { ...file, text }, bytes: spliced };
}

/** The inverse of `decodeGameText`. */
export const encodeGameText = (file: TextFile): Uint8Array =>
  file.encoding === 'latin-1' ? encodeLatin1(textWithLineEnds(file)) : encodeText(file);
