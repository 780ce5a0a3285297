<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, title: string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, title] (title)}
    <button
      type="button"
      class="button quiet small"
      aria-pressed={option === value}
      onclick={() => onchange(option)}
    >
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
</style>
