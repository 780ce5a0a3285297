/** The index of the first item that `isPast`, which must hold for all after it; or else the length. */
export function firstAfter<T>(
  items: ArrayLike<T>,
  isPast: (item: T) => boolean,
  length = items.length,
): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
