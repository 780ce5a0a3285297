import { untrack } from 'svelte';
import type { EditRequest } from '../../core/api';
import { sameBytes } from '../../core/binary/byte-source';
import type { FrameSplice } from '../../core/marks/shifts';
import type { App } from '../state/app.svelte';

/** A decoded file that stays current through undo and outside changes, and shows its own edits at once. */
export class LiveFile<T> {
  value = $state.raw<T>();
  #bytes: Uint8Array | undefined;
  /** Counts edits, so that a read which began before the latest edit is discarded. */
  #writes = 0;

  constructor(
    private readonly app: App,
    readonly path: string,
    private readonly decode: (bytes: Uint8Array) => T,
  ) {}

  get bytes(): Uint8Array | undefined {
    return this.#bytes;
  }

  /** Returns whether the file has changed. */
  async refresh(): Promise<boolean> {
    const writes = this.#writes;
    const bytes = await this.app.client.readQueued(this.path);
    const isNew = writes === this.#writes && !(this.#bytes && sameBytes(bytes, this.#bytes));
    if (isNew) this.#setBytes(bytes);
    return isNew;
  }

  /** Without a label, the step gets the default one for editing a file. */
  write(bytes: Uint8Array, gesture: string | undefined, label?: string, splices?: FrameSplice[]): void {
    const { app, path } = this;
    this.#writes++;
    this.#setBytes(bytes);
    const request: EditRequest =
      label === undefined
        ? { kind: 'write', path, bytes, gesture }
        : { kind: 'put', label, files: [{ path, bytes, splices }], gesture };
    void app.attempt('Your edit could not be saved', () => app.client.enqueue('edit', request));
  }

  #setBytes(bytes: Uint8Array): void {
    this.value = this.decode(bytes);
    this.#bytes = bytes;
  }
}

/** Refreshes the files at each change of the source, for as long as the calling component lives. */
export function watchFiles(
  app: App,
  files: () => readonly { refresh(): Promise<unknown> }[],
  onfail: (thrown: unknown) => void,
): void {
  const revision = $derived(app.workspace?.source.revision);
  $effect(() => {
    if (revision === undefined) return;
    for (const file of files()) untrack(() => file.refresh()).catch(onfail);
  });
}
