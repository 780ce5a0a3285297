// The first release gave some ZIP entries other paths, and the data that it stored still uses those.
import type { ByteSource } from '../binary/byte-source';
import { ancestorsOf } from '../paths';
import { readZipDirectory } from './zip-directory';
import { nameEntry, nameEntryAsFirstReleased } from './zip-names';

/** An entry's path in the first release and now. For most entries they are the same. */
export interface EntryPaths {
  readonly first: string;
  /** Empty for a folder that stood for the archive's own top. */
  readonly current: string;
  readonly isFolder: boolean;
}

/** The paths of each intact entry, and of each folder above one. Reads tables, not data. */
export function entryPathsOf(name: string, source: ByteSource): EntryPaths[] {
  const { records } = readZipDirectory(name, source, nameEntry);
  const byOffset = new Map(records.map((entry) => [entry.record.offset, entry]));
  const entries = new Map<string, EntryPaths>();
  for (const { path: first, record } of readZipDirectory(name, source, nameEntryAsFirstReleased).records) {
    const now = byOffset.get(record.offset);
    if (!now || first === '') continue;
    entries.set(first, { first, current: now.path, isFolder: now.isFolder });
    // Folders are paired from the innermost, because a path loses folders only at its start.
    const folders = ancestorsOf(now.path);
    for (const folder of ancestorsOf(first).reverse()) {
      const current = folders.pop() ?? '';
      if (!entries.has(folder)) entries.set(folder, { first: folder, current, isFolder: true });
    }
  }
  return [...entries.values()];
}

/** Maps each renamed file's first-release path to its current one, unless another file now has the old path. */
export function renamedFiles(entries: readonly EntryPaths[]): Map<string, string> {
  const inUse = new Set(entries.map(({ current }) => current));
  const renamed = entries.filter(({ first, isFolder }) => !isFolder && !inUse.has(first));
  return new Map(renamed.map(({ first, current }) => [first, current]));
}
