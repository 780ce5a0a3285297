import type { GameJob } from '../../core/job';
import type { Client } from './client';

/**
 * Runs pure functions of `core` in a worker, one at a time: starting a job cancels the one before, and drops its
 * result. The status bar shows the progress of a long one, with Cancel.
 */
export class JobRunner {
  isRunning = $state(false);
  readonly #key = crypto.randomUUID();
  #latest: object | undefined;

  constructor(private readonly client: Client) {}

  /** Returns undefined if the job was superseded or dropped. */
  async run<Input, Output>(
    title: string,
    job: GameJob<Input, Output>,
    input: NoInfer<Input>,
  ): Promise<Output | undefined> {
    const request = { key: this.#key, title, job, input };
    [this.#latest, this.isRunning] = [request, true];
    try {
      const output = await this.client.call('runJob', request);
      return this.#latest === request ? (output as Output) : undefined;
    } catch (thrown) {
      if (this.#latest === request) throw thrown;
      return undefined;
    } finally {
      if (this.#latest === request) [this.#latest, this.isRunning] = [undefined, false];
    }
  }

  /** Cancels the running job, whose result is no longer wanted. */
  drop(): void {
    if (!this.#latest) return;
    [this.#latest, this.isRunning] = [undefined, false];
    // A page that has lost its host has nothing to cancel.
    this.client.call('dropJob', { key: this.#key }).catch(() => undefined);
  }
}
