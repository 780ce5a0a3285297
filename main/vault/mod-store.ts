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

/** As it was when this was made. Its updates go into the same commit as the game's files. */
export class ModStore {
  readonly #folder: string;
  readonly #list: string;
  readonly #seen: Found;
  /** What a path in the game is called now, if the first release had another name for it. */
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
    if (typeof stored?.version === 'number' && stored.version > VERSION)
      refuse({
        code: 'newer-mods',
        file: this.#list,
        message: 'A newer Brickyard installed these mods.',
        remedy: 'Update Brickyard.',
      });
    const record =
      MOD_RECORD.safeParse(stored).data ?? this.#refuse(this.#list, 'The list of installed mods is damaged.');
    const spell = this.#speller();
    return {
      ...record,
      winners: Object.fromEntries(Object.entries(record.winners).map(([path, mod]) => [spell(path), mod])),
      overlaps: record.overlaps.map((overlap) => ({ ...overlap, path: spell(overlap.path) })),
      deleted: record.deleted.map(spell),
      shared: record.shared.map(spell),
    };
  }

  file(name: string): DiskFile {
    const found = inspect(join(this.#folder, name));
    return isFile(found)
      ? found
      : this.#refuse(join(this.#folder, name), 'This copy of what is installed is missing.');
  }

  /** What the enabled mods have made of each path that they change. No content means that they delete it. */
  layer(reader: Reader, { mods, deleted }: ModRecord): Map<string, DiskContent | undefined> {
    if (!mods.some(({ enabled }) => enabled)) return new Map();
    const file = this.file(basename(this.vault.paths.modLayer));
    const { files } =
      ignoreRefusal(() => readIntactArchive(file.path, reader.open(file))) ??
      this.#refuse(file.path, 'This record of what the mods have changed is damaged.');
    const spell = this.#speller();
    return new Map([
      ...deleted.map((path) => [path, undefined] as const),
      ...files.map((entry) => [spell(entry.path), inArchive(file, entry)] as const),
    ]);
  }

  /** `files` are the copies that come or go, by their names. */
  updates(
    record: ModRecord,
    layer: Update['to'],
    files: ReadonlyMap<string, Update['to']> = new Map(),
  ): Update[] {
    const others = [...files, [basename(this.vault.paths.modLayer), layer] as const]
      .map(([name, to]) => ({ target: join(this.#folder, name), was: inspect(join(this.#folder, name)), to }))
      .filter(({ was, to }) => was !== to);
    return [
      { target: this.#list, was: this.#seen, to: [fromBytes(writeJson({ version: VERSION, ...record }))] },
      ...others,
    ];
  }

  #speller(): (path: string) => string {
    const spell = this.vault.originals.speller();
    return (path) => this.currentPath(spell(path));
  }

  #refuse(file: string, message: string): never {
    refuse({
      code: 'bad-mods',
      file,
      message,
      remedy: `Restore the original, delete ${this.#folder}, and install the mods again.`,
    });
  }
}
