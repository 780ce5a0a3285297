<script lang="ts">
  import { untrack } from 'svelte';
  import { UNTRIED } from '../../../../core/games/battlefield/build/build';
  import { findLevel } from '../../../../core/games/battlefield/level/folders';
  import { extensionOf, nameOf } from '../../../../core/paths';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import type { EditorProps } from '../../../editors/editor';

  import { useSceneEditor } from '../../../scene/scene-editor.svelte';
  import { MODEL_VIEW } from '../../../scene3d/commands';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { levelTitle } from '../levels';
  import { addBots, NAVMESH } from './commands';
  import NavmeshInspector from './NavmeshInspector.svelte';
  import NavmeshMap from './NavmeshMap.svelte';
  import { NavmeshSession } from './session';

  const props: EditorProps = $props();
  const tab = untrack(() => props.tab);
  const { path } = tab;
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
    {
      inspector,
      get sessions() {
        return [NAVMESH.offer(session), ...(session.view ? [MODEL_VIEW.offer(session)] : [])];
      },
      showsFacts: true,
      undoUnfinished: () => session.undoCorner(),
    },
  );

  const isLevel = $derived(model.value?.level.server !== undefined);
  const revision = $derived(workspace.source.revision);
  $effect(() => {
    // The request changes when the stored options, which name the game, have arrived.
    const { modRequest } = session;
    if (isLevel && revision >= 0)
      untrack(() => void app.attempt('The objects could not be read', () => session.mod.refresh(modRequest)));
  });

  // A level without a navmesh opens by its terrain's script, whose name would say little.
  $effect(() => {
    if (isLevel && extensionOf(path) === 'con') tab.title = levelTitle(workspace, level);
  });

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
        >
          {#if missing.code === 'no-navmesh'}<CommandButton command={addBots} look="small" />{/if}
        </Notice>
      {/if}
    {/snippet}
  </NavmeshMap>
{:else}
  <Empty title="Loading…" />
{/if}
