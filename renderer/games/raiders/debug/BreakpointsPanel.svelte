<script lang="ts">
  import { X } from '@lucide/svelte';
  import { claimOf } from '../../../../core/games/raiders/nerp/debug/settings';
  import { REGISTER_COUNT } from '../../../../core/games/raiders/nerp/run/state';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import { breakOnCall } from './panel-commands';
  import type { DebugSession } from './session.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { SavedBreakpoint } from './memo';

  const { session }: { session: DebugSession } = $props();

  const { lines, registers, calls, onOutcome } = $derived(session.memo);

  const toggleIn = <T,>(items: readonly T[], item: T): T[] =>
    items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
  const toggleCall = (name: string) => session.remember({ calls: toggleIn(calls, name) });
  const toggleRegister = (register: number) => session.remember({ registers: toggleIn(registers, register) });
</script>

{#snippet checkbox(label: string, checked: boolean, onchange: () => void)}
  <label><input type="checkbox" {checked} {onchange} />{label}</label>
{/snippet}

<div class="row">
  {@render checkbox('On win or fail', onOutcome, () => session.remember({ onOutcome: !onOutcome }))}
  <span class="muted">On a change of</span>
  {#each { length: REGISTER_COUNT }, register (register)}
    {@render checkbox(`R${register}`, registers.includes(register), () => toggleRegister(register))}
  {/each}
</div>
<div class="row">
  <CommandButton command={breakOnCall} look="small" />
  {#each calls as name (name)}
    <button
      type="button"
      class="button small quiet"
      aria-label="Remove {name}"
      onclick={() => toggleCall(name)}
    >
      {name}
      <X size={12} />
    </button>
  {/each}
</div>
{#each lines.filter(({ line }, index) => line !== lines[index - 1]?.line) as { line, condition, hits, onlyIfFiring } (line)}
  {const [problem] = $derived(claimOf(condition).problems)}
  {const change = (fields: Partial<SavedBreakpoint>) => session.changeBreakpoint(line, fields)}
  <div class="row" role="group" aria-label="Breakpoint on line {line}">
    <strong>Line {line}</strong>
    <LiveInput
      aria-label="Condition"
      placeholder="Condition, such as GetR1 > 3"
      value={condition}
      selectsOnFocus={false}
      oncommit={(text: string) => change({ condition: text })}
    />
    <label>
      Hit count ≥ <LiveInput
        class="count"
        value={String(hits)}
        oncommit={(text: string) => change({ hits: Math.max(1, parseInt(text) || 1) })}
      />
    </label>
    {@render checkbox("Only when the line's action runs", onlyIfFiring, () =>
      change({ onlyIfFiring: !onlyIfFiring }),
    )}
    <IconButton icon={X} label="Remove" onclick={() => session.toggleBreakpoint(line)} />
  </div>
  {#if problem}
    <p role="alert">{problem.message} {problem.remedy} Until then it is ignored.</p>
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
