// Builds models from faces, boxes and cylinders, with their shading painted in.
import { add, distance, dot, normalize, type Vector, vectorOf } from '../geometry/vector';
import { getOrInsert, itemAt, itemAtWrapped, range } from '../lists';
import type { Colour } from '../pictures/picture';
import { areaNormal } from './geometry';
import type { Geometry } from './scene';
import { SLOPE_LIGHT } from './shading';

/** The brightness of a face, from its unit normal. A level one shows its texture as it is. */
export const brightnessOf = (normal: Vector): number => Math.min(1, 0.83 + 0.22 * dot(normal, SLOPE_LIGHT));

export type Uv = readonly [u: number, v: number];

export interface Paint {
  readonly material: string;
  /** One, or one for each corner. */
  readonly colour?: Colour | readonly Colour[];
  readonly bone?: number;
  /** The units that one copy of the texture covers. Without this, it covers each face. */
  readonly repeat?: number;
}

const WHOLE: readonly Uv[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

type Vertices = Record<'positions' | 'uvs' | 'colours' | 'bones' | 'indices', number[]>;

export class ModelBuilder {
  readonly #parts = new Map<string, Vertices>();

  /** A convex face, anticlockwise from the front. */
  face(corners: readonly Vector[], { material, colour = 0xffffff, bone }: Paint, uvs = WHOLE): this {
    const part = getOrInsert(this.#parts, material, () => ({
      positions: [],
      uvs: [],
      colours: [],
      bones: [],
      indices: [],
    }));
    const first = part.positions.length / 3;
    const shade = brightnessOf(
      normalize(areaNormal([itemAt(corners, 0), itemAt(corners, 1), itemAt(corners, 2)])),
    );
    // Nothing is spread or copied here, since a track's preview adds thousands of faces in each frame of a drag.
    for (let index = 0; index < corners.length; index++) {
      const corner = itemAt(corners, index);
      const uv = itemAtWrapped(uvs, index);
      const rgb = typeof colour === 'number' ? colour : itemAt(colour, index);
      part.positions.push(corner[0], corner[1], corner[2]);
      part.uvs.push(uv[0], uv[1]);
      part.colours.push(
        Math.round((rgb >> 16) * shade),
        Math.round(((rgb >> 8) & 0xff) * shade),
        Math.round((rgb & 0xff) * shade),
        255,
      );
      if (bone !== undefined) part.bones.push(bone);
      if (index >= 2) part.indices.push(first, first + index - 1, first + index);
    }
    return this;
  }

  /** The sides between two rings of as many points, and the two ends. The rings run anticlockwise as seen from `to`. */
  tube(from: readonly Vector[], to: readonly Vector[], paint: Paint, end = paint): this {
    let along = 0;
    for (const index of from.keys()) {
      const corners = [
        itemAt(from, index),
        itemAtWrapped(from, index + 1),
        itemAtWrapped(to, index + 1),
        itemAt(to, index),
      ];
      const [width = 0, height = 0] = [1, 3].map(
        (other) => distance(itemAt(corners, other), itemAt(corners, 0)) / (paint.repeat ?? 1),
      );
      this.face(
        corners,
        paint,
        paint.repeat ? WHOLE.map(([u, v]) => [along + u * width, v * height]) : WHOLE,
      );
      along += width;
    }
    const round = from.map(
      (_, index): Uv =>
        [Math.cos, Math.sin].map((wave) => 0.5 + 0.5 * wave((2 * Math.PI * index) / from.length)) as [
          number,
          number,
        ],
    );
    const uvs = from.length === 4 ? WHOLE : round;
    return this.face(to, end, uvs).face(from.toReversed(), end, uvs.toReversed());
  }

  /** `taper` is how far the top is drawn in, along X at the back and the front, and along Y. */
  box(
    [x0, y0, z0]: Vector,
    [x1, y1, z1]: Vector,
    paint: Paint,
    [back, front, side]: Vector = [0, 0, 0],
    top = paint,
  ): this {
    const ring = (west: number, east: number, south: number, north: number, z: number): Vector[] => [
      [east, south, z],
      [east, north, z],
      [west, north, z],
      [west, south, z],
    ];
    return this.tube(
      ring(x0, x1, y0, y1, z0),
      ring(x0 + back, x1 - front, y0 + side, y1 - side, z1),
      paint,
      top,
    );
  }

  /** From `base`, along an axis. */
  cylinder(
    base: Vector,
    axis: 0 | 1 | 2,
    length: number,
    [from, to]: readonly [number, number],
    paint: Paint,
    sides = 10,
    end = paint,
  ): this {
    const ring = (radius: number, offset: number): Vector[] =>
      range(0, sides - 1).map((side) => {
        const angle = (2 * Math.PI * (side + 0.5)) / sides;
        const local = [offset, radius * Math.cos(angle), radius * Math.sin(angle)];
        return add(base, vectorOf([0, 1, 2].map((each) => itemAtWrapped(local, each - axis))));
      });
    return this.tube(ring(from, 0), ring(to, length), paint, end);
  }

  /** One for each material, in the order that they were first used. */
  get parts(): { material: string; geometry: Geometry }[] {
    return Array.from(this.#parts, ([material, { positions, uvs, colours, bones, indices }]) => ({
      material,
      geometry: {
        positions: new Float32Array(positions),
        indices: new Uint32Array(indices),
        uvs: new Float32Array(uvs),
        colours: new Uint8Array(colours),
        bones: bones.length > 0 ? new Uint16Array(bones) : undefined,
      },
    }));
  }
}
