import type { Method, Request, Result } from '../../../core/api';
import type { Desk } from '../session-manager';
import type { Tasks } from '../tasks';
import type { UserData } from '../user-data';

export type Handlers = { readonly [M in Method]: (request: Request<M>) => Result<M> | Promise<Result<M>> };

/** What every group of handlers works with. */
export interface Parts {
  readonly desk: Desk;
  readonly tasks: Tasks;
  readonly user: UserData;
}
