// A whole track as named layers, for the editor and for `path render` alike.
import {
  dashed,
  type Face,
  type Layer,
  type MapColours,
  rampColour,
  segmentsAlong,
  SERIES,
} from '../../../drawing/drawing';
import { type Box, boxOf, leftOf, scaleAndAdd, type Vector, withZ } from '../../../geometry/vector';
import { itemAtWrapped, itemAt, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { nameOf } from '../../../paths';
import { type Colour, mixColours } from '../../../pictures/picture';
import { type Ghost, SAMPLE_MS } from '../paths/ghost';
import { type FinishLine, lapOfEach } from '../paths/laps';
import { type Path, positionAt, positionsOf, speedAt } from '../paths/path';
import { forwardOf } from '../paths/rotation';
import type { Route, Track } from '../track/track';
import { variantOf } from '../track/variants';
import {
  brickLayer,
  checkpointLayer,
  finishLayer,
  floorLayer,
  gridLayer,
  groundBox,
  hazardLayer,
  lines,
  minimapLayer,
  propLayer,
  slotColour,
  triggerLayer,
  wallLayer,
} from './course-drawing';

export const LAYERS = {
  floor: 'Floor',
  minimap: 'Minimap',
  walls: 'Walls',
  checkpoints: 'Checkpoints',
  finish: 'Finish line',
  triggers: 'Triggers',
  hazards: 'Hazards and targets',
  corridor: 'Path clearance',
  ghost: 'Ghost',
  paths: 'Paths',
  grid: 'Start grid',
  bricks: 'Bricks',
};

export const COLOURINGS = ['racer', 'speed', 'height', 'lap'] as const;

/** How paths are drawn. Unchanged paths are not redrawn for as long as this stays the same object. */
export interface PathStyle {
  readonly colouring: (typeof COLOURINGS)[number];
  /** The lap to show, from 0. Undefined shows all laps. */
  readonly lap?: number;
  /** The values at the two ends of the colour ramp. */
  readonly ramp: readonly [low: number, high: number];
  readonly colours: MapColours;
}

export const SPEED_RAMP = [40, 140] as const;

/** A racer's extra paths are alternately paler and darker than its first. */
export function pathColour(file: string): Colour {
  const { slot = 1, number = 0 } = variantOf(file) ?? {};
  return mixColours(slotColour(slot), number % 2 ? 0xffffff : 0, number === 0 ? 0 : 0.35);
}

export const lapColour = (lap: number): Colour => itemAtWrapped(SERIES, lap + 1);

/** The indices of the first and last visible point. */
export function shownRange(path: Path, line: FinishLine | undefined, lap?: number): [number, number] {
  if (lap === undefined) return [0, path.points.length - 1];
  const laps = lapOfEach(path, line);
  return [Math.max(0, laps.indexOf(lap) - 1), laps.lastIndexOf(lap)];
}

const pathLayers = memoize((route: Route, line: FinishLine | undefined, style: PathStyle) => {
  const { path } = route.value;
  const [low, high] = style.ramp;
  const [first, last] = shownRange(path, line, style.lap);
  function colourOf(index: number): Colour {
    if (style.colouring === 'lap') return lapColour(itemAt(lapOfEach(path, line), index));
    const value = style.colouring === 'speed' ? speedAt(path, index) : positionAt(path, index)[2];
    return rampColour((value - low) / (high - low));
  }
  const segments = segmentsAlong(positionsOf(path).slice(first, last + 1));
  const colour = style.colouring === 'racer' ? pathColour(route.path) : range(first + 1, last).map(colourOf);
  return {
    plain: [lines(segments, colour, 1.5)],
    faint: [lines(segments, colour, 1, 0.45)],
    bold: [lines(segments, style.colours.paper, 4.5, 0.5), lines(segments, colour, 2.25)],
  };
});

/** Shows the clearance: how far a collision may push the car to each side. */
const clearanceLayer = memoize(
  ({ path: file, value: { path } }: Route, line: FinishLine | undefined, { lap }: PathStyle): Layer => {
    const [first, last] = shownRange(path, line, lap);
    const edges = path.points.slice(first, last + 1).map(({ position, rotation, left, right }) => {
      const side = leftOf(forwardOf(rotation));
      return [scaleAndAdd(position, side, left), scaleAndAdd(position, side, -right)] as const;
    });
    const colour = pathColour(file);
    const faces = edges.slice(1).flatMap(([left, right], before): Face[] => {
      const [oldLeft, oldRight] = itemAt(edges, before);
      return [
        { corners: [oldLeft, oldRight, right], colour },
        { corners: [oldLeft, right, left], colour },
      ];
    });
    return [{ kind: 'faces', faces, opacity: 0.18 }];
  },
);

const ghostLayer = memoize(({ samples, lapTimes }: Ghost, { lap, colours }: PathStyle): Layer => {
  const sampleAfter = (laps: number): number =>
    Math.round(lapTimes.slice(0, laps).reduce((total, time) => total + time, 0) / SAMPLE_MS);
  const shown = lap === undefined ? samples : samples.slice(sampleAfter(lap), sampleAfter(lap + 1) + 1);
  return [lines(dashed(segmentsAlong(shown.map(({ position }) => position)), 5), colours.ink, 1, 0.5)];
});

export interface View {
  readonly style: PathStyle;
  /** The ids of hidden layers, and the files of hidden paths. */
  readonly hidden: ReadonlySet<string>;
  /** The file of the selected path, which is drawn bold. */
  readonly active?: string;
  /** 0 for a race, 1 for a time trial. */
  readonly layout: number;
  readonly showsMinimap?: boolean;
}

/** The layers are ordered from the bottom up. */
export function layersOf({ course, routes, ghost }: Track, view: View): Map<string, Layer> {
  const { style, hidden, active, layout, showsMinimap = false } = view;
  const { ground, checkpoints, gates, line, grid } = course;
  const layers = new Map<string, Layer>();
  function add<T>(
    id: keyof typeof LAYERS,
    parts: readonly (T | undefined)[],
    draw: (part: T) => Layer,
  ): void {
    if (hidden.has(id)) return;
    for (const [index, part] of parts.entries())
      if (part !== undefined) layers.set(index > 0 ? `${id}-${index + 1}` : id, draw(part));
  }
  const activeRoute = routes.find(({ path }) => path === active);
  const otherRoutes = routes.filter(({ path }) => path !== active && !hidden.has(path));
  const props = course.props.map((prop) => propLayer(prop, style.colours));
  const isMinimapProminent = showsMinimap || !ground || hidden.has('floor');

  add('floor', [ground], (own) => floorLayer(own, style.colours));
  add('minimap', [course.minimap], (minimap) => minimapLayer(minimap, isMinimapProminent));
  add('walls', [ground && wallLayer(ground, style.colours), ...props], (layer) => layer);
  add('checkpoints', [checkpoints], ({ value }) => checkpointLayer(value, gates));
  add('finish', [line], (own) => finishLayer(own, style.colours));
  add('triggers', course.triggers, ({ value }) => triggerLayer(value));
  add('hazards', course.hazards, ({ value }) => hazardLayer(value));
  add('corridor', [activeRoute], (route) => clearanceLayer(route, line, style));
  add('ghost', [ghost], ({ value }) => ghostLayer(value.ghost, style));
  if (!hidden.has('paths')) {
    const weight = active === undefined ? 'plain' : 'faint';
    for (const route of otherRoutes) layers.set(nameOf(route.path), pathLayers(route, line, style)[weight]);
    if (activeRoute) layers.set(nameOf(activeRoute.path), pathLayers(activeRoute, line, style).bold);
  }
  add('grid', [grid], ({ value }) => gridLayer(value));
  add('bricks', [course.bricks[layout]], ({ value }) => brickLayer(value));
  return layers;
}

const EMPTY_BOX: Box = { min: [-100, -100, 0], max: [100, 100, 0] };

const pathBox = memoize((path: Path) => boxOf(positionsOf(path)));

/** The bounding box of everything on a track, or a small square if the track is empty. */
export function boxOfTrack({ course, routes, ghost }: Track, withMinimap = true): Box {
  const { ground, checkpoints, grid, bricks, triggers, hazards, minimap } = course;
  const boxes = [ground && groundBox(ground), ...routes.map(({ value }) => pathBox(value.path))];
  const objects = [checkpoints, grid, ...bricks, ...triggers, ...hazards].flatMap(
    (part): readonly { position: Vector }[] => part?.value.all ?? [],
  );
  const places = [
    ...boxes.flatMap((box) => (box ? [box.min, box.max] : [])),
    ...[...objects, ...(ghost?.value.ghost.samples ?? [])].map(({ position }) => position),
  ];
  const box = boxOf(places.filter((place) => place.every(Number.isFinite))) ?? EMPTY_BOX;
  if (!withMinimap || !minimap.bounds) return box;
  const corners = [minimap.bounds.min, minimap.bounds.max].map((corner) => withZ(corner, box.min[2]));
  return boxOf([box.min, box.max, ...corners]) ?? box;
}
