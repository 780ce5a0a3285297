import type { Connection, Method, Request, Result } from '../../core/api';
import { LIMITS } from '../../core/limits';
import { unwrap } from '../../core/problem';
import { Queue } from '../../core/queue';

/** Calls the workbench, and throws its refusals. */
export class Client {
  /** Typed text waits here while an earlier write is in flight, so Undo and Apply must queue behind it. */
  readonly queue = new Queue();

  constructor(private readonly connection: Connection) {}

  async call<M extends Method>(method: M, request: Request<M>): Promise<Result<M>> {
    return unwrap(await this.connection.call(method, request));
  }

  enqueue<M extends Method>(method: M, request: Request<M>): Promise<Result<M>> {
    return this.queue.run(() => this.call(method, request));
  }

  /** Reads a whole file, including everything typed so far. */
  readQueued(path: string): Promise<Uint8Array> {
    return this.enqueue('read', { path, offset: 0, length: LIMITS.editedFileBytes });
  }
}
