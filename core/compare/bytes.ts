import { range } from '../lists';
import { formatSize, hex, hexDigits, plural } from '../units';
import type { Compare, LinesView, Pair } from './comparison';
import { hunksByPosition, joinHunks } from './hunks';

const ROW = 8;
/** The most rows that are shown, starting near the first difference. */
export const MAX_ROWS = 50_000;
const EMPTY = new Uint8Array();

function firstDifference(before: Uint8Array, after: Uint8Array): number {
  let offset = 0;
  while (offset < before.length && before[offset] === after[offset]) offset++;
  return offset;
}

export const compareBytes: Compare<never> = (_path, { before = EMPTY, after = EMPTY }) => {
  const first = firstDifference(before, after);
  let differing = 0;
  for (let offset = first; offset < before.length; offset++)
    if (before[offset] !== after[offset]) differing++;
  const what =
    before.length === after.length
      ? `${plural(differing, 'byte')} changed`
      : `${formatSize(before.length)} → ${formatSize(after.length)}`;
  return { summary: `${what}, from ${hex(first)} on`, isAlike: false };
};

export function hexRows({ before = EMPTY, after = EMPTY }: Pair<Uint8Array>): LinesView {
  const start = Math.max(0, Math.floor(firstDifference(before, after) / ROW) - 2);
  const rowsOf = (bytes: Uint8Array): string[] =>
    range(start, Math.min(start + MAX_ROWS, Math.ceil(bytes.length / ROW)) - 1).map((row) => {
      const digits = Array.from(bytes.subarray(ROW * row, ROW * (row + 1)), (byte) => hexDigits(byte, 2));
      return `${hexDigits(ROW * row, 8)}  ${digits.join(' ')}`;
    });
  const rows = { before: rowsOf(before), after: rowsOf(after) };
  const hunks = joinHunks(hunksByPosition(rows.before, rows.after));
  return { kind: 'lines', ...rows, hunks, firstNumber: NaN };
}
