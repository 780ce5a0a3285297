<script lang="ts">
  import { parseNumber } from '../../../core/units';
  import LiveInput from './LiveInput.svelte';

  interface Props {
    label: string;
    /** None where the things selected differ. */
    value: number | undefined;
    unit?: string;
    least?: number;
    most?: number;
    disabled?: boolean;
    onchange: (value: number) => unknown;
  }

  const { label, value, unit, least = -50_000, most = 50_000, disabled = false, onchange }: Props = $props();
  const shown = $derived(value === undefined ? '' : String(Number(value.toFixed(2))));

  function validate(text: string): string | undefined {
    const typed = parseNumber(text);
    const isSound = typed === undefined || (typed >= least && typed <= most);
    return isSound ? undefined : `Type a number from ${least} to ${most}.`;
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
