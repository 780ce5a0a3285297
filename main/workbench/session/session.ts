// One open source. Changes to it are queued; reads are not.
import { parse } from 'node:path';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { EditOutcome, EditRequest, MovedProject, Request, SourceState } from '../../../core/api';
import { fileAt, describePaths, type Plan } from '../../../core/edits/plans';
import { nameOf } from '../../../core/paths';
import { isPictureName } from '../../../core/pictures/picture';
import { isRefusalFor, type Outcome, type Problem, problemsOf } from '../../../core/problem';
import { Queue } from '../../../core/queue';
import type { StepChange } from '../../../core/source/attachments';
import type { TreeEntry } from '../../../core/source/explorer';
import { rewrittenFiles, sizeOf } from '../../../core/source/tree';
import { ABSENT } from '../../../core/source/working-tree';
import { summariseCheck } from '../../../core/verdict';
import { isChangedOutside } from '../../disk/stat';
import type { LocatedFile } from '../../operations/contents';
import type { Direction, Project } from '../../project/project';
import { releaseOwnLocks } from '../../vault/vaults';
import { WORKER_CRASHED } from '../../workers/pool';
import type { Tasks } from '../tasks';
import type { UserData } from '../user-data';
import { deletionWarnings } from './deletions';
import type { Documents } from './documents';
import { History } from './history';
import { followOutsideMoves } from './mark-tracking';
import { OutsideEditor } from './outside-editor';
import { assertInSource, convertIn, planEdit } from './plan-edit';
import { SourceSearch } from './search';
import { describeSource } from './source-state';
import { Watcher } from './watcher';

export interface SessionListener {
  changed(): void;
  notice(outcome: Outcome): void;
  /** Reports a failure of work that no request is waiting for. */
  failed(thrown: unknown): void;
}

/** A page that is open asks for the tree well within this time. */
const PAGE_ASKS_MS = 20;

export class Session {
  /** The project of a moved game, which is offered in place of the open project. */
  movedProject: MovedProject | undefined;
  readonly #queue = new Queue();
  readonly searcher: SourceSearch;
  readonly #history: History;
  readonly #outside: OutsideEditor;
  readonly #watcher = new Watcher(() => this.checkForChanges());
  readonly #treeIsRead = Promise.withResolvers<undefined>();
  #checked: readonly Problem[] = [];
  #revision = 0;
  #treeRevision = 0;
  #memoRevision = 0;
  #isClosed = false;
  #exportsUnderWay = 0;

  constructor(
    readonly id: number,
    readonly documents: Documents,
    private readonly tasks: Tasks,
    private readonly user: UserData,
    private readonly listener: SessionListener,
  ) {
    this.searcher = new SourceSearch(user.indexFor(documents.project.file), documents, tasks);
    this.#history = new History(documents, tasks);
    this.#outside = new OutsideEditor(documents.project, user.outsideFolder, () => this.checkForChanges());
    this.#watcher.watch(documents.scan.folders, documents.source.only);
  }

  get state(): SourceState {
    const { file } = this.documents.project;
    return {
      ...describeSource(this.documents, this.#checked),
      id: this.id,
      revision: this.#revision,
      treeRevision: this.#treeRevision,
      memoRevision: this.#memoRevision,
      projectName: this.user.isUnnamed(file) ? undefined : parse(file).name,
      movedProject: this.movedProject,
    };
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** Holds back queued work until the tree has been sent, so that the page draws it meanwhile. */
  letTreeGoFirst(): void {
    const sent = this.#treeIsRead.promise.then(() => nextTurn());
    void this.#queue.run(() => Promise.race([sent, delay(PAGE_ASKS_MS)]));
  }

  tree(): TreeEntry[] {
    this.#treeIsRead.resolve(undefined);
    const { nodes } = this.documents.trees.working;
    return Array.from(nodes, ([path, node]) => ({ path, kind: node.kind, size: sizeOf(node) }));
  }

  /** This is queued, since an edit that is under way may be moving the same marks. */
  saveMemo({ path, memo, base, label }: Request<'saveMemo'>): Promise<void> {
    return this.#queue.run(() => {
      const { project, trees } = this.documents;
      const known = base ?? project.memos.get(path) ?? null;
      const exists = path === '/' || trees.working.nodes.has(path.replace(/\/$/, ''));
      if (label !== undefined && exists) project.recordMemo(label, path, known, memo);
      else project.transaction(() => project.memos.merge(path, known, memo));
      this.#memoRevision++;
      this.listener.changed();
    });
  }

