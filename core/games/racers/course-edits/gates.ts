// Makes gates that span the road.
import { type Triangle, triangleOf } from '../../../geometry/surface';
import {
  dot,
  leftOf,
  normalize,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { type Checkpoint, flipTriangle } from '../track/checkpoints';
import type { Course } from '../track/track';
import { heightsOf, OVERHANG, reachOf, sidesOf } from './cross-section';
import type { Frame } from './legs';

/** An upright rectangle with both sides. `offCentre` is how far the place is to the left of the route. */
export function gateAcross(course: Course, frame: Frame, usual: number, offCentre: number): Triangle[] {
  const sides = sidesOf(course, frame);
  const reach = {
    left: reachOf(sides.left, Math.max(OVERHANG.side, usual - offCentre)),
    right: reachOf(sides.right, Math.max(OVERHANG.side, usual + offCentre)),
  };
  const { bottom, top } = heightsOf(course, frame, reach, OVERHANG);
  const corner = (left: number, z: number): Vector =>
    withZ(scaleAndAdd(frame.position, leftOf(frame.forward), left), z);
  const front = [
    triangleOf([corner(reach.left, bottom), corner(-reach.right, bottom), corner(-reach.right, top)], 0),
    triangleOf([corner(reach.left, bottom), corner(-reach.right, top), corner(reach.left, top)], 0),
  ];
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
  const frame = { position: withZ(position, floor.z), forward: normalize(withZ(scale(normal, -1), 0)) };
  const offsets = gate.flatMap(({ corners }) =>
    corners.map((corner) => dot(subtract(corner, position), leftOf(frame.forward))),
  );
  const [left, right] = [Math.max(...offsets), -Math.min(...offsets)];
  const sides = sidesOf(course, frame);
  const gap = Math.max((sides.left.edge ?? 0) - left, (sides.right.edge ?? 0) - right);
  return gap > OVERHANG.side ? gateAcross(course, frame, Math.max(left, right), 0) : undefined;
}
