// A key may be set in several places, as in `Lego*` and in `LegoRR`. Two sides can then change it without
// touching the same text, so what counts is the copy that the game reads.
import { mapVersions, type Versions } from '../../../compare/three-way';
import { distinct } from '../../../lists';
import { type ConfigFile, configFrom, isBlock } from '../config';
import { type KeyPath, removeKey, replaceValue, setValue } from '../config-edits';
import { idOf, readKeys } from '../config-language/read-keys';
import { type Draft, isSameValue, mergeValue } from './clash';

export function settleRepeats(configs: Versions<ConfigFile>, draft: Draft): Draft {
  const keys = mapVersions(configs, readKeys);
  const merged = readKeys(configFrom(configs.base.path, draft.text));
  const tables = [...Object.values(keys), merged];
  const repeated = distinct(
    tables.flatMap((table) => [...table].flatMap(([id, { copies }]) => (copies > 1 ? id : []))),
  );
  const settled = repeated.flatMap((id) => {
    const copies = tables.flatMap((table) => table.get(id) ?? []);
    const path: KeyPath = copies[0]?.path ?? [];
    const isOneValue = copies.every(({ read }) => read.length === 1 && !read.some(isBlock));
    if (!isOneValue || !merged.has(idOf(path.slice(0, -1)))) return [];
    const values = mapVersions(keys, (table) => table.get(id)?.read[0]?.value);
    return { id, path, property: merged.get(id)?.read[0], ...mergeValue(path, values) };
  });

  const wrong = settled.filter(({ property, value }) => !isSameValue(property?.value, value));
  let { text } = draft;
  // Values are replaced first, and from the end, so that the offsets stay valid.
  for (const { property, value } of wrong.toSorted(
    (a, b) => (b.property?.keyAt ?? 0) - (a.property?.keyAt ?? 0),
  ))
    if (property && value !== undefined) text = replaceValue(text, property, value);
  for (const { path, property, value } of wrong)
    if (value === undefined) text = removeKey(text, path);
    else if (!property) text = setValue(text, path, value);

  const ids = new Set(settled.map(({ id }) => id));
  const others = draft.clashes.filter(({ path }) => !ids.has(idOf(path)));
  return { text, clashes: [...others, ...settled.flatMap(({ clashes }) => clashes)] };
}
