<script lang="ts">
  import { findIn } from '../../../../core/files';
  import { isScenario } from '../../../../core/games/raiders/nerp/names';
  import { EMPTY_SCENARIO, withScript } from '../../../../core/games/raiders/nerp/run/scenario';
  import type { TestResult } from '../../../../core/games/raiders/nerp/run/scenario-test';
  import { endingIn, nameOf, parentOf, withExtension } from '../../../../core/paths';
  import { edit } from '../../../commands/edit';
  import { useApp } from '../../../state/app.svelte';
  import { JobRunner } from '../../../state/job-runner.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import { runTest } from './run-test';
  import type { ScenarioActions } from './scenario-actions';
  import type { DebugSession } from './session.svelte';
  import TestReport from './TestReport.svelte';

  interface Props {
    session: DebugSession;
    model: ScriptModel;
    actions: ScenarioActions;
  }

  const { session, model, actions }: Props = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const text = $derived(session.memo.scenario);
  const folder = $derived(parentOf(model.path));
  const saved = $derived(workspace.tree.children(folder).filter(({ path }) => isScenario(path)));
  const path = $derived(withExtension(model.path, 'scenario'));

  /** The last result and its debugger, so that the result is dropped when the script or scenario changes. */
  let last = $state.raw<{ engine: unknown; result: TestResult | string }>();
  const result = $derived(last?.engine === session.engine ? last?.result : undefined);
  const hint = $derived(
    session.engine
      ? 'Values that you change under World are recorded here as a test. Leave in "scenario 1": it is the format version.'
      : 'Fix the errors to test it.',
  );
  const canExpect = $derived(Boolean(session.engine && session.moment) && actions.otherScript === undefined);
  const canTest = $derived(Boolean(session.engine && session.scenario.value?.expectations.length));

  const jobs = new JobRunner(app.client);

  function expectThis(): void {
    const line = session.expectThis();
    const said = line
      ? `Added "${line}".`
      : 'The script crashes in the first tick, so there is nothing to expect.';
    const isEarlier = line !== undefined && !line.endsWith(` ${session.moment?.tick}`);
    const why = isEarlier ? ' Expectations are tested between ticks, and this one ends otherwise.' : '';
    last = { engine: session.engine, result: said + why };
  }

  async function test(): Promise<void> {
    // The `script` line is appended, so that problems keep their line numbers.
    const named =
      session.scenario.value?.script === undefined ? `${text}\n${withScript('', nameOf(model.path))}` : text;
    const { engine } = session;
    const result = await runTest(jobs, app, workspace, path, named);
    if (result) last = { engine, result };
  }

  // A test of another script or scenario is stale.
  $effect(() => session.engine && (() => jobs.drop()));

  async function write(name: string): Promise<void> {
    const bytes = new TextEncoder().encode(withScript(text, nameOf(model.path)).replaceAll('\n', '\r\n'));
    await edit(app, { kind: 'upload', folder, files: [{ path: name, bytes }] });
    workspace.openFile(model.path);
  }

  async function writeOver(name: string): Promise<void> {
    const text = 'A file of that name is beside the script already.';
    if (await app.dialogs.ask({ title: `Replace ${name}?`, text, action: 'Replace' })) await write(name);
  }

  function save(): void {
    async function submit(typed: string): Promise<void> {
      const name = endingIn(typed.trim() || initial, 'scenario');
      if (findIn(workspace.names, folder, name) === undefined) await write(name);
      // The question waits for this dialog to close.
      else void app.attempt('The scenario was not saved', () => writeOver(name));
    }
    const initial = nameOf(path);
    const hint = 'It goes beside the script, and is written to disk by Apply.';
    const prompt = {
      title: 'Save the scenario as a file',
      label: 'Name',
      action: 'Save',
      initial,
      hint,
      submit,
    };
    app.dialogs.show({ kind: 'prompt', prompt });
  }

  function load(): void {
    const choices = saved.map((file) => ({
      label: nameOf(file.path),
      run: () => app.attempt('The scenario could not be loaded', () => actions.load(file.path)),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Load which scenario in place of this one?', choices });
  }
</script>

{#snippet button(label: string, isEnabled: boolean, onclick: () => unknown)}
  <button type="button" class="button small" disabled={!isEnabled} {onclick}>{label}</button>
{/snippet}

<div class="scenario">
  <textarea
    aria-label="Scenario"
    spellcheck="false"
    value={text}
    oninput={({ currentTarget }) => session.remember({ scenario: currentTarget.value })}></textarea>
  <div class="side">
    <div class="buttons">
      {@render button('Expect this outcome', canExpect, expectThis)}
      {@render button('Test', canTest, () => app.attempt('The scenario could not be tested', test))}
      {@render button('Save as file…', workspace.source.hasFolders, save)}
      {@render button('Load…', saved.length > 0, load)}
      {@render button('Clear', text !== EMPTY_SCENARIO, () => actions.clear())}
    </div>
    {#each session.scenario.problems as { line, message, remedy } (line)}
      <p role="alert">Line {line}: {message} {remedy}</p>
    {:else}
      {#if typeof result === 'object'}
        <TestReport {result} {path} />
      {:else}
        <p role="status" class={{ muted: !result }}>{result ?? hint}</p>
      {/if}
    {/each}
  </div>
</div>

<style>
  .scenario {
    display: flex;
    gap: 12px;
    height: 100%;
  }

  textarea {
    flex: 3;
    padding: 4px 8px;
    font: 12px/1.5 var(--font-mono);
    white-space: pre;
    resize: none;
  }

  .side {
    flex: 2;
    overflow-y: auto;
    font-size: 12px;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-bottom: 8px;
  }

  [role='alert'] {
    color: var(--error);
  }
</style>
