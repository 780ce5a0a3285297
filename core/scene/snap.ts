// Finds the point of a map's shapes that is under the pointer in a 3D view.
import type { Layer, Segment, Shape } from '../drawing/drawing';
import { dot, lerp, nearestFraction, subtract, type Vector } from '../geometry/vector';
import { minBy } from '../lists';
import type { Projection } from './viewpoint';

/** In pixels. */
const REACH = { point: 9, line: 6 };

/** Square dots and arrows stand for things, so close up they grow: to this many units for each of their pixels. */
export const UNITS_PER_PIXEL = 0.45;

export interface SnapRequest {
  readonly projection: Projection;
  readonly x: number;
  readonly y: number;
  /** How far along the ray the first surface is. What lies behind that is hidden. */
  readonly depth: number;
  /** From the shapes' space to the scene's. */
  readonly toScene: (place: Vector) => Vector;
}

function pointsOf(shape: Shape): { place: Vector; radius: number }[] {
  if (shape.kind === 'arrow') return [{ place: shape.place, radius: UNITS_PER_PIXEL * shape.size }];
  return shape.kind === 'dots'
    ? shape.places.map((place) => ({ place, radius: shape.isSquare ? UNITS_PER_PIXEL * shape.radius : 0 }))
    : [];
}

/** Things come before the dots on a line, and those before the line. The result is in the shapes' space. */
export function snapToShapes(
  layers: readonly Layer[],
  { projection, x, y, depth, toScene }: SnapRequest,
): Vector | undefined {
  const { origin, direction } = projection.rayAt(x, y);
  /** As a fraction of the reach, or Infinity beyond it. */
  function missBy(place: Vector, pixels: number, units = 0): number {
    const at = projection.toScreen(toScene(place));
    const miss = at ? Math.hypot(at.x - x, at.y - y) / Math.max(pixels, units * at.scale) : Infinity;
    return miss <= 1 && dot(subtract(toScene(place), origin), direction) < 1.05 * depth + 5 ? miss : Infinity;
  }
  function nearestOn([from, to]: Segment): Vector {
    const [a, b] = [projection.toScreen(toScene(from)), projection.toScreen(toScene(to))];
    if (!a || !b) return from;
    const t = nearestFraction([a.x, a.y, 0], [b.x, b.y, 0], [x, y, 0]);
    // Halfway across the screen is less than halfway to the far end.
    return lerp(from, to, (t * b.scale) / (t * b.scale + (1 - t) * a.scale));
  }
  const shapes = layers.flat();
  const point = minBy(
    shapes.flatMap(pointsOf),
    ({ place, radius }) => missBy(place, REACH.point, radius) + (radius > 0 ? 0 : 1),
  );
  const onLines = (): Vector[] =>
    shapes.flatMap((shape) => (shape.kind === 'lines' ? shape.segments.map(nearestOn) : []));
  return point?.place ?? minBy(onLines(), (place) => missBy(place, REACH.line));
}
