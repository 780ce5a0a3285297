type Key = object | undefined;

interface Branch<T> {
  readonly next: WeakMap<object, Branch<T>>;
  result?: { readonly value: T };
}

const NOTHING = {};

/** Works out a result only once for the very same inputs, and keeps it for as long as someone holds them. */
export function remembered<Inputs extends readonly Key[], T>(
  work: (...inputs: Inputs) => T,
): (...inputs: Inputs) => T {
  const root: Branch<T> = { next: new WeakMap() };
  return (...inputs) => {
    let branch = root;
    for (const input of inputs) {
      const next = branch.next.get(input ?? NOTHING) ?? { next: new WeakMap() };
      branch.next.set(input ?? NOTHING, next);
      branch = next;
    }
    return (branch.result ??= { value: work(...inputs) }).value;
  };
}

/** Does the work the first time that it is asked for. */
export function once<T>(work: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: work() }).value;
}
