<script lang="ts">
  import { parseNumber } from '../../../core/units';
  import LiveInput from './LiveInput.svelte';

  interface Props {
    label: string;
    /** Undefined if the selected objects have different values. */
    value: number | undefined;
    unit?: string;
    min?: number;
    max?: number;
    disabled?: boolean;
    onchange: (value: number) => unknown;
  }

  const { label, value, unit, min = -50_000, max = 50_000, disabled = false, onchange }: Props = $props();
  const shown = $derived(value === undefined ? '' : String(Number(value.toFixed(2))));

  function validate(text: string): string | undefined {
    const typed = parseNumber(text);
    const isValid = typed === undefined || (typed >= min && typed <= max);
    return isValid ? undefined : `Type a number from ${min} to ${max}.`;
  }

  function commit(text: string): void {
    const typed = parseNumber(text);
    if (typed !== undefined) onchange(typed);
  }
</script>

<label class="field">
  <span class="muted truncate">{label}{unit ? `, ${unit}` : ''}</span>
  <LiveInput
    inputmode="decimal"
    placeholder={value === undefined ? '–' : ''}
    data-project-history
    value={shown}
    {disabled}
    {validate}
    oncommit={commit}
  />
</label>
