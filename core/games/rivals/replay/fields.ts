// A line of fields with fixed widths. See section 1 of docs/formats/rivals-replay.md.
import { utf8, windows1252 } from 'iconv-lite/codecs';
import { decodeLatin1, encodeLatin1 } from '../../../binary/latin1';
import { decodeText } from '../../../text/text';

export type Field = readonly [offset: number, width: number];

/** What the widths count. With `raw`, the file is not UTF-8, and each character already stands for a byte. */
type Unit = 'code point' | 'utf-16' | 'byte' | 'raw';

/** A character a byte, as a file that is not UTF-8 is read. */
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
  /** None for plain ASCII, where a character is a cell in any unit. */
  readonly #cells: readonly string[] | undefined;

  private constructor(
    readonly line: string,
    private readonly unit: Unit,
  ) {
    this.#cells = /[^ -~]/.test(line) ? cellsOf(line, unit) : undefined;
  }

  /** In the first of the units under which the line fits best. */
  static read(line: string, isUtf8: boolean, fitOf: (candidate: FieldLine) => number): FieldLine {
    const usual = new FieldLine(line, isUtf8 ? 'code point' : 'raw');
    if (!usual.#cells || !isUtf8) return usual;
    return [new FieldLine(line, 'utf-16'), new FieldLine(line, 'byte')].reduce(
      (best, other) => (fitOf(other) > fitOf(best) ? other : best),
      usual,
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

  /** Null where the line is cut short, or has something else there. */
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
