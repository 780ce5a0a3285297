// The old and the current paths of the entries of a ZIP on disk, and of its kept original.
import { join } from 'node:path';
import type { ZipEntries } from '../../core/edits/zip-upgrade';
import { ancestorsOf, foldCase, joinPath, relativeTo } from '../../core/paths';
import { archiveFormatNamed } from '../../core/registry/archives';
import { type EntryPaths, entryPathsOf, renamedFiles } from '../../core/zip/legacy-paths';
import { zip } from '../../core/zip/zip';
import { memoizeByKey } from '../disk/cache';
import { type Reader, withReader } from '../disk/reading';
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

/** Maps a file in a vault's game to its current path. Each ZIP is read once, when a path first leads into it. */
export function currentPathsIn(vault: Vault): (path: string) => string {
  const renamedIn = memoizeByKey((archive) => {
    const file = join(vault.root, archive);
    const { original, onDisk } = withReader((reader) => zipEntriesAt(reader, file, [vault]));
    const renames = renamedFiles([...onDisk, ...original]);
    return new Map(Array.from(renames, ([first, current]) => [foldCase(first), current]));
  });
  return (path) => {
    const archive = ancestorsOf(path).find((each) => archiveFormatNamed(each) === zip);
    if (archive === undefined) return path;
    const current = renamedIn(archive).get(foldCase(relativeTo(archive, path)));
    return current === undefined ? path : joinPath(archive, current);
  };
}
