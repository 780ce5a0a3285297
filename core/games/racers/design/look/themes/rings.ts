// Round shapes as rings of points, over which a sculptor stretches a skin.
import type { Vector } from '../../../../../geometry/vector';
import { itemAt, range } from '../../../../../lists';
import type { Colour } from '../../../../../pictures/picture';
import { random } from '../../../../../geometry/noise';

/** Colours blend from one ring to the next. A second colour starts afresh after the ring, for a sharp edge. */
type Colours = [colour: Colour, after?: Colour];

/** A ring round the Z axis. A radius of 0 closes the shape. */
export type Level = readonly [radius: number, z: number, ...Colours];

/** A ring round a path that bends in the XZ plane. */
export type Joint = readonly [x: number, z: number, radius: number, ...Colours];

export interface Cut {
  readonly sides: number;
  /** Turns each ring half a side further than the last, which gives the facets of a gem. */
  readonly isFaceted?: boolean;
  /** How far each point may stray, as a share of its ring's radius. */
  readonly roughness?: number;
}

export interface Ring {
  readonly points: readonly Vector[];
  readonly isTip: boolean;
  readonly before: Colour;
  readonly after: Colour;
}

/** `lean` is in radians, from upright towards +X. */
function ringOf(
  { sides, isFaceted, roughness = 0 }: Cut,
  [x, z, radius, before, after = before]: Joint,
  index: number,
  lean: number,
): Ring {
  const points = range(0, sides - 1).map((side): Vector => {
    const stray = (salt: number): number => roughness * radius * (2 * random(side + 16 * index, salt) - 1);
    // The half puts a flat side at the front, for doors and windows.
    const angle = (2 * Math.PI * (side + 0.5 + (isFaceted ? index / 2 : 0))) / sides;
    const [reach, rise] = [radius + stray(1), stray(2)];
    const ahead = reach * Math.cos(angle);
    return [
      x + ahead * Math.cos(lean) + rise * Math.sin(lean),
      reach * Math.sin(angle),
      z - ahead * Math.sin(lean) + rise * Math.cos(lean),
    ];
  });
  return { points, isTip: radius === 0, before, after };
}

export const ringsOfLevels = (cut: Cut, levels: readonly Level[]): Ring[] =>
  levels.map(([radius, z, ...colours], index) => ringOf(cut, [0, z, radius, ...colours], index, 0));

/** Each ring stands square to the path, so that a bend keeps its thickness. */
export const ringsOfJoints = (cut: Cut, joints: readonly Joint[]): Ring[] =>
  joints.map((joint, index) => {
    const [fromX, fromZ] = itemAt(joints, Math.max(0, index - 1));
    const [toX, toZ] = joints[index + 1] ?? joint;
    return ringOf(cut, joint, index, Math.atan2(toX - fromX, toZ - fromZ));
  });
