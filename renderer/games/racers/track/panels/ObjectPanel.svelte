<script lang="ts">
  import type { TrackObject } from '../../../../../core/games/racers/map/picking';
  import type { BrickColour } from '../../../../../core/games/racers/track/objects';
  import { toDegrees, toRadians, vectorOf } from '../../../../../core/geometry/vector';
  import { nameOf } from '../../../../../core/paths';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { addNextCheckpoint, deleteSelection, showInFile } from '../commands';
  import type { TrackSession } from '../session';
  import BrickColours from './BrickColours.svelte';

  const NOTES: Partial<Record<TrackObject['layer'], string>> = {
    grid: 'Its paths move with it.',
    checkpoints: 'Its gate moves with it. Checkpoints decide the order of the race, and do not count laps.',
    finish:
      'Laps end here. The grid, checkpoint 0, the paths and the ghost follow it. A line that is painted on the road stays where it is.',
  };

  const { session, object }: { session: TrackSession; object: TrackObject } = $props();
  const { actions, track, options } = $derived(session);
  const { position, heading, layer, file } = $derived(object);
  const brick = $derived(
    layer === 'bricks' ? track.course.bricks[options.layout]?.value.all[object.index] : undefined,
  );

  // The finish line always stands on the floor.
  const axes = $derived(layer === 'finish' ? ['X', 'Y'] : ['X', 'Y', 'Height']);

  function moveTo(axis: number, value: number): void {
    const to = vectorOf(position.with(axis, value));
    actions.moveObject(object, axis === 2 ? to : session.landingOf(object, to), 0);
  }
</script>

<Facts title={object.title}>
  <div class="fields">
    {#each axes as label, axis (label)}
      <NumberField {label} value={position[axis]} onchange={(value: number) => moveTo(axis, value)} />
    {/each}
  </div>
  {#if heading !== undefined}
    <NumberField
      label="Heading from +X"
      unit="°"
      value={toDegrees(heading)}
      onchange={(degrees: number) => actions.moveObject(object, position, toRadians(degrees) - heading)}
    />
  {/if}
  {#if object.resize}
    <NumberField
      label="Radius"
      value={object.radius}
      min={0}
      max={5000}
      onchange={(radius: number) => actions.resizeObject(object, radius)}
    />
  {/if}
  {#if brick}
    <BrickColours
      value={brick.colour}
      onchange={(colour: BrickColour) => actions.recolourBrick(object, colour)}
    />
  {/if}
  {#if NOTES[layer]}
    <p class="muted small">{NOTES[layer]}</p>
  {/if}
  <div class="fields wrap">
    {#if layer === 'checkpoints'}
      <CommandButton command={addNextCheckpoint} look="small" />
    {/if}
    {#if brick ?? layer === 'checkpoints'}
      <CommandButton command={deleteSelection} look="small" />
    {/if}
    <CommandButton command={{ ...showInFile, shortTitle: `Show in ${nameOf(file)}` }} look="small" />
  </div>
</Facts>
