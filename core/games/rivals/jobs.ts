import { asWarning, type Problem, valueOrProblems } from '../../problem';
import { summaryOf } from './library/library';
import { readReplay } from './replay/replay';

/** A summary is given as JSON, since the index stores that, and it passes between threads much faster than objects. */
export type Summarised = string | readonly Problem[];

function summarise(files: readonly { name: string; bytes: Uint8Array }[]): Summarised[] {
  return files.map(({ name, bytes }) => {
    const { value, problems } = valueOrProblems(() => JSON.stringify(summaryOf(readReplay(name, bytes))));
    return value ?? problems.map(asWarning);
  });
}

export const JOBS = { summarise };
