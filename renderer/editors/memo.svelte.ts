import { untrack } from 'svelte';
import { type Json, sameJson } from '../../core/json-merge';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';

/** Access to an editor's copy of its memo. */
interface Holder<Memo> {
  /** Returns a plain copy that later changes do not affect. */
  get(): Memo;
  set(memo: Memo): void;
  parse(stored: Json): Memo;
}

/**
 * Keeps an editor's memo in step with the project. Only changes are sent, and the project's version is
 * read back, since another page, an edit of the file or an undo may change it too.
 */
export class StoredMemo<Memo extends Json> {
  isLoaded = $state(false);
  /** The memo that the project will have once all pending saves have arrived. */
  #base: Memo;
  /** The queued save, which further changes are merged into. */
  #waiting: { memo: Memo } | undefined;
  /** Counts the editor's changes, so that a read which began before the latest change is discarded. */
  #changes = 0;
  #previews = $state(0);
  /** Increases whenever the project's memo may differ from the editor's. */
  readonly #version = $derived.by(
    () => this.workspace.source.revision + this.workspace.source.memoRevision + this.#previews,
  );
  #isClosed = false;

  /** Must be created in a component, and lives as long as that component. */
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

  /** Makes a change as an undoable step. */
  step(label: string, change: () => void): void {
    this.#save();
    change();
    this.#save(label);
  }

  /** Shows at once a change that the project also makes by itself, such as moving breakpoints as lines are typed. */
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
    // A change made in the meantime triggers another reload.
    if (changes !== this.#changes) return;
    const memo = holder.parse(stored ?? {});
    if (!sameJson(memo, this.#base)) holder.set(memo);
    this.#base = holder.get();
    this.isLoaded = true;
  }
}
