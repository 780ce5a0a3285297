import type { Files } from '../../core/files';
import type { FilesEdit } from '../../core/formats/loader';
import { edit } from '../commands/edit';
import type { App } from '../state/app.svelte';
import { SourceFiles } from '../state/source-files';
import type { Workspace } from '../state/workspace.svelte';

/** Checks run when the browser is idle, or after 100 ms during playback. */
const whenIdle = (): Promise<IdleDeadline> =>
  new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }));

/** A value loaded from many files. It stays current through undo and outside changes, and shows edits at once. */
export class LiveModel<Value, Issue> {
  value = $state.raw<Value>();
  issues = $state.raw<readonly Issue[]>([]);
  /** The path of the active tab's file. */
  activePath = '';
  #files: SourceFiles;
  /** Counts loads and edits, so that the result of an outdated load is discarded. */
  #generation = 0;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly load: (files: Files, activePath: string) => Value,
    private readonly checksOf: (value: Value) => readonly (() => readonly Issue[])[],
    /** For checks so quick that they need not wait until the browser is idle. */
    private readonly checksAtOnce = false,
  ) {
    this.#files = new SourceFiles(app.client, workspace.tree);
  }

  async refresh(): Promise<void> {
    const generation = ++this.#generation;
    // Until the edits are recorded, the tree may lack a file that one of them added.
    await this.app.waitForEdits();
    if (generation !== this.#generation) return;
    const files = await this.#files.reload(this.workspace.tree);
    const value = await files.run((all) => this.load(all, this.activePath));
    if (generation !== this.#generation) return;
    this.#files = files;
    this.#show(value);
  }

  /** For work that reads other files than those of the value. */
  get files(): SourceFiles {
    return this.#files;
  }

  /** Edits with the same `gesture` id, such as those of one drag, are merged into one undo step. */
  async commit({ label, files }: FilesEdit, gesture?: string): Promise<void> {
    const changes = Array.from(files, ([path, bytes]) => ({ path, bytes }));
    const request = { kind: 'put', label, gesture, files: changes } as const;
    const addsOrRemoves = changes.some(({ path, bytes }) => !bytes || !this.#files.has(path));
    // Show the edit first, since the next one builds on it and may come before the project replies.
    this.#generation++;
    for (const [path, bytes] of files) this.#files.assume(path, bytes);
    this.#show(this.load(this.#files.files, this.activePath));
    const recording = addsOrRemoves ? edit(this.app, request) : this.app.client.enqueue('edit', request);
    await recording.catch(async (thrown: unknown) => {
      await this.refresh();
      throw thrown;
    });
  }

  #show(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    void this.#check(value);
  }

  async #check(value: Value): Promise<void> {
    const issues: Issue[] = [];
    let idle: IdleDeadline | undefined;
    for (const check of this.checksOf(value)) {
      if (!this.checksAtOnce && !idle?.timeRemaining()) idle = await whenIdle();
      if (value !== this.value) return;
      issues.push(...check());
    }
    this.issues = issues;
  }
}
