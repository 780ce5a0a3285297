<script lang="ts">
  // The editor of a model, a scene or a car: its toolbar, 3D view, transport bar and inspector.
  import { Box } from '@lucide/svelte';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { nameOf } from '../../core/paths';
  import { isError, sortedBySeverity } from '../../core/problem';
  import { triangleCountOf } from '../../core/scene/scene';
  import { formatTime, plural } from '../../core/units';
  import CommandButton from '../commands/CommandButton.svelte';
  import { keyTarget } from '../commands/editor-keys';
  import type { EditorProps } from '../editors/editor';
  import { watchFiles } from '../editors/live-file.svelte';
  import { TRANSPORT } from '../editors/transport';
  import Transport from '../editors/Transport.svelte';
  import { useApp } from '../state/app.svelte';
  import { forgetState } from '../state/persistent-state.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { exportPicture, MODEL_COMMANDS, MODEL_VIEW } from './commands';
  import { ModelSession } from './model-session.svelte';
  import Outline from './panels/Outline.svelte';
  import SelectionPanel from './panels/SelectionPanel.svelte';
  import ViewControls from './ViewControls.svelte';
  import Viewport3d from './Viewport3d.svelte';

  interface Props extends Pick<EditorProps, 'tab' | 'onfail'> {
    session: ModelSession;
    /** The id of the editor that shows the file as text. */
    textEditor: string;
  }

  const props: Props = $props();
  const { tab, session, onfail, textEditor } = untrack(() => props);
  const [app, workspace] = [useApp(), useWorkspace()];
  const { model, view, playback } = session;
  watchFiles(app, () => [model], onfail);

  const problems = $derived(sortedBySeverity(model.value?.problems ?? []));
  const triangleCount = $derived(triangleCountOf(view.solid.flatMap(({ parts }) => parts)));
  const { animated } = $derived(session);

  function showProblem(): void {
    const [{ file, token } = { file: tab.path }] = problems;
    workspace.openFile(
      file,
      token === undefined ? { editor: file === tab.path ? textEditor : undefined } : { place: { token } },
    );
  }

  onMount(() =>
    workspace.registerEditor(tab, {
      status: () => 'Drag to orbit · right-drag to pan · click a surface for its texture',
      inspector,
      keepsInspector: true,
      sessions: new Map([MODEL_VIEW.offer(session), TRANSPORT.offer(() => playback)]),
      focus: () => keyTarget()?.focus({ preventScroll: true }),
      problems: () => problems,
      supersedes: () => false,
    }),
  );

  // A session holds its models and textures, and a game has hundreds to browse through.
  onDestroy(async () => {
    playback.pause();
    await tick();
    if (!workspace.tabs.shown.some(({ path }) => path === session.path))
      forgetState(workspace, ModelSession, session.path);
  });
</script>

{#snippet inspector()}
  <SelectionPanel {view} />
  <Outline {view} />
{/snippet}

<Toolbar label="Model tools">
  <span class="muted truncate grow summary">
    {#if model.value}{session.title === nameOf(tab.path) ? '' : `${session.title} · `}{plural(
        triangleCount,
        'triangle',
      )}{/if}
  </span>
  {#each MODEL_COMMANDS as command (command.id)}<CommandButton {command} look="quiet small" />{/each}
  <CommandButton command={exportPicture} />
</Toolbar>
{#if problems[0]}
  {const { severity, message, file } = $derived(problems[0])}
  {const more = $derived(problems.length > 1 ? ` Problems lists ${problems.length - 1} more.` : '')}
  <Notice
    {severity}
    text="{file === tab.path ? '' : `${nameOf(file)}: `}{message}{more}"
    action="Show"
    onaction={showProblem}
  />
{/if}
{#if !model.value}
  <Empty title="Loading…" />
{:else if triangleCount === 0}
  <Empty
    icon={Box}
    title="There is nothing to draw"
    text={problems.some(isError) ? undefined : 'This file has no triangles, and places no model.'}
  >
    <button type="button" class="button" onclick={() => workspace.openFile(tab.path, { editor: textEditor })}>
      Show its text
    </button>
  </Empty>
{:else}
  <Viewport3d label="3D view of {session.title}" {view}><ViewControls {view} /></Viewport3d>
  {#if session.duration > 0 || animated}
    <Transport label="Animation" playable={playback} step={10} time={formatTime(playback.ms / 1000)}>
      {#if animated?.rig}
        <span class="clip hstack">
          {#if view.solid.length > 1}<span class="muted">{animated.name}</span>{/if}
          <select
            aria-label="Clip of {animated.name}"
            title="Clip of {animated.name}"
            value={animated.rig.clip?.name ?? ''}
            onchange={({ currentTarget }) => session.playClip(animated, currentTarget.value)}
          >
            <option value="">Rest pose</option>
            {#each animated.rig.clips as { name }, index (index)}<option value={name}>
                {index}: {name}
              </option>{/each}
          </select>
        </span>
      {/if}
    </Transport>
  {/if}
{/if}

<style>
  .clip {
    margin-left: 8px;
  }

  .summary {
    flex-basis: 0;
    padding: 0 8px;
  }
</style>
