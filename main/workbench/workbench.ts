// Everything that the app can do. It is independent of the host, which passes requests in and events out.
import fs from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import * as z from 'zod';
import { type AppState, loadRequests, type WorkbenchEvent } from '../../core/api';
import { escapeName } from '../../core/archive/safe-names';
import type { Endpoints } from '../../core/endpoint';
import { findByPath } from '../../core/paths';
import {
  truncateProblems,
  error,
  formatProblem,
  PLEASE_REPORT,
  type Problem,
  refuse,
  type Reply,
} from '../../core/problem';
import { explain } from '../disk/os-errors';
import { GAMES } from '../games';
import type { Installation } from '../installation';
import { asRefusal, DAMAGED_PROJECT } from '../project/schema';
import { Pool } from '../workers/pool';
import { typedPath } from './browse';
import { diskHandlers } from './handlers/disk';
import type { Handlers, WorkbenchGame } from './handlers/handlers';
import { modHandlers } from './handlers/mods';
import { projectHandlers } from './handlers/project';
import { sourceHandlers } from './handlers/source';
import { launchEditor } from './launch-editor';
import { aboutThisRun, Log } from './log';
import { SessionManager } from './session-manager';
import { Tasks } from './tasks';
import { UserData } from './user-data';
import { Videos } from './videos';

export interface WorkbenchOptions {
  readonly installation: Installation;
  /** The user's data folder. */
  readonly home: string;
  /** Opens a file in the program that the system has for it. */
  launch(file: string): Promise<void>;
}

function problemsOrBug(thrown: unknown, project: string | undefined, log: Log): readonly Problem[] {
  try {
    return explain(asRefusal(thrown, project ?? ''));
  } catch (bug) {
    console.error(bug);
    log.write(inspect(bug));
    const message = `Brickyard went wrong: ${String(bug)}`;
    return [error({ code: 'bug', file: '', message, remedy: PLEASE_REPORT })];
  }
}

async function loadGames(): Promise<WorkbenchGame[]> {
  const loaded = await Promise.all(GAMES.flatMap((game) => game.loadWorkbench?.() ?? []));
  return loaded.map(({ workbench }) => workbench);
}

export class Workbench {
  readonly videos = new Videos();
  readonly #listeners = new Set<(event: WorkbenchEvent) => void>();
  readonly #user: UserData;
  readonly #tasks: Tasks;
  readonly #log: Log;
  /** Each request's schema and handler, by name. This resolves once the games' code has loaded. */
  readonly #endpoints: Promise<{ requests: Endpoints; handlers: object }>;
  readonly #sessions: SessionManager;
  /** Events from before any page had connected, which are kept for the first page. */
  #queued: WorkbenchEvent[] | undefined = [];

