<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour } from '../../core/pictures/picture';
  import Facts from '../ui/Facts.svelte';
  import Swatch from '../ui/Swatch.svelte';
  import type { EditedScene } from './edited-scene.svelte';
  import { NOTES_LAYER } from './scene-editor.svelte';
  import { NOTE_COLOUR } from '../../core/drawing/drawing';

  interface Props {
    session: Pick<EditedScene, 'hidden' | 'toggleHidden'>;
    titles: readonly (readonly [id: string, title: string])[];
    swatches: Readonly<Record<string, Colour | undefined>>;
    children?: Snippet;
  }

  const { session, titles, swatches, children }: Props = $props();
</script>

<Facts title="Layers">
  <div>
    {#each [[NOTES_LAYER, 'Notes'], ...titles] as [id, title] (id)}
      {const colour = $derived(id === NOTES_LAYER ? NOTE_COLOUR : swatches[id])}
      <label class="choice">
        <input type="checkbox" checked={!session.hidden.has(id)} onchange={() => session.toggleHidden(id)} />
        <span class="grow">{title}</span>
        {#if colour !== undefined}<Swatch {colour} />{/if}
      </label>
    {/each}
  </div>
  {@render children?.()}
</Facts>

<style>
  span {
    line-height: 21px;
  }
</style>
