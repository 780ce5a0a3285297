// The games ignore letter case, so a file keeps its edits when another program changes only its case.
import { ancestorsOf, foldCase, joinPath } from '../paths';
import type { Tree } from './tree';
import { ABSENT, type Edits } from './working-tree';

/** Returns a mapping from the project's paths to their current case on disk, or undefined if none has changed. */
export function changedSpellings(
  before: Tree,
  disk: Tree,
  edits: Edits,
): ((path: string) => string) | undefined {
  // Some systems allow names that differ only in case. A file that already existed beside another is not a rename.
  const isFirstScan = before === disk;
  const edited = [...edits].filter(
    ([, { state, base }]) => !isFirstScan || state !== ABSENT || base !== ABSENT,
  );
  const known = [
    ...(isFirstScan ? [] : before.keys()),
    ...edited.flatMap(([path]) => [...ancestorsOf(path), path]),
  ];
  const gone = new Set(known.filter((path) => !disk.has(path)));
  if (gone.size === 0) return undefined;
  const arrived = [...disk.keys()].filter((path) => isFirstScan || !before.has(path));
  const spellings = new Map(arrived.map((path) => [foldCase(path), path]));

  function respell(path: string): string {
    let [old, current] = ['', ''];
    for (const name of path.split('/')) {
      old = joinPath(old, name);
      const found = gone.has(old) ? spellings.get(foldCase(old)) : undefined;
      // An edit under the other spelling means that the project itself has renamed the file.
      if (found !== undefined && edits.has(found)) return path;
      current = found ?? joinPath(current, name);
    }
    return current;
  }
  return [...gone].some((path) => respell(path) !== path) ? respell : undefined;
}
