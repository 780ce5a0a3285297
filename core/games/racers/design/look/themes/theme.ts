import type { Colour } from '../../../../../pictures/picture';
import type { ModelBuilder } from '../../../../../scene/model-builder';

/** The side of every texture, in pixels. */
export const TEXTURE_SIZE = 128;

/** The colour of a texture's pixel. Row 0 is the top. */
export type Painter = (x: number, y: number) => Colour;

/** A model of ours, which stands at the origin and faces +X. */
export interface Prop {
  readonly title: string;
  /** The ground that it needs around it. */
  readonly radius: number;
  /** Its material is `paint`, which has no texture, so that it suits every theme. */
  build(model: ModelBuilder): void;
}

export interface Theme {
  readonly title: string;
  readonly sky: { readonly horizon: Colour; readonly middle: Colour; readonly top: Colour };
  readonly textures: {
    /** It spans the road once, and repeats along it every 64 units. */
    readonly road: Painter;
    /** It is as high as the wall, 5 units, and repeats along it every 20. */
    readonly wall: Painter;
    /** It repeats every 48 units. */
    readonly ground: Painter;
    /** For the outside of walls, and for bridges. It repeats every 24 units. */
    readonly stone: Painter;
  };
  /** The colour of the tops of walls. */
  readonly trim: Colour;
  /** The height of the far hills, and the tints of the ground: two that vary on the flat, and one for hilltops. */
  readonly land: { readonly hills: number; readonly tints: readonly [Colour, Colour, Colour] };
  /** By the names that designs use, which must never change. */
  readonly props: Readonly<Record<string, Prop>>;
  /** The names of the props that are scattered along the road. One that is repeated is more common. */
  readonly scattered: readonly string[];
}
