/** Returns the item at an index that is known to be in range, and throws otherwise. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** Like `itemAt`, but the index wraps around at both ends. */
export const itemAtWrapped = <T>(items: ArrayLike<T>, index: number): T =>
  itemAt(items, wrap(index, items.length));

export const lastOf = <T>(items: ArrayLike<T>): T => itemAt(items, items.length - 1);

/** The integers from `from` to `to`, inclusive. */
export function range(from: number, to: number): number[] {
  const numbers = [];
  for (let each = from; each <= to; each++) numbers.push(each);
  return numbers;
}

/** The first item with the lowest cost. Items that cost Infinity are never chosen. */
export function minBy<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let min = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < min) [best, min] = [item, cost];
  }
  return best;
}

/** Groups ascending integers into runs of consecutive ones. */
export function runsOf(numbers: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && run[1] + 1 === number) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** Binary search for the first item for which `isPast` is true, as it must be for all later ones. Else the length. */
export function firstAfter<T>(
  items: ArrayLike<T>,
  isPast: (item: T) => boolean,
  length = items.length,
): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(itemAt(items, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The value that a map has for a key. A missing one is computed and added. */
export function getOrInsert<Key, Value>(map: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!map.has(key)) map.set(key, compute());
  return map.get(key) as Value;
}

/** Drops duplicates, and keeps the order. */
export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The remainder from 0 up to `length`, for negative values too. */
export const wrap = (value: number, length: number): number => ((value % length) + length) % length;
