<script lang="ts">
  import {
    type Margins,
    objectsLost,
    resized,
    sizeError,
    sizeWith,
  } from '../../../../core/games/raiders/editor/resize';
  import { SIZES } from '../../../../core/games/raiders/terrain/grid';
  import { capitalize, parseNumber, plural, typedNumberError } from '../../../../core/units';
  import Modal from '../../../ui/Modal.svelte';
  import type { LevelSession } from './session';

  const SIDES = ['top', 'left', 'right', 'bottom'] as const;
  const RANGE = { min: -SIZES.max, max: SIZES.max, isWhole: true };

  const { session, onclose }: { session: LevelSession; onclose: () => void } = $props();

  const typed = $state({ left: '0', top: '0', right: '0', bottom: '0' });
  const { mission } = $derived(session);
  const numberOf = (side: keyof Margins): number =>
    typedNumberError(typed[side], RANGE) ? 0 : (parseNumber(typed[side]) ?? 0);
  const margins = $derived({
    left: numberOf('left'),
    top: numberOf('top'),
    right: numberOf('right'),
    bottom: numberOf('bottom'),
  });
  const size = $derived(sizeWith(mission.grid, margins));
  const lost = $derived(objectsLost(mission, margins).length);
  const error = $derived(
    SIDES.map((side) => typedNumberError(typed[side], RANGE)).find(Boolean) ?? sizeError(mission.grid, size),
  );

  function submit(): void {
    if (error !== undefined) return;
    if (Object.values(margins).some(Boolean))
      void session.change('Resize the level', (cave) => resized(cave, margins));
    session.clearSelection();
    session.camera.isFitted = true;
    onclose();
  }
</script>

<Modal title="Resize {mission.title}" width={400} action="Resize" {onclose} onsubmit={submit}>
  <p class="muted">
    Type how many cells to add on each side. A negative number crops. New cells are solid rock, and objects
    stay on their cells.
  </p>
  <div class="sides">
    {#each SIDES as side (side)}
      <label class="field" style:grid-area={side}>
        <span class="muted">{capitalize(side)}</span>
        <input
          type="text"
          inputmode="numeric"
          data-autofocus={side === 'top' ? '' : undefined}
          bind:value={typed[side]}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
    {/each}
    <p role="status">
      <span class="muted">{mission.grid.width} × {mission.grid.height} becomes</span><strong>
        {size.width} × {size.height}
      </strong>
    </p>
  </div>
  {#if error !== undefined}
    <p class="error-text" role="alert">{error}</p>
  {:else}
    {#if lost > 0}<p>{plural(lost, 'object')} will be cropped away.</p>{/if}
    {#if Math.max(size.width, size.height) > SIZES.maxTried}
      <p>No known level is over {SIZES.maxTried} cells on a side, so the game may not cope with this one.</p>
    {/if}
  {/if}
</Modal>

<style>
  .sides {
    display: grid;
    grid-template: '. top .' 'left size right' '. bottom .' / 1fr 1.3fr 1fr;
    gap: 8px 12px;
  }

  [role='status'] {
    display: grid;
    grid-area: size;
    align-self: end;
    text-align: center;
  }
</style>
