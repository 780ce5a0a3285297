<script lang="ts">
  import { untrack } from 'svelte';
  import type { EditorProps } from '../../../editors/editor';
  import { useSceneEditor } from '../../../scene/scene-editor.svelte';
  import { MODEL_VIEW } from '../../../scene3d/commands';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { DESIGN } from './commands';
  import DesignDock from './DesignDock.svelte';
  import DesignInspector from './DesignInspector.svelte';
  import DesignMap from './DesignMap.svelte';
  import { DesignSession } from './session';

  const props: EditorProps = $props();
  const initialProps = untrack(() => props);
  const { tab } = initialProps;
  const [app, workspace] = [useApp(), useWorkspace()];
  const session = persistentState(
    workspace,
    DesignSession,
    tab.path,
    () => new DesignSession(app, workspace, tab.path),
  );
  const { model } = session;
  const isDesign = $derived(model.value?.content !== undefined);

  const marks = useSceneEditor(initialProps, session, {
    inspector,
    get sessions() {
      return isDesign ? [DESIGN.offer(session), MODEL_VIEW.offer(session)] : [];
    },
    undoUnfinished: () => isDesign && session.actions.undoClick(),
  });

  $effect(() => {
    if (isDesign) tab.title = `${session.title} (design)`;
  });
</script>

{#snippet inspector()}
  {#if isDesign}<DesignInspector {session} />{/if}
{/snippet}

{#if isDesign}
  <DesignMap {session} {marks} />
  <DesignDock {session} />
{:else if model.value}
  {const problem = $derived(model.value.problems[0])}
  <Empty title="This design cannot be read" text="{problem?.message ?? ''} {problem?.remedy ?? ''}">
    <button
      type="button"
      class="button"
      onclick={() => workspace.openFile(tab.path, { editor: 'text', place: problem })}
    >
      Open as text
    </button>
  </Empty>
{:else}
  <Empty title="Loading…" />
{/if}
