import { SvelteMap } from 'svelte/reactivity';

const PAGE_SIZE = 2 ** 16;
const MAX_KEPT = 32;

/** A cache of a file's recently viewed pages, so that memory use does not depend on the file's size. */
export class Pages {
  readonly #loaded = new SvelteMap<number, Uint8Array>();
  #requested: number[] = [];
  #revision = -1;

  constructor(private readonly read: (offset: number, length: number) => Promise<Uint8Array>) {}

  /** Returns undefined until the byte's page has loaded. */
  byteAt(offset: number): number | undefined {
    return this.#loaded.get(Math.floor(offset / PAGE_SIZE))?.[offset % PAGE_SIZE];
  }

  /** Pages of an older revision stay visible until they are replaced, so that nothing flickers. */
  async fetch(offsets: readonly number[], revision: number): Promise<void> {
    if (revision !== this.#revision) [this.#requested, this.#revision] = [[], revision];
    for (const page of offsets.map((offset) => Math.floor(offset / PAGE_SIZE))) {
      if (this.#requested.includes(page)) continue;
      this.#requested = [...this.#requested, page].slice(-MAX_KEPT);
      const bytes = await this.read(page * PAGE_SIZE, PAGE_SIZE);
      if (revision === this.#revision) this.#loaded.set(page, bytes);
    }
    for (const page of this.#loaded.keys()) if (!this.#requested.includes(page)) this.#loaded.delete(page);
  }
}
