// One open source. Whatever changes it waits its turn; reading does not.
import { parse } from 'node:path';
import {
  type EditOutcome,
  type EditRequest,
  type FileInfo,
  type MovedProject,
  type Request,
  type Result,
  type SourceState,
  VIEW,
  type View,
} from '../../../core/api';
import { fileAt, naming, type Plan } from '../../../core/edits/plans';
import { nameOf } from '../../../core/paths';
import { isRefusalFor, type Outcome, type Problem } from '../../../core/problem';
import { Queue } from '../../../core/queue';
import type { StepChange } from '../../../core/source/attachments';
import type { TreeEntry } from '../../../core/source/explorer';
import { rewrittenFiles, sizeOf } from '../../../core/source/tree';
import { ABSENT } from '../../../core/source/working-tree';
import { loadVerdict } from '../../../core/verdict';
import { isChangedOutside } from '../../disk/stat';
import type { Named } from '../../operations/contents';
import type { Direction, Project } from '../../project/project';
import { dropOwnLocks } from '../../vault/vaults';
import { WORKER_CRASHED } from '../../workers/pool';
import type { Tasks } from '../tasks';
import type { UserData } from '../user-data';
import { applyChanges } from './apply';
import type { Documents } from './documents';
import { History } from './history';
import { followOutsideMoves } from './mark-tracking';
import { OutsideEditor } from './outside-editor';
import { assertInSource, convertIn, planEdit } from './plan-edit';
import { reviewChanges } from './review';
import { Searching } from './search';
import { describeSource } from './source-state';
import { Watcher } from './watcher';

export interface SessionListener {
  changed(): void;
  notice(outcome: Outcome): void;
  /** Of work that no request is waiting for. */
  failed(thrown: unknown): void;
}

