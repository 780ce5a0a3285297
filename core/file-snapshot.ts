// The files that some work reads, as plain data, so that a worker can do that work too.
import type { Files } from './files';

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

export function filesIn({ listings, contents }: FileSnapshot): Files {
  // Treating the file as missing would silently give a wrong result.
  function notRecorded(path: string): never {
    throw new Error(`"${path}" is not in the snapshot.`);
  }
  return {
    list: (folder) => listings.get(folder) ?? notRecorded(folder),
    read: (path) => (contents.get(path) ?? notRecorded(path)).bytes,
  };
}
