<script lang="ts" generics="Value">
  // A drop-down list under its label.
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, title: string])[];
    value: Value;
    onchange: (value: Value) => unknown;
  }

  const { label, options, value, onchange }: Props = $props();

  function choose({ selectedIndex }: HTMLSelectElement): void {
    const option = options[selectedIndex];
    if (option) onchange(option[0]);
  }
</script>

<label class="field">
  <span class="muted truncate">{label}</span>
  <select
    value={options.findIndex(([own]) => own === value)}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#each options as [, title], index (index)}<option value={index}>{title}</option>{/each}
  </select>
</label>
