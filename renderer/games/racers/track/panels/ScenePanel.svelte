<script lang="ts">
  // What the 3D view shows, and the ways to take it to a 3D program and back.
  import { itemAt } from '../../../../../core/lists';
  import { nameOf } from '../../../../../core/paths';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { MODEL_COMMANDS } from '../../../../scene3d/commands';
  import Outline from '../../../../scene3d/panels/Outline.svelte';
  import SelectionPanel from '../../../../scene3d/panels/SelectionPanel.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import ProblemList from '../../../../ui/lists/ProblemList.svelte';
  import { LAYOUTS } from '../commands';
  import type { TrackSession } from '../session';

  const MAX_PROBLEMS = 5;
  const showIn3d = { ...itemAt(LAYOUTS, 1), shortTitle: 'Show in 3D' };

  const { session }: { session: TrackSession } = $props();
  const problems = $derived(
    session.scenery?.value?.problems.map((problem) => ({ ...problem, file: nameOf(problem.file) })) ?? [],
  );
</script>

<Facts title="To and from Blender">
  <div class="fields wrap">
    {#each MODEL_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
    {#if session.layout === '2d'}
      <CommandButton command={showIn3d} look="small" />
    {/if}
  </div>
</Facts>
{#if session.layout !== '2d'}
  <SelectionPanel view={session.view3d} />
  {#if problems.length > 0}<Facts title="Not drawn as in the game">
      <ProblemList problems={problems.slice(0, MAX_PROBLEMS)} />
    </Facts>{/if}
  <Outline view={session.view3d} />
{/if}
