<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Layer, outlineOf, polyline, outlinedDots, gridLayer } from '../../../../core/drawing/drawing';
  import { COLOURINGS, lapColour } from '../../../../core/games/racers/map/drawing';
  import {
    carLayer,
    nodeLayer,
    selectionLayer,
    objectLayer,
  } from '../../../../core/games/racers/map/overlays';
  import { LAPS } from '../../../../core/games/racers/paths/laps';
  import { ringThrough } from '../../../../core/geometry/polyline';
  import { withZ } from '../../../../core/geometry/vector';
  import { range } from '../../../../core/lists';
  import { nameOf } from '../../../../core/paths';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { nudgeOf } from '../../../scene/nudge';
  import type { SceneOverlays } from '../../../scene/scene-editor.svelte';
  import SceneView from '../../../scene/SceneView.svelte';
  import type { ToolInput } from '../../../scene/tool';
  import { LAYOUTS, mirror, TOOL_COMMANDS } from './commands';
  import type { TrackSession } from './session';
  import { TOOLS } from './tools';

  /** The zoom, in pixels per unit, from which nodes are far enough apart to be drawn. */
  const NODES_FROM = { allLaps: 1.5, oneLap: 0.5 };
  const RAMP_UNITS: Record<string, string | undefined> = { speed: 'units/s', height: 'units high' };

  const { session, marks, notices }: { session: TrackSession; marks: SceneOverlays; notices: Snippet } =
    $props();
  const { camera, playback, track, route, object, points, tool, options } = $derived(session);
  const { colours, style, hidden, showsMinimap, minimapBounds: bounds } = $derived(session);

  const squares = $derived(hidden.has('squares') ? [] : gridLayer(camera, camera.shownHeight, colours));
  const showsNodes = $derived(
    !hidden.has('paths') && camera.scale > (options.lap < 0 ? NODES_FROM.allLaps : NODES_FROM.oneLap),
  );
  const nodes = $derived(route && showsNodes ? nodeLayer(route, track.course.line, style) : []);
  const cars = $derived(playback.ms > 0 ? carLayer(session.racers, playback.ms, colours) : []);

  const selection = $derived.by((): Layer => {
    if (object) return objectLayer(object, object.position, colours);
    return route && points.length > 0
      ? selectionLayer(route.value.path, points, session.weights, colours)
      : [];
  });

  const handles = $derived.by((): Layer => {
    if (showsMinimap && tool !== 'bounds' && tool !== 'draw' && bounds)
      return [polyline(outlineOf(bounds, camera.shownHeight), colours.accent, 1, 0.6)];
    const places =
      tool === 'bounds'
        ? outlineOf(bounds ?? session.extent, camera.shownHeight)
        : session.clicks.map((click) => withZ(click, camera.shownHeight));
    const line = tool === 'draw' && places.length > 2 ? ringThrough(places) : places;
    return [
      polyline(line, colours.accent, 2),
      ...outlinedDots(places, colours.accent, colours.paper, 4, tool === 'bounds'),
    ];
  });

  const legend = $derived.by(() => {
    const { colouring, ramp } = style;
    const laps = colouring === 'lap' ? range(0, LAPS - 1) : [];
    const swatches = laps.map((lap) => [lapColour(lap), `Lap ${lap + 1}`] as const);
    const unit = RAMP_UNITS[colouring];
    return { swatches, ramp: unit ? ([String(ramp[0]), `${ramp[1]} ${unit}`] as const) : undefined };
  });

  function nudge(event: KeyboardEvent): boolean {
    const by =
      points.length > 0 || object?.move ? nudgeOf(event, { plain: 1, large: 5, small: 0.125 }) : undefined;
    if (by) session.actions.nudge([by[0], camera.isMirrored ? -by[1] : by[1], 0]);
    return by !== undefined;
  }

  // The 3D view is one click away, and loading three.js would be a fifth of the wait for it.
  requestIdleCallback(() => void import('./Track3d.svelte'));
</script>

<SceneView
  {session}
  kind="Track"
  tools={TOOLS}
  toolCommands={TOOL_COMMANDS}
  layoutCommands={LAYOUTS}
  unit="units"
  {legend}
  underlays={[squares]}
  overlays={[nodes, ...marks.overlays, selection, handles, cars]}
  markers={marks.markers}
  onkey={nudge}
  {notices}
>
  {#snippet controls()}
    {#if route}
      <select
        aria-label="Path"
        class="path"
        title="{session.opponentOf(route.path).label} ({nameOf(route.path)})"
        value={route.path}
        onchange={({ currentTarget }) => session.activate(currentTarget.value)}
      >
        {#each track.routes as { path } (path)}
          <option value={path} title={nameOf(path)}>{session.opponentOf(path).label}</option>
        {/each}
      </select>
    {/if}
    <select aria-label="Laps shown" bind:value={options.lap}>
      <option value={-1}>All laps</option>
      {#each [0, 1, 2] as lap (lap)}
        <option value={lap}>Lap {lap + 1}</option>
      {/each}
    </select>
    <select aria-label="Colour paths by" bind:value={options.colouring}>
      {#each COLOURINGS as colouring (colouring)}
        <option value={colouring}>By {colouring}</option>
      {/each}
    </select>
  {/snippet}
  {#snippet view3d(tools: ToolInput)}
    {#await import('./Track3d.svelte') then { default: Track3d }}
      <Track3d {session} {tools} overlays={[...marks.overlays, selection]} />
    {/await}
  {/snippet}
  {#snippet buttons()}
    <CommandButton command={mirror} isPressed={camera.isMirrored} />
  {/snippet}
</SceneView>

<style>
  .path {
    /* It takes the room that is left, so that the toolbar keeps to one row. */
    flex: 100 0 0;
    width: 0;
    min-width: 90px;
    max-width: 230px;
    text-overflow: ellipsis;
  }
</style>
