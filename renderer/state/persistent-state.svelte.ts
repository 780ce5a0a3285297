import { untrack } from 'svelte';
import { itemAt } from '../../core/lists';
import { memoize } from '../../core/memoize';

const storeFor = memoize<[object, object], Map<string, unknown>>(() => new Map());

export const forgetState = (owner: object, kind: object, key: string): boolean =>
  storeFor(owner, kind).delete(key);

function inOwnRoot<T>(make: () => T): T {
  // The root keeps its function for good, so that must let go of `make` and all that it refers to.
  const waiting = [make];
  const made: T[] = [];
  $effect.root(() => void made.push(...waiting.splice(0).map((each) => each())));
  return itemAt(made, 0);
}

let task = $state.raw<() => unknown>();
/** A derived value is computed in the context where it is declared, and this one is in no component. */
const result = $derived(task && inOwnRoot(task));

/** State that is made while a component runs refers to it, and would keep it in memory once it is closed. */
function outsideComponents<T>(make: () => T): T {
  // State that other such state asks for is outside them already.
  if (task) return inOwnRoot(make);
  try {
    task = make;
    return result as T;
  } finally {
    task = undefined;
  }
}

/** Makes state that outlives the component which first asks for it, once for each owner, kind and key. */
export function persistentState<T>(
  owner: object,
  kind: abstract new (...inputs: never[]) => T,
  key: string,
  make: () => T,
): T {
  const kept = storeFor(owner, kind) as Map<string, T>;
  const state = kept.get(key) ?? untrack(() => outsideComponents(make));
  kept.set(key, state);
  return state;
}
