// Shapes props from painted solids. Unlike the builder's own, these can lean, and spend no faces on hidden ends.
import { add, rotateZ, toRadians, type Vector } from '../../../../../geometry/vector';
import { itemAt, itemAtWrapped, range } from '../../../../../lists';
import type { Colour } from '../../../../../pictures/picture';
import type { ModelBuilder } from '../../../../../scene/model-builder';
import { type Cut, type Joint, type Level, type Ring, ringsOfJoints, ringsOfLevels } from './rings';
import type { Prop } from './theme';

type Colouring = Colour | readonly Colour[];
type Extent = readonly [from: number, to: number];

/** A panel stands this far off its wall, so that the two do not flicker from afar. */
const PANEL_GAP = 0.4;

/** It works at a place of its own. Moving or turning gives another sculptor, and angles are in degrees. */
export class Sculptor {
  constructor(
    private readonly model: ModelBuilder,
    private readonly place = (point: Vector): Vector => point,
  ) {}

  #through(change: (point: Vector) => Vector): Sculptor {
    return new Sculptor(this.model, (point) => this.place(change(point)));
  }

  at(...offset: Vector): Sculptor {
    return this.#through((point) => add(point, offset));
  }

  scaled(byX: number, byY = byX, byZ = byX): Sculptor {
    return this.#through(([x, y, z]) => [byX * x, byY * y, byZ * z]);
  }

  turned(angle: number): Sculptor {
    return this.#through((point) => rotateZ(point, toRadians(angle)));
  }

  /** Its top leans towards +X. */
  tipped(angle: number): Sculptor {
    const [cos, sin] = [Math.cos(toRadians(angle)), Math.sin(toRadians(angle))];
    return this.#through(([x, y, z]) => [x * cos + z * sin, y, z * cos - x * sin]);
  }

  /** Evenly turned, with the first one facing +X. */
  around(count: number): Sculptor[] {
    return range(0, count - 1).map((index) => this.turned((360 * index) / count));
  }

  /** Convex, and anticlockwise from the front. */
  face(corners: readonly Vector[], colour: Colouring): this {
    this.model.face(corners.map(this.place), { material: 'paint', colour });
    return this;
  }

  /** A face that is seen from both sides. */
  sheet(corners: readonly Vector[], colour: Colouring): this {
    const backColour = typeof colour === 'number' ? colour : colour.toReversed();
    return this.face(corners, colour).face(corners.toReversed(), backColour);
  }

  /** A door or a window, on a wall at `x` that faces +X. */
  panel(x: number, [south, north]: Extent, [low, high]: Extent, colour: Colouring): this {
    const front = x + PANEL_GAP;
    return this.face(
      [
        [front, south, low],
        [front, north, low],
        [front, north, high],
        [front, south, high],
      ],
      colour,
    );
  }

  /** It has no bottom. */
  box([west, east]: Extent, [south, north]: Extent, [low, high]: Extent, colour: Colour, top = colour): this {
    const cornersAt = (z: number): Vector[] => [
      [east, south, z],
      [east, north, z],
      [west, north, z],
      [west, south, z],
    ];
    const rings = [low, high].map((z): Ring => ({
      points: cornersAt(z),
      isTip: false,
      before: colour,
      after: colour,
    }));
    return this.#skin(rings).face(cornersAt(high), top);
  }

  /** The levels run up the outside. */
  lathe(cut: Cut, levels: readonly Level[]): this {
    return this.#skin(ringsOfLevels(cut, levels));
  }

  pipe(cut: Cut, joints: readonly Joint[]): this {
    return this.#skin(ringsOfJoints(cut, joints));
  }

  #skin(rings: readonly Ring[]): this {
    for (const [index, to] of rings.slice(1).entries()) {
      const from = itemAt(rings, index);
      const [start, end] = [from.after, to.before];
      for (const [side, point] of from.points.entries()) {
        const [next, across] = [itemAtWrapped(from.points, side + 1), itemAt(to.points, side)];
        if (!from.isTip) this.face([point, next, across], [start, start, end]);
        if (!to.isTip) this.face([next, itemAtWrapped(to.points, side + 1), across], [start, end, end]);
      }
    }
    return this;
  }
}

export const sculpted = (title: string, radius: number, shape: (base: Sculptor) => void): Prop => ({
  title,
  radius,
  build: (model) => {
    shape(new Sculptor(model));
  },
});
