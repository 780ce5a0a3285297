<script lang="ts">
  import { parseNumber, typedNumberError } from '../../../core/units';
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
    validate={(text: string) => typedNumberError(text, { min, max })}
    oncommit={commit}
  />
</label>
