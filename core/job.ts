// References to jobs, which are functions that run in a worker. Callers import only a job's type, not its code.
import type { Progress } from './progress';

export type JobTable = Readonly<Record<string, (input: never, tools: never) => unknown>>;

/** All that a pure job is given beside its input. `advance` throws once the job is cancelled. */
export interface JobTools {
  readonly progress: Progress;
  /** Runs `work`, which may hand other pure jobs to a thread on each core. The threads end when it does. */
  readonly withThreads: <T>(work: (run: RunJob) => Promise<T>) => Promise<T>;
}

export type RunJob = <Input, Output>(job: GameJob<Input, Output>, input: NoInfer<Input>) => Promise<Output>;

export interface GameJob<Input = unknown, Output = unknown> {
  readonly game: string;
  readonly name: string;
  /** The job is one of the game's `core` jobs. Those never touch the disk, so only they may be run by a page. */
  readonly isPure?: boolean;
  /** Never set. It carries the types. */
  readonly types?: { input: Input; output: Output };
}

/** Returns a function that makes a typed reference to one of a game's `JOBS`. */
export const jobsOf =
  <Jobs extends JobTable>(game: string) =>
  <Name extends keyof Jobs & string>(
    name: Name,
  ): GameJob<Parameters<Jobs[Name]>[0], Awaited<ReturnType<Jobs[Name]>>> => ({ game, name });
