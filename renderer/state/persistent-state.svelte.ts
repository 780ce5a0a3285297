import { itemAt } from '../../core/lists';
import { memoize } from '../../core/memoize';

const storeFor = memoize<[object, object], Map<string, unknown>>(() => new Map());

export const forgetState = (owner: object, kind: object, key: string): boolean =>
  storeFor(owner, kind).delete(key);

/** Makes state that outlives the component which first asks for it, once for each owner, kind and key. */
export function persistentState<T>(
  owner: object,
  kind: abstract new (...inputs: never[]) => T,
  key: string,
  make: () => T,
): T {
  const kept = storeFor(owner, kind) as Map<string, T>;
  const found: T[] = [];
  // Its own effect root keeps the state from being destroyed with that component.
  $effect.root(() => void found.push(kept.get(key) ?? make()));
  kept.set(key, itemAt(found, 0));
  return itemAt(found, 0);
}
