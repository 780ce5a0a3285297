import type { Files } from '../../core/files';
import { LIMITS } from '../../core/limits';
import type { TreeIndex } from '../../core/source/explorer';
import { filesOf } from '../../core/source/tree-files';
import type { Client } from './client';

/** Lets `core`, which reads synchronously, work on the source from the page. It holds for one state of the tree. */
export class SourceFiles {
  readonly files: Files;
  readonly #loaded = new Map<string, Uint8Array | undefined>();
  readonly #missed = new Set<string>();

  constructor(
    private readonly client: Client,
    { byPath }: TreeIndex,
  ) {
    this.files = filesOf(byPath.keys(), (path) => {
      if (!this.#loaded.has(path) && byPath.get(path)?.kind === 'file') this.#missed.add(path);
      return this.#loaded.get(path);
    });
  }

  /** Does the work again and again, fetching what it asked for in between, until it lacks nothing. */
  async run<T>(work: (files: Files) => T): Promise<T> {
    for (;;) {
      this.#missed.clear();
      const result = work(this.files);
      if (this.#missed.size === 0) return result;
      await Promise.all([...this.#missed].map((path) => this.#fetch(path)));
    }
  }

  /** One that cannot be read counts as missing. Its own tab says why. */
  async #fetch(path: string): Promise<void> {
    const reading = this.client.call('read', { path, offset: 0, length: LIMITS.textBytes });
    this.#loaded.set(path, await reading.catch(() => undefined));
  }
}
