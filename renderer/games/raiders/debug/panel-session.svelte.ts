// The panel under a script: which page it shows, and what its Scenario page does.
import { findIn } from '../../../../core/files';
import { isScenario } from '../../../../core/games/raiders/nerp/names';
import { EMPTY_SCENARIO, withScript } from '../../../../core/games/raiders/nerp/run/scenario';
import type { TestResult } from '../../../../core/games/raiders/nerp/run/scenario-test';
import { endingIn, nameOf, parentOf, withExtension } from '../../../../core/paths';
import { edit } from '../../../commands/edit';
import type { App } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { runTest } from './run-test';
import type { ScenarioActions } from './scenario-actions';
import type { DebugSession } from './session.svelte';
import type { SolverSession } from './solver-session.svelte';

export type Page = 'world' | 'calls' | 'breakpoints' | 'scenario' | 'solver';

export class PanelSession {
  page = $state<Page>('world');
  isHex = $state(false);
  readonly jobs: JobRunner;
  readonly scenarioPath: string;
  /** The last result and its debugger, so that the result is dropped when the script or scenario changes. */
  #last = $state.raw<{ engine: unknown; result: TestResult | string }>();

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly scriptPath: string,
    readonly debugging: DebugSession,
    readonly actions: ScenarioActions,
    private readonly solver: SolverSession,
  ) {
    this.jobs = new JobRunner(app.client);
    this.scenarioPath = withExtension(scriptPath, 'scenario');
  }

  get isShown(): boolean {
    const { moment, scenario } = this.debugging;
    return (moment ?? this.solver.asked) !== undefined || scenario.problems.length > 0;
  }

  get result(): TestResult | string | undefined {
    return this.#last?.engine === this.debugging.engine ? this.#last?.result : undefined;
  }

  get isScenarioEmpty(): boolean {
    return this.debugging.memo.scenario === EMPTY_SCENARIO;
  }

  get canSave(): boolean {
    return this.workspace.source.hasFolders;
  }

  /** The scenario files beside the script. */
  get savedScenarios(): string[] {
    return this.workspace.tree
      .children(parentOf(this.scriptPath))
      .map(({ path }) => path)
      .filter(isScenario);
  }

  expectThis(): void {
    const { debugging } = this;
    const line = debugging.expectThis();
    const said = line
      ? `Added "${line}".`
      : 'The script crashes in the first tick, so there is nothing to expect.';
    const isEarlier = line !== undefined && !line.endsWith(` ${debugging.moment?.tick}`);
    const why = isEarlier ? ' Expectations are tested between ticks, and this one ends otherwise.' : '';
    this.#last = { engine: debugging.engine, result: said + why };
    this.page = 'scenario';
  }

  async test(): Promise<void> {
    const { engine, scenario, memo } = this.debugging;
    // The `script` line is appended, so that problems keep their line numbers.
    const scriptLine =
      scenario.value?.script === undefined ? `\n${withScript('', nameOf(this.scriptPath))}` : '';
    this.page = 'scenario';
    const result = await runTest(
      this.jobs,
      this.app,
      this.workspace,
      this.scenarioPath,
      memo.scenario + scriptLine,
    );
    if (result) this.#last = { engine, result };
  }

  askToSave(): void {
    const initial = nameOf(this.scenarioPath);
    const submit = async (typed: string): Promise<void> => {
      const name = endingIn(typed.trim() || initial, 'scenario');
      if (findIn(this.workspace.names, parentOf(this.scriptPath), name) === undefined)
        await this.#write(name);
      // The question waits for this dialog to close.
      else void this.app.attempt('The scenario was not saved', () => this.#writeOver(name));
    };
    const hint = 'It goes beside the script, and is written to disk by Apply.';
    const title = 'Save the scenario as a file';
    this.app.dialogs.prompt({ title, label: 'Name', action: 'Save', initial, hint, submit });
  }

  askToLoad(): void {
    const choices = this.savedScenarios.map((path) => ({
      label: nameOf(path),
      run: () => this.app.attempt('The scenario could not be loaded', () => this.actions.load(path)),
    }));
    this.app.dialogs.show({ kind: 'choice', title: 'Load which scenario in place of this one?', choices });
  }

  async #write(name: string): Promise<void> {
    const text = withScript(this.debugging.memo.scenario, nameOf(this.scriptPath));
    const files = [{ path: name, bytes: new TextEncoder().encode(text.replaceAll('\n', '\r\n')) }];
    await edit(this.app, { kind: 'upload', folder: parentOf(this.scriptPath), files });
    this.workspace.openFile(this.scriptPath);
  }

  async #writeOver(name: string): Promise<void> {
    const text = 'A file of that name is beside the script already.';
    if (await this.app.dialogs.ask({ title: `Replace ${name}?`, text, action: 'Replace' }))
      await this.#write(name);
  }
}
