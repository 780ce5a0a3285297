<script lang="ts" generics="Session extends Scene">
  // A map with its toolbar. Pointer and key events go to the current tool.
  import { ImageDown } from '@lucide/svelte';
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Layer } from '../../core/drawing/drawing';
  import { type SwitchCommand, switcherProps } from '../commands/switch-commands';
  import Switcher from '../ui/fields/Switcher.svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { exportPng, fitMap, type ToolCommand } from './commands';
  import Legend from './Legend.svelte';
  import Hint from './Hint.svelte';
  import { type Hovered, isWithin, type PointerHandler, type Tool, type ToolInput } from './tool';
  import Ruler from './Ruler.svelte';
  import { type Layout, type Scene, SELECT } from './scene.svelte';
  import Viewport from './Viewport.svelte';

  interface Props {
    session: Session;
    /** The kind of map, such as "Track". */
    kind: string;
    tools: readonly Tool<Session>[];
    toolCommands?: readonly ToolCommand[];
    /** For a scene that has a 3D view. */
    layoutCommands?: readonly SwitchCommand<Layout>[];
    /** The ruler's unit of length. Without a unit there is no ruler. */
    unit?: string;
    legend?: ComponentProps<typeof Legend>;
    /** Drawn under and over the map, and left out of an exported view. */
    underlays?: readonly Layer[];
    overlays?: readonly Layer[];
    /** Points that show their title when the pointer is near, whichever tool is current. */
    markers?: readonly Hovered[];
    /** Describes the work in progress while the editor is busy. */
    activity?: string;
    /** What is wrong with the edit that is being dragged. */
    warning?: string;
    /** Handles the keys that work with every tool. Returns whether it handled the key. */
    onkey?: (event: KeyboardEvent) => boolean;
    /** The editor's own part of the toolbar, after the tools and before Fit. */
    controls?: Snippet;
    buttons?: Snippet;
    /** Shown between the toolbar and the map. */
    notices?: Snippet;
    /** The scene in 3D, which the session's layout shows beside the map or in its place. */
    view3d?: Snippet<[ToolInput]>;
  }

  /** In pixels. */
  const MARGIN = 22;
  const MARKER_REACH = 8;
  /** In percent of the width that the map and the 3D view share. */
  const MIN_VIEW_SIZE = 20;

  const {
    session,
    kind,
    tools,
    toolCommands = [],
    layoutCommands = [],
    unit,
    legend,
    underlays = [],
    overlays = [],
    markers = [],
    activity,
    warning,
    onkey,
    controls,
    buttons,
    notices,
    view3d,
  }: Props = $props();
  const { app, camera, colours } = $derived(session);
  const tool = $derived(tools.find(({ id }) => id === session.tool));

  let map: HTMLElement;
  let hovered = $state.raw<Hovered>();
  /** The tools of the last two clicks. The first click of a double click may have switched the tool. */
  let clickTools: readonly (string | undefined)[] = [];

  const hoverMark = $derived<Layer>(
    hovered ? [{ kind: 'dots', places: [hovered.place], colour: colours.ink, radius: 6, opacity: 0.5 }] : [],
  );
  const hint = $derived(activity ?? warning ?? hovered?.title ?? tool?.hint);
  const cursor = $derived(
    activity ? 'progress' : hovered && session.tool === SELECT ? 'pointer' : tool?.cursor,
  );

  const handler: PointerHandler = {
    hover(at) {
      session.pointer = at?.place;
      hovered =
        at && (markers.find(({ place }) => isWithin(MARKER_REACH, place, at)) ?? tool?.hover?.(session, at));
    },
    click(at) {
      clickTools = [clickTools[1], session.tool];
      tool?.click?.(session, at);
    },
    doubleClick(at) {
      if (clickTools.every((id) => id === session.tool)) tool?.doubleClick?.(session, at);
    },
    grab(at) {
      hovered = undefined;
      return tool?.grab?.(session, at);
    },
  };

  const input3d = $derived<ToolInput>({
    marks: [hoverMark, session.preview],
    onkey: press,
    ...(tool?.worksIn3d
      ? { handler, cursor, hint: session.layout === '3d' ? hint : undefined }
      : { hint: 'This tool works on the 2D map.' }),
  });

  /** A map in the inspector is not the editor, so it is offered keys only while it has the focus. */
  function focusAfterClick({ detail: clicks }: MouseEvent): void {
    if (clicks > 0) map.querySelector('canvas')?.focus({ preventScroll: true });
  }

  function press(event: KeyboardEvent): boolean {
    if (tool?.key?.(session, event) === true || onkey?.(event) === true) return true;
    if (event.key !== 'Escape') return false;
    if (session.tool === SELECT) session.clearSelection?.();
    else session.useTool(SELECT);
    return true;
  }
</script>

<Toolbar label="{kind} tools">
  {#each toolCommands as command (command.id)}
    <CommandButton {command} isPressed={session.tool === command.tool} />
  {/each}
  {#if toolCommands.length > 0}<hr />{/if}
  {@render controls?.()}
  <span class="hstack end">
    {#if view3d}
      <Switcher label="View" {...switcherProps(app, layoutCommands)} value={session.layout} />
    {/if}
    {@render buttons?.()}
    <CommandButton
      command={{
        ...exportPng,
        icon: ImageDown,
        title: session.layout === 'both' ? 'Export the map…' : 'Export the view…',
      }}
    />
    <span class="hstack" role="presentation" onclick={focusAfterClick}>
      <CommandButton command={fitMap} />
    </span>
  </span>
</Toolbar>
{@render notices?.()}
<div bind:this={map}>
  <PaneGroup direction="horizontal">
    {#if session.layout !== '3d'}
      <Pane order={1} minSize={MIN_VIEW_SIZE}>
        <Viewport
          label="Map of {session.title}"
          {camera}
          layers={[...underlays, ...session.layers.values(), ...overlays, hoverMark, session.preview]}
          extent={session.extent}
          margin={unit ? MARGIN : 0}
          {cursor}
          {handler}
          onkey={press}
        >
          {#if unit}<Ruler scale={camera.scale} {unit} />{/if}
          <Legend {...legend} />
          <Hint text={hint} />
        </Viewport>
      </Pane>
    {/if}
    {#if session.layout === 'both'}<PaneResizer class="resizer" aria-label="Map width" />{/if}
    {#if session.layout !== '2d'}
      <Pane order={2} minSize={MIN_VIEW_SIZE}>{@render view3d?.(input3d)}</Pane>
    {/if}
  </PaneGroup>
</div>

<style>
  /* In a narrow editor, these wrap together. */
  .end {
    gap: 1px;
    margin-left: auto;
  }

  div {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 80px;
  }
</style>
