<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onDestroy, untrack } from 'svelte';
  import { parseScenario } from '../../../../core/games/raiders/nerp/run/scenario';
  import { scriptOf } from '../../../../core/games/raiders/nerp/run/scenario-script';
  import type { TestResult } from '../../../../core/games/raiders/nerp/run/scenario-test';
  import { nameOf } from '../../../../core/paths';
  import { valueOrProblems } from '../../../../core/problem';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import type { EditorProps } from '../../../editors/editor';
  import CodeView from '../../../editors/text/CodeView.svelte';
  import { markProblems } from '../../../editors/text/language';
  import { useApp } from '../../../state/app.svelte';
  import { JobRunner } from '../../../state/job-runner.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { debugScenario, runScenario, SCENARIO } from '../debug/commands';
  import { scenarioToDebug } from '../debug/handover';
  import { runTest } from '../debug/run-test';
  import TestReport from '../debug/TestReport.svelte';

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => props.tab);

  let view = $state.raw<EditorView>();
  let text = $state('');
  let tested = $state.raw<{ text: string; result: TestResult | undefined }>();
  const jobs = new JobRunner(app.client);

  const findScript = (): string => scriptOf(workspace.names, path, parseScenario(path, text));
  const script = $derived(valueOrProblems(findScript));
  const result = $derived(tested?.text === text ? tested.result : undefined);
  const problems = $derived(view ? (result ?? script).problems : []);

  const extensions = [
    EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
    EditorView.updateListener.of(({ state, docChanged }) => {
      if (!docChanged) return;
      text = state.doc.toString();
      jobs.drop();
    }),
  ];

  function attach(created: EditorView): void {
    view = created;
    text = created.state.doc.toString();
  }

  async function run(): Promise<void> {
    tested = { text, result: await runTest(jobs, app, workspace, path, text) };
  }

  async function debug(): Promise<void> {
    await app.waitForEdits();
    workspace.openFile(findScript(), { editor: 'script' });
    if (workspace.tabs.active) scenarioToDebug.set(workspace.tabs.active, path);
  }

  onDestroy(() => jobs.drop());

  $effect(() => {
    const own = problems.filter(({ file }) => file === path);
    view?.dispatch(markProblems(view.state, own));
  });
</script>

<Toolbar label="Scenario">
  <CommandButton command={runScenario} look="quiet" />
  <CommandButton command={debugScenario} look="quiet" />
  {#if view}
    <span class="muted truncate">
      {script.value === undefined ? script.problems[0]?.message : `For ${nameOf(script.value)}`}
    </span>
  {/if}
</Toolbar>
<CodeView
  {...props}
  {extensions}
  onready={attach}
  extras={{ sessions: new Map([SCENARIO.offer({ run, debug })]), problems: () => problems }}
/>
{#if result}
  <section><TestReport {result} {path} /></section>
{/if}

<style>
  span {
    flex: 1;
    padding-left: 8px;
  }

  section {
    flex: none;
    max-height: 40%;
    padding: 10px 14px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--surface-panel);
  }
</style>
