<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Level } from '../../../../core/games/raiders/level';
  import { SCENE } from '../../../scene/commands';
  import SceneView from '../../../scene/SceneView.svelte';
  import { useApp } from '../../../state/app.svelte';
  import type { DebugSession } from '../debug/session.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import { LevelScene, PLAY } from './level-scene.svelte';
  import { offerSession, type Sessions } from './offer-session.svelte';

  interface Props {
    level: Level;
    model: ScriptModel;
    debugging: DebugSession;
    sessions: Sessions;
    /** Its own buttons. */
    children?: Snippet;
  }

  const { level, model, debugging, sessions, children }: Props = $props();

  const lit = $derived(
    model.hoveredPointers.length > 0 ? model.hoveredPointers : [...(debugging.moment?.pointers ?? [])],
  );
  const session = new LevelScene(useApp(), () => ({ level, debugging, lit }));
  offerSession(() => sessions, SCENE.offer(session));
  const cell = $derived(session.pointer && session.cellAt(session.pointer));
  const hovered = $derived((level.grid.blockPointers[cell ?? -1] ?? 0) & 0xff);
  const placeable = $derived(
    level.types
      .filter(({ kind }) => kind !== 'camera')
      .toSorted((a, b) => Number(b.kind === 'raider') - Number(a.kind === 'raider')),
  );

  $effect(() => {
    if (hovered === 0) return;
    model.hover([hovered]);
    return () => model.hover([]);
  });
</script>

<SceneView {session} kind="Level map" tools={[PLAY]} controls={children} />
{#if session.isPlayable}
  <select aria-label="What a click on the map does" bind:value={session.placing}>
    <option value={undefined}>Click to dig, drag to move</option>
    {#each placeable as { name, title } (name)}<option value={name}>Click to drop: {title}</option>{/each}
  </select>
{/if}

<style>
  select {
    flex: none;
    width: auto;
    margin: 6px;
  }
</style>