  constructor(private readonly options: WorkbenchOptions) {
    this.#user = new UserData(options.home);
    const pool = new Pool(options.installation.worker, options.home);
    this.#tasks = new Tasks(pool, (tasks) => this.#emit({ kind: 'tasks', tasks }));
    this.#log = new Log(this.#user.logFile);
    this.#log.write('Started.');
    const games = loadGames();
    this.#sessions = new SessionManager(this.#user, this.#tasks, games, {
      changed: () => this.#publish(),
      notice: (outcome) => this.#emit({ kind: 'notice', outcome }),
      failed: (thrown) => this.#report(thrown),
    });
    const parts = { sessions: this.#sessions, tasks: this.#tasks, user: this.#user };
    const shared: Handlers = {
      ...this.#ownHandlers(),
      ...diskHandlers(parts),
      ...sourceHandlers(parts, (file) =>
        launchEditor(file, this.#user.preferences.settings.otherProgram, (copy) => options.launch(copy)),
      ),
      ...projectHandlers(parts),
      ...modHandlers(parts),
    };
    this.#endpoints = Promise.all([loadRequests(), games]).then(([requests, loaded]) => ({
      requests,
      handlers: loaded.reduce((all, game) => ({ ...all, ...game.handlers?.(parts) }), shared),
    }));
  }

  /** Returns a function that stops listening. */
  listen(listener: (event: WorkbenchEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes a request as it came from a page, unchecked. It never throws. */
  async call(method: unknown, request: unknown): Promise<Reply<unknown>> {
    try {
      const { requests, handlers } = await this.#endpoints;
      const name = typeof method === 'string' && Object.hasOwn(requests, method) ? method : '';
      const parsed = requests[name]?.schema.safeParse(request);
      if (!parsed?.success) {
        const message = `The request "${String(method)}" is not understood. ${parsed ? z.prettifyError(parsed.error) : ''}`;
        refuse({ code: 'bad-request', file: '', message, remedy: 'Reload the page.' });
      }
      // Between two projects nothing is open for a moment, which the page cannot know.
      if (!this.#sessions.session && method !== 'cancel') await this.#sessions.idle();
      // `HandlersOf` has matched each handler to its schema.
      const handle = Reflect.get(handlers, name) as (request: unknown) => unknown;
      return { ok: true, value: await handle(parsed.data) };
    } catch (thrown) {
      return { ok: false, problems: this.#problemsOf(thrown) };
    }
  }

  async open(address: string): Promise<void> {
    this.#log.write(`Opening ${address}`);
    const reveal = await this.#sessions.open(address);
    if (reveal !== undefined) this.#reveal(reveal);
  }

  /** Opens what the app was started with, or else what was open last time. A failure is shown in the page. */
  async start(address: string | undefined): Promise<void> {
    const { lastOpen, settings } = this.#user.preferences;
    const reopens = settings.reopensLast && lastOpen !== undefined && this.#sessions.canOpen(lastOpen);
    const wanted = address ?? (reopens ? lastOpen : undefined);
    if (wanted !== undefined) await this.open(wanted).catch((thrown: unknown) => this.#report(thrown));
  }

  async close(): Promise<void> {
    await this.#sessions.close();
    await this.#tasks.pool.close();
  }

  #ownHandlers() {
    return {
      state: async () => {
        // The tree can show while it is still being compared with the original.
        if (this.#sessions.session) this.#publish();
        await this.#sessions.idle();
        return this.#connectPage();
      },
      saveSettings: (settings) => this.#remember({ settings }),
      forget: ({ from }) =>
        this.#remember({ recent: this.#user.preferences.recent.filter((path) => path !== from) }),
      cancel: ({ task }) => this.#tasks.cancel(task),
      runJob: ({ key, title, job, input }) =>
        this.#tasks.runLatest(key, title, { ...job, isPure: true }, input),
      dropJob: ({ key }) => this.#tasks.drop(key),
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
      },
      close: async () => {
        await this.#sessions.close();
        this.#user.update({ lastOpen: undefined });
      },
      video: ({ from }) => this.videos.offer(from),
      log: ({ entry }) => this.#log.write(`In the page: ${entry}`),
      report: () => this.#log.report(),
      about: () => ({ ...aboutThisRun(), dataFolder: this.#user.home }),
    } satisfies Partial<Handlers>;
  }

  get #state(): AppState {
    const { recent, settings } = this.#user.preferences;
    return { source: this.#sessions.session?.state, recent, settings };
  }

  #reveal(path: string): void {
    const entry = findByPath(this.#sessions.current.tree(), path);
    if (entry && entry.kind !== 'archive') this.#emit({ kind: 'reveal', path: entry.path });
  }

  #connectPage(): AppState {
    const queued = this.#queued ?? [];
    this.#queued = undefined;
    this.#publish();
    for (const event of queued) this.#emit(event);
    return this.#state;
  }

  #remember(change: Parameters<UserData['update']>[0]): void {
    this.#user.update(change);
    this.#publish();
  }

  #problemsOf(thrown: unknown): readonly Problem[] {
    const problems = problemsOrBug(thrown, this.#sessions.session?.documents.project.file, this.#log);
    for (const problem of truncateProblems(problems)) this.#log.write(formatProblem(problem));
    if (problems[0]?.code === DAMAGED_PROJECT) this.#sessions.repair(problems[0].file);
    return problems;
  }

  #report(thrown: unknown): void {
    this.#emit({ kind: 'notice', outcome: { summary: '', notes: this.#problemsOf(thrown) } });
  }

  #publish(): void {
    this.#emit({ kind: 'state', state: this.#state });
  }

  #emit(event: WorkbenchEvent): void {
    if (this.#queued && (event.kind === 'notice' || event.kind === 'reveal')) this.#queued.push(event);
    else for (const listener of this.#listeners) listener(event);
  }
}
