// One open source. Whatever changes it waits its turn; reading does not.
import {
  type EditOutcome,
  type EditRequest,
  type FileInfo,
  type Outcome,
  type SourceState,
  VIEW,
  type View,
} from '../../core/api';
import { nameOf } from '../../core/paths';
import { type Problem, Refusal, refuse } from '../../core/problem';
import { Queue } from '../../core/queue';
import { planArchive } from '../../core/source/applying';
import { fileAt, naming } from '../../core/source/editing';
import type { TreeEntry } from '../../core/source/explorer';
import { select } from '../../core/source/selection';
import { mountAt, rewrittenFiles, sizeOf } from '../../core/source/tree';
import { plural } from '../../core/units';
import { CHANGED_OUTSIDE } from '../disk/stat';
import { targetOf } from '../disk/vaults';
import type { Named } from '../operations/contents';
import type { Direction } from '../project/project';
import { applyChanges } from './applying';
import type { Documents } from './documents';
import { History } from './history';
import { OutsideEditor } from './outside-editor';
import { assertInSource, planEdit } from './planning';
import { describeSource } from './source-state';
import type { Tasks } from './tasks';
import { Watcher } from './watcher';

export interface SessionListener {
  changed(): void;
  notice(outcome: Outcome): void;
  /** Of work that no request is waiting for. */
  failed(thrown: unknown): void;
}

const isStale = (thrown: unknown): boolean =>
  thrown instanceof Refusal && thrown.problems[0]?.code === CHANGED_OUTSIDE;

export class Session {
  readonly #queue = new Queue();
  readonly #history: History;
  readonly #outside: OutsideEditor;
  readonly #watcher = new Watcher(() => this.look());
  #checked: readonly Problem[] = [];
  #revision = 0;
  #treeRevision = 0;
  #isClosed = false;

  constructor(
    readonly id: number,
    readonly documents: Documents,
    private readonly tasks: Tasks,
    private readonly listener: SessionListener,
  ) {
    this.#history = new History(documents, tasks);
    this.#outside = new OutsideEditor(documents.project, () => this.look());
    this.#watcher.watch(documents.scan.folders, documents.source.only);
  }

  get state(): SourceState {
    const counters = { id: this.id, revision: this.#revision, treeRevision: this.#treeRevision };
    return { ...describeSource(this.documents, this.#checked), ...counters };
  }

  settled(): Promise<void> {
    return this.#queue.idle();
  }

  tree(): TreeEntry[] {
    return Array.from(this.documents.workspace.working.nodes, ([path, node]) => ({
      path,
      kind: node.kind,
      size: sizeOf(node),
    }));
  }

  view(): View {
    return VIEW.parse(this.documents.project.meta('view') ?? {});
  }

  saveView(view: View): void {
    this.documents.project.setMeta('view', view);
  }

  /** Takes in what other programs have done: to the source, and to copies handed out to them. */
  look(isOwnDoing = false): void {
    this.refresh(isOwnDoing).catch((thrown: unknown) => {
      if (!isStale(thrown)) this.listener.failed(thrown);
    });
  }

  refresh(isOwnDoing = false): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#isClosed) return;
      await this.#rescan(isOwnDoing);
      await this.#outside.collect((path, bytes, copy) => this.#takeIn(path, bytes, copy));
    });
  }

  describe(path: string): Promise<FileInfo> {
    return this.#reading(path, (item) => this.tasks.pool.run('describe', item));
  }

  read(path: string, offset: number, length: number): Promise<Uint8Array> {
    return this.#reading(path, (item) => this.tasks.pool.run('read', { ...item, offset, length }));
  }

  edit(request: EditRequest): Promise<EditOutcome> {
    return this.#changing(() => this.#edit(request));
  }

