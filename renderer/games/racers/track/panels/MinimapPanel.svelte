<script lang="ts">
  import { vectorOf } from '../../../../../core/geometry/vector';
  import { nameOf } from '../../../../../core/paths';
  import { type Picture, withTransparentColour } from '../../../../../core/pictures/picture';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Pixels from '../../../../editors/picture/Pixels.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { dragBounds, MINIMAP_COMMANDS, useGeneratedMinimap } from '../commands';
  import type { TrackSession } from '../session';
  import { distinct } from '../../../../../core/lists';

  const SIDE = 104;
  const EDGES = [
    ['West', 'min', 0],
    ['East', 'max', 0],
    ['South', 'min', 1],
    ['North', 'max', 1],
  ] as const;

  const { session }: { session: TrackSession } = $props();
  const { track } = $derived(session);
  const { minimap, ground, manifest } = $derived(track.course);

  const { settings, painted } = $derived(session.minimap);

  const surfaces = $derived(
    distinct(ground?.floors.triangles.map((each) => ground.materialOf(each).name) ?? []),
  );

  function toggle(name: string): void {
    settings.hidden = settings.hidden.includes(name)
      ? settings.hidden.filter((other) => other !== name)
      : [...settings.hidden, name];
  }

  function setEdge(end: 'min' | 'max', axis: number, value: number): void {
    const bounds = minimap.bounds ?? session.extent;
    session.actions.calibrate({ ...bounds, [end]: vectorOf(bounds[end].with(axis, value)) });
  }
</script>

{#snippet preview(title: string, picture: Picture | undefined)}
  <figure>
    {#if picture}
      <Pixels
        picture={withTransparentColour(session.minimap.northUp(picture), minimap.transparentColour ?? 0)}
        scale={SIDE / Math.max(picture.width, picture.height)}
        label="{title} minimap"
      />
    {:else}
      <span class="muted">None</span>
    {/if}
    <figcaption class="muted small">{title}</figcaption>
  </figure>
{/snippet}

<Facts title={nameOf(minimap.path)}>
  <div class="fields wrap">
    {@render preview('Current', minimap.picture)}
    {@render preview('Generated', painted?.picture)}
  </div>
  {#if ground}
    <div class="fields wrap" role="group" aria-label="Surfaces to include">
      {#each surfaces as name (name)}
        <label class="choice">
          <input type="checkbox" checked={!settings.hidden.includes(name)} onchange={() => toggle(name)} />
          {name}
        </label>
      {/each}
    </div>
    <label class="choice">
      <input type="checkbox" bind:checked={settings.isNearPathsOnly} /> Only the floor near paths
    </label>
    <label class="choice">
      <input type="checkbox" bind:checked={settings.fitsBounds} disabled={!manifest} /> Fit the bounds to the floor
    </label>
  {/if}
  <div class="fields wrap">
    <CommandButton command={useGeneratedMinimap} look="primary small" />
    {#each MINIMAP_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
  </div>
  {#if !minimap.isNorthUp}
    <p class="muted small">It is stored south-up, but shown, imported and exported north-up.</p>
  {/if}
  {#if !minimap.listing}
    <p class="muted small">No texture list here names the picture, so the game may not show it.</p>
  {/if}
</Facts>
{#if manifest}
  <Facts title={minimap.bounds ? 'Bounds' : 'Bounds: not calibrated'}>
    <div class="edges">
      {#each EDGES as [label, end, axis] (label)}
        <NumberField
          {label}
          value={minimap.bounds?.[end][axis]}
          onchange={(value: number) => setEdge(end, axis, value)}
        />
      {/each}
    </div>
    <CommandButton command={dragBounds} look="small" isPressed={session.tool === 'bounds' || undefined} />
  </Facts>
{/if}

<style>
  .edges {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  /* The game draws the minimap over the race, and pale floors would be lost on white. */
  figure > :global(div) {
    color-scheme: dark;
  }

  figure {
    display: grid;
    place-items: center;
    gap: 3px;
    min-width: 104px;
    margin: 0;
  }
</style>
