// A smooth line through points on the map. Each piece is as near to a circular arc as its two ends allow.
import { locate } from '../../../../geometry/polyline';
import {
  add,
  dot,
  flatDirection,
  flatDistance,
  lerp,
  mix,
  normalize,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
} from '../../../../geometry/vector';
import { itemAt, itemAtWrapped, lastOf, range } from '../../../../lists';

/** The steps in which a piece is measured. */
const STEPS = 24;

type Bezier = readonly [Vector, Vector, Vector, Vector];

const directionOf = (from: Vector, to: Vector): Vector => flatDirection(subtract(to, from));

/** The shorter side counts for more, as in a centripetal Catmull-Rom curve, so that it need not bend sharply. */
function tangentAt(before: Vector, here: Vector, after: Vector): Vector {
  const arriving = scale(directionOf(before, here), Math.sqrt(flatDistance(here, after)));
  return normalize(scaleAndAdd(arriving, directionOf(here, after), Math.sqrt(flatDistance(before, here))));
}

function tangentsOf(points: readonly Vector[], isLoop: boolean): Vector[] {
  const around = (index: number): Vector => itemAtWrapped(points, index);
  const tangents = points.map((point, index) => tangentAt(around(index - 1), point, around(index + 1)));
  if (isLoop) return tangents;
  // An open end mirrors its neighbour's tangent in the chord between them, as an arc's ends do.
  const mirrored = (chord: Vector, other: Vector): Vector =>
    points.length > 2 ? subtract(scale(chord, 2 * dot(chord, other)), other) : chord;
  return tangents
    .with(0, mirrored(directionOf(around(0), around(1)), itemAt(tangents, 1)))
    .with(-1, mirrored(directionOf(around(-2), around(-1)), itemAtWrapped(tangents, -2)));
}

function pieceBetween(from: Vector, to: Vector, leaving: Vector, arriving: Vector): Bezier {
  const [chord, length] = [directionOf(from, to), flatDistance(from, to)];
  // With this length of handle, a Bézier curve follows a circle.
  const handle = (tangent: Vector): Vector =>
    scale(tangent, (2 * length) / (3 * (1 + Math.max(0, dot(tangent, chord)))));
  return [from, add(from, handle(leaving)), subtract(to, handle(arriving)), to];
}

function evaluate([a, b, c, d]: Bezier, t: number): { place: Vector; direction: Vector } {
  const middle = lerp(b, c, t);
  const [near, far] = [lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t)];
  return { place: lerp(near, far, t), direction: directionOf(near, far) };
}

/** One coordinate of the place that `evaluate` gives. A drag measures thousands of steps in each frame. */
function coordinateAt(piece: Bezier, axis: 0 | 1, t: number): number {
  const middle = mix(piece[1][axis], piece[2][axis], t);
  const near = mix(mix(piece[0][axis], piece[1][axis], t), middle, t);
  return mix(near, mix(middle, mix(piece[2][axis], piece[3][axis], t), t), t);
}

/** The distance along the pieces at the start, and after each of their steps. */
function measure(pieces: readonly Bezier[]): number[] {
  const distances = [0];
  let length = 0;
  for (const piece of pieces) {
    let [before] = piece;
    for (let step = 1; step <= STEPS; step++) {
      const place: Vector = [coordinateAt(piece, 0, step / STEPS), coordinateAt(piece, 1, step / STEPS), 0];
      distances.push((length += flatDistance(before, place)));
      before = place;
    }
  }
  return distances;
}

export class Curve {
  /** The distance to each point. A loop ends with its first point again. */
  readonly distances: readonly number[];
  readonly length: number;
  readonly #pieces: readonly Bezier[];
  readonly #steps: readonly number[];

  constructor(
    points: readonly Vector[],
    private readonly isLoop: boolean,
  ) {
    const tangents = tangentsOf(points, isLoop);
    this.#pieces = range(0, points.length - (isLoop ? 1 : 2)).map((index) =>
      pieceBetween(
        itemAt(points, index),
        itemAtWrapped(points, index + 1),
        itemAt(tangents, index),
        itemAtWrapped(tangents, index + 1),
      ),
    );
    this.#steps = measure(this.#pieces);
    this.distances = range(0, this.#pieces.length).map((piece) => itemAt(this.#steps, STEPS * piece));
    this.length = lastOf(this.distances);
  }

  /** `position` is a point's number, plus the fraction of the way to the next. */
  distanceOf(position: number): number {
    const index = Math.min(Math.floor(position), this.#pieces.length - 1);
    return mix(itemAt(this.distances, index), itemAt(this.distances, index + 1), position - index);
  }

  positionAt(distance: number): number {
    const { index, t } = locate(this.distances, distance);
    return index - 1 + t;
  }

  at(distance: number): { place: Vector; direction: Vector } {
    const { index, t } = locate(this.#steps, distance);
    const piece = Math.floor((index - 1) / STEPS);
    return evaluate(itemAt(this.#pieces, piece), (index - 1 + t) / STEPS - piece);
  }

  /**
   * Blends a value that each point has, such as its height, with a monotone cubic. That never overshoots, so the
   * road between two points of one height is level.
   */
  interpolator(values: readonly number[]): (position: number) => number {
    const count = this.#pieces.length;
    const lengthOf = (piece: number): number =>
      itemAt(this.distances, piece + 1) - itemAt(this.distances, piece);
    const slopes = range(0, count - 1).map(
      (piece) => (itemAtWrapped(values, piece + 1) - itemAt(values, piece)) / (lengthOf(piece) || 1),
    );
    const tangents = range(0, count).map((index) => {
      if (!this.isLoop && (index === 0 || index === count)) return 0;
      const [before, after] = [itemAtWrapped(slopes, index - 1), itemAtWrapped(slopes, index)];
      return before * after > 0 ? (2 * before * after) / (before + after) : 0;
    });
    return (position) => {
      const piece = Math.min(Math.floor(position), count - 1);
      const [t, from, to] = [position - piece, itemAt(values, piece), itemAtWrapped(values, piece + 1)];
      const bend = itemAt(tangents, piece) * (1 - t) - itemAt(tangents, piece + 1) * t;
      return mix(from, to, t * t * (3 - 2 * t)) + t * (1 - t) * lengthOf(piece) * bend;
    };
  }
}
