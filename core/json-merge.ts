// Three-way merging of JSON values, so that two writers of one value do not undo each other.
import { distinct } from './lists';
import { compareText } from './paths';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
type OptionalJson = Json | undefined;

export const isJsonObject = (value: OptionalJson): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A key that is the same for equal values, whatever the order of their fields. */
export const jsonKey = (value: OptionalJson): string =>
  JSON.stringify([value], (_key, item: Json) =>
    isJsonObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b)))
      : item,
  );

export const sameJson = (a: OptionalJson, b: OptionalJson): boolean => jsonKey(a) === jsonKey(b);

/** Multiset difference: each of `others` removes one equal item. */
function without(items: readonly Json[], others: readonly Json[]): Json[] {
  const remaining = Map.groupBy(others, jsonKey);
  return items.filter((item) => remaining.get(jsonKey(item))?.pop() === undefined);
}

function mergeLists(base: readonly Json[], mine: readonly Json[], theirs: readonly Json[]): Json[] {
  const addedOnlyByMe = without(without(mine, base), without(theirs, base));
  return [...without(theirs, without(base, mine)), ...addedOnlyByMe];
}

/** Applies the changes from `base` to `mine` to `theirs`, by field and by item. In a conflict, mine is used. */
export function mergeJson(base: OptionalJson, mine: OptionalJson, theirs: OptionalJson): OptionalJson {
  if (sameJson(base, mine)) return theirs;
  if (sameJson(base, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], mine, theirs);
  if (!isJsonObject(mine) || !isJsonObject(theirs)) return mine;
  const old = isJsonObject(base) ? base : {};
  return Object.fromEntries(
    distinct([...Object.keys(theirs), ...Object.keys(mine)]).flatMap((key) => {
      const merged = mergeJson(old[key], mine[key], theirs[key]);
      return merged === undefined ? [] : [[key, merged]];
    }),
  );
}
