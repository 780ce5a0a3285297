import type { Reply } from '../../core/problem';
import { explain } from '../disk/os-errors';
import { reading } from '../disk/reading';
import { type Job, type JobInput, type JobName, JOBS, type Tools } from './jobs';
import { SharedProgress } from './shared-progress';

const jobs: { [Name in JobName]: (input: JobInput<Name>, tools: Tools) => unknown } = JOBS;

export function work<Name extends JobName>({ name, input, progress }: Job<Name>): Reply<unknown> {
  try {
    const value = reading((reader) => jobs[name](input, { reader, progress: new SharedProgress(progress) }));
    return { ok: true, value };
  } catch (thrown) {
    return { ok: false, problems: explain(thrown) };
  }
}
