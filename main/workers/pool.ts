import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type Reply, unwrap } from '../../core/problem';
import type { Job, JobInput, JobName, JobOutput } from './jobs';
import { SharedProgress } from './shared-progress';

/** Two at the least, so that the page can still read files while a long job runs. */
const FEWEST_THREADS = 2;
const IDLE_MS = 60_000;

export class Pool {
  readonly #threads: Piscina;

  constructor(workerFile: string) {
    this.#threads = new Piscina({
      filename: workerFile,
      name: 'work',
      minThreads: FEWEST_THREADS,
      maxThreads: Math.max(FEWEST_THREADS + 1, Math.min(availableParallelism(), 6)),
      idleTimeout: IDLE_MS,
    });
  }

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    progress = new SharedProgress(),
  ): Promise<JobOutput<Name>> {
    const job: Job<Name> = { name, input, progress: progress.buffer };
    return unwrap((await this.#threads.run(job)) as Reply<JobOutput<Name>>);
  }

  /** Lets running jobs finish, so that no commit is broken off. */
  close(): Promise<void> {
    return this.#threads.close();
  }
}
