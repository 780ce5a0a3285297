// What the editor draws over a track: the selection, an edit in the making, problems and cars.
import {
  type MapColours,
  type Layer,
  polyline,
  outlinedDots,
  type Segment,
  type Shape,
} from '../../../drawing/drawing';
import { headingOf, subtract, add, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import type { Ground } from '../collision/ground';
import type { FinishLine } from '../paths/laps';
import { type Path, positionsOf } from '../paths/path';
import { forwardOf } from '../paths/rotation';
import type { Racer } from '../track/race';
import type { Route } from '../track/track';
import { type PathStyle, racerPaint, shownRange } from './drawing';
import type { Thing } from './picking';

export const nodeLayer = memoize(
  (
    { path: file, value: { path } }: Route,
    line: FinishLine | undefined,
    { lap, colours }: PathStyle,
  ): Layer => {
    const [first, last] = shownRange(path, line, lap);
    return outlinedDots(positionsOf(path).slice(first, last + 1), colours.paper, racerPaint(file), 1.75);
  },
);

const segmentTo = (positions: readonly Vector[], index: number): Segment => [
  itemAt(positions, index - 1),
  itemAt(positions, index),
];

/** The selected points, and under them a band as far as an edit would reach. */
export function selectionLayer(
  path: Path,
  points: readonly number[],
  weights: readonly number[],
  { ink, paper }: MapColours,
): Layer {
  const positions = positionsOf(path);
  const bands = [0.02, 0.35, 0.75].map((min): Shape => {
    const segments = weights.flatMap((weight, index) =>
      index > 0 && Math.min(weight, itemAt(weights, index - 1)) > min ? [segmentTo(positions, index)] : [],
    );
    return { kind: 'lines', segments, paint: ink, width: 9, opacity: 0.07 };
  });
  return [
    ...bands,
    ...outlinedDots(
      points.map((index) => itemAt(positions, index)),
      ink,
      paper,
      points.length > 30 ? 1.75 : 3.5,
    ),
  ];
}

const pointsOf = memoize(({ points }: Path) => new Set(points));

/** Past this many segments, walls are left to the check that follows the edit. */
const MAX_TESTED = 300;

/** Only what differs from the path as it is, which stays on show. Steps through a wall are marked. */
export function previewLayer(
  before: Path,
  after: Path,
  selection: readonly number[],
  ground: Ground | undefined,
  colours: MapColours,
): Layer {
  const { points } = after;
  const old = pointsOf(before);
  const segments: Segment[] = [];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [itemAt(points, index - 1), itemAt(points, index)];
    if (!old.has(from) || !old.has(to)) segments.push([from.position, to.position]);
  }
  const paint =
    segments.length > MAX_TESTED
      ? colours.ink
      : segments.map((ends) => (ground?.wallBetween(...ends) === undefined ? colours.ink : colours.error));
  const held = selection.length > MAX_TESTED ? [] : selection.map((index) => itemAt(points, index).position);
  return [
    { kind: 'lines', segments, paint, width: 2.5 },
    ...outlinedDots(held, colours.ink, colours.paper, 3.5),
  ];
}

/** A ring round a thing. It can be shown at another place, as while it is dragged. */
export function thingLayer({ position, ends }: Thing, at: Vector, { ink, paper }: MapColours): Layer {
  const gate = ends
    ? [
        polyline(
          ends.map((end) => add(end, subtract(at, position))),
          ink,
          3,
        ),
      ]
    : [];
  return [
    ...gate,
    { kind: 'dots', places: [at], colour: ink, radius: 10, opacity: 0.3 },
    ...(at === position ? [] : outlinedDots([at], ink, paper, 3)),
  ];
}

export const paintOfRacer = ({ path }: Racer, colours: MapColours): number =>
  /\.ghb$/i.test(path) ? colours.ink : racerPaint(path);

export function carLayer(racers: readonly Racer[], ms: number, colours: MapColours): Layer {
  return racers.flatMap((racer): Shape[] => {
    const pose = racer.poseAt(ms);
    if (!pose) return [];
    const arrow = {
      kind: 'arrow',
      place: pose.position,
      heading: headingOf(forwardOf(pose.rotation)),
    } as const;
    return [
      { ...arrow, colour: colours.paper, size: 13 },
      { ...arrow, colour: paintOfRacer(racer, colours), size: 9.5 },
    ];
  });
}
