import { isatty } from 'node:tty';
import { formatProblem, isError, type Problem } from '../../core/problem';
import { type Progress, UNWATCHED } from '../../core/progress';
import { hexDigits } from '../../core/units';
import type { CommitOptions } from '../disk/commit';

export interface Report {
  /** What `--json` prints. */
  readonly json: unknown;
  /** What people read. */
  readonly text: string;
  readonly problems?: readonly Problem[];
}

export type Tools = Pick<CommitOptions, 'reader' | 'progress'>;

const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** Names come from files, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${hexDigits(control.charCodeAt(0), 2)}`);
}

export function terminalProgress(): Progress {
  if (!isatty(2)) return UNWATCHED;
  let [done, total, drawn] = [0, 0, performance.now()];
  return {
    begin(amount) {
      [done, total] = [0, amount];
    },
    advance(amount = 1) {
      done += amount;
      if (total === 0 || performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      process.stderr.write(`${CLEAR_LINE}${Math.min(100, Math.floor((100 * done) / total))}%`);
    },
  };
}

export function print({ json, text, problems = [] }: Report, asJson: boolean): void {
  if (isatty(2)) process.stderr.write(CLEAR_LINE);
  if (problems.length > 0)
    process.stderr.write(problems.map((problem) => `${printable(formatProblem(problem))}\n`).join(''));
  const result = asJson ? JSON.stringify(json, null, 2) : text;
  // A reader such as `head` may stop listening, which is no fault.
  if (result !== '') process.stdout.on('error', () => undefined).write(`${result}\n`);
  if (problems.some(isError)) process.exitCode = 1;
}
