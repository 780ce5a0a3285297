// Builds the demo's models from boxes and cylinders, with their shading painted in.
import { VERTICES } from '../../core/games/racers/models/files/gdb';
import { writeGdb } from '../../core/games/racers/models/files/gdb-write';
import { add, normalize, type Vector, vectorOf } from '../../core/geometry/vector';
import { getOrInsert, itemAt, itemAtWrapped, range } from '../../core/lists';
import type { Colour } from '../../core/pictures/picture';
import { areaNormal } from '../../core/scene/geometry';
import { rgbaOfColour } from '../../core/scene/scene';
import { slopeShade } from '../../core/scene/shading';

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
    const shade = Math.min(
      1,
      0.08 + slopeShade(normalize(areaNormal([itemAt(corners, 0), itemAt(corners, 1), itemAt(corners, 2)]))),
    );
    for (const [index, corner] of corners.entries()) {
      const rgba = rgbaOfColour(typeof colour === 'number' ? colour : itemAt(colour, index));
      part.positions.push(...corner);
      part.uvs.push(...itemAtWrapped(uvs, index));
      part.colours.push(...rgba.map((byte, channel) => (channel < 3 ? Math.round(byte * shade) : byte)));
      if (bone !== undefined) part.bones.push(bone);
    }
    for (const last of range(2, corners.length - 1)) part.indices.push(first, first + last - 1, first + last);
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
        (other) =>
          Math.hypot(...itemAt(corners, other).map((part, axis) => part - itemAt(itemAt(corners, 0), axis))) /
          (paint.repeat ?? 1),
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

  write(): Uint8Array {
    const parts = Array.from(this.#parts, ([material, { positions, uvs, colours, bones, indices }]) => ({
      material,
      geometry: {
        positions: Float32Array.from(positions),
        indices: Uint32Array.from(indices),
        uvs: Float32Array.from(uvs),
        colours: Uint8Array.from(colours),
        bones: bones.length > 0 ? Uint16Array.from(bones) : undefined,
      },
    }));
    return writeGdb('', {
      materials: [...this.#parts.keys()],
      scale: 1,
      vertexKind: VERTICES.coloured,
      parts,
    });
  }
}
