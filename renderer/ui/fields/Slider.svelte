<script lang="ts">
  interface Props {
    label: string;
    /** The formatted value. */
    shown: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    oninput: (value: number) => void;
  }

  const { label, shown, value, min, max, step = 1, oninput }: Props = $props();
</script>

<label>
  <span class="muted">{label}</span>
  <span aria-hidden="true">{shown}</span>
  <input
    type="range"
    aria-valuetext={shown}
    {min}
    {max}
    {step}
    {value}
    oninput={({ currentTarget }) => oninput(currentTarget.valueAsNumber)}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  input {
    grid-column: span 2;
  }
</style>
