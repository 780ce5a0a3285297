// Cameras: their matrices, and where to stand to see something.
import { mat4, vec3, vec4 } from 'gl-matrix';
import { invert, type Matrix, matrixFrom, multiply } from '../geometry/matrix';
import {
  type Box,
  clamp,
  cross,
  distance,
  dot,
  lerp,
  normalize,
  scaleAndAdd,
  subtract,
  toRadians,
  type Vector,
  vectorOf,
} from '../geometry/vector';
import { range } from '../lists';
import type { Viewpoint } from './scene';

/** A camera that circles a target. The angles are in radians, and say where it stands as seen from there. */
export interface Orbit {
  readonly target: Vector;
  readonly heading: number;
  readonly pitch: number;
  readonly distance: number;
  readonly fieldOfView: number;
  readonly isOrthographic: boolean;
}

export type Angle = Pick<Orbit, 'heading' | 'pitch' | 'isOrthographic'>;

/** A model faces +X. From the top, +X is to the right, as on a map. */
export const ANGLES = {
  corner: { heading: -0.7, pitch: 0.5, isOrthographic: false },
  top: { heading: -Math.PI / 2, pitch: Math.PI / 2, isOrthographic: true },
  front: { heading: 0, pitch: 0, isOrthographic: true },
  side: { heading: -Math.PI / 2, pitch: 0, isOrthographic: true },
} satisfies Record<string, Angle>;

export type AngleName = keyof typeof ANGLES;

const FIELD_OF_VIEW = 45;

/** The unit vectors from the target to the camera, and to the right of and up the screen. */
export function axesAt({ heading, pitch }: Pick<Angle, 'heading' | 'pitch'>) {
  const flat = Math.cos(pitch);
  const back: Vector = [flat * Math.cos(heading), flat * Math.sin(heading), Math.sin(pitch)];
  const right: Vector = [-Math.sin(heading), Math.cos(heading), 0];
  return { back, right, up: cross(back, right) };
}

/** `reach` is how far from the target there may be anything to see, and `clearance` how near the eye. */
export function viewpointOf(orbit: Orbit, reach: number, clearance = orbit.distance): Viewpoint {
  const { target, fieldOfView, isOrthographic } = orbit;
  const { back, up } = axesAt(orbit);
  const eye = scaleAndAdd(target, back, orbit.distance);
  const far = orbit.distance + reach;
  // An orthographic view also shows what is behind its eye, so that zooming in cuts nothing off.
  const near = isOrthographic ? -far : Math.max(clearance / 50, far / 50_000);
  return { eye, target, up, fieldOfView, near, far, isOrthographic };
}

/** About how far the eye is from the nearest thing. One that has flown into a scene is nearer to it than to its target. */
export function clearanceOf(orbit: Orbit, { min, max }: Box): number {
  const eye = scaleAndAdd(orbit.target, axesAt(orbit).back, orbit.distance);
  const nearest = vectorOf(eye.map((part, axis) => clamp(part, min[axis] ?? 0, max[axis] ?? 0)));
  return Math.min(orbit.distance, Math.max(distance(eye, nearest), distance(min, max) / 8));
}

export function orbitOf({ eye, target, fieldOfView }: Viewpoint): Orbit {
  const [x, y, z] = subtract(eye, target);
  const angle = { heading: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)), isOrthographic: false };
  return { ...angle, target, distance: distance(eye, target), fieldOfView };
}

const MARGIN = 1.04;

/** The nearest orbit at this angle that shows the whole box. `aspect` is the view's width over its height. */
export function frameBox({ min, max }: Box, angle: Angle, aspect: number): Orbit {
  const target = lerp(min, max, 0.5);
  const { back, right, up } = axesAt(angle);
  const slope = Math.tan(toRadians(FIELD_OF_VIEW) / 2) / MARGIN;
  const distances = range(0, 7).map((corner) => {
    const offset = subtract(
      vectorOf(min.map((low, axis) => ((corner >> axis) & 1 ? (max[axis] ?? 0) : low))),
      target,
    );
    const across = Math.max(Math.abs(dot(offset, right)) / aspect, Math.abs(dot(offset, up)));
    return across / slope + (angle.isOrthographic ? 0 : dot(offset, back));
  });
  return { ...angle, target, distance: Math.max(0.1, ...distances), fieldOfView: FIELD_OF_VIEW };
}

export interface Ray {
  readonly origin: Vector;
  /** Of length 1. */
  readonly direction: Vector;
}

/** A viewpoint on a screen of some size. Pixels count from the top left. */
export class Projection {
  readonly view: Matrix;
  readonly lens: Matrix;
  /** From the world to clip space. */
  readonly matrix: Matrix;

  constructor(
    readonly viewpoint: Viewpoint,
    readonly width: number,
    readonly height: number,
  ) {
    const { eye, target, up, fieldOfView, near, far, isOrthographic } = viewpoint;
    const [aspect, angle] = [width / height, toRadians(fieldOfView)];
    const half = distance(eye, target) * Math.tan(angle / 2);
    this.view = matrixFrom((out) => mat4.lookAt(out, eye, target, up));
    this.lens = matrixFrom((out) =>
      isOrthographic
        ? mat4.ortho(out, -half * aspect, half * aspect, -half, half, near, far)
        : mat4.perspective(out, angle, aspect, near, far),
    );
    this.matrix = multiply(this.lens, this.view);
  }

  /** Returns undefined for a point behind the camera. `scale` is in pixels per unit, at that point. */
  toScreen(point: Vector): { x: number; y: number; scale: number } | undefined {
    const [x = 0, y = 0, z = 0, w = 0] = vec4.transformMat4([0, 0, 0, 0], [...point, 1], this.matrix);
    if (z < -w) return undefined;
    const scale = ((this.lens[5] ?? 0) * this.height) / 2 / w;
    return { x: ((x / w + 1) * this.width) / 2, y: ((1 - y / w) * this.height) / 2, scale };
  }

  rayAt(x: number, y: number): Ray {
    const toWorld = invert(this.matrix);
    const at = (depth: number): Vector =>
      vectorOf(
        vec3.transformMat4([0, 0, 0], [(2 * x) / this.width - 1, 1 - (2 * y) / this.height, depth], toWorld),
      );
    return { origin: at(-1), direction: normalize(subtract(at(0), at(-1))) };
  }
}

/** Where a ray meets a level plane. Returns undefined if it runs along the plane, or away from it. */
export function hitAtHeight({ origin, direction }: Ray, z: number): Vector | undefined {
  const along = (z - origin[2]) / direction[2];
  const [x, y] = scaleAndAdd(origin, direction, along);
  return along > 0 && Math.abs(direction[2]) > 0.005 ? [x, y, z] : undefined;
}