export class Session {
  /** On offer in place of this one's project. */
  movedProject: MovedProject | undefined;
  readonly #queue = new Queue();
  readonly searching: Searching;
  readonly #history: History;
  readonly #outside: OutsideEditor;
  readonly #watcher = new Watcher(() => this.look());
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
    this.searching = new Searching(user.indexFor(documents.project.file), documents, tasks);
    this.#history = new History(documents, tasks);
    this.#outside = new OutsideEditor(documents.project, user.outsideFolder, () => this.look());
    this.#watcher.watch(documents.scan.folders, documents.source.only);
  }

  get state(): SourceState {
    const counters = {
      id: this.id,
      revision: this.#revision,
      treeRevision: this.#treeRevision,
      memoRevision: this.#memoRevision,
    };
    const { file } = this.documents.project;
    const projectName = this.user.isUnnamed(file) ? undefined : parse(file).name;
    return {
      ...describeSource(this.documents, this.#checked),
      ...counters,
      projectName,
      movedProject: this.movedProject,
    };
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

  /** It waits its turn, since an edit that is under way may be moving the same marks. */
  saveMemo({ path, memo, base, label }: Request<'saveMemo'>): Promise<void> {
    return this.#queue.run(() => {
      const { project, workspace } = this.documents;
      const known = base ?? project.memos.get(path) ?? null;
      if (label !== undefined && workspace.working.nodes.has(path))
        project.recordMemo(label, path, known, memo);
      else project.transaction(() => project.memos.merge(path, known, memo));
      this.#memoRevision++;
      this.listener.changed();
    });
  }

  /** Takes in what other programs have done: to the source, and to copies handed out to them. */
  look(isOwnDoing = false): void {
    if (this.#exportsUnderWay > 0 && !isOwnDoing) return;
    this.refresh(isOwnDoing).catch((thrown: unknown) => {
      if (!isChangedOutside(thrown)) this.listener.failed(thrown);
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
    const { folder } = this.documents.source;
    return this.#reading(path, (item) => this.tasks.pool.run('describe', { ...item, folder }));
  }

  read(path: string, offset: number, length: number): Promise<Uint8Array> {
    return this.#reading(path, (item) => this.tasks.pool.run('read', { ...item, offset, length }));
  }

  versions(paths: readonly string[]): string[] {
    const { documents } = this;
    return paths.map((path) => (documents.nodeAt(path)?.kind === 'file' ? documents.versionOf(path) : ''));
  }

  edit(request: EditRequest): Promise<EditOutcome> {
    return this.inTurn(() => this.#edit(request));
  }

  /** For a change to the contents of files, from within `inTurn`. */
  async write(plan: Plan, gesture: string): Promise<void> {
    await this.#record(plan, gesture);
    this.#announce(false);
  }

  async preview(request: Request<'preview'>): Promise<Uint8Array> {
    return (await this.retrying(() => convertIn(this.documents, this.tasks, request))).bytes;
  }

  exportFile(path: string, to: string): Promise<Outcome> {
    const { folder } = this.documents.source;
    return this.#reading(path, (item) =>
      this.tasks.run(`Exporting ${nameOf(path)}`, 'exportFile', { ...item, folder, to }),
    );
  }

  review(): Promise<Problem[]> {
    return this.inTurn(this.#ifPresent(() => reviewChanges(this.documents, this.tasks)));
  }

  step(direction: Direction): Promise<EditOutcome> {
    return this.inTurn(async () => {
      const step = await this.#history.step(direction);
      this.#forgetChecked(step?.results ?? []);
      this.#announce(true);
      const summary = step
        ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.label}`
        : `Nothing to ${direction}.`;
      return { summary, notes: [], results: step?.results ?? [], didChange: step !== undefined };
    });
  }

  /** For what the project holds beside edits. */
  amend(work: (project: Project) => void): Promise<void> {
    return this.#queue.run(() => {
      const { project } = this.documents;
      project.transaction(() => work(project));
      this.#announce(false);
      return Promise.resolve();
    });
  }

  keepMine(paths: readonly string[]): Promise<void> {
    return this.#queue.run(async () => {
      await this.documents.acceptDisk(paths);
      this.#announce(false);
    });
  }

  apply(): Promise<Outcome> {
    return this.writing(() => applyChanges(this.documents, this.tasks));
  }

  previewRestore(): Promise<Result<'previewRestore'>> {
    return this.inTurn(
      this.#ifPresent(() =>
        this.tasks.run('Comparing with the original', 'previewRestore', this.documents.source),
      ),
    );
  }

  restore(): Promise<Outcome> {
    return this.writing(async () => {
      const { summary, notes } = await this.tasks.run(
        'Restoring the original',
        'restore',
        this.documents.source,
      );
      return { summary: `${summary} Your edits stay in the project.`, notes };
    });
  }

  /** Reads from the source as it is on disk this moment. */
  afresh<T>(read: (documents: Documents) => T): Promise<T> {
    return this.inTurn(async () => {
      await this.#rescan();
      return read(this.documents);
    });
  }

  async check(): Promise<Outcome> {
    const edited = await this.#queue.run(() => this.documents.unapplied());
    this.#checked = await this.tasks.run('Checking', 'check', edited);
    this.listener.changed();
    return { summary: loadVerdict(this.state.problems), notes: [] };
  }

  /** Gives the path of a copy, whose saves are taken back in. */
  async handOut(path: string): Promise<string> {
    await this.refresh();
    return this.#outside.handOut(path, await this.read(path, 0, Infinity), () =>
      this.user.freshFolder('outside'),
    );
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      this.#isClosed = true;
      await this.searching.close();
      this.#watcher.close();
      this.#outside.close();
      this.documents.project.close();
    });
  }

  async #edit(request: EditRequest): Promise<EditOutcome> {
    const plan = await planEdit(request, this.documents, this.tasks);
    const isInEditor = request.kind === 'write' || request.kind === 'put';
    const changes = await this.#record(plan, isInEditor ? request.gesture : undefined);
    this.#announce(
      !isInEditor || changes.some(({ before, after }) => before.state === ABSENT || after.state === ABSENT),
    );
    return {
      summary: changes.length > 0 ? plan.label : 'Nothing changed.',
      notes: plan.notes ?? [],
      results: plan.results,
      didChange: changes.length > 0,
    };
  }

  async #record(plan: Plan, gesture: string | undefined): Promise<StepChange[]> {
    assertInSource(this.documents.source, plan);
    const changes = await this.#history.record(plan, gesture);
    this.#forgetChecked(changes.map(({ path }) => path));
    return changes;
  }

  /** What the last check said of a file no longer holds once that is edited. */
  #forgetChecked(paths: readonly string[]): void {
    const edited = new Set(paths);
    this.#checked = this.#checked.filter(({ file }) => !edited.has(file));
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
    const rewritten =
      isOwnDoing || this.#exportsUnderWay > 0 ? [] : rewrittenFiles(before, this.documents.scan.tree);
    if (rewritten.length > 0)
      this.listener.notice({
        summary: `${naming(rewritten)} changed on disk, by another program. Your edits are kept.`,
        notes: [],
      });
    if (!isOwnDoing) followOutsideMoves(this.documents, before);
    await this.#history.followMods();
    this.#checked = [];
    this.#watcher.watch(this.documents.scan.folders, this.documents.source.only);
    this.#announce(true);
  }

  #announce(treeMayDiffer: boolean): void {
    this.#revision++;
    this.searching.changed();
    if (treeMayDiffer) this.#treeRevision++;
    this.listener.changed();
  }

  /** If a file turns out to have changed unnoticed, looks again and tries once more. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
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

  /** Never tried twice: a target that changed meanwhile is for the user to look at. */
  writing<T>(work: () => Promise<T>): Promise<T> {
    const written = this.#queue.run(() =>
      this.searching.whilePaused(this.#ifPresent(work)).catch((thrown: unknown) => {
        if (isRefusalFor(thrown, WORKER_CRASHED)) dropOwnLocks(this.documents.scan.folders);
        throw thrown;
      }),
    );
    // The answer does not wait for the new files to be read, but whatever is asked next does.
    this.look(true);
    return written;
  }

  /** For an output, which may land in the source. Editing goes on meanwhile. */
  async exporting<T>(work: () => Promise<T>): Promise<T> {
    this.#exportsUnderWay++;
    try {
      return await work();
    } finally {
      this.look(true);
      void this.settled().then(() => this.#exportsUnderWay--);
    }
  }

  /** Without its game, the work would blame whichever file it met first. */
  #ifPresent<T>(work: () => Promise<T>): () => Promise<T> {
    return () => {
      this.documents.assertPresent();
      return work();
    };
  }

  #reading<T>(path: string, read: (item: Named) => Promise<T>): Promise<T> {
    const { documents } = this;
    return this.retrying(() =>
      read({ path, content: documents.fetch(fileAt(documents.workspace.working.nodes, path)) }),
    );
  }

  /** For reading: if a file turns out to have changed unnoticed, it is tried again in turn. */
  async retrying<T>(attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (thrown) {
      if (!isChangedOutside(thrown)) throw thrown;
      return this.inTurn(attempt);
    }
  }
}
