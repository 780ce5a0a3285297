<script lang="ts">
  import { SLOTS } from '../../../../../core/games/racers/track/variants';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { toolButton } from '../../../../scene/commands';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { finishDrawing, fromGhost, generate, TOOL_COMMANDS } from '../commands';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { settings, track, tool } = $derived(session);
  const checkpoints = $derived(track.course.checkpoints?.value);
</script>

<Facts title="New path">
  <div class="fields">
    <select aria-label="For" bind:value={settings.slot}>
      {#each SLOTS as slot (slot)}
        <option value={slot}>{session.racerIn(slot)}</option>
      {/each}
    </select>
    <NumberField
      label="Top speed"
      value={settings.topSpeed}
      min={10}
      max={400}
      onchange={(speed: number) => (settings.topSpeed = speed)}
    />
  </div>
  {#if checkpoints && checkpoints.all.length > checkpoints.mainRoute.length && tool !== 'draw'}
    <label class="choice">
      <input type="checkbox" bind:checked={settings.takesBranches} /> Racing line takes shortcuts
    </label>
  {/if}
  <div class="fields wrap">
    {#if tool === 'draw'}
      <CommandButton command={finishDrawing} look="primary small" />
      <CommandButton
        command={toolButton(TOOL_COMMANDS, 'select', 'Cancel')}
        look="small"
        hint="Cancel the new path"
      />
    {:else}
      <CommandButton command={generate} look="small" />
      <CommandButton
        command={toolButton(TOOL_COMMANDS, 'draw', 'Draw')}
        look="small"
        hint="Click along the road to draw a path"
      />
      <CommandButton command={fromGhost} look="small" />
    {/if}
  </div>
  <p class="muted small">The game picks one of a racer's paths at random for each race.</p>
</Facts>
