// A table that is only numbers, with no names for its columns, as a spreadsheet saves it.
import { assertSize } from '../binary/size-limit';
import { LIMITS } from '../limits';
import { minBy } from '../lists';
import { refuse } from '../problem';
import { type NumberRange, parseNumber, plural } from '../units';
import { DELIMITERS, type Row, rowsOf } from './csv';
import { numbersOf } from './table-numbers';
import { decodeText } from './text';

function reject(file: string, line: number, message: string, remedy: string): never {
  refuse({ code: 'bad-csv', file, line, message, remedy });
}

const isBlank = (cell = ''): boolean => cell.trim() === '';

/** A row with one mistyped number is not a title, and must not be dropped as one. */
function isTitle({ cells }: Row): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  return 2 * filled.filter((cell) => Number.isNaN(parseNumber(cell))).length >= filled.length;
}

/** Titles above the numbers are skipped, and so are empty rows, and empty columns at either side. */
export function readNumberGrid(
  file: string,
  bytes: Uint8Array,
  { min, max, isWhole }: NumberRange,
): number[][] {
  assertSize(file, bytes.length, LIMITS.parsedTextBytes);
  const { text } = decodeText(bytes);
  const lastLine = text.split('\n').findLast((line) => /\d/.test(line)) ?? '';
  // Where both occur equally, the comma is the decimal mark.
  const found = minBy(DELIMITERS.toReversed(), (each) =>
    lastLine.includes(each) ? -lastLine.split(each).length - Number(each !== ',') : Infinity,
  );
  const delimiter = found ?? '\t';
  const all = rowsOf(
    file,
    found === undefined ? text.replace(/[^\S\n]+/g, '\t').replace(/^\t/gm, '') : text,
    delimiter,
  );
  const start = all.findIndex((row) => !isTitle(row));
  const [rows, first] = [all.slice(start), all[start]];
  if (!first) reject(file, 1, 'It has no row of numbers.', 'Save it as CSV, with one number in each cell.');

  const left = rows.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => !isBlank(cell)),
      ),
    Infinity,
  );
  const endOf = ({ cells }: Row): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  const columns = [...first.cells.keys()].slice(left, endOf(first));
  const numbers = numbersOf(file, { rows, delimiter }, columns);
  return rows.map((row) => {
    if (endOf(row) !== endOf(first)) {
      const message = `This row has ${plural(endOf(row) - left, 'value')}, and the first, on line ${first.line}, has ${columns.length}.`;
      reject(file, row.line, message, 'Give every row the same number of values.');
    }
    return columns.map((column) => {
      const [cell = '', value = NaN] = [row.cells[column], numbers.read(row.cells[column] ?? '')];
      if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
      const message = `Value ${column - left + 1} of this row is ${isBlank(cell) ? 'empty' : `"${cell.trim().slice(0, 40)}"`}.`;
      reject(file, row.line, message, `Type a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`);
    });
  });
}
