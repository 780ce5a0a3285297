<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Layer, polyline, outlinedDots, type Segment } from '../../../../core/drawing/drawing';
  import {
    COLOURINGS,
    materialColour,
    segmentOf,
    STEEPEST,
  } from '../../../../core/games/battlefield/map/drawing';
  import { centreOfArea } from '../../../../core/games/battlefield/level/strategic-areas';
  import { gapLayer, placesOn } from '../../../../core/games/battlefield/map/object-layers';
  import { highlightLayer, OVERLAY_COLOURS } from '../../../../core/games/battlefield/map/overlays';
  import { MATERIAL_TITLES, onMap } from '../../../../core/games/battlefield/mesh/navmesh';
  import { missingAmong } from '../../../../core/games/battlefield/objects/level-objects';
  import { withZ } from '../../../../core/geometry/vector';
  import { nameOf } from '../../../../core/paths';
  import type { SceneOverlays } from '../../../scene/scene-editor.svelte';
  import SceneView from '../../../scene/SceneView.svelte';
  import type { ToolInput } from '../../../scene/tool';
  import ViewControls from '../../../scene3d/ViewControls.svelte';
  import { LAYOUTS, TOOL_COMMANDS } from './commands';
  import type { NavmeshSession } from './session';
  import { TOOLS } from './tools';

  const { session, marks, notices }: { session: NavmeshSession; marks: SceneOverlays; notices: Snippet } =
    $props();
  const { scene, navmesh, file, colours, selection, route, extent, options, workspace } = $derived(session);
  const { colouring } = $derived(options);
  const NOTHING: Layer = [];
  const paths = $derived([...new Set([...scene.level.meshPaths(), ...(navmesh ? [navmesh.path] : [])])]);

  const selected = $derived.by((): Layer => {
    if (!file) return [];
    const { faces: chosen = [], vertex, edges = [], ends = [] } = selection;
    const points = [
      ...(vertex === undefined ? [] : [file.mesh.point(vertex)]),
      ...ends.flatMap((end) => (end ? [end.point] : [])),
      ...[session.area && centreOfArea(session.area, session.layer?.flags ?? [])].filter(
        (point) => point !== undefined,
      ),
    ];
    const snaps = ends.flatMap((end): Segment[] =>
      end?.marker ? [[onMap(end.marker.position), onMap(end.point)]] : [],
    );
    const way = typeof route === 'object' ? route.points.map(onMap) : [];
    const segments = edges.map((side) => segmentOf(file.mesh, side));
    return [
      ...highlightLayer(file.mesh, chosen, colours.accent, colours.ink),
      { kind: 'lines', segments, paint: colours.accent, width: 4 },
      { kind: 'lines', segments: snaps, paint: colours.accent, width: 1 },
      polyline(way, colours.paper, 5),
      polyline(way, colours.accent, 2.5),
      ...outlinedDots(points.map(onMap), colours.accent, colours.paper, 4.5),
    ];
  });

  const gaps = $derived(
    gapLayer(
      session.shownGaps.flatMap(({ map, lines }) => (map === session.map ? lines : [])),
      colours,
    ),
  );

  const unfinished = $derived.by((): Layer => {
    const { corners, camera } = session;
    if (corners.length === 0) return NOTHING;
    const places = placesOn(corners, camera.shownHeight);
    const pointer = session.pointer ? [withZ(session.pointer, camera.shownHeight)] : [];
    return [
      polyline([...places, ...pointer], colours.accent, 2),
      ...outlinedDots(places, colours.accent, colours.paper, 3),
    ];
  });

  const materials = $derived(
    [...new Set(file?.mesh.materials)]
      .sort()
      .map((each) => [materialColour(each), MATERIAL_TITLES[each] ?? `Material ${each}`] as const),
  );
  const ramps = $derived({
    slope: ['0°', `${STEEPEST}°`],
    height: [extent.min[2].toFixed(0), `${extent.max[2].toFixed(0)} m`],
  } as const);

  const showsMissing = $derived(!session.hidden.has('missing') && missingAmong(session.objects).length > 0);
  const legend = $derived({
    swatches: [
      ...(colouring === 'material' ? materials : []),
      ...(showsMissing ? [[OVERLAY_COLOURS.missing, 'Missing object'] as const] : []),
    ],
    ramp: colouring === 'slope' || colouring === 'height' ? ramps[colouring] : undefined,
  });
</script>

<SceneView
  {session}
  kind="Navmesh"
  tools={TOOLS}
  toolCommands={TOOL_COMMANDS}
  layoutCommands={LAYOUTS}
  unit="m"
  {legend}
  overlays={[...marks.overlays, gaps, selected, unfinished]}
  markers={marks.markers}
  activity={session.jobs.isRunning ? 'Rebuilding…' : undefined}
  {notices}
>
  {#snippet controls()}
    {#if paths.length > 0}
      <select
        aria-label="Mesh"
        value={navmesh?.path}
        onchange={({ currentTarget }) =>
          workspace.openFile(currentTarget.value, { editor: 'navmesh', isPreview: true })}
      >
        {#each paths as path (path)}<option value={path}>{nameOf(path)}</option>{/each}
      </select>
    {/if}
    <select aria-label="Colour faces by" bind:value={options.colouring}>
      {#each COLOURINGS as colouring (colouring)}<option value={colouring}>By {colouring}</option>{/each}
    </select>
  {/snippet}

  {#snippet view3d(tools: ToolInput)}
    {#await import('../../../scene3d/Viewport3d.svelte') then { default: Viewport3d }}
      <Viewport3d
        label="3D view of {session.title}"
        view={session.view3d}
        layers={[...session.views.layersIn3d, gaps, selected]}
        {tools}
        picksSurfaces={false}
        snaps={false}
      >
        <ViewControls view={session.view3d} />
      </Viewport3d>
    {/await}
  {/snippet}
</SceneView>
