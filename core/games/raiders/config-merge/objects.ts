// An object's name means nothing to the game, and every editor calls the next one `Object7`.
import { mapVersions, type Versions } from '../../../compare/three-way';
import { type ConfigFile, configFrom, isBlock, type Property, valueIn } from '../config';
import { replaceSpan } from '../config-edits';
import { freeObjectName, objectsBlockOf } from '../mission/objects';
import { isSameValue } from './clash';

const objectsIn = (list: ConfigFile): Property[] => objectsBlockOf(list)?.children.filter(isBlock) ?? [];

const isSameObject = (a: Property, b: Property): boolean =>
  [...a.children, ...b.children].every(({ key }) =>
    isSameValue(valueIn(a, key)?.toLowerCase(), valueIn(b, key)?.toLowerCase()),
  );

/** Renames each object that the later side has added under a name which the earlier side gave to another. */
export function withOwnNames(lists: Versions<ConfigFile>): Versions<ConfigFile> {
  const objects = mapVersions(lists, objectsIn);
  const named = mapVersions(objects, (all) => new Map(all.map((each) => [each.key.toLowerCase(), each])));
  const all = new Map(Object.values(named).flatMap((byName) => [...byName]));
  const taken = [...all].map(([name, object]) => ({ name, driving: valueIn(object, 'driving') }));
  const newNames = new Map<string, string>();
  for (const [name, object] of named.later) {
    const rival = named.earlier.get(name);
    if (named.base.has(name) || !rival || isSameObject(object, rival)) continue;
    const free = freeObjectName(taken);
    newNames.set(name, free);
    taken.push({ name: free, driving: undefined });
  }

  const uses = objects.later.flatMap(({ key, keyAt, children }) => [
    { name: key, at: keyAt },
    ...children
      .filter((child) => /^driving$/i.test(child.key))
      .map(({ value, valueAt }) => ({ name: value, at: valueAt })),
  ]);
  const text = uses.reduceRight((result, { name, at }) => {
    const newName = newNames.get(name.toLowerCase());
    return newName === undefined ? result : replaceSpan(result, at, at + name.length, newName);
  }, lists.later.text);
  return { ...lists, later: configFrom(lists.later.path, text) };
}
