<script lang="ts">
  import { parseNumber } from '../../core/units';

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

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const typed = parseNumber(field.value);
    const isSound = typed === undefined || (typed >= least && typed <= most);
    field.setCustomValidity(isSound ? '' : `Type a number from ${least} to ${most}.`);
    if (!field.reportValidity()) return;
    // What the edit makes of the number is shown, which may be the same as before.
    field.value = shown;
    if (typed !== undefined) onchange(typed);
  }

  function leave({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    field.setCustomValidity('');
    field.value = shown;
  }
</script>

<label class="field">
  <span class="muted truncate">{label}{unit ? `, ${unit}` : ''}</span>
  <input
    type="text"
    inputmode="decimal"
    placeholder={value === undefined ? '–' : ''}
    data-project-history
    value={shown}
    {disabled}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onchange={commit}
    onblur={leave}
  />
</label>
