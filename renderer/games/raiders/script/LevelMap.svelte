<script lang="ts">
  import type { Level } from '../../../../core/games/raiders/level';
  import SceneView from '../../../scene/SceneView.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { LevelScene, LOOK } from './level-scene.svelte';

  const props: { level: Level; lit: readonly number[]; onenlarge: () => void } = $props();
  const session = new LevelScene(useApp(), () => props);
  const { extent } = $derived(session);
</script>

<div style:aspect-ratio={Math.max(1, extent.max[0] / -extent.min[1] - 0.2)}>
  <SceneView {session} kind="Level map" tools={[LOOK]}>
    {#snippet controls()}
      <button type="button" class="button small quiet" onclick={props.onenlarge}>Enlarge</button>
    {/snippet}
  </SceneView>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
  }
</style>
