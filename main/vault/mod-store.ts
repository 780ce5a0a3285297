// `.brickyard/mods/`: the list of installed mods, a copy of each, and the layer that they add up to.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { fromBytes } from '../../core/binary/byte-source';
import { MOD_RECORD, type ModRecord, NO_MODS } from '../../core/mods/record';
import { refuse, ignoreRefusal } from '../../core/problem';
import { readIntactArchive } from '../../core/registry/archives';
import { type DiskContent, type DiskFile, inArchive } from '../../core/source/tree';
import { readJson, writeJson } from '../../core/text/json';
import type { Reader } from '../disk/reading';
import { type Found, inspect, isFile } from '../disk/stat';
import type { Update } from './updates';
import type { Vault } from './vault';
import { currentPathsIn } from './zip-entries';

const VERSION = 1;

/** The store as it was when this object was made. Its updates join the same commit as the game's files. */
export class ModStore {
  readonly #folder: string;
  readonly #list: string;
  readonly #seen: Found;
  /** Maps a path in the game to its current name, if the first release had another name for it. */
  readonly currentPath: (path: string) => string;

  constructor(readonly vault: Vault) {
    this.#folder = vault.paths.mods;
    this.#list = vault.paths.modList;
    this.#seen = inspect(this.#list);
    this.currentPath = currentPathsIn(vault);
  }

  get isStale(): boolean {
    return JSON.stringify(inspect(this.#list)) !== JSON.stringify(this.#seen);
  }

  read(): ModRecord {
    if (!isFile(this.#seen)) return NO_MODS;
    const stored = ignoreRefusal(() => readJson(this.#list, fs.readFileSync(this.#list))) as
      { version?: unknown } | null | undefined;
    if (typeof stored?.version === 'number' && stored.version > VERSION) {
      const message = 'A newer Brickyard installed these mods.';
      refuse({ code: 'newer-mods', file: this.#list, message, remedy: 'Update Brickyard.' });
    }
    const record =
      MOD_RECORD.safeParse(stored).data ?? this.#refuse(this.#list, 'The list of installed mods is damaged.');
    const mapPath = this.#pathMapper();
    return {
      ...record,
      winners: Object.fromEntries(Object.entries(record.winners).map(([path, mod]) => [mapPath(path), mod])),
      overlaps: record.overlaps.map((overlap) => ({ ...overlap, path: mapPath(overlap.path) })),
      deleted: record.deleted.map(mapPath),
      shared: record.shared.map(mapPath),
    };
  }

  file(name: string): DiskFile {
    const path = join(this.#folder, name);
    const found = inspect(path);
    return isFile(found) ? found : this.#refuse(path, 'This copy of what is installed is missing.');
  }

  /** The enabled mods' version of each path that they change. No content means that they delete it. */
  layer(reader: Reader, { mods, deleted }: ModRecord): Map<string, DiskContent | undefined> {
    if (!mods.some(({ enabled }) => enabled)) return new Map();
    const file = this.file(basename(this.vault.paths.modLayer));
    const { files } =
      ignoreRefusal(() => readIntactArchive(file.path, reader.open(file))) ??
      this.#refuse(file.path, 'This record of what the mods have changed is damaged.');
    const mapPath = this.#pathMapper();
    return new Map([
      ...deleted.map((path) => [path, undefined] as const),
      ...files.map((entry) => [mapPath(entry.path), inArchive(file, entry)] as const),
    ]);
  }

  /** `files` are the copies of mods to add or remove, keyed by file name. */
  updates(record: ModRecord, layer: Update['to'], files = new Map<string, Update['to']>()): Update[] {
    const others = [...files, [basename(this.vault.paths.modLayer), layer] as const]
      .map(([name, to]) => ({ target: join(this.#folder, name), was: inspect(join(this.#folder, name)), to }))
      .filter(({ was, to }) => was !== to);
    return [
      { target: this.#list, was: this.#seen, to: [fromBytes(writeJson({ version: VERSION, ...record }))] },
      ...others,
    ];
  }

  #pathMapper(): (path: string) => string {
    const mapPath = this.vault.originals.pathMapper();
    return (path) => this.currentPath(mapPath(path));
  }

  #refuse(file: string, message: string): never {
    const remedy = `Restore the original, delete ${this.#folder}, and install the mods again.`;
    refuse({ code: 'bad-mods', file, message, remedy });
  }
}
