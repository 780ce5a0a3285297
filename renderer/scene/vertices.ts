// Triangulates shapes. Each vertex is a world position plus an offset in pixels, so zooming rebuilds nothing.
// A map's first frame runs this before it is optimised, when taking an array apart costs more than all the arithmetic.
import { ARROW, type Shape } from '../../core/drawing/drawing';
import { type Box, flatDistance, rotateZ, type Vector } from '../../core/geometry/vector';
import type { Colour } from '../../core/pictures/picture';

/** Floats per vertex: position 3, offset 2, edge 3 (the offset from the shape's centre, and the radius), colour 4. */
export const VERTEX_SIZE = 12;

/** Extra pixels for the antialiased edge. */
const FRINGE = 0.5;
const SQUARE = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

function countsOf(shape: Shape): [vertices: number, indices: number] {
  switch (shape.kind) {
    case 'faces':
      return [3 * shape.faces.length, 3 * shape.faces.length];
    case 'boxes':
      return [4 * shape.boxes.length, 6 * shape.boxes.length];
    case 'lines':
      return [4 * shape.segments.length, 6 * shape.segments.length];
    case 'dots':
      return [4 * shape.places.length, 6 * shape.places.length];
    case 'arrow':
      return [4, 6];
    default:
      return [0, 0];
  }
}

export class Vertices {
  readonly data: Float32Array;
  readonly indices: Uint32Array;
  #count = 0;
  #indexCount = 0;
  #opacity = 1;

  constructor(shapes: readonly Shape[]) {
    const counts = shapes.map(countsOf);
    this.data = new Float32Array(VERTEX_SIZE * counts.reduce((total, [vertices]) => total + vertices, 0));
    this.indices = new Uint32Array(counts.reduce((total, [, indices]) => total + indices, 0));
    for (const shape of shapes) this.#add(shape);
  }

  #add(shape: Shape): void {
    this.#opacity = shape.opacity ?? 1;
    if (shape.kind === 'faces') {
      for (const { corners, colour } of shape.faces) {
        this.#triangle(0, 1, 2);
        this.#vertex(corners[0], 0, 0, 0, 0, 1, colour);
        this.#vertex(corners[1], 0, 0, 0, 0, 1, colour);
        this.#vertex(corners[2], 0, 0, 0, 0, 1, colour);
      }
    } else if (shape.kind === 'boxes') {
      for (const box of shape.boxes) this.#box(box, shape.colour);
    } else if (shape.kind === 'lines') {
      const { paint, width } = shape;
      shape.segments.forEach((ends, index) =>
        this.#segment(ends[0], ends[1], width / 2, typeof paint === 'number' ? paint : (paint[index] ?? 0)),
      );
    } else if (shape.kind === 'dots') {
      for (const place of shape.places) this.#dot(place, shape.radius, shape.isSquare ?? false, shape.colour);
    } else if (shape.kind === 'arrow') {
      this.#quad();
      for (const [x, y] of ARROW.map((corner) => rotateZ(corner, shape.heading))) {
        this.#vertex(shape.place, x * shape.size, y * shape.size, 0, 0, 1, shape.colour);
      }
    }
  }

  #box({ min, max }: Box, colour: Colour): void {
    this.#quad();
    this.#vertex(min, 0, 0, 0, 0, 1, colour);
    this.#vertex([max[0], min[1], min[2]], 0, 0, 0, 0, 1, colour);
    this.#vertex(max, 0, 0, 0, 0, 1, colour);
    this.#vertex([min[0], max[1], min[2]], 0, 0, 0, 0, 1, colour);
  }

  #segment(from: Vector, to: Vector, radius: number, colour: Colour): void {
    const length = flatDistance(from, to) || 1;
    const x = (to[0] - from[0]) / length;
    const y = (to[1] - from[1]) / length;
    const reach = radius + FRINGE;
    // A little overlap closes the wedge at each bend.
    const cap = radius / 4;
    this.#quad();
    this.#vertex(from, -x * cap + y * reach, -y * cap - x * reach, 0, -reach, radius, colour);
    this.#vertex(to, x * cap + y * reach, y * cap - x * reach, 0, -reach, radius, colour);
    this.#vertex(to, x * cap - y * reach, y * cap + x * reach, 0, reach, radius, colour);
    this.#vertex(from, -x * cap - y * reach, -y * cap + x * reach, 0, reach, radius, colour);
  }

  #dot(place: Vector, radius: number, isSquare: boolean, colour: Colour): void {
    const reach = isSquare ? radius : radius + FRINGE;
    const edge = isSquare ? 0 : reach;
    this.#quad();
    for (const { x, y } of SQUARE)
      this.#vertex(place, x * reach, y * reach, x * edge, y * edge, radius, colour);
  }

  #quad(): void {
    this.#triangle(0, 1, 2);
    this.#triangle(0, 2, 3);
  }

  /** Of the vertices that are added next. */
  #triangle(a: number, b: number, c: number): void {
    this.indices[this.#indexCount++] = this.#count + a;
    this.indices[this.#indexCount++] = this.#count + b;
    this.indices[this.#indexCount++] = this.#count + c;
  }

  #vertex(
    place: Vector,
    x: number,
    y: number,
    edgeX: number,
    edgeY: number,
    radius: number,
    colour: Colour,
  ): void {
    const { data } = this;
    let at = VERTEX_SIZE * this.#count++;
    data[at++] = place[0];
    data[at++] = place[1];
    data[at++] = place[2];
    data[at++] = x;
    data[at++] = y;
    data[at++] = edgeX;
    data[at++] = edgeY;
    data[at++] = radius;
    data[at++] = (colour >> 16) / 255;
    data[at++] = ((colour >> 8) & 0xff) / 255;
    data[at++] = (colour & 0xff) / 255;
    data[at] = this.#opacity;
  }
}
