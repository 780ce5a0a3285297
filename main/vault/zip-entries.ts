// The first and the current paths of the entries of a ZIP on disk, and of its kept original.
import { join } from 'node:path';
import type { ZipEntries } from '../../core/edits/zip-upgrade';
import { ancestorsOf, foldCase, joinPath, relativeTo } from '../../core/paths';
import { archiveFormatNamed } from '../../core/registry/archives';
import { type EntryPaths, entryPathsOf, renamedFiles } from '../../core/zip/first-names';
import { zip } from '../../core/zip/zip';
import { type Reader, reading } from '../disk/reading';
import { inspect, isFile } from '../disk/stat';
import type { Vault } from './vault';

function entriesIn(reader: Reader, file: string): EntryPaths[] {
  const found = inspect(file);
  return isFile(found) ? entryPathsOf(file, reader.open(found)) : [];
}

export function zipEntriesAt(reader: Reader, file: string, vaults: readonly Vault[]): ZipEntries {
  const originals = vaults.find((vault) => vault.originals.records.has(file))?.originals;
  return {
    onDisk: entriesIn(reader, file),
    original: originals ? entriesIn(reader, originals.copyPath(file)) : [],
  };
}

/** Gives the current path of a file in a vault's game. Each ZIP is read once, when a path first leads into it. */
export function currentPathsIn(vault: Vault): (path: string) => string {
  const byArchive = new Map<string, ReadonlyMap<string, string>>();
  function renamedIn(archive: string): ReadonlyMap<string, string> {
    const { original, onDisk } = reading((reader) =>
      zipEntriesAt(reader, join(vault.root, archive), [vault]),
    );
    return new Map(
      Array.from(renamedFiles([...onDisk, ...original]), ([first, current]) => [foldCase(first), current]),
    );
  }
  return (path) => {
    const archive = ancestorsOf(path).find((each) => archiveFormatNamed(each) === zip);
    if (archive === undefined) return path;
    const renamed = byArchive.get(archive) ?? renamedIn(archive);
    byArchive.set(archive, renamed);
    const current = renamed.get(foldCase(relativeTo(archive, path)));
    return current === undefined ? path : joinPath(archive, current);
  };
}
