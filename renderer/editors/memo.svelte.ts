import { untrack } from 'svelte';
import { type Json, sameJson } from '../../core/json-merge';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';

/** How an editor holds its memo. */
interface Holder<Memo> {
  /** A plain copy, which later changes leave alone. */
  get(): Memo;
  set(memo: Memo): void;
  parse(stored: Json): Memo;
}

/**
 * What an editor wants to find again, kept in the project. Only changes are sent, and the project's version is
 * read back, since another page, an edit of the file or an undo may change it too.
 */
export class KeptMemo<Memo extends Json> {
  isLoaded = $state(false);
  /** What the project is known to have, once all that is on its way has arrived. */
  #base: Memo;
  /** The save that waits for its turn. Further changes join it. */
  #waiting: { memo: Memo } | undefined;
  /** Counts the editor's changes, so that an answer which is older than the latest is never shown. */
  #changes = 0;
  #previews = $state(0);
  /** Rises whenever the project's memo may differ from the editor's. */
  readonly #version = $derived.by(
    () => this.workspace.source.revision + this.workspace.source.memoRevision + this.#previews,
  );
  #isClosed = false;

  /** It lives as long as the component that makes it. */
  constructor(
    private readonly workspace: Workspace,
    private readonly app: App,
    private readonly path: string,
    private readonly holder: Holder<Memo>,
  ) {
    this.#base = untrack(() => holder.get());
    $effect(() => this.#save());
    $effect(() => {
      if (this.#version >= 0)
        void app.attempt('The view could not be read', () => untrack(() => this.#reload()));
    });
    $effect(() => () => (this.#isClosed = true));
  }

  /** Makes a change that Undo takes back. */
  step(label: string, change: () => void): void {
    this.#save();
    change();
    this.#save(label);
  }

  /** Shows a change at once that the project makes by itself, as it moves breakpoints when lines are typed. */
  preview(change: () => void): void {
    untrack(() => {
      this.#save();
      change();
      this.#base = this.holder.get();
      this.#waiting = undefined;
      this.#changes++;
      this.#previews++;
    });
  }

  #save(label?: string): void {
    const { app, path } = this;
    const [base, memo] = [this.#base, this.holder.get()];
    if (sameJson(base, memo)) return;
    this.#base = memo;
    this.#changes++;
    if (this.#waiting && label === undefined) {
      this.#waiting.memo = memo;
      return;
    }
    const save = { memo };
    this.#waiting = label === undefined ? save : undefined;
    void app.attempt('Your change could not be saved', () =>
      app.client.queue.run(() => {
        if (this.#waiting === save) this.#waiting = undefined;
        return app.client.call('saveMemo', { source: this.workspace.id, path, memo: save.memo, base, label });
      }),
    );
  }

  async #reload(): Promise<void> {
    const { app, path, holder } = this;
    const changes = this.#changes;
    const stored = await app.client.queue.run(() =>
      this.#isClosed ? undefined : app.client.call('memo', { path }),
    );
    if (this.#isClosed) return;
    this.#save();
    // Whatever has changed meanwhile leads to another reading.
    if (changes !== this.#changes) return;
    const memo = holder.parse(stored ?? {});
    if (!sameJson(memo, this.#base)) holder.set(memo);
    this.#base = holder.get();
    this.isLoaded = true;
  }
}
