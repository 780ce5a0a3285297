// The games ignore letter case, so a file that another program has renamed in that alone keeps its edits.
import { ancestorsOf, foldCase, joinPath } from '../paths';
import type { Tree } from './tree';
import { ABSENT, type Edits } from './working-tree';

/** Gives each path of the project as it is spelled on disk now; or nothing, if no spelling has changed. */
export function changedSpellings(
  before: Tree,
  disk: Tree,
  edits: Edits,
): ((path: string) => string) | undefined {
  // Some systems allow two names that differ only in case. One that was there beside a file is not that file.
  const isFirstLook = before === disk;
  const edited = [...edits].filter(
    ([, { state, base }]) => !isFirstLook || state !== ABSENT || base !== ABSENT,
  );
  const known = new Set([...before.keys(), ...edited.flatMap(([path]) => [...ancestorsOf(path), path])]);
  const gone = new Set([...known].filter((path) => !disk.has(path)));
  if (gone.size === 0) return undefined;
  const arrived = [...disk.keys()].filter((path) => isFirstLook || !before.has(path));
  const spellings = new Map(arrived.map((path) => [foldCase(path), path]));

  function spell(path: string): string {
    let [old, spelled] = ['', ''];
    for (const name of path.split('/')) {
      old = joinPath(old, name);
      const found = gone.has(old) ? spellings.get(foldCase(old)) : undefined;
      // The project itself has renamed it, if it has an edit under the other spelling.
      if (found !== undefined && edits.has(found)) return path;
      spelled = found ?? joinPath(spelled, name);
    }
    return spelled;
  }
  return [...gone].some((path) => spell(path) !== path) ? spell : undefined;
}
