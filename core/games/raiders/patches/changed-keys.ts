// The keys in which two configs differ, for showing what a patch will do.
import type { ChangedKey } from '../../../formats/patch';
import { distinct, range } from '../../../lists';
import { commonEnds } from '../../../text/text';
import type { Entry } from '../config-edits';
import { formatPath, keyOf } from './config-text';

const EMPTY_BLOCK = '{ }';

function compareEntry(
  path: readonly string[],
  before: Entry | undefined,
  after: Entry | undefined,
): ChangedKey[] {
  const [old, now] = [before?.[1], after?.[1]];
  const [oldBlock, newBlock] = [old, now].map((value) => (typeof value === 'object' ? value : []));
  const inner = changedKeys(oldBlock ?? [], newBlock ?? [], path);
  const shown = (value: Entry[1] | undefined) => (typeof value === 'object' ? EMPTY_BLOCK : value);
  // A block that comes or goes is shown by its keys.
  const isShownInside = inner.length > 0 && typeof old !== 'string' && typeof now !== 'string';
  if (shown(old) === shown(now) || isShownInside) return inner;
  return [{ key: formatPath(path), before: shown(old), after: shown(now) }, ...inner];
}

/** The copies of a repeated key are paired in their order, once those that are the same have been set aside. */
export function changedKeys(
  before: readonly Entry[],
  after: readonly Entry[],
  path: readonly string[] = [],
): ChangedKey[] {
  const [olds, nows] = [Map.groupBy(before, keyOf), Map.groupBy(after, keyOf)];
  return distinct([...olds.keys(), ...nows.keys()]).flatMap((key) => {
    const [old, now] = [olds.get(key) ?? [], nows.get(key) ?? []];
    const { head, tail } = commonEnds(
      old.map(([, value]) => value),
      now.map(([, value]) => value),
    );
    const [gone, come] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
    const [name = key] = come[0] ?? gone[0] ?? [];
    return range(0, Math.max(gone.length, come.length) - 1).flatMap((at) =>
      compareEntry([...path, name], gone[at], come[at]),
    );
  });
}
