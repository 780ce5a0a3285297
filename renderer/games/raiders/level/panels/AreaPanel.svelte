<script lang="ts">
  import { contentsOf, rawValuesOf } from '../../../../../core/games/raiders/drawing/descriptions';
  import { type Area, cellsIn } from '../../../../../core/games/raiders/terrain/areas';
  import { formatPosition, heightAt } from '../../../../../core/games/raiders/terrain/grid';
  import { capitalize } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { applyTool, copy, cut, deleteSelection, paste, TURN_COMMANDS } from '../commands';
  import type { LevelSession } from '../session';

  const { session, area }: { session: LevelSession; area: Area } = $props();

  const { grid } = $derived(session.mission);
  const cell = $derived(area.width * area.height === 1 ? cellsIn(grid, area)[0] : undefined);
</script>

<Facts
  title={cell === undefined
    ? `${area.width} × ${area.height} cells from ${formatPosition(area)}`
    : `Cell ${formatPosition(area)}`}
>
  {#if cell !== undefined}
    <p role="status">{capitalize(contentsOf(grid, cell).join(', '))}, at height {heightAt(grid, cell)}</p>
    <p class="muted small selectable">{rawValuesOf(grid, cell)}</p>
  {/if}
  <div class="hstack buttons">
    {#each [cut, copy, paste, ...TURN_COMMANDS, deleteSelection] as command (command.id)}<CommandButton
        {command}
      />{/each}
  </div>
  {#if session.tool !== 'select'}<div class="fields">
      <CommandButton command={applyTool} look="small" />
    </div>{/if}
</Facts>

<style>
  .buttons {
    flex-wrap: wrap;
    gap: 2px;
    margin: -4px -6px;
  }
</style>
