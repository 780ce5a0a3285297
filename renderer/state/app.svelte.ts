import { createContext } from 'svelte';
import type { AppState, Settings, Task, WorkbenchEvent } from '../../core/api';
import { isBackup } from '../../core/archive/junk-files';
import type { PickRequest } from '../../core/host/desktop-api';
import { nameOf, withoutFolders } from '../../core/paths';
import { error, isError, type Outcome, PLEASE_REPORT, type Problem, Refusal } from '../../core/problem';
import { CANCELLED } from '../../core/progress';
import { Queue } from '../../core/queue';
import { plural } from '../../core/units';
import type { Host } from '../host/host';
import { DISCONNECTED } from '../host/socket';
import { Client } from './client';
import type { OpenComparison } from './comparison';
import { type Choice, Dialogs } from './dialogs.svelte';
import { ManualView } from './manual-view.svelte';
import { Toasts } from './toasts.svelte';
import { type OpeningHooks, Workspace } from './workspace.svelte';

export function problemsIn(thrown: unknown): readonly Problem[] {
  if (thrown instanceof Refusal) return thrown.problems;
  reportError(thrown);
  const message = `Brickyard went wrong: ${String(thrown)}`;
  return [error({ code: 'bug', file: '', message, remedy: PLEASE_REPORT })];
}

/** Summarises notes for a toast. A warning gets its file's name, unless the summary has that already. */
function summariseNotes(notes: readonly Problem[], summary: string): string | undefined {
  const warning = notes.find(({ severity }) => severity === 'warning');
  const name = withoutFolders(warning?.file ?? '');
  if (warning) return summary.includes(name) ? warning.message : `${name}: ${warning.message}`;
  const junkFiles = notes.find(({ code }) => code === 'litter');
  if (junkFiles)
    return isBackup(nameOf(junkFiles.file)) ? 'Backup files were left out.' : 'Junk files were left out.';
  if (notes.some(({ code }) => code === 'set-aside')) return "Another program's version was set aside.";
  return notes.some(({ code }) => code === 'replaced') ? 'A copy is kept of what was replaced.' : undefined;
}

/** The hook through which a game takes part in the review before Apply. */
export interface ReviewHooks {
  /** Offers ways round one of the review's problems. Choosing one cancels that Apply. */
  choicesFor?(problem: Problem, app: App): Promise<readonly Choice[]>;
}

/** The page's copy of the workbench's state, plus its own dialogs and toasts. */
export class App {
  readonly client: Client;
  readonly dialogs = new Dialogs();
  readonly toasts = new Toasts();
  readonly manual = new ManualView();
  /** Edits that a job is still working out. Undo and Apply wait for them. */
  readonly slowEdits = new Queue();
  state = $state.raw<AppState>();
  workspace = $state.raw<Workspace>();
  tasks = $state.raw<readonly Task[]>([]);
  isLost = $state(false);
  /** The id of a view that fills the window, in place of the open source or the welcome page. */
  page = $state<string>();

  /** Events are handled in order, since one may have to fetch the tree first. */
  readonly #events = new Queue();
  #lastFolder: string | undefined;
  /** The comparison to show while no source is open. */
  #comparison = $state.raw<OpenComparison>();

  constructor(
    readonly host: Host,
    readonly games: readonly (OpeningHooks & ReviewHooks)[],
  ) {
    this.client = new Client(host);
    host.onLost?.(() => (this.isLost = true));
    host.listen((event) => {
      void this.attempt('The view could not be updated', () =>
        this.#events.run(() => this.#handleEvent(event)),
      );
    });
    void this.attempt('Brickyard could not start', () => this.client.call('state', {}));
  }

  get comparison(): OpenComparison | undefined {
    return this.workspace ? this.workspace.comparison : this.#comparison;
  }

  set comparison(shown: OpenComparison | undefined) {
    this.page = undefined;
    if (this.workspace) this.workspace.comparison = shown;
    else this.#comparison = shown;
  }

  /** Resolves once the page has handled every event received from the workbench. */
  waitForEvents(): Promise<void> {
    return this.#events.idle();
  }

  /** Resolves once the project has every edit made so far, and the page's tree and changes show them. */
  async waitForEdits(): Promise<void> {
    await this.slowEdits.idle();
    await this.client.queue.idle();
    await this.waitForEvents();
  }

  /** Runs work for the user. If the work is refused, a dialog with the title `failure` says why. */
  async attempt(failure: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      const problems = problemsIn(thrown);
      const code = problems[0]?.code;
      if (code === CANCELLED) this.toasts.show({ text: 'Cancelled. Nothing was changed.' });
      else if (code !== DISCONNECTED) void this.dialogs.ask({ title: failure, problems });
    }
  }

  /** Writes a bug to the log, which the report includes. */
  log(thrown: unknown): void {
    const entry = (thrown instanceof Error ? thrown.stack : undefined) ?? String(thrown);
    void this.host.call('log', { entry });
  }

  notify({ summary, notes }: Outcome): void {
    if (notes.some(isError)) {
      void this.dialogs.ask({ title: summary || 'Something went wrong', problems: notes });
      return;
    }
    const showNotes = (): unknown =>
      this.dialogs.ask({ title: 'Good to know', text: summary, problems: notes });
    const action =
      notes.length > 0 ? { label: `Show ${plural(notes.length, 'note')}`, run: showNotes } : undefined;
    const detail = summariseNotes(notes, summary);
    this.toasts.show({ text: detail ? `${summary.replace(/\.?$/, '.')} ${detail}` : summary, action });
  }

  async pick(request: PickRequest): Promise<string[]> {
    const pick = { folder: this.#lastFolder ?? this.state?.source?.folder, ...request };
    const paths = await (this.host.desktop?.request({ kind: 'pick', pick }) ?? this.dialogs.pick(pick));
    // The next picker starts in a chosen output folder, or else in the parent of whatever was chosen.
    const [chosen] = paths;
    this.#lastFolder =
      (request.mayBeNew ? chosen : chosen?.replace(/(?<=[\\/])[^\\/]+$/, '')) ?? this.#lastFolder;
    return paths;
  }

  /** Asks for one file or folder. Returns undefined if the user cancels. */
  async pickOne(mode: PickRequest['mode'], title: string, action: string, more?: Partial<PickRequest>) {
    return (await this.pick({ mode, title, action, ...more }))[0];
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    if (this.state) await this.client.call('saveSettings', { ...this.state.settings, ...change });
  }

  async #handleEvent(event: WorkbenchEvent): Promise<void> {
    if (event.kind === 'state') await this.#setState(event.state);
    else if (event.kind === 'tasks') this.tasks = event.tasks;
    else if (event.kind === 'notice') this.notify(event.outcome);
    else this.workspace?.openFile(event.path);
  }

  async #setState(state: AppState): Promise<void> {
    const { source } = state;
    if (source && source.id === this.workspace?.source.id) await this.workspace.update(source);
    else {
      this.workspace = source && (await Workspace.load(this.client, this.games, source));
      this.page = undefined;
    }
    this.state = state;
  }
}

export const [useApp, provideApp] = createContext<App>();
