// The pieces that several props are made of.
import { type Colour, mixColours } from '../../../../../pictures/picture';
import type { Sculptor } from './sculptor';

/** How far props reach below their origin, so that they do not float on a slope. */
export const FOOT = { small: -3, landmark: -8 };

export const WHITE = 0xffffff;
export const RED = 0xe8382c;
export const YELLOW = 0xffd22e;
export const BLUE = 0x2f74e0;
export const TIMBER = { dark: 0x6b4226, light: 0xb07a44 };

/** Dark below and light above, as if it shaded itself. */
export type Shades = readonly [dark: Colour, light: Colour];

export function addTrunk(base: Sculptor, radius: number, height: number): void {
  base.lathe({ sides: 4 }, [
    [radius, FOOT.small, TIMBER.light],
    [0.6 * radius, height, TIMBER.dark],
  ]);
}

/** A lump of 4 triangles a side, for leaves. */
export function addClump(centre: Sculptor, radius: number, [dark, light]: Shades, sides = 5): void {
  centre.scaled(radius).lathe({ sides, isFaceted: true, roughness: 0.1 }, [
    [0, -0.8, dark],
    [0.95, -0.38, mixColours(dark, light, 0.2)],
    [0.88, 0.45, mixColours(dark, light, 0.8)],
    [0, 0.9, light],
  ]);
}

/** With a `cap` of another colour, such as snow. */
export function addRock(base: Sculptor, radius: number, [dark, light]: Shades, cap = light): void {
  base.lathe({ sides: 5, isFaceted: true, roughness: 0.18 }, [
    [radius, FOOT.small - 0.2 * radius, dark],
    [0.95 * radius, 0.6 * radius, light, cap],
    [0.55 * radius, 1.15 * radius, cap],
    [0, 1.3 * radius, cap],
  ]);
}

export function addFlag(foot: Sculptor, height: number, colour: Colour): void {
  foot
    .lathe({ sides: 3 }, [
      [0.6, 0, WHITE],
      [0.4, height, WHITE],
    ])
    .sheet(
      [
        [0, 0, height - 5.5],
        [2, 10, height - 3],
        [0, 0, height],
      ],
      colour,
    );
}

/** A cross of glazing bars shows between its four panes. */
export function addWindow(middle: Sculptor, frame: Colour, glass: Colour): void {
  middle.panel(0, [-3, 3], [-3, 3], frame);
  for (const y of [-2.4, 0.25])
    for (const z of [-2.4, 0.25]) middle.panel(0.3, [y, y + 2.15], [z, z + 2.15], glass);
}

export interface Roof {
  /** From the middle to the walls, along X and along the ridge. */
  readonly reach: readonly [x: number, y: number];
  readonly height: number;
  readonly thickness: number;
  readonly slope: Shades;
  readonly edge: Colour;
  readonly gable: Colour;
}

/** Its ridge runs along Y, and it hangs over the walls all round. */
export function addRoof(wallTop: Sculptor, { reach, height, thickness, slope, edge, gable }: Roof): void {
  const [x, y] = reach;
  const [eave, end, low] = [1.25 * x, y + 2.5, -0.25 * height];
  const [dark, light] = slope;
  for (const half of wallTop.around(2)) {
    half.face(
      [
        [x, y, 0],
        [-x, y, 0],
        [0, y, height],
      ],
      gable,
    );
    half.face(
      [
        [eave, end, low],
        [eave, -end, low],
        [0, -end, height],
        [0, end, height],
      ],
      TIMBER.dark,
    );
    half.face(
      [
        [eave, -end, low],
        [eave, end, low],
        [eave, end, low + thickness],
        [eave, -end, low + thickness],
      ],
      edge,
    );
    half.at(0, 0, thickness).face(
      [
        [eave, -end, low],
        [eave, end, low],
        [0, end, height],
        [0, -end, height],
      ],
      [dark, dark, light, light],
    );
    for (const side of [end, -end])
      half.at(0, side, 0).sheet(
        [
          [eave, 0, low],
          [0, 0, height],
          [0, 0, height + thickness],
          [eave, 0, low + thickness],
        ],
        edge,
      );
  }
}
