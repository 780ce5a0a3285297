// The files that some work reads, as plain data, so that a worker can do that work too.
import type { Files } from './files';
import { sameItems } from './lists';
import { nameOf, parentOf } from './paths';

export interface FileSnapshot {
  readonly listings: Map<string, readonly string[]>;
  readonly contents: Map<string, { readonly bytes?: Uint8Array }>;
}

/** Wraps `source` so that every listing and read is recorded in the snapshot. */
export function recordFiles(source: Files): { files: Files; snapshot: FileSnapshot } {
  const snapshot: FileSnapshot = { listings: new Map(), contents: new Map() };
  const files: Files = {
    ...source,
    list(folder) {
      const names = source.list(folder);
      snapshot.listings.set(folder, names);
      return names;
    },
    read(path) {
      const bytes = source.read(path);
      snapshot.contents.set(path, { bytes });
      return bytes;
    },
  };
  return { files, snapshot };
}

/** Gives the last result again, for as long as the work would read just what it read then. */
export function memoizeByFiles<T>(work: (files: Files) => T): (files: Files) => T {
  let last: { snapshot: FileSnapshot; value: T } | undefined;
  const isCurrent = ({ listings, contents }: FileSnapshot, files: Files): boolean =>
    [...listings].every(([folder, names]) => sameItems(names, files.list(folder))) &&
    [...contents].every(([path, { bytes }]) => bytes === files.read(path));
  return (source) => {
    if (!last || !isCurrent(last.snapshot, source)) {
      const { files, snapshot } = recordFiles(source);
      last = { snapshot, value: work(files) };
    }
    return last.value;
  };
}

export function filesIn({ listings, contents }: FileSnapshot): Files {
  // Treating the file as missing would silently give a wrong result.
  function notRecorded(path: string): never {
    throw new Error(`"${path}" is not in the snapshot.`);
  }
  /** Whether the listing of a folder above a path shows that there is nothing at it. */
  function isAbsent(path: string): boolean {
    const names = listings.get(parentOf(path));
    return path !== '' && (names ? !names.includes(nameOf(path)) : isAbsent(parentOf(path)));
  }
  return {
    list: (folder) => listings.get(folder) ?? (isAbsent(folder) ? [] : notRecorded(folder)),
    read: (path) => (contents.has(path) || isAbsent(path) ? contents.get(path)?.bytes : notRecorded(path)),
  };
}
