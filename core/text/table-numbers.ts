// "1,200" is 1200 in one country and 1.2 in the next. A table's other numbers tell which its author meant.
import { type Problem, refuse, warning } from '../problem';
import { parseNumber } from '../units';
import type { Row, Table } from './csv';

const MARKS = ['.', ','] as const;
type Mark = (typeof MARKS)[number];

const MARK_NAMES = { '.': 'point', ',': 'comma' };
const otherThan = (mark: Mark): Mark => (mark === '.' ? ',' : '.');

/** Spaces and apostrophes between digits only ever separate thousands. */
const stripSeparators = (cell: string): string => cell.trim().replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');

/** One mark with three digits after it, and up to three before. */
const AMBIGUOUS = /^'?[-+−]?[1-9]\d{0,2}[.,]\d{3}$/;
/** With marks between thousands, and perhaps the other mark before decimals. */
const GROUPED = /^'?[-+−]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/;

const firstMarkIn = (text: string): Mark | undefined => MARKS.find((mark) => mark === /[.,]/.exec(text)?.[0]);

/** Returns undefined for a cell in which either mark could be the decimal one. */
function decimalMarkIn(text: string): Mark | undefined {
  const mark = firstMarkIn(text);
  if (!mark || AMBIGUOUS.test(text)) return undefined;
  if (GROUPED.test(text)) return otherThan(mark);
  return Number.isNaN(parseNumber(text)) ? undefined : mark;
}

export interface TableNumbers {
  /** Returns undefined for an empty cell, and NaN for one that is not a number. */
  read(cell: string): number | undefined;
  readonly notes: readonly Problem[];
}

/** Chooses one decimal mark for the table, from all the cells of the given columns. */
export function numbersOf(
  file: string,
  { rows, delimiter }: Pick<Table, 'rows' | 'delimiter'>,
  columns: readonly number[],
): TableNumbers {
  const examples = new Map<Mark, string>();
  const ambiguous = new Map<Mark | undefined, { row: Row; text: string }>();
  for (const row of rows) {
    for (const text of columns.map((column) => stripSeparators(row.cells[column] ?? ''))) {
      const mark = decimalMarkIn(text);
      if (mark) examples.set(mark, text);
      else if (AMBIGUOUS.test(text) && !ambiguous.has(firstMarkIn(text)))
        ambiguous.set(firstMarkIn(text), { row, text });
    }
  }
  const [firstAmbiguous] = ambiguous.values();
  if (firstAmbiguous && examples.size > 1) {
    const both = [...examples.values()].map((text) => `"${text}"`).join(' and ');
    const message = `"${firstAmbiguous.text}" could have thousands or decimals, since the table has both ${both}.`;
    const remedy = 'Use one decimal mark throughout.';
    refuse({ code: 'bad-csv', file, line: firstAmbiguous.row.line, message, remedy });
  }

  // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
  const [decimal = delimiter === ';' && ambiguous.has(',') ? ',' : '.'] = examples.keys();
  function read(cell: string): number | undefined {
    const text = stripSeparators(cell);
    const mark = decimalMarkIn(text) ?? decimal;
    return parseNumber(GROUPED.test(text) ? text.replaceAll(otherThan(mark), '') : text);
  }
  const isGuess = examples.size === 0 && (ambiguous.has(',') || delimiter === ';');
  if (!firstAmbiguous || !isGuess) return { read, notes: [] };
  const { row, text } = ambiguous.get(',') ?? firstAmbiguous;
  const message = `"${text}" was read as ${read(text) ?? ''}. No number in the table shows whether its decimal mark is a ${MARK_NAMES[decimal]} or a ${MARK_NAMES[otherThan(decimal)]}.`;
  const remedy = 'If that is wrong, save the table without thousands separators.';
  return { read, notes: [warning({ code: 'ambiguous-number', file, line: row.line, message, remedy })] };
}
