// p-limit and p-queue start the next task before the last one's caller has its result, which editors need first.

/** Runs tasks one at a time, in the order that they were added. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#tail.then(work);
    this.#tail = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all the tasks added so far have finished. */
  idle(): Promise<void> {
    return this.run(() => undefined);
  }
}

/** Sends a value at once. Of the values that arrive while it is being sent, only the last is sent next. */
export function latestOnly<T>(send: (value: T) => Promise<unknown>): (value: T) => void {
  const queue = new Queue();
  let latest: T;
  return (value) => {
    latest = value;
    void queue.run(() => value === latest && send(value));
  };
}