  /** Starts picking up other programs' changes, to the source and to copies that are being edited outside. */
  checkForChanges(isOwnWrite = false): void {
    if (this.#exportsUnderWay > 0 && !isOwnWrite) return;
    this.refresh(isOwnWrite).catch((thrown: unknown) => {
      if (!isChangedOutside(thrown)) this.listener.failed(thrown);
    });
  }

  refresh(isOwnWrite = false): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#isClosed) return;
      await this.#rescan(isOwnWrite);
      await this.#outside.collect((path, bytes, copy) => this.#importSave(path, bytes, copy));
    });
  }

  read(path: string, offset: number, length: number): Promise<Uint8Array> {
    return this.withFile(path, (file) => this.tasks.pool.run('read', { ...file, offset, length }));
  }

  edit(request: EditRequest): Promise<EditOutcome> {
    return this.enqueue(() => this.#edit(request));
  }

  /** Records a change to the contents of files. Call this from within `enqueue`. */
  async write(plan: Plan, gesture?: string): Promise<void> {
    await this.#record(plan, gesture);
    this.#announce(false);
  }

  step(direction: Direction): Promise<EditOutcome> {
    return this.enqueue(async () => {
      const step = await this.#history.step(direction);
      this.#forgetChecked(step?.results ?? []);
      this.#announce(true);
      const summary = step
        ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.label}`
        : `Nothing to ${direction}.`;
      return { summary, notes: [], results: step?.results ?? [], didChange: step !== undefined };
    });
  }

  /** Queues a change to anything in the project other than edits, such as notes and snapshots. */
  amend(work: (project: Project) => void): Promise<void> {
    return this.#queue.run(() => {
      const { project } = this.documents;
      project.transaction(() => work(project));
      this.#announce(false);
    });
  }

  keepMine(paths: readonly string[]): Promise<void> {
    return this.#queue.run(async () => {
      await this.documents.acceptDisk(paths);
      this.#announce(false);
    });
  }

  /** Reads from the source as it is on disk this moment. */
  afterRescan<T>(read: (documents: Documents) => T): Promise<T> {
    return this.enqueue(async () => {
      await this.#rescan();
      return read(this.documents);
    });
  }

  async check(): Promise<Outcome> {
    const edited = await this.#queue.run(() => this.documents.pendingEdits());
    this.#checked = await this.tasks.run('Checking', 'check', edited);
    this.listener.changed();
    return { summary: summariseCheck(this.state.problems), notes: [] };
  }

  /** Returns the path of a copy for another program to edit. Its saves are imported. */
  async writeCopy(path: string): Promise<string> {
    await this.refresh();
    const bytes = (await this.#editableCopy(path)) ?? (await this.read(path, 0, Infinity));
    return this.#outside.writeCopy(path, bytes, () => this.user.freshFolder('outside'));
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      this.#isClosed = true;
      await this.searcher.close();
      this.#watcher.close();
      this.#outside.close();
      this.documents.project.close();
    });
  }

  async #edit(request: EditRequest): Promise<EditOutcome> {
    const plan = await planEdit(request, this.documents, this.tasks);
    const isInEditor = request.kind === 'write' || request.kind === 'put';
    const changes = await this.#record(plan, isInEditor ? request.gesture : undefined);
    const addsOrRemoves = changes.some(({ before, after }) => [before.state, after.state].includes(ABSENT));
    this.#announce(!isInEditor || addsOrRemoves);
    const didChange = changes.length > 0;
    const summary = didChange ? plan.label : 'Nothing changed.';
    const touched = new Set(changes.map(({ path }) => path));
    const stillSeen = deletionWarnings(this.documents, ({ path }) => touched.has(path));
    return { summary, notes: [...(plan.notes ?? []), ...stillSeen], results: plan.results, didChange };
  }

  async #record(plan: Plan, gesture: string | undefined): Promise<StepChange[]> {
    assertInSource(this.documents.source, plan);
    const changes = await this.#history.record(plan, gesture);
    this.#forgetChecked(changes.map(({ path }) => path));
    return changes;
  }

  /** Drops the last check's problems for files that have been edited since. */
  #forgetChecked(paths: readonly string[]): void {
    const edited = new Set(paths);
    this.#checked = this.#checked.filter(({ file }) => !edited.has(file));
  }

  #editableCopy(path: string): Promise<Uint8Array | undefined> {
    if (!isPictureName(path)) return Promise.resolve(undefined);
    const content = this.documents.fetch(fileAt(this.documents.trees.working.nodes, path));
    return this.tasks.pool.run('editableCopy', { path, content });
  }

  /** A picture that was copied in another form is converted back. If that fails, the save is still kept as it is. */
  async #takeSave(path: string, bytes: Uint8Array): Promise<void> {
    const request = { path, from: { name: nameOf(path), bytes }, keepsAll: true };
    const convert = async () =>
      (await this.#editableCopy(path)) && convertIn(this.documents, this.tasks, request);
    const converted = await convert().catch((thrown: unknown) => void problemsOf(thrown));
    await this.#edit({ kind: 'write', path, bytes: converted?.bytes ?? bytes });
  }

  async #importSave(path: string, bytes: Uint8Array, copy: string): Promise<void> {
    const exists = this.documents.trees.working.nodes.has(path);
    if (exists) await this.#takeSave(path, bytes);
    const summary = exists
      ? `Imported ${nameOf(path)} as the other program saved it.`
      : `${nameOf(path)} has been moved or deleted, so its save stays in ${copy}.`;
    this.listener.notice({ summary, notes: [] });
  }

  async #rescan(isOwnWrite = false): Promise<void> {
    const before = this.documents.scan.tree;
    const shown = this.documents.trees.working.nodes;
    if (!(await this.documents.refresh())) return;
    const rewritten =
      isOwnWrite || this.#exportsUnderWay > 0 ? [] : rewrittenFiles(before, this.documents.scan.tree);
    if (rewritten.length > 0) {
      const summary = `${describePaths(rewritten)} changed on disk, by another program. Your edits are kept.`;
      this.listener.notice({ summary, notes: [] });
    }
    if (!isOwnWrite) followOutsideMoves(this.documents, before);
    await this.#history.followMods();
    this.#checked = [];
    this.#watcher.watch(this.documents.scan.folders, this.documents.source.only);
    // The first comparison with the original comes while the page is drawing, which should not start again.
    this.#announce(this.documents.trees.working.nodes !== shown);
  }

  #announce(treeMayDiffer: boolean): void {
    this.#revision++;
    this.searcher.invalidate();
    if (treeMayDiffer) this.#treeRevision++;
    this.listener.changed();
  }

  /** Queues work. If a file turns out to have changed unnoticed, this rescans and tries once more. */
  enqueue<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#queue.run(async () => {
      try {
        return await work();
      } catch (thrown) {
        if (!isChangedOutside(thrown)) throw thrown;
        await this.#rescan();
        return work();
      }
    });
  }

  /** Queues a write to the game. It is never retried: the user should look at a target that has changed. */
  writeToGame<T>(work: (documents: Documents) => Promise<T>): Promise<T> {
    const written = this.#queue.run(() =>
      this.searcher
        .whilePaused(() => this.#ifPresent(work))
        .catch((thrown: unknown) => {
          if (isRefusalFor(thrown, WORKER_CRASHED)) releaseOwnLocks(this.documents.scan.folders);
          throw thrown;
        }),
    );
    // The reply does not wait for the new files to be scanned, but the next request does.
    this.checkForChanges(true);
    return written;
  }

  /** Runs an output, which may be written into the source. Editing goes on meanwhile. */
  async runOutput<T>(work: () => Promise<T>): Promise<T> {
    this.#exportsUnderWay++;
    try {
      return await work();
    } finally {
      this.checkForChanges(true);
      void this.idle().then(() => this.#exportsUnderWay--);
    }
  }

  /** Like `enqueue`, for work that needs the game to be there. */
  enqueueIfPresent<T>(work: (documents: Documents) => Promise<T>): Promise<T> {
    return this.enqueue(() => this.#ifPresent(work));
  }

  /** Without this check, work on a missing game would blame whichever file it met first. */
  #ifPresent<T>(work: (documents: Documents) => Promise<T>): Promise<T> {
    this.documents.assertPresent();
    return work(this.documents);
  }

  withFile<T>(path: string, read: (file: LocatedFile) => Promise<T>): Promise<T> {
    return this.readWithRetry(() => {
      const { source, trees, fetch } = this.documents;
      return read({ path, content: fetch(fileAt(trees.working.nodes, path)), folder: source.folder });
    });
  }

  /** Runs a read at once. If a file turns out to have changed unnoticed, the read is queued and retried. */
  async readWithRetry<T>(attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (thrown) {
      if (!isChangedOutside(thrown)) throw thrown;
      return this.enqueue(attempt);
    }
  }
}
