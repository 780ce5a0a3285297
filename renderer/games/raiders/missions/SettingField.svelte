<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { Mission } from '../../../../core/games/raiders/mission/mission';
  import { ON, optionsOf, type Setting, shownValueOf } from '../../../../core/games/raiders/settings/setting';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import IconButton from '../../../ui/IconButton.svelte';

  const {
    mission,
    setting,
    onchange,
  }: { mission: Mission; setting: Setting; onchange: (typed: string) => unknown } = $props();
  const { kind, label, unit, placeholder, hint, key, error } = $derived(setting);
  const value = $derived(shownValueOf(mission, setting));
  const title = $derived(
    [kind === 'text' && value, hint, `In the config: ${key.join('::')}`].filter(Boolean).join('\n'),
  );
</script>

{#if kind === 'switch'}
  <label class="choice" {title}>
    <input
      type="checkbox"
      checked={value === ON}
      onchange={({ currentTarget }) => onchange(currentTarget.checked ? ON : '')}
    />
    {label}
  </label>
{:else if kind === 'choice'}
  <label class="choice" {title}>
    {label}
    <select {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
      {#each optionsOf(mission, setting) as option, index (index)}
        <option value={option}>{option || (placeholder ?? 'Not set')}</option>
      {/each}
    </select>
  </label>
{:else if kind === 'colour'}
  <div class="choice" {title}>
    <span class="grow">{label}</span>
    {#if value === ''}
      <span class="muted">None</span>
    {:else}
      <IconButton icon={X} label="Remove: {label}" isSmall onclick={() => onchange('')} />
    {/if}
    <input
      type="color"
      class={{ unset: value === '' }}
      aria-label={label}
      value={value || '#808080'}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    />
  </div>
{:else}
  <label class={['field', { number: kind === 'number' }]} {title}>
    <span class={{ muted: kind === 'text' }}>
      {label}{#if unit}<span class="muted">, {unit}</span>{/if}
    </span>
    <LiveInput
      inputmode={kind === 'number' ? 'decimal' : 'text'}
      selectsOnFocus={kind === 'number'}
      data-project-history
      {value}
      {placeholder}
      validate={error}
      oncommit={onchange}
    />
  </label>
{/if}

<style>
  .number {
    grid-template-columns: minmax(0, 1fr) 64px;
    align-items: center;
    gap: 6px;
    font-size: 12px;
    line-height: 1.25;
  }

  .field :global(::placeholder) {
    font-style: italic;
  }

  select {
    width: 124px;
  }

  input[type='checkbox'] {
    flex: none;
  }

  input[type='color'] {
    width: 64px;
    height: 24px;
    padding: 0 2px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .unset::-webkit-color-swatch {
    visibility: hidden;
  }
</style>
