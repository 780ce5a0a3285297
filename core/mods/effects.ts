// What a change to the mods does to the game's files, for showing before anything is written.
import { fromBytes } from '../binary/byte-source';
import { isKeysView } from '../compare/comparison';
import { compareText } from '../paths';
import { ignoreRefusal } from '../problem';
import type { Formats } from '../registry/formats';
import { isSameFile, type OptionalBytes } from '../registry/merge';
import { listOf, plural } from '../units';
import type { FileEffect } from './record';

/** Only the files in `byKey` are compared, since comparing every picture and model of a mod would be slow. */
export function effectsOf(
  formats: Formats,
  wanted: ReadonlyMap<string, OptionalBytes>,
  current: (path: string) => OptionalBytes,
  byKey: ReadonlySet<string>,
): FileEffect[] {
  const effects = [...wanted].flatMap(([path, after]): FileEffect | [] => {
    const before = current(path);
    if (isSameFile(before, after)) return [];
    if (!before || !after) return { path, kind: after ? 'added' : 'removed' };
    const compare = byKey.has(path) ? formats.of(path, fromBytes(before)).compare : undefined;
    const view = ignoreRefusal(() => compare?.(path, { before, after }))?.view;
    return isKeysView(view) ? { path, kind: 'edited', keys: view.changes } : { path, kind: 'replaced' };
  });
  return effects.sort((a, b) => Number(!a.keys) - Number(!b.keys) || compareText(a.path, b.path));
}

const VERBS = { added: 'adds', replaced: 'replaces', removed: 'removes' } as const;

/** A sentence such as "It changes 12 keys, adds 3 files and removes 1 file." */
export function describeEffects(effects: readonly FileEffect[]): string {
  const keys = effects.flatMap((effect) => effect.keys ?? []).length;
  const files = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const count = effects.filter((effect) => effect.kind === kind).length;
    return count > 0 ? `${verb} ${plural(count, 'file')}` : [];
  });
  const parts = [...(keys > 0 ? [`changes ${plural(keys, 'key')}`] : []), ...files];
  return `It ${listOf(parts, 'and') || 'changes nothing in the game'}.`;
}
