// p-limit and p-queue start the next piece before the caller of the last has its result, which editors act on first.

/** Runs work in the order that it was asked for, each piece after the last has ended. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#tail.then(work);
    this.#tail = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all that was asked for so far has ended. */
  idle(): Promise<void> {
    return this.run(() => undefined);
  }
}

/** Sends a value at once. Of those that come while it travels, only the last is sent after it. */
export function latestOnly<T>(send: (value: T) => Promise<unknown>): (value: T) => void {
  const queue = new Queue();
  let latest: T;
  return (value) => {
    latest = value;
    void queue.run(() => value === latest && send(value));
  };
}
