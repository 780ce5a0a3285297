<script lang="ts">
  import { untrack } from 'svelte';
  import { UNTRIED } from '../../../../core/games/battlefield/build/build';
  import { findLevel } from '../../../../core/games/battlefield/level/folders';
  import { nameOf } from '../../../../core/paths';
  import type { EditorProps } from '../../../editors/editor';
  import { useSceneEditor } from '../../../scene/scene-editor.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { NAVMESH } from './commands';
  import NavmeshInspector from './NavmeshInspector.svelte';
  import NavmeshMap from './NavmeshMap.svelte';
  import { NavmeshSession } from './session';

  const props: EditorProps = $props();
  const { path } = untrack(() => props.tab);
  const [app, workspace] = [useApp(), useWorkspace()];

  const level = findLevel(workspace.names, path) ?? path;
  const session = persistentState(
    workspace,
    NavmeshSession,
    level,
    () => new NavmeshSession(app, workspace, level),
  );
  const { model } = session;
  const marks = useSceneEditor(
    untrack(() => props),
    session,
    { inspector, sessions: [NAVMESH.offer(session)], showsFacts: true },
  );

  const [missing] = $derived(model.value?.problems ?? []);
  const isRebuilt = $derived(
    model.value?.navmesh?.value.kind === 'qtr' &&
      workspace.pending.some((change) => change.path === model.value?.navmesh?.path),
  );
</script>

{#snippet inspector()}
  <NavmeshInspector {session} />
  <!-- Not beside the map, which would move under the pointer when the first edit makes this appear. -->
  {#if isRebuilt}
    <Notice text="The pathfinding data is rebuilt with each edit. {UNTRIED}" />
  {/if}
{/snippet}

{#if model.value}
  <NavmeshMap {session} {marks}>
    {#snippet notices()}
      {#if missing}
        <Notice
          severity={missing.severity}
          text="{missing.code === 'no-navmesh' ? '' : `${nameOf(missing.file)}: `}{missing.message}"
        />
      {/if}
    {/snippet}
  </NavmeshMap>
{:else}
  <Empty title="Loading…" />
{/if}
