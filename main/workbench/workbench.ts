// All that the app can do. It knows no host: each host passes requests in and events out.
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import {
  REQUESTS,
  type AppState,
  type Method,
  type Outcome,
  type Request,
  type Result,
  type WorkbenchEvent,
} from '../../core/api';
import { escapeName } from '../../core/archive/safe-names';
import type { Comparing } from '../../core/history';
import { findByPath, nameOf } from '../../core/paths';
import { error, refuse, type Problem, type Reply } from '../../core/problem';
import { explain } from '../disk/os-errors';
import { statOf } from '../disk/stat';
import type { Installation } from '../installation';
import type { ModRequest } from '../mods/planning';
import type { Compared } from '../operations/diff';
import { asRefusal, DAMAGED_PROJECT } from '../project/schema';
import { Pool } from '../workers/pool';
import { browse, typedPath } from './browse';
import { Desk } from './desk';
import { plainCommand, startGame } from './launching';
import { Library } from './library';
import { exportMod, gameFolderOf } from './modding';
import { compact } from './projects';
import type { Session } from './session';
import { DEMO_GUIDE } from './source-state';
import { Tasks } from './tasks';
import { comparedIn } from './timeline';
import { UserData } from './user-data';
import { Videos } from './videos';

export interface WorkbenchOptions {
  readonly installation: Installation;
  /** The user's data folder. */
  readonly home: string;
  /** Opens a file in the program that the system has for it. */
  launch(file: string): Promise<void>;
}

type Handlers = { readonly [M in Method]: (request: Request<M>) => Result<M> | Promise<Result<M>> };

function problemsOrBug(thrown: unknown, project: string | undefined): readonly Problem[] {
  try {
    return explain(asRefusal(thrown, project ?? ''));
  } catch (bug) {
    console.error(bug);
    const message = `Brickyard went wrong: ${String(bug)}`;
    return [
      error({ code: 'bug', file: '', message, remedy: 'Your edits are in the project. Please report this.' }),
    ];
  }
}

export class Workbench {
  readonly videos = new Videos();
  readonly #listeners = new Set<(event: WorkbenchEvent) => void>();
  readonly #user: UserData;
  readonly #tasks: Tasks;
  readonly #library: Library;
  readonly #desk: Desk;
  /** For the first page to ask, if they came before there was one. */
  #unheard: WorkbenchEvent[] | undefined = [];

