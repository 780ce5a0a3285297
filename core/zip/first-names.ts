// The first release read some entries of a ZIP under other names, and what it stored still refers to them by those.
import type { ByteSource } from '../binary/byte-source';
import { ancestorsOf } from '../paths';
import { readZipDirectory } from './zip-directory';
import { nameEntry, nameEntryAsFirstReleased } from './zip-names';

/** Most entries have the same path twice. */
export interface EntryPaths {
  readonly first: string;
  /** Empty for a folder that stood for the archive's own top. */
  readonly current: string;
  readonly isFolder: boolean;
}

/** Of each intact entry, and of each folder above one. Reads tables, not data. */
export function entryPathsOf(name: string, source: ByteSource): EntryPaths[] {
  const { records } = readZipDirectory(name, source, nameEntry);
  const byOffset = new Map(records.map((entry) => [entry.record.offset, entry]));
  const entries = new Map<string, EntryPaths>();
  for (const { path: first, record } of readZipDirectory(name, source, nameEntryAsFirstReleased).records) {
    const now = byOffset.get(record.offset);
    if (!now || first === '') continue;
    entries.set(first, { first, current: now.path, isFolder: now.isFolder });
    // Folders are paired from the innermost, since it is at the start that a path has lost some.
    const folders = ancestorsOf(now.path);
    for (const folder of ancestorsOf(first).reverse()) {
      const current = folders.pop() ?? '';
      if (!entries.has(folder)) entries.set(folder, { first: folder, current, isFolder: true });
    }
  }
  return [...entries.values()];
}

/** The current path of each file that had another, by that one. A first path that is now another file's is left out. */
export function renamedFiles(entries: readonly EntryPaths[]): Map<string, string> {
  const inUse = new Set(entries.map(({ current }) => current));
  const renamed = entries.filter(({ first, isFolder }) => !isFolder && !inUse.has(first));
  return new Map(renamed.map(({ first, current }) => [first, current]));
}
