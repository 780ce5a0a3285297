import type { Task } from '../../core/api';
import type { Job, JobInput, JobOutput } from '../workers/jobs';
import type { Pool } from '../workers/pool';
import { SharedProgress } from '../workers/shared-progress';
import type { GameJob } from '../../core/job';

/** Progress for shorter work would only flicker. */
const SHOWN_AFTER_MS = 200;
const UPDATE_MS = 100;

/** Jobs that the user can watch and cancel. */
export class Tasks {
  readonly #running = new Map<number, { title: string; started: number; progress: SharedProgress }>();
  readonly #latest = new Map<string, SharedProgress>();
  #lastId = 0;
  #isShowing = false;

  constructor(
    readonly pool: Pool,
    private readonly publish: (tasks: Task[]) => void,
  ) {}

  async run<J extends Job>(
    title: string,
    job: J,
    input: JobInput<J>,
    progress = new SharedProgress(),
  ): Promise<JobOutput<J>> {
    const id = ++this.#lastId;
    this.#running.set(id, { title, started: performance.now(), progress });
    const timer = setInterval(() => this.#update(), UPDATE_MS);
    try {
      return await this.pool.run(job, input, progress);
    } finally {
      clearInterval(timer);
      this.#running.delete(id);
      this.#update();
    }
  }

  /** Cancels the job that was last started under this key, whose result is now stale. */
  async runLatest(key: string, title: string, job: GameJob, input: unknown): Promise<unknown> {
    this.drop(key);
    const progress = new SharedProgress();
    this.#latest.set(key, progress);
    try {
      const output = await this.run(title, job, input, progress);
      // A pure job has changed nothing, so a Cancel that came after its last step still counts.
      progress.refuseIfCancelled();
      return output;
    } finally {
      if (this.#latest.get(key) === progress) this.#latest.delete(key);
    }
  }

  drop(key: string): void {
    this.#latest.get(key)?.cancel();
  }

  /** Returns false if the task has already ended. */
  cancel(id: number): boolean {
    this.#running.get(id)?.progress.cancel();
    return this.#running.has(id);
  }

  #update(): void {
    const shown = [...this.#running]
      .filter(([, { started }]) => performance.now() - started >= SHOWN_AFTER_MS)
      .map(([id, { title, progress }]) => ({ id, title, fraction: progress.fraction }));
    if (shown.length > 0 || this.#isShowing) this.publish(shown);
    this.#isShowing = shown.length > 0;
  }
}
