<script lang="ts">
  import { decodeText } from '../../../../core/binary/text';
  import { findIn } from '../../../../core/files';
  import { LIMITS } from '../../../../core/limits';
  import { verify } from '../../../../core/nerp/run/expectations';
  import { EMPTY_SCENARIO, withLine, withScript } from '../../../../core/nerp/run/scenario';
  import { Simulation } from '../../../../core/nerp/run/simulation';
  import { endingIn, extensionOf, nameOf, parentOf, withExtension } from '../../../../core/paths';
  import { plural } from '../../../../core/units';
  import { edit, offerUndo } from '../../../commands/editing';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import type { KeptMemo } from '../../memo.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import type { Memo } from './memo';
  import type { DebugSession } from './session.svelte';

  interface Props {
    session: DebugSession;
    model: ScriptModel;
    memo: KeptMemo<Memo>;
  }

  const { session, model, memo }: Props = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const text = $derived(session.memo.scenario);
  const saved = $derived(
    workspace.tree.children(parentOf(model.path)).filter(({ path }) => extensionOf(path) === 'scenario'),
  );
  // A result is forgotten when what it was a result of changes.
  let result = $derived(session.engine ? '' : 'Mend the errors to test it.');

  function expectThis(): void {
    const { tick = 1, world } = session.moment ?? {};
    const outcome = world?.outcome ?? 'playing';
    session.remember({
      scenario: withLine(text, `expect ${outcome} ${outcome === 'playing' ? 'at' : 'by'} tick ${tick}`),
    });
  }

  function test(): void {
    const scenario = session.scenario.value;
    if (!scenario || !model.analysis) return;
    const failures = verify(
      new Simulation(model.analysis.script, model.analysis.level, scenario),
      scenario.expectations,
    );
    result =
      failures.map(({ message }) => message).join(' ') ||
      `Passed: ${plural(scenario.expectations.length, 'expectation')} met.`;
  }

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
    const initial = withExtension(nameOf(model.path), 'scenario');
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

  async function replace(label: string, scenario: string): Promise<void> {
    if (scenario === text) return;
    memo.step(label, () => session.remember({ scenario }));
    await app.client.queue.idle();
    await app.caughtUp();
    if (workspace.source.undo === label) offerUndo(app, label);
  }

  function clear(): void {
    void replace(`Clear the scenario of ${nameOf(model.path)}`, EMPTY_SCENARIO);
  }

  function load(): void {
    async function take(path: string): Promise<void> {
      const bytes = await app.client.call('read', { path, offset: 0, length: LIMITS.textBytes });
      await replace(`Load ${nameOf(path)} as the scenario of ${nameOf(model.path)}`, decodeText(bytes).text);
    }
    const choices = saved.map(({ path }) => ({
      label: nameOf(path),
      run: () => app.attempt('It could not be loaded', () => take(path)),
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
      <button type="button" class="button small" onclick={expectThis}>Expect this</button>
      <button
        type="button"
        class="button small"
        disabled={!session.engine || !session.scenario.value?.expectations.length}
        onclick={test}
      >
        Test
      </button>
      <button type="button" class="button small" disabled={!workspace.source.hasFolders} onclick={save}>
        Save as file…
      </button>
      <button type="button" class="button small" disabled={saved.length === 0} onclick={load}>Load…</button>
      <button type="button" class="button small" disabled={text === EMPTY_SCENARIO} onclick={clear}>
        Clear
      </button>
    </div>
    {#each session.scenario.problems as { line, message, remedy } (line)}
      <p role="alert">Line {line}: {message} {remedy}</p>
    {:else}
      <p role="status" class={{ muted: !result }}>
        {result || 'What you do to the world is written here, and replays exactly.'}
      </p>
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
