// String tables. The game uses a string by its index, so order matters. See docs/formats/racers-assets.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor, pastEnd, RECOPY } from '../../../binary/cursor';
import { Writer } from '../../../binary/writer';
import { LIMITS } from '../../../limits';
import { sameItems } from '../../../lists';
import { error, type Problem, refuse, ignoreRefusal, warning, requireIntact } from '../../../problem';
import { formatNumber, plural } from '../../../units';

const MAX_UNITS = 0xffff;

export interface StringTable {
  readonly strings: readonly string[];
  /** Why the remaining strings could not be read. */
  readonly damage?: Problem;
}

export function readSrf(file: string, bytes: Uint8Array): StringTable {
  const cursor = new Cursor(file, fromBytes(bytes));
  const [count, units] = [cursor.u16('The string count'), cursor.u16('The text size')];
  const starts = Array.from({ length: count }, () => cursor.u16("A string's start"));
  const textOffset = cursor.offset;
  // Starts count 16-bit units, and every unit must be written back unchanged. A UTF-16 decoder would alter some.
  let text = '';
  while (text.length < units && cursor.remaining >= 2) text += String.fromCharCode(cursor.u16('The text'));
  const cutOff =
    text.length < units ? error(pastEnd(file, bytes.length, 'The text', textOffset, 2 * units)) : undefined;

  const strings: string[] = [];
  let total = 0;
  for (const [index, start] of starts.entries()) {
    const end = text.indexOf('\0', start);
    total += end - start;
    // Strings may share their text, so a small file could expand to gigabytes.
    if (end < 0 || total > LIMITS.textBytes) {
      const unterminated = start >= units ? 'starts outside the text' : 'never ends';
      const message = `String ${index} ${end < 0 ? unterminated : 'makes the table far too large'}: the file looks damaged.`;
      const damage = error({ code: 'bad-string', file, offset: 4 + 2 * index, message, remedy: RECOPY });
      return { strings, damage: cutOff ?? damage };
    }
    strings.push(text.slice(start, end));
  }
  return { strings, damage: cutOff };
}

export const readWholeSrf = (file: string, bytes: Uint8Array): readonly string[] =>
  requireIntact(readSrf(file, bytes)).strings;

/** Returns the strings of the file being replaced, if there is one and it is valid. */
export const tryReadStrings = (like: Uint8Array | undefined): readonly string[] | undefined =>
  ignoreRefusal(() => like && readWholeSrf('', like));

/** Adds empty strings, until there are at least `count`. */
export const withRows = (strings: readonly string[], count: number): string[] =>
  Array.from({ length: Math.max(count, strings.length) }, (_, index) => strings[index] ?? '');

function assertStorable(file: string, strings: readonly string[], units: number): void {
  if (units > MAX_UNITS) {
    const message = `A table holds ${formatNumber(MAX_UNITS)} characters, counting one more for each string, and this has ${formatNumber(units)}.`;
    refuse({ code: 'too-large', file, message, remedy: 'Shorten some strings.' });
  }
  strings.forEach((text, index) => {
    const unsupported = text.includes('\0') ? 'a zero character' : /[\u{10000}-\u{10FFFF}]/u.exec(text)?.[0];
    if (unsupported === undefined) return;
    const message = `String ${index} has ${unsupported}, which the game's text cannot hold.`;
    refuse({ code: 'bad-character', file, message, remedy: 'Remove it.' });
  });
}

/** Returns `like` itself if it has the same strings, since it may share or order its text in its own way. */
export function writeSrf(file: string, strings: readonly string[], like?: Uint8Array): Uint8Array {
  const old = tryReadStrings(like);
  if (like && old && sameItems(strings, old)) return like;

  const units = strings.reduce((total, text) => total + text.length + 1, 0);
  assertStorable(file, strings, units);
  const writer = new Writer(4 + 2 * strings.length + 2 * units);
  writer.u16(strings.length);
  writer.u16(units);
  let start = 0;
  for (const text of strings) {
    writer.u16(start);
    start += text.length + 1;
  }
  for (const text of strings) {
    for (let at = 0; at < text.length; at++) writer.u16(text.charCodeAt(at));
    writer.u16(0);
  }
  return writer.result;
}

export const FEWER_STRINGS = 'fewer-strings';

export function checkStringCount(file: string, count: number, old: readonly string[]): Problem[] {
  if (count >= old.length) return [];
  const message = `The table had ${plural(old.length, 'string')}, and now has ${count}. The game may still ask for the others.`;
  return [
    warning({ code: FEWER_STRINGS, file, message, remedy: 'Leave a string empty instead of removing it.' }),
  ];
}
