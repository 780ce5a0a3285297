// A whole track as named layers, for the editor and for `path render` alike.
import {
  dashed,
  type Face,
  type MapColours,
  type Layer,
  onRamp,
  segmentsAlong,
  SERIES,
} from '../../../drawing/drawing';
import { type Box, boxOf, leftOf, scaleAndAdd, type Vector, withZ } from '../../../geometry/vector';
import { itemAround, itemAt, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { nameOf } from '../../../paths';
import { type Colour, mixColours } from '../../../pictures/picture';
import { type Ghost, SAMPLE_MS } from '../paths/ghost';
import { type FinishLine, lapOfEach } from '../paths/laps';
import { type Path, positionsOf, speedAt } from '../paths/path';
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
  minimapLayer,
  propLayer,
  slotPaint,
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
  corridor: 'Room beside the path',
  ghost: 'Ghost',
  paths: 'Paths',
  grid: 'Start grid',
  bricks: 'Bricks',
};

export const COLOURINGS = ['racer', 'speed', 'height', 'lap'] as const;

/** How paths are drawn. While it is the same object, paths that have not changed are not drawn again. */
export interface PathStyle {
  readonly colouring: (typeof COLOURINGS)[number];
  /** From 0. None means all. */
  readonly lap?: number;
  /** The ends of the ramp. */
  readonly ramp: readonly [low: number, high: number];
  readonly colours: MapColours;
}

export const SPEED_RAMP = [40, 140] as const;

/** A racer's further paths are paler and darker by turns. */
export function racerPaint(file: string): Colour {
  const { slot = 1, number = 0 } = variantOf(file) ?? {};
  return mixColours(slotPaint(slot), number % 2 ? 0xffffff : 0, number === 0 ? 0 : 0.35);
}

export const lapPaint = (lap: number): Colour => itemAround(SERIES, lap + 1);

/** The first and last point on show. */
export function shownRange(
  path: Path,
  line: FinishLine | undefined,
  lap: number | undefined,
): [first: number, last: number] {
  const laps = lapOfEach(path, line);
  return lap === undefined
    ? [0, path.points.length - 1]
    : [Math.max(0, laps.indexOf(lap) - 1), laps.lastIndexOf(lap)];
}

function pathLine(
  file: string,
  path: Path,
  line: FinishLine | undefined,
  { colouring, lap, ramp: [low, high] }: PathStyle,
) {
  const [first, last] = shownRange(path, line, lap);
  const valueOf = (index: number): number =>
    colouring === 'speed' ? speedAt(path, index) : itemAt(path.points, index).position[2];
  const colourOf = (index: number): Colour =>
    colouring === 'lap'
      ? lapPaint(itemAt(lapOfEach(path, line), index))
      : onRamp((valueOf(index) - low) / (high - low));
  return {
    segments: segmentsAlong(positionsOf(path).slice(first, last + 1)),
    paint: colouring === 'racer' ? racerPaint(file) : range(first + 1, last).map(colourOf),
  };
}

const pathLayers = memoize(
  (
    { path: file, value: { path } }: Route,
    line: FinishLine | undefined,
    style: PathStyle,
  ): Record<'plain' | 'faint' | 'bold', Layer> => {
    const { segments, paint } = pathLine(file, path, line, style);
    return {
      plain: [{ kind: 'lines', segments, paint, width: 1.5 }],
      faint: [{ kind: 'lines', segments, paint, width: 1, opacity: 0.45 }],
      bold: [
        { kind: 'lines', segments, paint: style.colours.paper, width: 4.5, opacity: 0.5 },
        { kind: 'lines', segments, paint, width: 2.25 },
      ],
    };
  },
);

/** How far a collision may shove the car to each side. */
const corridorLayer = memoize(
  ({ path: file, value: { path } }: Route, line: FinishLine | undefined, { lap }: PathStyle): Layer => {
    const [first, last] = shownRange(path, line, lap);
    const edges = path.points.slice(first, last + 1).map(({ position, rotation, left, right }) => {
      const side = leftOf(forwardOf(rotation));
      return [scaleAndAdd(position, side, left), scaleAndAdd(position, side, -right)] as const;
    });
    const colour = racerPaint(file);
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
  return [
    {
      kind: 'lines',
      segments: dashed(segmentsAlong(shown.map(({ position }) => position)), 5),
      paint: colours.ink,
      width: 1,
      opacity: 0.5,
    },
  ];
});

