// What the editor draws over a track: the selection, the preview of an edit, and the cars.
import {
  circle,
  type Layer,
  type MapColours,
  outlinedDots,
  polyline,
  type Segment,
  segmentsAlong,
  type Shape,
} from '../../../drawing/drawing';
import { add, headingOf, subtract, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import type { Ground } from '../collision/ground';
import type { FinishLine } from '../paths/laps';
import { type Path, positionAt, positionsOf } from '../paths/path';
import { forwardOf } from '../paths/rotation';
import type { Racer } from '../track/race';
import type { Route } from '../track/track';
import { lines } from './course-drawing';
import { type PathStyle, pathColour, shownRange } from './drawing';
import type { TrackObject } from './picking';

export const nodeLayer = memoize((route: Route, line: FinishLine | undefined, style: PathStyle): Layer => {
  const [first, last] = shownRange(route.value.path, line, style.lap);
  const places = positionsOf(route.value.path).slice(first, last + 1);
  return outlinedDots(places, style.colours.paper, pathColour(route.path), 1.75);
});

/** Draws the selected points over a band that shows how far an edit would reach. */
export function selectionLayer(
  path: Path,
  points: readonly number[],
  weights: readonly number[],
  { ink, paper }: MapColours,
): Layer {
  const steps = segmentsAlong(positionsOf(path));
  const bands = [0.02, 0.35, 0.75].map((min) => {
    const reached = steps.filter(
      (_, from) => Math.min(itemAt(weights, from), itemAt(weights, from + 1)) > min,
    );
    return lines(reached, ink, 9, 0.07);
  });
  const places = points.map((index) => positionAt(path, index));
  return [...bands, ...outlinedDots(places, ink, paper, points.length > 30 ? 1.75 : 3.5)];
}

const pointsOf = memoize(({ points }: Path) => new Set(points));

/** With more segments than this, the preview skips the wall test. The check after the edit still makes it. */
const MAX_TESTED = 300;

/** Draws only the changed segments, since the old path stays visible. Steps through a wall are marked. */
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
  const colour =
    segments.length > MAX_TESTED
      ? colours.ink
      : segments.map((ends) => (ground?.wallBetween(...ends) === undefined ? colours.ink : colours.error));
  const dragged = selection.length > MAX_TESTED ? [] : selection.map((index) => positionAt(after, index));
  return [lines(segments, colour, 2.5), ...outlinedDots(dragged, colours.ink, colours.paper, 3.5)];
}

/** Highlights an object. While it is being dragged, `at` differs from its position. */
export function objectLayer(
  { position, ends, radius }: TrackObject,
  at: Vector,
  { ink, paper }: MapColours,
): Layer {
  const gate = ends?.map((end) => add(end, subtract(at, position)));
  return [
    ...(gate ? [polyline(gate, ink, 3)] : []),
    ...(radius ? [polyline(circle(at, radius), ink, 1.5)] : []),
    { kind: 'dots', places: [at], colour: ink, radius: 10, opacity: 0.3 },
    ...(at === position ? [] : outlinedDots([at], ink, paper, 3)),
  ];
}

export const racerColour = ({ path }: Racer, colours: MapColours): number =>
  /\.ghb$/i.test(path) ? colours.ink : pathColour(path);

export function carLayer(racers: readonly Racer[], ms: number, colours: MapColours): Layer {
  return racers.flatMap((racer): Shape[] => {
    const pose = racer.poseAt(ms);
    if (!pose) return [];
    const [place, heading] = [pose.position, headingOf(forwardOf(pose.rotation))];
    return [
      { kind: 'arrow', place, heading, colour: colours.paper, size: 13 },
      { kind: 'arrow', place, heading, colour: racerColour(racer, colours), size: 9.5 },
    ];
  });
}
