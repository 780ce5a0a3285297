<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { extensionOf, parentOf } from '../../../../core/paths';
  import type { EditorProps } from '../../../editors/editor';
  import { TRANSPORT } from '../../../editors/transport';
  import { useSceneEditor } from '../../../scene/scene-editor.svelte';
  import { MODEL_VIEW } from '../../../scene3d/commands';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { TRACK } from './commands';
  import Dock from './dock/Dock.svelte';
  import { TrackSession } from './session';
  import TrackInspector from './TrackInspector.svelte';
  import TrackMap from './TrackMap.svelte';

  const props: EditorProps = $props();
  const initialProps = untrack(() => props);
  const { tab } = initialProps;
  const { path } = tab;
  const [app, workspace] = [useApp(), useWorkspace()];

  const session = persistentState(
    workspace,
    TrackSession,
    parentOf(path),
    () => new TrackSession(app, workspace, parentOf(path)),
  );
  const { model, playback } = session;
  if (extensionOf(path) === 'rrb') untrack(() => session.activate(path));
  const marks = useSceneEditor(initialProps, session, {
    inspector,
    sessions: [TRACK.offer(session), MODEL_VIEW.offer(session), TRANSPORT.offer(() => playback)],
    undoUnfinished: () => session.undoClick(),
  });

  const unreadable = $derived(
    model.value?.problems.find(({ file, severity }) => file === path && severity === 'error'),
  );

  const showTokens = (): void =>
    workspace.openFile(path, { editor: 'tokens', place: { token: unreadable?.token } });

  $effect(() => {
    if (model.value && extensionOf(path) === 'rab') tab.title = model.value.title;
  });

  onDestroy(() => playback.pause());
</script>

{#snippet inspector()}
  <TrackInspector {session} />
{/snippet}

{#if model.value}
  <TrackMap {session} {marks}>
    {#snippet notices()}
      {#if unreadable}
        <Notice severity="error" text={unreadable.message} action="Open as tokens" onaction={showTokens} />
      {/if}
    {/snippet}
  </TrackMap>
  <Dock {session} />
{:else}
  <Empty title="Loading…" />
{/if}
