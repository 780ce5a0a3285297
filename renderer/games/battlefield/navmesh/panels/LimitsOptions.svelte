<script lang="ts">
  import {
    areaOfOutline,
    boundsOfPlaces,
    type Outline,
  } from '../../../../../core/games/battlefield/cutting/outline';
  import { formatArea } from '../../../../../core/games/battlefield/generate/report';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { generate, resetArea } from '../commands';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { limits, shownArea } = $derived(session);

  const KINDS = [
    [false, 'The area'],
    [true, 'A no-go outline'],
  ] as const;

  function lookAt(outline: Outline): void {
    const { minX, minZ, maxX, maxZ } = boundsOfPlaces(outline);
    session.camera.lookAt([(minX + maxX) / 2, (minZ + maxZ) / 2, session.camera.shownHeight], 0);
  }
</script>

<Facts title="Draw">
  <Switcher
    label="What to draw"
    options={KINDS}
    value={session.drawsNoGo}
    onchange={(isNoGo: boolean) => session.drawNoGo(isNoGo)}
  />
  <p class="muted small">
    A generated mesh stays inside the area, and out of every no-go outline. Both are kept in the project.
  </p>
</Facts>
<Facts title="Area">
  <div class="hstack">
    <p class="grow">{formatArea(areaOfOutline(shownArea.outline))}, {shownArea.source}</p>
    {#if limits.area}<CommandButton command={resetArea} look="small" />{/if}
  </div>
</Facts>
{#if limits.noGo.length > 0}
  <Facts title="No-go outlines">
    {#each limits.noGo as outline, index (index)}
      <div class="hstack">
        <button type="button" class="list-row grow" onclick={() => lookAt(outline)}>
          Outline {index + 1}, {formatArea(areaOfOutline(outline))}
        </button>
        <button
          type="button"
          class="button small"
          aria-label="Remove outline {index + 1}"
          onclick={() => session.changeOptions('Remove a no-go outline', ({ noGo }) => noGo.splice(index, 1))}
        >
          Remove
        </button>
      </div>
    {/each}
  </Facts>
{/if}
<Facts title="Then"><div class="fields wrap"><CommandButton command={generate} look="small" /></div></Facts>

<style>
  .hstack {
    gap: 8px;
  }

  .list-row {
    text-align: left;
  }
</style>
