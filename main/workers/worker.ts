import type { Reply } from '../../core/problem';
import { explain } from '../disk/os-errors';
import { Reader } from '../disk/reading';
import { type Job, type JobInput, type JobName, JOBS, type Tools } from './jobs';
import { SharedProgress } from './shared-progress';

const jobs: { [Name in JobName]: (input: JobInput<Name>, tools: Tools) => unknown } = JOBS;

export async function work<Name extends JobName>({
  name,
  input,
  progress,
}: Job<Name>): Promise<Reply<unknown>> {
  const reader = new Reader();
  try {
    return { ok: true, value: await jobs[name](input, { reader, progress: new SharedProgress(progress) }) };
  } catch (thrown) {
    return { ok: false, problems: explain(thrown) };
  } finally {
    reader.close();
  }
}
