<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour } from '../../core/pictures/picture';
  import Facts from '../ui/Facts.svelte';
  import Swatch from '../ui/Swatch.svelte';

  interface Props {
    titles: readonly (readonly [id: string, title: string])[];
    paints: Readonly<Record<string, Colour | undefined>>;
    hidden: string[];
    children?: Snippet;
  }

  let { titles, paints, hidden = $bindable(), children }: Props = $props();

  const toggle = (id: string): unknown =>
    (hidden = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]);
</script>

<Facts title="Layers">
  <div>
    {#each titles as [id, title] (id)}
      <label class="choice">
        <input type="checkbox" checked={!hidden.includes(id)} onchange={() => toggle(id)} />
        <span>{title}</span>
        {#if paints[id] !== undefined}<Swatch colour={paints[id]} />{/if}
      </label>
    {/each}
  </div>
  {@render children?.()}
</Facts>

<style>
  span {
    flex: 1;
    line-height: 21px;
  }
</style>
