<script lang="ts">
  // The map of a script's level, at the size of an editor.
  import { untrack } from 'svelte';
  import { type Level, levelOf } from '../../../../core/games/raiders/level';
  import { describeCell, groundLegend } from '../../../../core/games/raiders/level-drawing';
  import { keyTarget } from '../../../commands/editor-keys';
  import type { EditorProps } from '../../../editors/editor';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { LiveModel } from '../../../editors/live-model.svelte';
  import { SCENE } from '../../../scene/commands';
  import SceneView from '../../../scene/SceneView.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { LevelScene, LOOK } from './level-scene.svelte';

  const NO_LEVEL: Level = { title: '', objects: [], problems: [] };

  const props: EditorProps = $props();
  const { tab, onfail } = untrack(() => props);
  const [app, workspace] = [useApp(), useWorkspace()];

  const model = new LiveModel(app, workspace, levelOf, () => []);
  model.activePath = tab.path;
  watchFiles(app, () => [model], onfail);
  const session = new LevelScene(app, () => ({ level: model.value ?? NO_LEVEL, lit: [] }));
  const hasMap = $derived(session.level.map !== undefined);

  $effect(() => {
    if (!hasMap) return;
    return workspace.registerEditor(tab, {
      get status() {
        return (session.pointer && describeCell(session.level, session.pointer)?.title) ?? '';
      },
      sessions: new Map([SCENE.offer(session)]),
      problems: () => session.level.problems,
      focus: () => keyTarget()?.focus({ preventScroll: true }),
    });
  });
</script>

{#if hasMap}
  {const legend = $derived({ swatches: groundLegend(session.level) })}
  <SceneView {session} kind="Level map" tools={[{ ...LOOK, hover: undefined }]} unit="blocks" {legend} />
{:else if model.value}
  <Empty
    title="No map of this level"
    text={model.value.problems[0]?.message ??
      'Open the game folder, or keep the script beside the Dugg and Surf maps of its level.'}
  />
{:else}
  <Empty title="Loading…" />
{/if}
