<script lang="ts">
  import type { PictureListing } from '../../../core/formats/picture-codec';
  import { nameOf } from '../../../core/paths';
  import { cssColour, hasAlpha, type Picture } from '../../../core/pictures/picture';
  import Facts from '../../ui/Facts.svelte';

  const { picture, listing }: { picture: Picture; listing: PictureListing | undefined } = $props();

  const transparency = $derived.by(() => {
    if (listing?.transparentColour !== undefined)
      return `${nameOf(listing.list)} makes ${cssColour(listing.transparentColour)} transparent.`;
    return hasAlpha(picture) ? 'The picture has an alpha channel.' : undefined;
  });
</script>

{#if picture.indexed}
  <Facts title="Palette">
    <ul aria-label="Palette">
      {#each picture.indexed.palette as colour, index (index)}
        <li style:background={cssColour(colour)} title="{index}: {cssColour(colour)}"></li>
      {/each}
    </ul>
  </Facts>
{/if}
{#if transparency}
  <Facts title="Transparency"><p>{transparency}</p></Facts>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(16, 1fr);
    gap: 1px;
  }

  li {
    height: 10px;
    box-shadow: 0 0 0 0.5px var(--border);
  }
</style>
