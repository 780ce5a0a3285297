// A line of fields with fixed widths. See section 1 of docs/formats/rivals-replay.md.
import { utf8, windows1252 } from 'iconv-lite/codecs';
import { decodeLatin1, encodeLatin1 } from '../../../binary/latin1';
import { decodeText } from '../../../text/text';

export type Field = readonly [offset: number, width: number];

/** The unit that field widths count. With `raw`, the file is not UTF-8, and each character already stands for a byte. */
type Unit = 'code point' | 'utf-16' | 'byte' | 'raw';

/** Gives one character per UTF-8 byte, which is how a file that is not valid UTF-8 is read. */
const asBytes = (text: string): string => windows1252.decode(utf8.encode(text));

function cellsOf(text: string, unit: Unit): string[] {
  if (unit === 'code point') return Array.from(text);
  return (unit === 'byte' ? asBytes(text) : text).split('');
}

/** A field that was cut by bytes may end in half a character. */
function fromBytes(cells: string): string {
  const whole = decodeLatin1(windows1252.encode(cells)).replace(
    /(?<=[\x80-\xBF])(?:[\xC2-\xDF]|[\xE0-\xEF][\x80-\xBF]?|[\xF0-\xF4][\x80-\xBF]{0,2})$/,
    '',
  );
  return decodeText(encodeLatin1(whole)).text;
}

export class FieldLine {
  /** The line split into units. It is undefined for plain ASCII, where every unit is one character. */
  readonly #cells: readonly string[] | undefined;

  private constructor(
    readonly line: string,
    private readonly unit: Unit,
  ) {
    this.#cells = /[^ -~]/.test(line) ? cellsOf(line, unit) : undefined;
  }

  /** Reads the line in the unit that `fitOf` scores highest, preferring code points. */
  static read(line: string, isUtf8: boolean, fitOf: (candidate: FieldLine) => number): FieldLine {
    const preferred = new FieldLine(line, isUtf8 ? 'code point' : 'raw');
    if (!preferred.#cells || !isUtf8) return preferred;
    return [new FieldLine(line, 'utf-16'), new FieldLine(line, 'byte')].reduce(
      (best, other) => (fitOf(other) > fitOf(best) ? other : best),
      preferred,
    );
  }

  get length(): number {
    return (this.#cells ?? this.line).length;
  }

  raw([offset, width]: Field): string {
    return this.#cells?.slice(offset, offset + width).join('') ?? this.line.slice(offset, offset + width);
  }

  text(field: Field): string {
    const cells = this.raw(field).replace(/ +$/, '');
    return this.unit === 'byte' || this.unit === 'raw' ? fromBytes(cells) : cells;
  }

  /** Gives null if the line is cut short, or the field is not a number. */
  number(field: Field): number | null {
    const digits = this.raw(field);
    return digits.length === field[1] && /^ *-?\d+$/.test(digits) ? Number(digits) : null;
  }

  flag(offset: number): boolean {
    return this.raw([offset, 1]) === '1';
  }

  /** The text is cut to the field's width, between characters. A line that was trimmed is not padded. */
  with([offset, width]: Field, text: string): FieldLine {
    const value: string[] = [];
    for (const character of text.toWellFormed().replace(/\p{Cc}+/gu, ' ')) {
      const cells = cellsOf(character, this.unit === 'raw' ? 'byte' : this.unit);
      if (value.length + cells.length > width) break;
      value.push(...cells);
    }
    const old = cellsOf(this.line, this.unit);
    const padded = (cells: string[], length: number): string =>
      cells.join('') + ' '.repeat(Math.max(0, length - cells.length));
    const joined =
      padded(old.slice(0, offset), offset) +
      padded(value, Math.min(width, old.length - offset)) +
      old.slice(offset + width).join('');
    return new FieldLine(this.unit === 'byte' ? utf8.decode(windows1252.encode(joined)) : joined, this.unit);
  }
}
