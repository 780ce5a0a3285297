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
  import { runTest } from './jobs';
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
  const saved = $derived(
    workspace.tree.children(parentOf(model.path)).filter(({ path }) => isScenario(path)),
  );
  const path = $derived(withExtension(model.path, 'scenario'));

  /** With the debugger that it was a result for, since it is forgotten when the script or the scenario changes. */
  let last = $state.raw<{ engine: unknown; result: TestResult | string }>();
  const result = $derived(last?.engine === session.engine ? last?.result : undefined);
  const hint = $derived(
    session.engine
      ? 'What you do to the world is written here, and replays exactly.'
      : 'Mend the errors to test it.',
  );

  const jobs = new JobRunner(app.client);

  function expectThis(): void {
    const line = session.expectThis();
    const said = line ? `Added "${line}".` : 'The first tick faults, so there is nothing to expect.';
    const isEarlier = line !== undefined && !line.endsWith(` ${session.moment?.tick}`);
    const why = isEarlier ? ' Expectations are tested between ticks, and this one ends otherwise.' : '';
    last = { engine: session.engine, result: said + why };
  }

  async function test(): Promise<void> {
    // At the end, so that problems keep their line numbers.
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
    await edit(app, { kind: 'upload', folder: parentOf(model.path), files: [{ path: name, bytes }] });
    workspace.openFile(model.path);
  }

  async function writeOver(name: string): Promise<void> {
    const question = {
      title: `Replace ${name}?`,
      text: 'A file of that name is beside the script already.',
      action: 'Replace',
    };
    if (await app.dialogs.ask(question)) await write(name);
  }

  function save(): void {
    async function submit(typed: string): Promise<void> {
      const name = endingIn(typed.trim() || initial, 'scenario');
      if (findIn(workspace.names, parentOf(model.path), name) === undefined) await write(name);
      // The question waits for this dialog to close.
      else void app.attempt('The scenario was not saved', () => writeOver(name));
    }
    const initial = nameOf(path);
    const hint = 'It goes beside the script, and is written to disk by Apply.';
    app.dialogs.show({
      kind: 'prompt',
      prompt: {
        title: 'Save the scenario as a file',
        label: 'Name',
        action: 'Save',
        initial,
        hint,
        submit,
      },
    });
  }

  function load(): void {
    const choices = saved.map((file) => ({
      label: nameOf(file.path),
      run: () => app.attempt('It could not be loaded', () => actions.load(file.path)),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Load which scenario in place of this one?', choices });
  }
</script>

<div class="scenario">
  <textarea
    aria-label="Scenario"
    spellcheck="false"
    value={text}
    oninput={({ currentTarget }) => session.remember({ scenario: currentTarget.value })}></textarea>
  <div class="side">
    <div class="buttons">
      <button
        type="button"
        class="button small"
        disabled={!session.engine || !session.moment || actions.otherScript !== undefined}
        onclick={expectThis}
      >
        Expect this
      </button>
      <button
        type="button"
        class="button small"
        disabled={!session.engine || !session.scenario.value?.expectations.length}
        onclick={() => app.attempt('It could not be tested', test)}
      >
        Test
      </button>
      <button type="button" class="button small" disabled={!workspace.source.hasFolders} onclick={save}>
        Save as file…
      </button>
      <button type="button" class="button small" disabled={saved.length === 0} onclick={load}>Load…</button>
      <button
        type="button"
        class="button small"
        disabled={text === EMPTY_SCENARIO}
        onclick={() => actions.clear()}
      >
        Clear
      </button>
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
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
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
