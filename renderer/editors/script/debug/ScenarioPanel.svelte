<script lang="ts">
  import { decodeText } from '../../../../core/binary/text';
  import { LIMITS } from '../../../../core/limits';
  import { verify } from '../../../../core/nerp/run/expectations';
  import { EMPTY_SCENARIO, withLine, withScript } from '../../../../core/nerp/run/scenario';
  import { Simulation } from '../../../../core/nerp/run/simulation';
  import { extensionOf, nameOf, parentOf, withExtension } from '../../../../core/paths';
  import { plural } from '../../../../core/units';
  import { edit } from '../../../commands/editing';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import type { DebugSession } from './session.svelte';

  const { session, model }: { session: DebugSession; model: ScriptModel } = $props();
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

  function save(): void {
    async function submit(name: string): Promise<void> {
      const bytes = new TextEncoder().encode(withScript(text, nameOf(model.path)).replaceAll('\n', '\r\n'));
      await edit(app, {
        kind: 'upload',
        folder: parentOf(model.path),
        files: [{ path: withExtension(name.trim(), 'scenario'), bytes }],
      });
      workspace.openFile(model.path);
    }
    const hint = 'It goes beside the script, and is written to disk by Apply.';
    app.dialogs.show({
      kind: 'prompt',
      prompt: {
        title: 'Save the scenario as a file',
        label: 'Name',
        action: 'Save',
        initial: withExtension(nameOf(model.path), 'scenario'),
        hint,
        submit,
      },
    });
  }

  function load(): void {
    async function take(path: string): Promise<void> {
      session.remember({
        scenario: decodeText(await app.client.call('read', { path, offset: 0, length: LIMITS.textBytes }))
          .text,
      });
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
      <button
        type="button"
        class="button small"
        onclick={() => session.remember({ scenario: EMPTY_SCENARIO })}
      >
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
