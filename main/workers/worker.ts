import { GAMES as CORE_GAMES } from '../../core/games';
import type { JobTable } from '../../core/job';
import { refuse, type Reply } from '../../core/problem';
import { loadFormats } from '../../core/registry/formats';
import { explain } from '../disk/os-errors';
import { Reader } from '../disk/reading';
import { GAMES } from '../games';
import type { FormatTools } from '../operations/tools';
import { type Job, type JobMessage, type JobName, JOBS } from './jobs';
import { SharedProgress } from './shared-progress';
import { withThreads } from './threads';

const SHARED_JOBS: Record<JobName, JobTable[string]> = JOBS;

// Loading starts while the thread waits for its first job.
const formats = loadFormats();

async function find(job: Job): Promise<JobTable[string]> {
  if (typeof job === 'string') return SHARED_JOBS[job];
  const game = (job.isPure ? CORE_GAMES : GAMES).find(({ id }) => id === job.game);
  const jobs = (await game?.loadJobs?.())?.JOBS ?? {};
  const found = Object.hasOwn(jobs, job.name) ? jobs[job.name] : undefined;
  if (found) return found;
  const message = `There is no job "${job.name}".`;
  refuse({ code: 'bad-request', file: '', message, remedy: 'Reload the page.' });
}

export async function work({ job, input, progress }: JobMessage): Promise<Reply<unknown>> {
  const reader = new Reader();
  try {
    // The pool's types have matched the input to the job.
    const run = (await find(job)) as (input: unknown, tools: FormatTools) => unknown;
    const tools = { reader, progress: new SharedProgress(progress), formats: await formats, withThreads };
    return { ok: true, value: await run(input, tools) };
  } catch (thrown) {
    return { ok: false, problems: explain(thrown) };
  } finally {
    reader.close();
  }
}
