import fs from 'node:fs';
import { formatProblem, isError, type Problem } from '../../core/problem';
import { type Progress, NO_PROGRESS } from '../../core/progress';
import { hexDigits } from '../../core/units';
import { codeOf } from '../disk/os-errors';
import type { CommitOptions } from '../vault/commit';

export interface Report {
  /** What `--json` prints. It is undefined if the command has already streamed its JSON. */
  readonly json: unknown;
  /** What is printed without `--json`. */
  readonly text: string;
  readonly problems?: readonly Problem[];
}

export type Tools = Pick<CommitOptions, 'reader' | 'progress'>;

const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** Escapes control characters, since names come from files and must not be able to control the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${hexDigits(control.charCodeAt(0), 2)}`);
}

const STREAMS = { stdout: 1, stderr: 2 };
const WRITTEN_AT_ONCE = 2 ** 16;

const ignore = (): void => undefined;

/** The null device counts too, which does no harm. Loading `tty` or one of Node's streams takes ten milliseconds. */
const isTerminal = (stream: keyof typeof STREAMS): boolean =>
  fs.fstatSync(STREAMS[stream]).isCharacterDevice();

/** Starts writing at once, and resolves when that is done: to false if the reader has closed the pipe. */
function write(stream: keyof typeof STREAMS, text: string): Promise<boolean> {
  let rest = Buffer.from(text);
  // A Windows console does not take UTF-8, so there Node's stream must convert it.
  const takesBytes = process.platform !== 'win32' || !isTerminal(stream);
  try {
    while (rest.length > 0 && takesBytes) rest = rest.subarray(fs.writeSync(STREAMS[stream], rest));
  } catch (thrown) {
    // If the pipe is full, Node's stream writes the rest, since it can wait.
    if (codeOf(thrown) !== 'EAGAIN' && codeOf(thrown) !== 'EPIPE') throw thrown;
  }
  if (rest.length === 0) return Promise.resolve(true);
  // A reader such as `head` may close the pipe, which is not an error.
  process[stream].off('error', ignore).on('error', ignore);
  return new Promise((resolve) => process[stream].write(rest, (failure) => resolve(!failure)));
}

/** Prints with backpressure, so that output of any length takes no memory. Stops if the pipe is closed. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITTEN_AT_ONCE) continue;
    if (!(await write('stdout', text))) return;
    text = '';
  }
  await write('stdout', `${text}\n`);
}

export function terminalProgress(): Progress {
  if (!isTerminal('stderr')) return NO_PROGRESS;
  let [done, total, drawn] = [0, 0, performance.now()];
  return {
    begin(amount) {
      [done, total] = [0, amount];
    },
    advance(amount = 1) {
      done += amount;
      if (total === 0 || performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      void write('stderr', `${CLEAR_LINE}${Math.min(100, Math.floor((100 * done) / total))}%`);
    },
  };
}

export function print({ json, text, problems = [] }: Report, asJson: boolean): void {
  const errorLines = problems.map((problem) => `${printable(formatProblem(problem))}\n`);
  void write('stderr', (isTerminal('stderr') ? CLEAR_LINE : '') + errorLines.join(''));
  const result = asJson && json !== undefined ? JSON.stringify(json, null, 2) : text;
  if (result !== '') void write('stdout', `${result}\n`);
  if (problems.some(isError)) process.exitCode = 1;
}

const MIN_LABEL_WIDTH = 17;
const GAP = 2;

/** Lines up the values to the right of the longest label. */
export function alignColumns(rows: readonly (readonly [label: string, value: string])[]): string[] {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length + GAP), MIN_LABEL_WIDTH);
  return rows.map(([label, value]) => label.padEnd(width) + value);
}

/** Lines up the cells in columns, to the right unless their column is among `textColumns`. */
export function formatTable(
  rows: readonly (readonly string[])[],
  textColumns: readonly number[] = [0],
): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const pad = (cell: string, column: number): string =>
    textColumns.includes(column) ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join(' '.repeat(GAP)).trimEnd());
}
