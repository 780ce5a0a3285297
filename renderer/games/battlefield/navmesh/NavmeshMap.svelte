<script lang="ts">
  import { type Layer, polyline, problemMarks, rimmed, type Segment } from '../../../../core/drawing/drawing';
  import { isGraph } from '../../../../core/games/battlefield/checks/checks';
  import {
    borderLayer,
    cellLayer,
    clustersOfFaces,
    faceLayer,
    graphLayer,
    innerEdgeLayer,
    materialPaint,
    segmentOf,
    STEEPEST,
  } from '../../../../core/games/battlefield/map/drawing';
  import { gameLayers, groundLayer, highlightLayer } from '../../../../core/games/battlefield/map/overlays';
  import { MATERIAL_TITLES, onMap } from '../../../../core/games/battlefield/mesh/mesh';
  import Hint from '../../../scene/Hint.svelte';
  import Legend from '../../../scene/Legend.svelte';
  import Ruler from '../../../scene/Ruler.svelte';
  import Viewport from '../../../scene/Viewport.svelte';
  import type { MeshPointing } from './pointing.svelte';
  import type { NavmeshSession } from './session';
  import type { Tool } from './state.svelte';

  const HINTS: Record<Tool, string> = {
    select: '',
    paint: 'Click or drag over faces to paint them.',
    vertex: 'Drag a vertex, or click one and type its place.',
    edge: 'Click the edge of a hole to fill it, or two edges to bridge them.',
    route: 'Click a flag, a spawn or a face where a bot starts, and one where it is to go.',
  };
  /** With fewer pixels to each face than this, edges would only darken the map. */
  const EDGES_FROM = 14;

  const { session, pointing }: { session: NavmeshSession; pointing: MeshPointing } = $props();
  const { camera, scene, navmesh, file, inks, hidden, selection, route, layer, whole, tool } =
    $derived(session);
  const { colouring } = $derived(session.options);
  const { minimap, terrain, aerialMap } = $derived(scene);
  const { shownHeight } = $derived(camera);
  const worldSize = $derived(scene.level.world?.size);
  const clusters = $derived((navmesh?.clusters ?? scene.loneClusters)?.value);

  const ground = $derived(groundLayer(worldSize, minimap, terrain, aerialMap));
  const faces = $derived(file ? faceLayer(file, colouring, clustersOfFaces(file, clusters)) : []);
  const showsEdges = $derived.by(() => {
    const area = (whole.most[0] - whole.least[0]) * (whole.most[1] - whole.least[1]);
    return !hidden.has('edges') && area * camera.scale ** 2 > EDGES_FROM * (file?.mesh.faceCount ?? 0);
  });
  const cells = $derived(file?.tree && !hidden.has('cells') ? cellLayer(file.tree, shownHeight) : []);
  const graph = $derived(
    clusters && isGraph(clusters) && !(file && hidden.has('graph')) ? graphLayer(clusters, inks) : [],
  );
  const game = $derived(
    layer ? Object.entries(gameLayers(layer, navmesh?.map ?? 'Infantry', shownHeight)) : [],
  );
  const problems = $derived(
    problemMarks(
      session.model.findings.flatMap(({ problem: { severity }, places }) =>
        severity === 'note' ? [] : places.map((place) => ({ severity, at: onMap(place) })),
      ),
      inks,
    ),
  );

  const selected = $derived.by((): Layer => {
    if (!file) return [];
    const { faces: chosen = [], vertex, edges = [], ends = [] } = selection;
    const points = [
      ...(vertex === undefined ? [] : [file.mesh.point(vertex)]),
      ...ends.flatMap((end) => (end ? [end.point] : [])),
    ];
    const snaps = ends.flatMap((end): Segment[] =>
      end?.marker ? [[onMap(end.marker.position), onMap(end.point)]] : [],
    );
    const way = typeof route === 'object' ? route.points.map(onMap) : [];
    return [
      ...highlightLayer(file.mesh, chosen, inks.accent, inks),
      {
        kind: 'lines',
        segments: edges.map((side) => segmentOf(file.mesh, side)),
        paint: inks.accent,
        width: 4,
      },
      { kind: 'lines', segments: snaps, paint: inks.accent, width: 1 },
      polyline(way, inks.paper, 5),
      polyline(way, inks.accent, 2.5),
      ...rimmed(points.map(onMap), inks.accent, inks.paper, 4.5),
    ];
  });

  const materials = $derived(
    [...new Set(file?.mesh.materials)]
      .sort()
      .map((each) => [materialPaint(each), MATERIAL_TITLES[each] ?? `Material ${each}`] as const),
  );
  const ramps = $derived({
    slope: ['0°', `${STEEPEST}°`],
    height: [whole.least[2].toFixed(0), `${whole.most[2].toFixed(0)} m`],
  } as const);

  function press({ key }: KeyboardEvent): boolean {
    if (key !== 'Escape') return false;
    if (Object.keys(selection).length > 0) session.select({});
    else session.useTool('select');
    return true;
  }
</script>

<Viewport
  label="Map of the level"
  {camera}
  layers={[
    hidden.has('ground') ? [] : ground,
    faces,
    file && showsEdges ? innerEdgeLayer(file) : [],
    file ? borderLayer(file) : [],
    cells,
    graph,
    ...game.flatMap(([id, shapes]) => (hidden.has(id) ? [] : [shapes])),
    problems,
    selected,
    session.sketch,
  ]}
  {whole}
  margin={20}
  cursor={session.jobs.isRunning ? 'progress' : tool === 'select' ? 'default' : 'crosshair'}
  handler={pointing}
  onkey={press}
>
  <Ruler scale={camera.scale} unit="m" />
  <Legend
    swatches={colouring === 'material' ? materials : []}
    ramp={colouring === 'slope' || colouring === 'height' ? ramps[colouring] : undefined}
  />
  <Hint text={session.jobs.isRunning ? 'Rebuilding…' : HINTS[tool]} />
</Viewport>
