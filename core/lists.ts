/** For an index that is known to be in range. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** Counts round past either end. */
export const itemAround = <T>(items: ArrayLike<T>, index: number): T =>
  itemAt(items, ((index % items.length) + items.length) % items.length);

export const lastOf = <T>(items: ArrayLike<T>): T => itemAt(items, items.length - 1);

/** From one to the other, both included. */
export function range(from: number, to: number): number[] {
  const numbers = [];
  for (let each = from; each <= to; each++) numbers.push(each);
  return numbers;
}

/** The first with the least cost. Those that cost Infinity are out of the question. */
export function minBy<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let min = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < min) [best, min] = [item, cost];
  }
  return best;
}

/** Rising whole numbers as stretches without a gap. */
export function runsOf(numbers: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && run[1] + 1 === number) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** The index of the first item that `isPast`, which must hold for all after it; or else the length. */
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
