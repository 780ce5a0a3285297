// Makes gates that span the road.
import { quad, type Triangle } from '../../../geometry/surface';
import {
  dot,
  flatDirection,
  leftOf,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { type Checkpoint, flipTriangle, OVERHANG } from '../track/checkpoints';
import type { Course } from '../track/track';
import { heightsOf, reachOf, sidesOf } from './cross-section';
import type { Frame } from './legs';

/** An upright rectangle with both sides. `offCentre` is how far the place is to the left of the route. */
export function gateAcross(course: Course, frame: Frame, usual: number, offCentre: number): Triangle[] {
  const sides = sidesOf(course, frame);
  const reach = {
    left: reachOf(sides.left, Math.max(OVERHANG.side, usual - offCentre)),
    right: reachOf(sides.right, Math.max(OVERHANG.side, usual + offCentre)),
  };
  const { bottom, top } = heightsOf(course, frame, reach, OVERHANG);
  const corner = (toLeft: number, z: number): Vector =>
    withZ(scaleAndAdd(frame.position, leftOf(frame.forward), toLeft), z);
  const [left, right] = [reach.left, -reach.right];
  const front = quad(corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top), 0);
  return [...front, ...front.map(flipTriangle)];
}

/** A gate for the whole road in place of one that covers only a lane of it, or undefined if it is wide enough. */
export function widenedGate(
  course: Course,
  { position, normal }: Pick<Checkpoint, 'position' | 'normal'>,
  gate: readonly Triangle[],
): Triangle[] | undefined {
  const floor = course.ground?.floorUnder(position);
  if (!floor || gate.length === 0) return undefined;
  const frame = { position: withZ(position, floor.z), forward: flatDirection(scale(normal, -1)) };
  const offsets = gate.flatMap(({ corners }) =>
    corners.map((corner) => dot(subtract(corner, position), leftOf(frame.forward))),
  );
  const [left, right] = [Math.max(...offsets), -Math.min(...offsets)];
  const sides = sidesOf(course, frame);
  const gap = Math.max((sides.left.edge ?? 0) - left, (sides.right.edge ?? 0) - right);
  return gap > OVERHANG.side ? gateAcross(course, frame, Math.max(left, right), 0) : undefined;
}
