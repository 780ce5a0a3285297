import { sameBytes } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import { memoize } from '../../core/memoize';
import { ancestorsOf, nameOf, parentOf } from '../../core/paths';
import type { TreeIndex } from '../../core/source/explorer';
import { filesOf } from '../../core/source/tree-files';
import type { Client } from './client';
import { type FileSnapshot, recordFiles } from '../../core/file-snapshot';
import { ignoreRefusal } from '../../core/problem';

const BATCH_BYTES = 8 * 2 ** 20;

interface Loaded {
  readonly version?: string;
  readonly bytes?: Uint8Array;
}

/** The tree's file names without contents, for looking paths up as the games do. */
export const namesIn = memoize(({ byPath }: TreeIndex): Files => filesOf(byPath.keys()));

/** Lets `core`, which reads synchronously, read the source from the page. Valid for one revision of the tree. */
export class SourceFiles {
  readonly files: Files;
  readonly #loaded = new Map<string, Loaded>();
  readonly #missed = new Set<string>();
  /** Overrides the listings of folders in which `assume` has added or removed a file. */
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

  /** Reruns the work, fetching the files that it tried to read, until none is missing. */
  async run<T>(work: (files: Files) => T): Promise<T> {
    for (;;) {
      this.#missed.clear();
      const result = work(this.files);
      if (this.#missed.size === 0) return result;
      await this.#fetch([...this.#missed], new Map());
    }
  }

  /** Collects the files that the work reads, so that a job can do the same work. */
  snapshot(work: (files: Files) => unknown): Promise<FileSnapshot> {
    return this.run((all) => {
      const { files, snapshot } = recordFiles(all);
      ignoreRefusal(() => work(files));
      return snapshot;
    });
  }

  /** Reloads the files for a new tree. An unchanged file keeps its array, so memoized readers do not parse it again. */
  async reload(tree: TreeIndex): Promise<SourceFiles> {
    const next = new SourceFiles(this.client, tree);
    const paths = [...this.#loaded.keys()].filter((path) => tree.byPath.has(path));
    await next.#fetch(paths, this.#loaded);
    return next;
  }

  has(path: string): boolean {
    return this.files.list(parentOf(path)).includes(nameOf(path));
  }

  /** Applies an edit optimistically, before the project has it. Undefined bytes delete the file. */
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

  /** An unreadable file counts as missing. Its own tab reports the error. */
  async #fetch(paths: string[], known: ReadonlyMap<string, Loaded>): Promise<void> {
    const versions = await this.client.enqueue('versions', { paths });
    const stale = paths.filter(
      (path, index) => !known.get(path)?.bytes || known.get(path)?.version !== versions[index],
    );
    const fresh = await this.#readAll(stale);
    for (const [index, path] of paths.entries()) {
      const old = known.get(path)?.bytes;
      const bytes = fresh.has(path) ? fresh.get(path) : old;
      const isUnchanged = bytes && old && bytes !== old && sameBytes(bytes, old);
      this.#loaded.set(path, { version: versions[index], bytes: isUnchanged ? old : bytes });
    }
  }

  /** A track has hundreds of small files, and a request for each would take longer than reading them. */
  async #readAll(paths: readonly string[]): Promise<Map<string, Uint8Array | undefined>> {
    let total = 0;
    const batches = Map.groupBy(paths, (path) =>
      Math.floor((total += this.files.sizeOf?.(path) ?? 0) / BATCH_BYTES),
    );
    const reading = Array.from(batches.values(), async (batch) => {
      const contents = await this.client.call('readMany', { paths: batch }).catch(() => []);
      return batch.map((path, index) => [path, contents[index] ?? undefined] as const);
    });
    return new Map((await Promise.all(reading)).flat());
  }
}
