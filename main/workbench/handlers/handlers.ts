import type { REQUESTS } from '../../../core/api';
import type { Endpoints, RequestOf, ResultOf } from '../../../core/endpoint';
import type { Job, JobInput, JobOutput } from '../../workers/jobs';
import { typedPath } from '../browse';
import type { SessionHooks, SessionManager } from '../session-manager';
import type { Tasks } from '../tasks';
import type { UserData } from '../user-data';

export type HandlersOf<Requests extends Endpoints> = {
  readonly [M in keyof Requests]: (
    request: RequestOf<Requests[M]>,
  ) => ResultOf<Requests[M]> | Promise<ResultOf<Requests[M]>>;
};

export type Handlers = HandlersOf<typeof REQUESTS>;

/** What every group of handlers works with. */
export interface Parts {
  readonly sessions: SessionManager;
  readonly tasks: Tasks;
  readonly user: UserData;
}

/** What a game adds to the workbench. */
export interface WorkbenchGame extends SessionHooks {
  /** Handles the requests that the game's row in `core` declares. */
  handlers?(parts: Parts): object;
}

/** Runs a job that writes to a path which the user has typed, and which may be in the open source. */
export function runOutput<J extends Job>(
  { sessions, tasks }: Parts,
  title: string,
  job: J,
  request: JobInput<J> & { to: string },
): Promise<JobOutput<J>> {
  const work = () => tasks.run(title, job, { ...request, to: typedPath(request.to) });
  return sessions.session?.runOutput(work) ?? work();
}