  step(direction: Direction): Promise<EditOutcome> {
    return this.#changing(async () => {
      const step = await this.#history.step(direction);
      this.#announce(true);
      const summary = step
        ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.label}`
        : `Nothing to ${direction}.`;
      return { summary, notes: [], results: step?.results ?? [], didChange: step !== undefined };
    });
  }

  keepMine(paths: readonly string[]): Promise<void> {
    return this.#queue.run(async () => {
      this.documents.project.tidy([], paths, this.documents.onDisk);
      await this.documents.edited([]);
      this.#announce(false);
    });
  }

  apply(): Promise<Outcome> {
    return this.#writing(() => applyChanges(this.documents, this.tasks));
  }

  restore(): Promise<Outcome> {
    return this.#writing(async () => {
      const { summary, notes } = await this.tasks.run(
        'Restoring the original',
        'restore',
        this.documents.source,
      );
      return { summary: `${summary} Your edits stay in the project.`, notes };
    });
  }

  async exportArchive(path: string, to: string): Promise<Outcome> {
    const update = await this.#changing(async () => {
      await this.#rescan();
      const { workspace, fetch } = this.documents;
      const mount = mountAt(workspace.working.nodes, path);
      if (!mount)
        refuse({
          code: 'not-an-archive',
          file: path,
          message: 'This is not an open archive.',
          remedy: 'Pick one.',
        });
      if (targetOf(to) === mount.file.path) {
        const remedy = 'Use Apply, which keeps the original, or choose another name.';
        refuse({ code: 'same-file', file: to, message: 'This is the archive that is open.', remedy });
      }
      return planArchive(workspace, mount, fetch);
    });
    return this.tasks.run(`Exporting ${nameOf(path)}`, 'export', { update, to });
  }

  async extract(paths: readonly string[], to: string, overwrite: boolean): Promise<Outcome> {
    const selection = await this.#changing(async () => {
      await this.#rescan();
      return select(this.documents.workspace, paths, this.documents.fetch);
    });
    return this.tasks.run('Extracting', 'extract', { selection, to, overwrite });
  }

  async check(): Promise<Outcome> {
    this.#checked = await this.tasks.run('Checking', 'check', this.documents.source);
    this.listener.changed();
    const { length } = this.state.problems;
    return {
      summary: length === 0 ? 'No problems found.' : `Found ${plural(length, 'problem')}.`,
      notes: [],
    };
  }

  /** Gives the path of a copy, whose saves are taken back in. */
  async handOut(path: string, freshFolder: () => string): Promise<string> {
    await this.refresh();
    return this.#outside.handOut(path, await this.read(path, 0, Infinity), freshFolder);
  }

  close(): Promise<void> {
    return this.#queue.run(() => {
      this.#isClosed = true;
      this.#watcher.close();
      this.#outside.close();
      this.documents.project.close();
    });
  }

  async #edit(request: EditRequest): Promise<EditOutcome> {
    const plan = await planEdit(request, this.documents.workspace, this.tasks);
    assertInSource(this.documents.source, plan);
    const isTyping = request.kind === 'write';
    const changes = await this.#history.record(plan, isTyping ? request.gesture : undefined);
    this.#announce(!isTyping);
    return {
      summary: changes.length > 0 ? plan.label : 'Nothing changed.',
      notes: plan.notes ?? [],
      results: plan.results,
      didChange: changes.length > 0,
    };
  }

  async #takeIn(path: string, bytes: Uint8Array, copy: string): Promise<void> {
    const name = nameOf(path);
    if (this.documents.workspace.working.nodes.has(path)) {
      await this.#edit({ kind: 'write', path, bytes });
      this.listener.notice({ summary: `Took in ${name} as the other program saved it.`, notes: [] });
    } else {
      this.listener.notice({
        summary: `${name} has been moved or deleted, so its save stays in ${copy}.`,
        notes: [],
      });
    }
  }

  async #rescan(isOwnDoing = false): Promise<void> {
    const before = this.documents.scan.tree;
    if (!(await this.documents.refresh())) return;
    const rewritten = isOwnDoing ? [] : rewrittenFiles(before, this.documents.scan.tree);
    if (rewritten.length > 0)
      this.listener.notice({
        summary: `${naming(rewritten)} changed on disk, by another program. Your edits are kept.`,
        notes: [],
      });
    this.#checked = [];
    this.#watcher.watch(this.documents.scan.folders, this.documents.source.only);
    this.#announce(true);
  }

  #announce(treeMayDiffer: boolean): void {
    this.#revision++;
    if (treeMayDiffer) this.#treeRevision++;
    this.listener.changed();
  }

  /** If a file turns out to have changed unnoticed, looks again and tries once more. */
  #changing<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.run(async () => {
      try {
        return await work();
      } catch (thrown) {
        if (!isStale(thrown)) throw thrown;
        await this.#rescan();
        return work();
      }
    });
  }

  /** Never tried twice: a target that changed meanwhile is for the user to look at. */
  #writing(work: () => Promise<Outcome>): Promise<Outcome> {
    const written = this.#queue.run(work);
    // The answer does not wait for the new files to be read, but whatever is asked next does.
    this.look(true);
    return written;
  }

  async #reading<T>(path: string, read: (item: Named) => Promise<T>): Promise<T> {
    const { documents } = this;
    const attempt = (): Promise<T> =>
      read({ path, content: documents.fetch(fileAt(documents.workspace.working.nodes, path)) });
    try {
      return await attempt();
    } catch (thrown) {
      if (!isStale(thrown)) throw thrown;
      return this.#changing(attempt);
    }
  }
}
