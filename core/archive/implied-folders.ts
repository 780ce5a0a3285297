import { foldCase } from '../paths';
import type { ArchiveEntry } from './archive';
import { assertDepth, assertEntryCount } from './guards';
import { assignPaths, type NamedEntry, TOP } from './safe-names';

interface Folder extends NamedEntry {
  readonly entries: NamedEntry[];
  readonly subfolders: Map<string, Folder>;
}

const newFolder = (name: string): Folder => ({ ...TOP, name, entries: [], subfolders: new Map() });

/**
 * Makes a tree of the flat paths that a WAD or ZIP stores. Folders that differ only in case are one
 * folder, as they are to the games, and take the first spelling.
 */
export class ImpliedFolders {
  readonly #top = newFolder('');
  readonly #all: Folder[] = [];

  constructor(private readonly archive: string) {}

  /** The entry's paths are filled in by `finish`. */
  addFolder(parts: readonly string[]): ArchiveEntry {
    return this.#folderAt(parts);
  }

  /** The entry's paths are filled in by `finish`. */
  addFile(parts: readonly string[]): ArchiveEntry {
    const entry = { ...TOP, name: parts.at(-1) ?? '' };
    this.#folderAt(parts.slice(0, -1)).entries.push(entry);
    return entry;
  }

  /** Names every entry, and lists the folders, each after its parent. */
  finish(): ArchiveEntry[] {
    for (const folder of [this.#top, ...this.#all]) assignPaths(folder, folder.entries);
    return this.#all.map(({ path, storedPath }) => ({ path, storedPath }));
  }

  #folderAt(parts: readonly string[]): Folder {
    assertDepth(this.archive, parts.length);
    let folder = this.#top;
    for (const name of parts) {
      let subfolder = folder.subfolders.get(foldCase(name));
      if (!subfolder) {
        subfolder = newFolder(name);
        folder.subfolders.set(foldCase(name), subfolder);
        folder.entries.push(subfolder);
        assertEntryCount(this.archive, this.#all.push(subfolder));
      }
      folder = subfolder;
    }
    return folder;
  }
}
