import { sameBytes } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import { LIMITS } from '../../core/limits';
import { memoize } from '../../core/memoize';
import { ancestorsOf, nameOf, parentOf } from '../../core/paths';
import type { TreeIndex } from '../../core/source/explorer';
import { filesOf } from '../../core/source/tree-files';
import type { Client } from './client';
import { type FileSnapshot, recordFiles } from '../../core/file-snapshot';
import { ignoreRefusal } from '../../core/problem';

interface Loaded {
  readonly version?: string;
  readonly bytes?: Uint8Array;
}

/** For looking paths up as the games do. It reads no contents. */
export const namesIn = memoize(({ byPath }: TreeIndex): Files => filesOf(byPath.keys()));

/** Lets `core`, which reads synchronously, work on the source from the page. It holds for one state of the tree. */
export class SourceFiles {
  readonly files: Files;
  readonly #loaded = new Map<string, Loaded>();
  readonly #missed = new Set<string>();
  /** The names in each folder that an assumed edit has added to or removed from. */
  readonly #listings = new Map<string, readonly string[]>();

  constructor(
    private readonly client: Client,
    tree: TreeIndex,
  ) {
    const read = (path: string): Uint8Array | undefined => {
      if (!this.#loaded.has(path) && tree.byPath.get(path)?.kind === 'file') this.#missed.add(path);
      return this.#loaded.get(path)?.bytes;
    };
    this.files = {
      list: (folder) => this.#listings.get(folder) ?? namesIn(tree).list(folder),
      read,
      sizeOf: (path) => tree.byPath.get(path)?.size,
    };
  }

  /** Does the work again and again, fetching what it asked for in between, until it lacks nothing. */
  async run<T>(work: (files: Files) => T): Promise<T> {
    for (;;) {
      this.#missed.clear();
      const result = work(this.files);
      if (this.#missed.size === 0) return result;
      await this.#fetch([...this.#missed], new Map());
    }
  }

  /** The files that the work reads, for a job that is to do the same. */
  snapshot(work: (files: Files) => unknown): Promise<FileSnapshot> {
    return this.run((all) => {
      const { files, snapshot } = recordFiles(all);
      ignoreRefusal(() => work(files));
      return snapshot;
    });
  }

  /** The same files as they are now. One that has not changed is the very same bytes, so nothing is made of it again. */
  async renewed(tree: TreeIndex): Promise<SourceFiles> {
    const next = new SourceFiles(this.client, tree);
    await next.#fetch(
      [...this.#loaded.keys()].filter((path) => tree.byPath.has(path)),
      this.#loaded,
    );
    return next;
  }

  has(path: string): boolean {
    return this.files.list(parentOf(path)).includes(nameOf(path));
  }

  /** Takes an edit for granted before the project has it. No bytes means that the file goes. */
  assume(path: string, bytes: Uint8Array | undefined): void {
    this.#loaded.set(path, { bytes });
    if (bytes) for (const each of [...ancestorsOf(path), path]) this.#setListed(each, true);
    else this.#setListed(path, false);
  }

  #setListed(path: string, isListed: boolean): void {
    if (this.has(path) === isListed) return;
    const [folder, name] = [parentOf(path), nameOf(path)];
    const names = this.files.list(folder);
    this.#listings.set(folder, isListed ? [...names, name] : names.filter((other) => other !== name));
  }

  /** One that cannot be read counts as missing. Its own tab says why. */
  async #fetch(paths: string[], known: ReadonlyMap<string, Loaded>): Promise<void> {
    const versions = await this.client.inTurn('versions', { paths });
    const fetching = paths.map(async (path, index) => {
      const [version, old] = [versions[index], known.get(path)];
      const read = (): Promise<Uint8Array | undefined> =>
        this.client.call('read', { path, offset: 0, length: LIMITS.editedFileBytes }).catch(() => undefined);
      const bytes = old?.bytes && old.version === version ? old.bytes : await read();
      this.#loaded.set(path, {
        version,
        bytes: bytes && old?.bytes && bytes !== old.bytes && sameBytes(bytes, old.bytes) ? old.bytes : bytes,
      });
    });
    await Promise.all(fetching);
  }
}
