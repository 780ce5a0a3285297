// Lists whose records are rows of integers: a path's nodes, a ghost's samples.
import { sameVector } from '../../../geometry/vector';
import { itemAt, range, runsOf } from '../../../lists';
import { CODE } from './codes';
import type { Entry, Splice } from './entries';
import { Tokens } from './tokens';

/** The loader truncates each integer to its column's type, whichever token code it was stored with. */
export type Column = 'int16' | 'int8' | 'uint8';

export type Row = readonly number[];

const DEFAULT_CODES = { int16: CODE.f16, int8: CODE.f8, uint8: CODE.byte };

export function truncateToColumn(value: number, column: Column): number {
  if (column === 'uint8') return value & 0xff;
  return column === 'int8' ? (value << 24) >> 24 : (value << 16) >> 16;
}

export function readRows({ tokens, open, close }: Entry, columns: readonly Column[]): Row[] {
  const count = Math.floor((close - open - 1) / columns.length);
  return Array.from({ length: count }, (_, row) =>
    columns.map((column, field) =>
      truncateToColumn(tokens.raw(open + 1 + row * columns.length + field), column),
    ),
  );
}

function tokensFor(rows: readonly Row[], columns: readonly Column[]): Tokens {
  const tokens = new Tokens(rows.length * columns.length);
  for (const row of rows) {
    columns.forEach((column, field) =>
      tokens.push(DEFAULT_CODES[column], column === 'int16' ? itemAt(row, field) : itemAt(row, field) & 0xff),
    );
  }
  return tokens;
}

/** Unchanged rows keep their tokens. */
export function replaceRows(list: Entry, columns: readonly Column[], rows: readonly Row[]): Splice[] {
  const old = readRows(list, columns);
  const spliceRows = (from: number, to: number, others: readonly Row[]): Splice => ({
    from: list.open + 1 + from * columns.length,
    to: list.open + 1 + to * columns.length,
    insert: tokensFor(others, columns),
  });
  const shorter = Math.min(old.length, rows.length);
  const isSameRow = (was: number, now: number): boolean => sameVector(itemAt(old, was), itemAt(rows, now));
  let tail = 0;
  while (tail < shorter && isSameRow(old.length - 1 - tail, rows.length - 1 - tail)) tail++;
  const paired = shorter - tail;
  const changedRows = range(0, paired - 1).filter((row) => !isSameRow(row, row));
  const splices = runsOf(changedRows).map(([first, last]) =>
    spliceRows(first, last + 1, rows.slice(first, last + 1)),
  );
  if (old.length === rows.length) return splices;
  const rest = spliceRows(paired, old.length - tail, rows.slice(paired, rows.length - tail));
  return [...list.setCount(rows.length), ...splices, rest];
}
