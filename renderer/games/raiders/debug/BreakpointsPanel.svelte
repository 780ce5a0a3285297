<script lang="ts">
  import { X } from '@lucide/svelte';
  import { claimOf } from '../../../../core/games/raiders/nerp/debug/settings';
  import { FUNCTIONS, STOP } from '../../../../core/games/raiders/nerp/functions';
  import { REGISTER_COUNT } from '../../../../core/games/raiders/nerp/run/state';
  import { useApp } from '../../../state/app.svelte';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import type { DebugSession } from './session.svelte';

  const { session }: { session: DebugSession } = $props();
  const app = useApp();
  const { lines, registers, calls, onOutcome } = $derived(session.memo);

  const toggled = <T,>(items: readonly T[], item: T): T[] =>
    items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

  function addCall(): void {
    const choices = FUNCTIONS.filter(({ id, name }) => id !== STOP && !calls.includes(name)).map(
      ({ name }) => ({
        label: name,
        run: () => session.remember({ calls: [...calls, name] }),
      }),
    );
    app.dialogs.show({ kind: 'choice', title: 'Stop at calls of which function?', choices });
  }
</script>

<div class="row">
  <label>
    <input type="checkbox" checked={onOutcome} onchange={() => session.remember({ onOutcome: !onOutcome })} /> On
    win or fail
  </label>
  <span class="muted">On a change of</span>
  {#each { length: REGISTER_COUNT }, register (register)}
    <label>
      <input
        type="checkbox"
        checked={registers.includes(register)}
        onchange={() => session.remember({ registers: toggled(registers, register) })}
      />R{register}
    </label>
  {/each}
</div>
<div class="row">
  <button type="button" class="button small" onclick={addCall}>On a call…</button>
  {#each calls as name (name)}
    <button
      type="button"
      class="button small quiet"
      aria-label="Remove {name}"
      onclick={() => session.remember({ calls: toggled(calls, name) })}
    >
      {name}
      <X size={12} />
    </button>
  {/each}
</div>
{#each lines.filter(({ line }, index) => line !== lines[index - 1]?.line) as { line, condition, hits, onlyIfFiring } (line)}
  {const [complaint] = $derived(claimOf(condition).problems)}
  <div class="row" role="group" aria-label="Breakpoint on line {line}">
    <strong>Line {line}</strong>
    <LiveInput
      aria-label="Condition"
      placeholder="Only if, such as GetR1 > 3"
      value={condition}
      selectsOnFocus={false}
      oncommit={(text: string) => session.changeBreakpoint(line, { condition: text })}
    />
    <label>
      From hit <LiveInput
        class="count"
        value={String(hits)}
        oncommit={(text: string) =>
          session.changeBreakpoint(line, { hits: Math.max(1, parseInt(text) || 1) })}
      />
    </label>
    <label>
      <input
        type="checkbox"
        checked={onlyIfFiring}
        onchange={() => session.changeBreakpoint(line, { onlyIfFiring: !onlyIfFiring })}
      /> Only when it fires
    </label>
    <button
      type="button"
      class="button icon small"
      aria-label="Remove"
      onclick={() => session.toggleBreakpoint(line)}
    >
      <X size={14} />
    </button>
  </div>
  {#if complaint}
    <p role="alert">{complaint.message} {complaint.remedy} Until then it is ignored.</p>
  {/if}
{/each}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin-bottom: 6px;
    font-size: 12px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  input {
    margin: 0;
    accent-color: var(--accent);
  }

  .row :global(input[type='text']) {
    width: 220px;
    height: 22px;
  }

  .row :global(input.count) {
    width: 52px;
  }

  p {
    margin-bottom: 6px;
    color: var(--error);
  }
</style>
