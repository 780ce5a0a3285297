import { getCompileCacheDir } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { refuse, type Reply, unwrap } from '../../core/problem';
import { defaultHome } from '../disk/data-folder';
import type { Job, JobInput, JobMessage, JobOutput } from './jobs';
import { SharedProgress } from './shared-progress';

/** With two threads, the page can still read files while a long job runs. */
const MIN_THREADS = 2;
const IDLE_MS = 60_000;

export const WORKER_CRASHED = 'worker-crashed';

function refuseIfCrashed(thrown: unknown): never {
  if (!/worker exited|memory limit/i.test(String(thrown))) throw thrown;
  const message = `The worker that was doing this stopped, and has been replaced (${String(thrown)}).`;
  const remedy = 'Try again. If it ran out of memory, close other programs first.';
  refuse({ code: WORKER_CRASHED, file: '', message, remedy });
}

export class Pool {
  readonly #threads: Piscina;

  /** `home` is the data folder, in which jobs keep the files that they replace. `threads` fixes the pool's size. */
  constructor(workerFile: string, home = defaultHome(), threads?: number) {
    const cache = getCompileCacheDir();
    this.#threads = new Piscina({
      filename: workerFile,
      name: 'work',
      // Threads do not inherit the cache of compiled code.
      env: {
        ...(cache !== undefined && { NODE_COMPILE_CACHE: cache }),
        ...process.env,
        BRICKYARD_HOME: home,
      },
      minThreads: threads ?? MIN_THREADS,
      maxThreads: threads ?? Math.max(MIN_THREADS + 1, Math.min(availableParallelism(), 6)),
      idleTimeout: IDLE_MS,
      // By default each thread sets aside far more for new objects, which adds up when there is one on every core.
      ...(threads !== undefined && { resourceLimits: { maxYoungGenerationSizeMb: 48 } }),
    });
    // A thread that dies while idle is replaced like any other, and has no job to fail.
    this.#threads.on('error', (thrown) => console.error(thrown));
  }

  async run<J extends Job>(
    job: J,
    input: JobInput<J>,
    progress = new SharedProgress(),
  ): Promise<JobOutput<J>> {
    const message: JobMessage = { job, input, progress: progress.buffer };
    return unwrap((await this.#threads.run(message).catch(refuseIfCrashed)) as Reply<JobOutput<J>>);
  }

  /** Lets running jobs finish, so that no commit is interrupted. */
  close(): Promise<void> {
    return this.#threads.close();
  }

  /** Stops running jobs too, so it is only for those that write nothing. */
  destroy(): Promise<void> {
    return this.#threads.destroy();
  }
}
