// Naming a job, which is a function that runs in a worker. Callers import only its type, and so load none of its code.
import type { Progress } from './progress';

export type JobTable = Readonly<Record<string, (input: never, tools: never) => unknown>>;

/** All that a pure job is given beside its input. `advance` throws once the job is cancelled. */
export interface JobTools {
  readonly progress: Progress;
}

export interface GameJob<Input = unknown, Output = unknown> {
  readonly game: string;
  readonly name: string;
  /** It is one of the game's `core` jobs, which touch no disk, and so are all that a page may run. */
  readonly isPure?: boolean;
  /** Never set. It carries the types. */
  readonly types?: { input: Input; output: Output };
}

/** For a game's `JOBS`: gives the function that names one of them. */
export const jobsOf =
  <Jobs extends JobTable>(game: string) =>
  <Name extends keyof Jobs & string>(
    name: Name,
  ): GameJob<Parameters<Jobs[Name]>[0], Awaited<ReturnType<Jobs[Name]>>> => ({ game, name });
