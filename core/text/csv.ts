// CSV as spreadsheets read and save it.
import Papa from 'papaparse';
import { assertSize } from '../binary/size-limit';
import { LIMITS } from '../limits';
import { nearest } from '../closest-name';
import { type Problem, refuse, warning } from '../problem';
import { decodeText } from './text';
import { TextPlaces } from './text-places';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const REINTERPRETED = new RegExp(
  `^'*(?:\\s*[=+\\-@]|[\\t\\r]|\\s*(?:[($.€£]*\\d[\\d\\s.,:/%)e+-]*(?:[ap]m)?|true|false|${MONTH}[ -]\\d+|\\d+[ -]${MONTH})\\s*$)`,
  'i',
);

/** An apostrophe before such a cell keeps it text. */
export const asTextCell = (text: string): string => (REINTERPRETED.test(text) ? `'${text}` : text);

export const fromTextCell = (cell: string): string =>
  cell.startsWith("'") && REINTERPRETED.test(cell) ? cell.slice(1) : cell;

/** Writes a byte order mark, which Excel needs to recognise UTF-8. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): Uint8Array {
  return new TextEncoder().encode(`\uFEFF${Papa.unparse(rows.map((row) => [...row]))}\r\n`);
}

export const DELIMITERS = [',', ';', '\t', '|'];

export function rowsOf(file: string, text: string, delimiter: string): Row[] {
  const places = new TextPlaces(text);
  const rows: Row[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const { line } = places.at(start);
      start = meta.cursor;
      if (errors.length > 0) {
        const message = 'A quote in this row is not closed, or is not doubled inside a cell.';
        const remedy = 'Fix the quotes, or save the file from a spreadsheet.';
        refuse({ code: 'bad-csv', file, line, message, remedy });
      }
      if (data.some((cell) => cell.trim() !== '')) rows.push({ line, cells: data });
    },
  });
  return rows;
}

export interface Table {
  /** The column names, trimmed and in lower case. */
  readonly columns: readonly string[];
  /** The header row as it was typed. */
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/**
 * The rows under the header, which is the first line to have a cell called `key`. That line also tells the
 * delimiter. Titles above it and empty rows are skipped.
 */
export function readCsv(file: string, bytes: Uint8Array, key: string, header: string): Table {
  assertSize(file, bytes.length, LIMITS.parsedTextBytes);
  const lines = decodeText(bytes).text.split('\n');
  const unquote = (cell: string): string => cell.replaceAll('"', '').trim();
  const toColumn = (cell: string): string => unquote(cell).toLowerCase();
  for (const [index, line] of lines.entries()) {
    const delimiter = DELIMITERS.find(
      (each) => line.includes(each) && line.split(each).map(toColumn).includes(key),
    );
    if (delimiter === undefined) continue;
    const cells = line.split(delimiter).map(unquote);
    // The lines up to the header are blanked, so that the rows keep their line numbers.
    const rows = rowsOf(file, '\n'.repeat(index + 1) + lines.slice(index + 1).join('\n'), delimiter);
    return { columns: cells.map(toColumn), header: { line: index + 1, cells }, rows, delimiter };
  }
  const message = `No row names the columns, with one called "${key}".`;
  refuse({ code: 'bad-csv', file, line: 1, message, remedy: `Start the file with the row ${header}.` });
}

/** Warns of unknown columns, so that a mistyped name is not silently ignored. Of duplicates, the first is used. */
export function unusedColumns(file: string, table: Table, known: readonly string[]): Problem[] {
  const { columns, header, rows } = table;
  return header.cells.flatMap((name, column) => {
    const isKnown = known.some((each) => each.toLowerCase() === columns[column]);
    if (isKnown && columns.indexOf(name.toLowerCase()) === column) return [];
    if (name === '' && rows.every(({ cells }) => !cells[column]?.trim())) return [];
    const what =
      name === ''
        ? `Column ${column + 1} has no name, and`
        : `The ${isKnown ? 'second ' : ''}column "${name.slice(0, 40)}"`;
    const absent = known.filter((each) => !columns.includes(each.toLowerCase()));
    const remedy = isKnown ? 'Remove one of the two.' : renamingAdvice(name, absent, known);
    return warning({
      code: 'unused-column',
      file,
      line: header.line,
      message: `${what} was not used.`,
      remedy,
    });
  });
}

/** The remedy for an unknown column or field name. */
export function renamingAdvice(name: string, absent: readonly string[], known: readonly string[]): string {
  const squeezed = name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const meant =
    (squeezed.length > 2 ? absent.find((each) => each.toLowerCase().startsWith(squeezed)) : undefined) ??
    // Short words are too alike to guess from: "note" is not a typo for "node".
    (squeezed.length > 4 ? nearest(squeezed, absent) : undefined);
  return meant === undefined ? `The known names are ${known.join(', ')}.` : `Did you mean ${meant}?`;
}
