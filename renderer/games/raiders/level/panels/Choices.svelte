<script lang="ts">
  // Coloured choices in two columns, of which one is pressed.
  import type { Colour } from '../../../../../core/pictures/picture';
  import Swatch from '../../../../ui/Swatch.svelte';

  interface Props {
    choices: readonly { id: string; title: string; colour: Colour; hint?: string }[];
    chosen: string;
    onchoose: (id: string) => void;
  }

  const { choices, chosen, onchoose }: Props = $props();
</script>

<div>
  {#each choices as { id, title, colour, hint } (id)}
    <button
      type="button"
      class="button quiet small"
      aria-pressed={id === chosen}
      title={hint}
      onclick={() => onchoose(id)}
    >
      <Swatch {colour} /><span class="truncate">{title}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: -4px -6px;
  }

  button {
    justify-content: flex-start;
    min-width: 0;
  }
</style>
