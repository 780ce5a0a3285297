// Draws a scene without a graphics card, for the command line and for thumbnails. It follows the 3D view's rules.
import { vec4 } from 'gl-matrix';
import { pointAt } from '../geometry/matrix';
import { mix, normalize } from '../geometry/vector';
import { itemAt, itemAtWrapped } from '../lists';
import type { Picture } from '../pictures/picture';
import { areaNormal, cornersOf } from './geometry';
import { drawPixel } from './pixel';
import { partsInWorld } from './pose';
import type { Entity, Material, Part, Rgba, Scene3d } from './scene';
import { slopeShade, vertexColoursOf } from './shading';
import type { Projection } from './viewpoint';

/** In clip space, followed by what is interpolated. */
type Corner = readonly number[];
const [X, Y, Z, W, U] = [0, 1, 2, 3, 4];
/** U, V, red, green, blue and alpha. */
const VALUES = 6;

/** Cuts off what is nearer than the near plane, where `z + w` is below 0. */
function clipToNearPlane(corners: readonly Corner[]): readonly Corner[] {
  const sides = corners.map((corner) => itemAt(corner, Z) + itemAt(corner, W));
  if (sides.every((side) => side >= 0)) return corners;
  return corners.flatMap((corner, index) => {
    const [side, nextSide] = [itemAt(sides, index), itemAtWrapped(sides, index + 1)];
    const next = itemAtWrapped(corners, index + 1);
    const cut = corner.map((value, at) => mix(value, itemAt(next, at), side / (side - nextSide)));
    return [...(side >= 0 ? [corner] : []), ...(side * nextSide < 0 ? [cut] : [])];
  });
}

class Canvas {
  readonly rgba: Uint8ClampedArray;
  readonly #depths: Float64Array;
  readonly #values = new Float64Array(VALUES);

  constructor(
    private readonly projection: Projection,
    background: Rgba,
  ) {
    const pixels = projection.width * projection.height;
    this.rgba = new Uint8ClampedArray(4 * pixels).map((_, at) => background[at % 4] ?? 0);
    this.#depths = new Float64Array(pixels).fill(1);
  }

  drawPart(
    part: Part,
    colours: Uint8Array,
    { scroll = [0, 0], isBackdrop = false }: Entity,
    ms: number,
  ): void {
    const { geometry, material } = part;
    const { positions, indices, uvs } = geometry;
    for (let triangle = 0; triangle < indices.length / 3; triangle++) {
      const shade = material.isShadedBySlope
        ? slopeShade(normalize(areaNormal(cornersOf(geometry, triangle))))
        : 1;
      const corners = [0, 1, 2].map((index): Corner => {
        const vertex = itemAt(indices, 3 * triangle + index);
        const coloured = material.isFlat ? itemAt(indices, 3 * triangle + 2) : vertex;
        const corner = [...pointAt(positions, vertex), 1];
        vec4.transformMat4(corner, corner, this.projection.matrix);
        // The backdrop has no depth, so it is put just beyond the near plane, however far away that is.
        if (isBackdrop) corner[Z] = -1e-3;
        for (const axis of [0, 1])
          corner.push((uvs?.[2 * vertex + axis] ?? 0) + (itemAt(scroll, axis) * ms) / 1000);
        for (const channel of [0, 1, 2, 3])
          corner.push(itemAt(colours, 4 * coloured + channel) * (channel < 3 ? shade : 1));
        return corner;
      });
      const polygon = clipToNearPlane(corners);
      for (let last = 2; last < polygon.length; last++)
        this.#fill(
          itemAt(polygon, 0),
          itemAt(polygon, last - 1),
          itemAt(polygon, last),
          material,
          isBackdrop,
        );
    }
  }

  #toScreen(corner: Corner) {
    const { width, height } = this.projection;
    const w = itemAt(corner, W);
    const [x, y] = [itemAt(corner, X) / w, itemAt(corner, Y) / w];
    return { x: ((x + 1) * width) / 2, y: ((1 - y) * height) / 2, z: itemAt(corner, Z) / w, w };
  }

  #fill(first: Corner, second: Corner, third: Corner, material: Material, isBackdrop: boolean): void {
    const { width, height } = this.projection;
    const [a, b, c] = [this.#toScreen(first), this.#toScreen(second), this.#toScreen(third)];
    // Y runs down the screen, so a triangle that faces the camera has a negative area.
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (!area || material.side === (area < 0 ? 'back' : 'front')) return;
    const [left, right] = [
      Math.max(0, Math.floor(Math.min(a.x, b.x, c.x))),
      Math.min(width, Math.max(a.x, b.x, c.x)),
    ];
    const [top, bottom] = [
      Math.max(0, Math.floor(Math.min(a.y, b.y, c.y))),
      Math.min(height, Math.max(a.y, b.y, c.y)),
    ];
    const values = this.#values;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        // Sampling a little off centre keeps pixels off shared edges, where they would be blended twice.
        const x = column + 0.5001 - a.x;
        const y = row + 0.5003 - a.y;
        const toB = (x * (c.y - a.y) - (c.x - a.x) * y) / area;
        const toC = ((b.x - a.x) * y - x * (b.y - a.y)) / area;
        const toA = 1 - toB - toC;
        if (toA < 0 || toB < 0 || toC < 0) continue;
        const pixel = row * width + column;
        const depth = toA * a.z + toB * b.z + toC * c.z;
        if (!isBackdrop && depth > (this.#depths[pixel] ?? 0)) continue;
        const total = toA / a.w + toB / b.w + toC / c.w;
        for (let at = U; at < U + VALUES; at++) {
          const sum =
            ((first[at] ?? 0) * toA) / a.w + ((second[at] ?? 0) * toB) / b.w + ((third[at] ?? 0) * toC) / c.w;
          values[at - U] = sum / total;
        }
        if (drawPixel(this.rgba, pixel, material, values) && !isBackdrop) this.#depths[pixel] = depth;
      }
    }
  }
}

export function rasterize(scene: Scene3d, projection: Projection, background: Rgba, ms = 0): Picture {
  const { viewpoint, width, height } = projection;
  const canvas = new Canvas(projection, background);
  for (const entity of scene.entities) {
    if (entity.isBackdrop && viewpoint.isOrthographic) continue;
    for (const part of partsInWorld(entity, ms, viewpoint))
      canvas.drawPart(part, vertexColoursOf(part, scene.lights, ms), entity, ms);
  }
  return { width, height, rgba: new Uint8Array(canvas.rgba.buffer) };
}