  constructor(private readonly options: WorkbenchOptions) {
    this.#user = new UserData(options.home);
    this.#tasks = new Tasks(new Pool(options.installation.worker), (tasks) =>
      this.#emit({ kind: 'tasks', tasks }),
    );
    this.#library = new Library(this.#user, this.#tasks);
    this.#desk = new Desk(this.#user, this.#tasks, {
      changed: () => this.#publish(),
      notice: (outcome) => this.#emit({ kind: 'notice', outcome }),
      failed: (thrown) => this.#report(thrown),
    });
  }

  /** Gives the function that stops listening. */
  listen(listener: (event: WorkbenchEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes a request as it came from a page, unchecked. It never throws. */
  async call(method: unknown, request: unknown): Promise<Reply<unknown>> {
    try {
      const isKnown = typeof method === 'string' && Object.hasOwn(REQUESTS, method);
      const parsed = isKnown ? REQUESTS[method as Method].safeParse(request) : undefined;
      if (!parsed?.success) {
        const message = `The request "${String(method)}" is not understood. ${parsed ? z.prettifyError(parsed.error) : ''}`;
        refuse({ code: 'bad-request', file: '', message, remedy: 'Reload the page.' });
      }
      return { ok: true, value: await this.#handle(method as Method, parsed.data) };
    } catch (thrown) {
      return { ok: false, problems: this.#problemsOf(thrown) };
    }
  }

  async open(address: string): Promise<void> {
    const reveal = await this.#desk.open(address);
    if (reveal !== undefined) this.#reveal(reveal);
  }

  /** Opens what the app was started with, or else what was open last time. A failure is told in the page. */
  async start(address: string | undefined): Promise<void> {
    const { lastOpen } = this.#user.preferences;
    const wanted = address ?? (lastOpen !== undefined && statOf(lastOpen) ? lastOpen : undefined);
    if (wanted !== undefined) await this.open(wanted).catch((thrown: unknown) => this.#report(thrown));
  }

  async close(): Promise<void> {
    await this.#desk.close();
    await this.#tasks.pool.close();
  }

  readonly #handlers: Handlers = {
    state: async () => {
      await this.#desk.settled();
      return this.#greet();
    },
    saveSettings: (settings) => this.#remember({ settings }),
    forget: ({ from }) =>
      this.#remember({ recent: this.#user.preferences.recent.filter((path) => path !== from) }),
    browse: ({ folder }) => browse(folder),
    cancel: ({ task }) => this.#tasks.cancel(task),
    open: ({ from }) => this.open(typedPath(from)),
    openUpload: ({ name, bytes }) => {
      const copy = join(this.#user.freshFolder('dropped'), escapeName(name));
      fs.writeFileSync(copy, bytes);
      return this.open(copy);
    },
    openDemo: async () => {
      const to = join(this.#user.home, 'Demo');
      await this.#tasks.run('Copying the demo', 'demo', { from: this.options.installation.demo, to });
      await this.open(to);
      if (this.#current.view().tabs.length === 0) this.#reveal(DEMO_GUIDE);
    },
    close: async () => {
      await this.#desk.close();
      this.#user.update({ lastOpen: undefined });
    },
    suggestArchiveName: ({ from }) => this.#tasks.pool.run('suggestArchiveName', from),
    pack: ({ from, to }) => this.#tasks.run('Packing', 'pack', { from, to }),

    saveFile: ({ to, bytes }) => this.#tasks.run('Saving', 'saveFile', { to: typedPath(to), bytes }),

    saveFiles: (request) => this.#tasks.run('Saving', 'saveFiles', { ...request, to: typedPath(request.to) }),
    readFile: ({ from }) => this.#tasks.run('Reading', 'readFile', typedPath(from)),

    library: () => this.#library.read(),
    saveLibrary: ({ folders }) => this.#library.keep(folders.map(typedPath)),
    findInputs: (request) => this.#tasks.run('Searching inputs', 'findInputs', request),
    sortReplays: (request) =>
      this.#tasks.run('Copying replays', 'sortReplays', { ...request, to: typedPath(request.to) }),
    zipReplays: (request) =>
      this.#tasks.run('Packing replays', 'zipReplays', { ...request, to: typedPath(request.to) }),
    exportDataset: (request) =>
      this.#tasks.run('Exporting a dataset', 'exportDataset', { ...request, to: typedPath(request.to) }),
    video: ({ from }) => this.videos.offer(from),

    tree: () => this.#current.tree(),
    view: () => this.#current.view(),
    saveView: ({ source, view }) => {
      if (source === this.#session?.id) this.#session.saveView(view);
    },
    memo: ({ path }) => this.#current.documents.project.meta(`memo ${path}`),
    saveMemo: ({ source, path, memo }) => {
      if (source === this.#session?.id) this.#session.documents.project.setMeta(`memo ${path}`, memo);
    },
    refresh: () => this.#session?.refresh(),
    describe: ({ path }) => this.#current.describe(path),
    read: ({ path, offset, length }) => this.#current.read(path, offset, length),
    edit: (request) => this.#current.edit(request),
    versions: ({ paths }) => this.#current.versions(paths),
    tokens: (request) => this.#current.tokens(request),
    type: (request) => this.#current.type(request),
    preview: (request) => this.#current.preview(request),
    search: ({ text }) => this.#current.searching.search(text),
    usedBy: ({ path }) => this.#current.searching.usedBy(path),
    keepMine: ({ paths }) => this.#current.keepMine(paths),
    undo: () => this.#current.step('undo'),
    redo: () => this.#current.step('redo'),
    editOutside: ({ path }) => this.#editOutside(path),
    check: () => this.#current.check(),
    review: () => this.#current.review(),
    apply: () => this.#current.apply(),
    restore: () => this.#current.restore(),
    exportArchive: ({ path, to }) => this.#current.exportArchive(path, to),
    extract: (request) => this.#current.extract({ ...request, to: typedPath(request.to) }),
    exportFile: ({ path, to }) => this.#current.exportFile(path, typedPath(to)),

    timeline: ({ most, path }) => this.#current.documents.project.past.timeline(most, path),
    takeSnapshot: ({ name }) => this.#current.amend(({ past }) => past.takeSnapshot(name)),
    deleteSnapshot: ({ id }) => this.#current.amend(({ past }) => past.deleteSnapshot(id)),
    differences: ({ comparing }) =>
      this.#comparing(comparing, undefined, (compared) =>
        this.#tasks.run('Comparing', 'differences', compared),
      ),
    compared: ({ comparing, path }) =>
      this.#comparing(comparing, path, (compared) =>
        this.#tasks.run('Comparing', 'versions', { compared, path }),
      ),
    comparedTrack: ({ from, path }) => this.#tasks.pool.run('comparedTrack', { from: typedPath(from), path }),
    saveNote: (note) => this.#current.amend(({ notes }) => notes.save(note)),
    deleteNote: ({ id }) => this.#current.amend(({ notes }) => notes.delete(id)),
    saveProjectAs: ({ to }) => this.#desk.saveAs(this.#current, typedPath(to)),
    repoint: ({ to }) => this.#desk.repoint(this.#current, typedPath(to)),
    compact: async ({ keepsSteps }) => {
      const session = this.#current;
      const outcome = await session.inTurn(() =>
        Promise.resolve(compact(session.documents.project, keepsSteps)),
      );
      await session.amend(() => undefined);
      return outcome;
    },

    mods: () => this.#tasks.pool.run('mods', this.#gameFolder),
    previewMods: (request) =>
      this.#tasks.run('Looking at the mods', 'previewMods', this.#modRequest(request)),
    changeMods: async (request) => {
      const asked = this.#modRequest(request);
      const { summary, notes } = await this.#current.writing(() =>
        this.#tasks.run('Rebuilding the game', 'changeMods', asked),
      );
      return { summary, notes };
    },
    exportMod: ({ to, details }) =>
      this.#current.inTurn(() =>
        exportMod(this.#current.documents, this.#tasks, { to: typedPath(to), details }),
      ),
    playCommand: () => this.#playCommand,
    savePlayCommand: ({ command }) =>
      this.#user.update({
        playCommands: {
          ...this.#user.preferences.playCommands,
          [this.#current.documents.source.folder]: plainCommand(command),
        },
      }),
    play: () => startGame(this.#playCommand, this.#current.documents.source.folder),
  };

  #handle<M extends Method>(method: M, request: Request<M>): Result<M> | Promise<Result<M>> {
    return this.#handlers[method](request);
  }

  get #session(): Session | undefined {
    return this.#desk.session;
  }

  get #current(): Session {
    if (this.#session) return this.#session;
    refuse({
      code: 'nothing-open',
      file: '',
      message: 'Nothing is open.',
      remedy: 'Open an archive or a folder.',
    });
  }

  get #gameFolder(): string {
    return gameFolderOf(this.#current.documents);
  }

  get #playCommand(): string {
    return this.#user.preferences.playCommands[this.#current.documents.source.folder] ?? '';
  }

  #modRequest({ change, winners }: Request<'changeMods'>): ModRequest {
    return {
      folder: this.#gameFolder,
      winners,
      change: change.kind === 'install' ? { ...change, from: typedPath(change.from) } : change,
    };
  }

  #comparing<T>(
    comparing: Comparing,
    only: string | undefined,
    work: (compared: Compared) => Promise<T>,
  ): Promise<T> {
    if (comparing.kind === 'disk')
      return work({ ...comparing, before: typedPath(comparing.before), after: typedPath(comparing.after) });
    const session = this.#current;
    return session.inTurn(() => work(comparedIn(session.documents, comparing, only)));
  }

  get #state(): AppState {
    const { recent, settings } = this.#user.preferences;
    return { source: this.#session?.state, recent, settings };
  }

  #reveal(path: string): void {
    const entry = findByPath(this.#current.tree(), path);
    if (entry && entry.kind !== 'archive') this.#emit({ kind: 'reveal', path: entry.path });
  }

  #greet(): AppState {
    const unheard = this.#unheard ?? [];
    this.#unheard = undefined;
    this.#publish();
    for (const event of unheard) this.#emit(event);
    return this.#state;
  }

  async #editOutside(path: string): Promise<Outcome> {
    await this.options.launch(await this.#current.handOut(path));
    return { summary: `Opened a copy of ${nameOf(path)}. Each save there is taken in here.`, notes: [] };
  }

  #remember(change: Parameters<UserData['update']>[0]): void {
    this.#user.update(change);
    this.#publish();
  }

  #problemsOf(thrown: unknown): readonly Problem[] {
    const problems = problemsOrBug(thrown, this.#session?.documents.project.file);
    if (problems[0]?.code === DAMAGED_PROJECT) this.#desk.mend(problems[0].file);
    return problems;
  }

  #report(thrown: unknown): void {
    this.#emit({ kind: 'notice', outcome: { summary: '', notes: this.#problemsOf(thrown) } });
  }

  #publish(): void {
    this.#emit({ kind: 'state', state: this.#state });
  }

  #emit(event: WorkbenchEvent): void {
    if (this.#unheard && (event.kind === 'notice' || event.kind === 'reveal')) this.#unheard.push(event);
    else for (const listener of this.#listeners) listener(event);
  }
}
