// The ground, which follows the road and rises to hills beyond it. The game never clears the screen, so the ground
// must reach as far as the view does.
import { boxOf, mix, normalize, smoothstep } from '../../../../geometry/vector';
import { mixColours } from '../../../../pictures/picture';
import { brightnessOf } from '../../../../scene/model-builder';
import type { Geometry } from '../../../../scene/scene';
import type { Layout } from '../road/layout';
import { type Section, spacingOf, widthOf } from '../road/road';
import type { Look } from './look';
import { smoothNoise } from '../../../../geometry/noise';

const VIEW = 800;
const CELL = { min: 64, mostInRow: 200 };
const TEXTURE_REPEAT = 48;
/** The ground lies this far below the road, so that the two do not flicker from afar. */
const BELOW_ROAD = 2.5;
/** The hills rise between these distances from the road. */
const HILLS = { from: 130, to: 700, size: 260 };

/** A grid of heights. Only the part that can be seen from the road is drawn. */
export class Land {
  readonly #cell: number;
  readonly #west: number;
  readonly #south: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #heights: Float32Array;
  /** From each corner of the grid to the road. */
  readonly #gaps: Float32Array;
  readonly #reach: number;

  /** Fewer cells in a row give a rough shape sooner. */
  constructor(
    { roads }: Layout,
    private readonly look: Look,
    mostInRow = CELL.mostInRow,
  ) {
    const sections = roads.flatMap((road) => road.sections);
    const { min, max } = boxOf(sections.flatMap(({ left, right }) => [left, right])) ?? {
      min: [0, 0],
      max: [0, 0],
    };
    const cell = (this.#cell = Math.max(
      CELL.min,
      (Math.max(max[0] - min[0], max[1] - min[1]) + 2 * VIEW) / mostInRow,
    ));
    // The grid stays where it is while the road is dragged over it.
    const snap = (value: number): number => cell * Math.floor((value - VIEW - 1) / cell);
    [this.#west, this.#south] = [snap(min[0]), snap(min[1])];
    this.#columns = Math.ceil((max[0] + VIEW + 1 - this.#west) / cell) + 1;
    this.#rows = Math.ceil((max[1] + VIEW + 1 - this.#south) / cell) + 1;
    this.#heights = new Float32Array(this.#columns * this.#rows);
    this.#gaps = new Float32Array(this.#heights.length).fill(Infinity);
    this.#reach = VIEW + 2 * cell + sections.reduce((widest, each) => Math.max(widest, widthOf(each)), 0) / 2;

    this.#blend(
      roads.flatMap((road) =>
        road.sections.filter((_, index) => index % Math.ceil(cell / spacingOf(road)) === 0),
      ),
    );
    for (const road of roads) for (const section of road.sections) this.#keepUnder(section, spacingOf(road));
  }

  /** Calls `visit` for the corners of the grid within a square, with their offsets from its centre. */
  #around(
    x: number,
    y: number,
    reach: number,
    visit: (at: number, east: number, north: number) => void,
  ): void {
    const cell = this.#cell;
    const lastRow = Math.min(this.#rows - 1, Math.ceil((y + reach - this.#south) / cell));
    const lastColumn = Math.min(this.#columns - 1, Math.ceil((x + reach - this.#west) / cell));
    for (let row = Math.max(0, Math.floor((y - reach - this.#south) / cell)); row <= lastRow; row++)
      for (
        let column = Math.max(0, Math.floor((x - reach - this.#west) / cell));
        column <= lastColumn;
        column++
      )
        visit(row * this.#columns + column, this.#west + column * cell - x, this.#south + row * cell - y);
  }

  /** Each corner gets a mean of the road's heights, in which the nearest count most, plus its share of the hills. */
  #blend(samples: readonly Section[]): void {
    const [heights, gaps, weights] = [this.#heights, this.#gaps, new Float64Array(this.#heights.length)];
    const sums = new Float64Array(heights.length);
    for (const { centre } of samples) {
      const [x, y, z] = centre;
      this.#around(x, y, this.#reach, (at, east, north) => {
        const square = east * east + north * north;
        const weight = 1 / (square + 900) ** 2;
        sums[at] = (sums[at] ?? 0) + weight * z;
        weights[at] = (weights[at] ?? 0) + weight;
        if (square < (gaps[at] ?? 0)) gaps[at] = square;
      });
    }
    for (let at = 0; at < heights.length; at++) {
      if (!weights[at]) continue;
      gaps[at] = Math.sqrt(gaps[at] ?? 0);
      heights[at] =
        (sums[at] ?? 0) / (weights[at] ?? 1) - BELOW_ROAD + this.look.theme.land.hills * this.#hillAt(at);
    }
  }

  #noiseAt(at: number, size: number): number {
    const [x, y] = this.#placeOf(at);
    return smoothNoise(x / size + 1000, y / size + 1000);
  }

  /** From 0 to 1. */
  #hillAt(at: number): number {
    const rise = smoothstep(((this.#gaps[at] ?? 0) - HILLS.from) / (HILLS.to - HILLS.from));
    return rise === 0
      ? 0
      : rise * (0.15 + 0.65 * this.#noiseAt(at, HILLS.size) + 0.2 * this.#noiseAt(at, HILLS.size / 3));
  }

  /** A cell whose corners are all under the plane of a road cannot poke through it. */
  #keepUnder(section: Section, spacing: number): void {
    const { centre, left, right, forward } = section;
    const [heights, low] = [this.#heights, Math.min(left[2], right[2]) - BELOW_ROAD];
    const slope = forward[2] / (forward[0] ** 2 + forward[1] ** 2);
    this.#around(centre[0], centre[1], (widthOf(section) + spacing) / 2, (at, east, north) => {
      heights[at] = Math.min(heights[at] ?? 0, low + slope * (east * forward[0] + north * forward[1]));
    });
  }

  #placeOf(at: number): [x: number, y: number] {
    return [
      this.#west + (at % this.#columns) * this.#cell,
      this.#south + Math.floor(at / this.#columns) * this.#cell,
    ];
  }

  heightAt(x: number, y: number): number {
    const across = Math.max(0, Math.min(this.#columns - 1.001, (x - this.#west) / this.#cell));
    const up = Math.max(0, Math.min(this.#rows - 1.001, (y - this.#south) / this.#cell));
    const [u, v, at] = [across % 1, up % 1, Math.floor(up) * this.#columns + Math.floor(across)];
    const [own = 0, far = 0] = [this.#heights[at], this.#heights[at + this.#columns + 1]];
    const side = this.#heights[u > v ? at + 1 : at + this.#columns] ?? 0;
    return mix(own, side, Math.max(u, v)) + (far - side) * Math.min(u, v);
  }

  #colourAt(at: number): number[] {
    const [plain, other, top] = this.look.hasOwnGround
      ? this.look.theme.land.tints
      : [0xffffff, 0xe0e0e0, 0xffffff];
    const tint = mixColours(
      mixColours(plain, other, this.#noiseAt(at, 170)),
      top,
      smoothstep(2 * this.#hillAt(at) - 0.6),
    );
    const height = (step: number): number =>
      (this.#gaps[at + step] === Infinity ? undefined : this.#heights[at + step]) ?? this.#heights[at] ?? 0;
    // Slopes are doubled, since gentle hills would hardly show.
    const shade = brightnessOf(
      normalize([height(-1) - height(1), height(-this.#columns) - height(this.#columns), this.#cell]),
    );
    return [(tint >> 16) * shade, ((tint >> 8) & 0xff) * shade, (tint & 0xff) * shade, 255];
  }

  get geometry(): Geometry {
    const [columns, count] = [this.#columns, this.#heights.length];
    const [positions, uvs, colours] = [
      new Float32Array(3 * count),
      new Float32Array(2 * count),
      new Uint8Array(4 * count),
    ];
    const indices: number[] = [];
    const isSeen = (at: number): boolean => (this.#gaps[at] ?? Infinity) <= this.#reach;
    for (let at = 0; at < count; at++) {
      const [x, y] = this.#placeOf(at);
      positions.set([x, y, this.#heights[at] ?? 0], 3 * at);
      if (!isSeen(at)) continue;
      uvs.set([x / TEXTURE_REPEAT, y / TEXTURE_REPEAT], 2 * at);
      colours.set(this.#colourAt(at), 4 * at);
      const [east, north, far] = [at + 1, at + columns, at + columns + 1];
      if (east % columns > 0 && isSeen(east) && isSeen(north) && isSeen(far))
        indices.push(at, east, far, at, far, north);
    }
    return { positions, uvs, colours, indices: new Uint32Array(indices) };
  }
}