export interface View {
  readonly style: PathStyle;
  /** Layers by their ids, and paths by their files. */
  readonly hidden: ReadonlySet<string>;
  /** The path that stands out. */
  readonly active?: string;
  /** 0 for a race, 1 for a time trial. */
  readonly layout: number;
  readonly featuresMinimap?: boolean;
}

/** From the bottom up. */
export function layersOf(
  { course, routes, ghost }: Track,
  { style, hidden, active, layout, featuresMinimap = false }: View,
): Map<string, Layer> {
  const { ground, checkpoints, gates, line, grid } = course;
  const layers = new Map<string, Layer>();
  function add<T>(
    id: keyof typeof LAYERS,
    parts: readonly (T | undefined)[],
    draw: (part: T) => Layer,
    nameOfPart = (_: T, index: number) => (index > 0 ? `${id}-${index + 1}` : (id as string)),
  ): void {
    if (hidden.has(id)) return;
    for (const [index, part] of parts.entries())
      if (part !== undefined) layers.set(nameOfPart(part, index), draw(part));
  }
  const shown = routes
    .filter(({ path }) => !hidden.has(path) || path === active)
    .sort((a, b) => Number(a.path === active) - Number(b.path === active));
  const weightOf = ({ path }: Route): 'plain' | 'faint' | 'bold' =>
    active === undefined ? 'plain' : path === active ? 'bold' : 'faint';

  add('floor', [ground], (own) => floorLayer(own, style.colours));
  add('minimap', [course.minimap], (minimap) =>
    minimapLayer(minimap, featuresMinimap || !ground || hidden.has('floor')),
  );
  add(
    'walls',
    [
      ground && wallLayer(ground, style.colours),
      ...course.props.map((prop) => propLayer(prop, style.colours)),
    ],
    (layer) => layer,
  );
  add('checkpoints', [checkpoints], ({ value }) => checkpointLayer(value, gates));
  add('finish', [line], (own) => finishLayer(own, style.colours));
  add('triggers', course.triggers, ({ value }) => triggerLayer(value));
  add('hazards', course.hazards, ({ value }) => hazardLayer(value));
  add('corridor', [shown.find(({ path }) => path === active)], (route) => corridorLayer(route, line, style));
  add('ghost', [ghost], ({ value }) => ghostLayer(value.ghost, style));
  add(
    'paths',
    shown,
    (route) => pathLayers(route, line, style)[weightOf(route)],
    ({ path }) => nameOf(path),
  );
  add('grid', [grid], ({ value }) => gridLayer(value));
  add('bricks', [course.bricks[layout]], ({ value }) => brickLayer(value));
  return layers;
}

const EMPTY_BOX: Box = { min: [-100, -100, 0], max: [100, 100, 0] };

const pathBox = memoize((path: Path) => boxOf(positionsOf(path)));

/** Around all that a track has, or a small square if that is nothing. */
export function boxOfTrack({ course, routes, ghost }: Track, withMinimap = true): Box {
  const { ground, checkpoints, grid, bricks, triggers, hazards, minimap } = course;
  const boxes = [ground && groundBox(ground), ...routes.map(({ value }) => pathBox(value.path))];
  const things = [checkpoints, grid, ...bricks, ...triggers, ...hazards].flatMap(
    (part): readonly { position: Vector }[] => part?.value.all ?? [],
  );
  const places = [
    ...boxes.flatMap((box) => (box ? [box.min, box.max] : [])),
    ...[...things, ...(ghost?.value.ghost.samples ?? [])].map(({ position }) => position),
  ];
  const box = boxOf(places.filter((place) => place.every(Number.isFinite))) ?? EMPTY_BOX;
  if (!withMinimap || !minimap.bounds) return box;
  const corners = [minimap.bounds.min, minimap.bounds.max].map((corner) => withZ(corner, box.min[2]));
  return boxOf([box.min, box.max, ...corners]) ?? box;
}
