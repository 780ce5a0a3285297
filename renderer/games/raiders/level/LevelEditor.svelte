<script lang="ts">
  import { untrack } from 'svelte';
  import { parentOf } from '../../../../core/paths';
  import type { EditorProps } from '../../../editors/editor';
  import { useSceneEditor } from '../../../scene/scene-editor.svelte';
  import { MODEL_VIEW } from '../../../scene3d/commands';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { LEVEL } from './commands';
  import GoalBar from './GoalBar.svelte';
  import LevelInspector from './LevelInspector.svelte';
  import LevelView from './LevelView.svelte';
  import { LevelSession } from './session';

  const props: EditorProps = $props();
  const initialProps = untrack(() => props);
  const { tab } = initialProps;
  const [app, workspace] = [useApp(), useWorkspace()];
  const folder = parentOf(tab.path);
  const session = persistentState(
    workspace,
    LevelSession,
    folder,
    () => new LevelSession(app, workspace, folder),
  );
  const mission = $derived(session.model.value?.mission);
  const hasMap = $derived(mission !== undefined && mission.grid.width > 1 && mission.grid.height > 1);
  const damage = $derived(Object.values(mission?.layerFiles ?? {}).find((file) => file?.damage)?.damage);

  const marks = useSceneEditor(initialProps, session, {
    inspector,
    subject: () => session.title,
    get sessions() {
      return hasMap ? [LEVEL.offer(session), MODEL_VIEW.offer(session)] : [];
    },
  });

  // The Levels view opens this one of the maps.
  $effect(() => {
    if (mission?.layerFiles.surface?.path === tab.path)
      [tab.title, tab.companions] = [mission.title, session.paths];
  });
</script>

{#snippet inspector()}
  {#if hasMap}<LevelInspector {session} />{/if}
{/snippet}

{#if hasMap}
  <LevelView {session} {marks} path={tab.path} />
  <GoalBar {session} />
{:else if mission}
  <Empty
    title="No map of this level"
    text={damage
      ? `${damage.message} ${damage.remedy}`
      : 'Open the game folder, or keep the maps of the level together, under names that start with High, Surf and Dugg.'}
  />
{:else}
  <Empty title="Loading…" />
{/if}
