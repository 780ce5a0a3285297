// Merges the order of lists whose items are all different.
import { getOrInsert, sameItems } from '../lists';
import type { Versions } from './three-way';

/**
 * Adds to `spine` what the other lists have besides, each item after the one that it follows there. Where several
 * lists add at one place, the first list's items come first.
 */
export function weave<T>(spine: readonly T[], ...lists: readonly (readonly T[])[]): T[] {
  const [inSpine, placed] = [new Set(spine), new Set(spine)];
  const added = new Map<T | undefined, T[]>();
  for (const list of lists) {
    let anchor: T | undefined;
    for (const item of list) {
      if (inSpine.has(item)) anchor = item;
      else if (!placed.has(item)) getOrInsert(added, anchor, () => []).push(item);
      placed.add(item);
    }
  }
  return [...(added.get(undefined) ?? []), ...spine.flatMap((item) => [item, ...(added.get(item) ?? [])])];
}

/** The items of `list` that `other` has too. */
export function sharedWith<T>(list: readonly T[], other: readonly T[]): T[] {
  const known = new Set(other);
  return list.filter((item) => known.has(item));
}

/** Whether two lists have their common items in different orders. */
export const isReordered = <T>(a: readonly T[], b: readonly T[]): boolean =>
  !sameItems(sharedWith(a, b), sharedWith(b, a));

/** Both sides have reordered the list, and not alike. */
export const ordersClash = <T>({ base, earlier, later }: Versions<readonly T[]>): boolean =>
  isReordered(base, earlier) && isReordered(base, later) && isReordered(sharedWith(earlier, base), later);

/** Every item of the three lists, removed ones too. The base's are in the order of `leader`. */
export function mergeOrder<T>(
  { base, earlier, later }: Versions<readonly T[]>,
  leader = isReordered(base, later) ? later : earlier,
): T[] {
  return weave(weave(sharedWith(leader, base), base), earlier, later);
}

/** What either side has added, and what neither has removed. */
export function mergeMembers<T>(lists: Versions<readonly T[]>): T[] {
  const [base, earlier, later] = [new Set(lists.base), new Set(lists.earlier), new Set(lists.later)];
  return mergeOrder(lists).filter((item) => !base.has(item) || (earlier.has(item) && later.has(item)));
}
