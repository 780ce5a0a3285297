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
