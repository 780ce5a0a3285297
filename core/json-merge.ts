// Three-way merging of JSON values, so that two writers of one value do not undo each other.
import { distinct } from './lists';
import { compareText } from './paths';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export const isJsonObject = (value: Json | undefined): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for equal values, whatever the order of their fields. */
export const jsonKey = (value: Json | undefined): string =>
  JSON.stringify([value], (_key, each: Json) =>
    isJsonObject(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => compareText(a, b)))
      : each,
  );

export const sameJson = (a: Json | undefined, b: Json | undefined): boolean => jsonKey(a) === jsonKey(b);

/** Each of `others` takes away one equal item. */
function without(items: readonly Json[], others: readonly Json[]): Json[] {
  const remaining = Map.groupBy(others, jsonKey);
  return items.filter((item) => remaining.get(jsonKey(item))?.pop() === undefined);
}

function mergeLists(base: readonly Json[], mine: readonly Json[], theirs: readonly Json[]): Json[] {
  const addedOnlyByMe = without(without(mine, base), without(theirs, base));
  return [...without(theirs, without(base, mine)), ...addedOnlyByMe];
}

/** Makes in `theirs` the changes that lead from `base` to `mine`: field by field, and item by item. Mine wins a clash. */
export function mergeJson(
  base: Json | undefined,
  mine: Json | undefined,
  theirs: Json | undefined,
): Json | undefined {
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
