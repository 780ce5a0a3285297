// The materials and the sky that a track is drawn with.
import { getOrInsert } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { type Colour, type Picture, setPixel } from '../../../../pictures/picture';
import { coloursOf, withPalette } from '../../../../pictures/reduce';
import type { ModelBuilder } from '../../../../scene/model-builder';
import { type Entity, type Material, type Part, rgbaOfColour, type Texture } from '../../../../scene/scene';
import { materialOf } from '../../models/files/mdb';
import { writeTokens } from '../../tokens/entries';
import { SHARED_TEXTURES } from './themes/shared';
import { type Painter, TEXTURE_SIZE, type Theme } from './themes/theme';

export interface Look {
  readonly theme: Theme;
  /** By the name of one of the theme's or the shared textures. Any other name is plain paint. */
  material(name: string): Material;
  /** The bytes of an SKB. */
  readonly sky: Uint8Array;
  /** What is drawn on the sky. */
  readonly backdrop: readonly Entity[];
  /** The tints of the theme suit only its own ground. */
  readonly hasOwnGround: boolean;
}

const PALETTE = 256;

const paint = memoize((painter: Painter): Picture => {
  const rgba = new Uint8Array(4 * TEXTURE_SIZE ** 2);
  for (let pixel = 0; pixel < TEXTURE_SIZE ** 2; pixel++)
    setPixel(rgba, pixel, painter(pixel % TEXTURE_SIZE, Math.floor(pixel / TEXTURE_SIZE)));
  // Choosing a palette takes longer than the rest of a build. These pictures have few hues, so rounding is enough.
  for (let step = 1; ; step++) {
    const rounded = rgba.map((byte) => Math.max(0, 255 - step * Math.round((255 - byte) / step)));
    const picture = { width: TEXTURE_SIZE, height: TEXTURE_SIZE, rgba: rounded };
    if (coloursOf(picture, PALETTE).size <= PALETTE) return withPalette(picture, PALETTE, []);
  }
});

export const texturedMaterial = (name: string, texture: Texture | undefined): Material =>
  materialOf(name, { texture: texture?.name, usesVertexColours: true }, texture);

function skyOf({ sky: { horizon, middle, top } }: Theme): Uint8Array {
  const rgb = (colour: Colour): string => rgbaOfColour(colour).slice(0, 3).join(' ');
  return writeTokens(
    `k_2C [1] { k_27 [1] "day" { k_27 { k_29 ${rgb(horizon)} k_2A ${rgb(middle)} k_2B ${rgb(top)} } } }`,
  );
}

/** A texture is painted when it is first used. */
export const lookOf = memoize((theme: Theme): Look => {
  const painters = new Map<string, Painter>(Object.entries({ ...SHARED_TEXTURES, ...theme.textures }));
  const made = new Map<string, Material>();
  function make(name: string): Material {
    const painter = painters.get(name);
    return texturedMaterial(name, painter && { name, picture: paint(painter) });
  }
  return {
    theme,
    material: (name) => getOrInsert(made, name, () => make(name)),
    sky: skyOf(theme),
    backdrop: [],
    hasOwnGround: true,
  };
});

export const partsOf = ({ parts }: ModelBuilder, look: Look): Part[] =>
  parts.map(({ material, geometry }) => ({ material: look.material(material), geometry }));
