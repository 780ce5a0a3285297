import type { Converter } from '../../../formats/conversion';
import { extensionOf } from '../../../paths';
import { truncateProblems, type Problem, refuse, warning } from '../../../problem';
import { asTextCell, fromTextCell, readCsv, type Row, unusedColumns, writeCsv } from '../../../text/csv';
import { readJson, writeJson } from '../../../text/json';
import { hexDigits } from '../../../units';
import { readWholeSrf, checkStringCount, tryReadStrings, writeSrf } from './srf';

const HEADER = ['index', 'text'];

function fromJson(file: string, bytes: Uint8Array): string[] {
  const value = readJson(file, bytes);
  const list: unknown = typeof value === 'object' && value && 'strings' in value ? value.strings : value;
  const remedy = 'Write it as {"strings": ["FIRST", "SECOND"]}.';
  if (!Array.isArray(list))
    refuse({ code: 'bad-json', file, message: 'The file contains no list of strings.', remedy });
  return list.map((text: unknown, index) => {
    if (typeof text === 'string') return text;
    refuse({ code: 'bad-json', file, message: `String ${index} is not in quotes.`, remedy });
  });
}

/** Rows may come in any order, since they are easily sorted in a spreadsheet. */
function fromCsv(file: string, bytes: Uint8Array): { strings: string[]; notes: Problem[] } {
  const table = readCsv(file, bytes, 'index', HEADER.join());
  const { columns, rows } = table;
  function fail({ line }: Pick<Row, 'line'>, message: string, remedy: string): never {
    refuse({ code: 'bad-csv', file, line, message, remedy });
  }
  const indexColumn = columns.indexOf('index');
  const others = columns.flatMap((name, column) => (column === indexColumn || name === '' ? [] : column));
  const onlyOther = others.length === 1 ? others[0] : undefined;
  const textColumn = columns.includes('text') ? columns.indexOf('text') : onlyOther;
  if (textColumn === undefined)
    fail({ line: 1 }, 'It is not clear which column has the strings.', 'Name that column "text".');

  const strings = new Map<number, string>();
  for (const row of rows) {
    const typed = row.cells[indexColumn]?.trim() ?? '';
    const digits = /^(\d+|\d{1,2}[,.\s]\d{3})(?:[.,]0{1,2})?$/.exec(typed)?.[1];
    if (digits === undefined)
      fail(row, `The index "${typed.slice(0, 40)}" is not a whole number.`, 'Number the rows from 0.');
    const index = Number(digits.replace(/\D/, ''));
    if (strings.has(index)) fail(row, `Index ${index} comes twice.`, 'Give each row its own index.');
    if (row.cells.some((cell, column) => !columns[column] && column > textColumn && cell.trim() !== '')) {
      fail(row, 'This row has more cells than the header.', 'Put quotes round strings that contain commas.');
    }
    strings.set(index, fromTextCell(row.cells[textColumn] ?? ''));
  }
  const inOrder = rows.map((_, index) => {
    const text = strings.get(index);
    if (text !== undefined) return text;
    const message = `No row has index ${index}. The game finds strings by their numbers, so there may be no gap.`;
    refuse({ code: 'bad-csv', file, message, remedy: 'Put the row back, even if it is empty.' });
  });
  return { strings: inOrder, notes: unusedColumns(file, table, ['index', columns[textColumn] ?? 'text']) };
}

/** Characters that come from word processors and web pages: non-Latin-1, no-break spaces and control codes. */
const UNUSUAL = /[^\n -~¡-ÿ]/gu;

function checkCharacters(file: string, strings: readonly string[], old: readonly string[]): Problem[] {
  const known = new Set(old.join(''));
  const problems = strings.flatMap((text, index) => {
    const unusual = text.match(UNUSUAL)?.find((character) => !known.has(character));
    if (unusual === undefined) return [];
    const message = `String ${index} has "${unusual}" (U+${hexDigits(unusual.charCodeAt(0), 4)}). The game draws only what its fonts list.`;
    const remedy = 'Use a plain character, or add it to the font.';
    return warning({ code: 'unusual-character', file, message, remedy });
  });
  return truncateProblems(problems);
}

export const stringsConverter: Converter = {
  export(name, bytes, extension) {
    const strings = readWholeSrf(name, bytes);
    const rows = strings.map((text, index) => [index, asTextCell(text)]);
    return { bytes: extension === 'csv' ? writeCsv([HEADER, ...rows]) : writeJson({ strings }), notes: [] };
  },
  import(name, bytes, { name: target, like }) {
    const old = tryReadStrings(like) ?? [];
    // CSV does not preserve the kind of line ending in a cell, so a string that differs only in that is kept.
    const keepLineEnds = (text: string, index: number): string =>
      old[index]?.replace(/\r\n?/g, '\n') === text ? old[index] : text.normalize('NFC');
    const table = extensionOf(name) === 'csv' ? fromCsv(name, bytes) : undefined;
    const strings = table?.strings.map(keepLineEnds) ?? fromJson(name, bytes);
    return {
      bytes: writeSrf(name, strings, like),
      notes: [
        ...(table?.notes ?? []),
        ...checkStringCount(target, strings.length, old),
        ...checkCharacters(name, strings, old),
      ],
    };
  },
};
