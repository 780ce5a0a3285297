// What a change to the mods does to the game's files, for showing before anything is written.
import { compareText } from '../paths';
import type { Formats } from '../registry/formats';
import { isSameFile, type OptionalBytes } from '../registry/merge';
import { patchFormats } from './find-patch';
import type { FileEffect } from './record';

export function effectsOf(
  formats: Formats,
  wanted: ReadonlyMap<string, OptionalBytes>,
  current: (path: string) => OptionalBytes,
): FileEffect[] {
  const effects = [...wanted].flatMap(([path, after]): FileEffect | [] => {
    const before = current(path);
    if (isSameFile(before, after)) return [];
    if (!before || !after) return { path, kind: after ? 'added' : 'removed' };
    const keys = patchFormats(formats).flatMap((format) => format.changedKeys(path, before, after) ?? []);
    return keys.length > 0 ? { path, kind: 'edited', keys } : { path, kind: 'replaced' };
  });
  return effects.sort((a, b) => Number(!a.keys) - Number(!b.keys) || compareText(a.path, b.path));
}
