<script lang="ts">
  import { type Layer, outlineOf, polyline, rimmed, squaresIn } from '../../../../core/drawing/drawing';
  import { lapPaint, layersOf } from '../../../../core/games/racers/map/drawing';
  import {
    carLayer,
    findingLayer,
    nodeLayer,
    selectionLayer,
    thingLayer,
  } from '../../../../core/games/racers/map/overlays';
  import { LAPS } from '../../../../core/games/racers/paths/laps';
  import { pointName, speedAt } from '../../../../core/games/racers/paths/path';
  import { ringThrough } from '../../../../core/geometry/polyline';
  import { type Vector, withZ } from '../../../../core/geometry/vector';
  import { range } from '../../../../core/lists';
  import { nameOf } from '../../../../core/paths';
  import Hint from '../../../scene/Hint.svelte';
  import Legend from '../../../scene/Legend.svelte';
  import Ruler from '../../../scene/Ruler.svelte';
  import Viewport from '../../../scene/Viewport.svelte';
  import type { Pointing } from './pointing.svelte';
  import type { TrackSession } from './session';
  import type { Tool } from './state.svelte';

  const HINTS: Record<Tool, string> = {
    select: '',
    box: 'Drag a box round nodes. Ctrl adds to the selection.',
    redraw: 'Draw from the path, along the new way, and back on to it.',
    move: 'Drag to move the whole path. With Shift, drag to turn it.',
    draw: 'Click round the track. Enter finishes, and Backspace takes a click back.',
    brick: 'Click to add a brick.',
    bounds: "Drag the minimap's edges, or all of it, until it lies on the floor.",
  };
  const NUDGES: Record<string, Vector | undefined> = {
    ArrowLeft: [-1, 0, 0],
    ArrowRight: [1, 0, 0],
    ArrowUp: [0, 1, 0],
    ArrowDown: [0, -1, 0],
  };
  /** Pixels for each unit, from which nodes are far enough apart to be drawn. */
  const NODES_FROM = { allLaps: 1.5, oneLap: 0.5 };

  const { session, pointing }: { session: TrackSession; pointing: Pointing } = $props();
  const {
    camera,
    playback,
    track,
    route,
    thing,
    points,
    inks,
    style,
    hidden,
    options,
    tool,
    featuresMinimap,
  } = $derived(session);
  const { hovered } = $derived(pointing);

  const bounds = $derived(pointing.bounds ?? track.course.minimap.bounds);
  const base = $derived.by(() => {
    const shown = { ...track, course: { ...track.course, minimap: { ...track.course.minimap, bounds } } };
    return [
      ...layersOf(shown, {
        style,
        hidden,
        active: route?.path,
        layout: options.layout,
        featuresMinimap,
      }).values(),
    ];
  });

  const squares = $derived(hidden.has('squares') ? [] : squaresIn(camera, session.camera.shownHeight, inks));
  const showsNodes = $derived(
    !hidden.has('paths') && camera.scale > (options.lap < 0 ? NODES_FROM.allLaps : NODES_FROM.oneLap),
  );
  const nodes = $derived(route && showsNodes ? nodeLayer(route, track.course.line, style) : []);
  const problems = $derived(
    findingLayer(
      session.model.findings.filter(({ problem }) => !hidden.has(problem.file)),
      inks,
    ),
  );
  const cars = $derived(playback.ms > 0 ? carLayer(session.racers, playback.ms, inks) : []);

  const selection = $derived.by((): Layer => {
    if (thing) return thingLayer(thing, thing.position, inks);
    return route && points.length > 0 ? selectionLayer(route.value.path, points, session.weights, inks) : [];
  });

  const handles = $derived.by((): Layer => {
    if (featuresMinimap && tool !== 'bounds' && tool !== 'draw' && bounds)
      return [polyline(outlineOf(bounds, camera.shownHeight), inks.accent, 1, 0.6)];
    const places =
      tool === 'bounds'
        ? outlineOf(bounds ?? session.whole, session.camera.shownHeight)
        : session.clicks.map((click) => withZ(click, session.camera.shownHeight));
    const line = tool === 'draw' && places.length > 2 ? ringThrough(places) : places;
    return [polyline(line, inks.accent, 2), ...rimmed(places, inks.accent, inks.paper, 4, tool === 'bounds')];
  });

  const hoveredPlace = $derived(
    hovered &&
      ('thing' in hovered
        ? hovered.thing.position
        : hovered.route.value.path.points[hovered.point]?.position),
  );
  const hover = $derived<Layer>(
    hoveredPlace ? [{ kind: 'dots', places: [hoveredPlace], colour: inks.ink, radius: 6, opacity: 0.5 }] : [],
  );

  const swatches = $derived(
    style.colouring === 'lap'
      ? range(0, LAPS - 1).map((lap) => [lapPaint(lap), `Lap ${lap + 1}`] as const)
      : [],
  );
  const unit = $derived(
    ({ speed: 'units/s', height: 'units high' } as Record<string, string | undefined>)[style.colouring],
  );
  const ramp = $derived(
    unit === undefined ? undefined : ([String(style.ramp[0]), `${style.ramp[1]} ${unit}`] as const),
  );

  const hint = $derived.by(() => {
    if (!hovered) return HINTS[tool];
    if ('thing' in hovered) return hovered.thing.title;
    return `${nameOf(hovered.route.path)}, ${pointName(hovered.point)}: ${speedAt(hovered.route.value.path, hovered.point).toFixed(0)} units/s`;
  });

  function press({ key, shiftKey, altKey }: KeyboardEvent): boolean {
    const nudge = points.length > 0 || thing?.move ? NUDGES[key] : undefined;
    const step = shiftKey ? 5 : altKey ? 0.125 : 1;
    if (nudge) session.actions.nudge([nudge[0] * step, nudge[1] * step * (camera.isMirrored ? -1 : 1), 0]);
    else if (tool === 'draw' && key === 'Enter') void session.actions.finishDrawing();
    else if (tool === 'draw' && key === 'Backspace') session.undoClick();
    else if (key === 'Escape' && tool !== 'select') session.useTool('select');
    else if (key === 'Escape') session.selectPoints([]);
    else return false;
    return true;
  }
</script>

<Viewport
  label="Map of {track.title}"
  {camera}
  layers={[squares, ...base, nodes, problems, selection, handles, hover, session.sketch, cars]}
  whole={session.whole}
  margin={22}
  cursor={tool === 'select'
    ? hovered
      ? 'pointer'
      : 'grab'
    : tool === 'move' || tool === 'bounds'
      ? 'move'
      : 'crosshair'}
  handler={pointing}
  onkey={press}
>
  <Ruler scale={camera.scale} unit="units" />
  <Legend {swatches} {ramp} />
  <Hint text={hint} />
</Viewport>
