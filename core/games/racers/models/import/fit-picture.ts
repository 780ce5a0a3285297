// Makes a picture into a texture file that the game takes.
import { clamp } from '../../../../geometry/vector';
import {
  alphaAt,
  type Colour,
  colourAt,
  hasAlpha,
  opaque,
  type Picture,
  setPixel,
  upsideDown,
} from '../../../../pictures/picture';
import { coloursOf, withPalette } from '../../../../pictures/reduce';
import { resizePicture } from '../../../../pictures/resize';
import { writeTga } from '../../../../pictures/tga';
import { writeWindowsBmp } from '../../../../pictures/windows-bmp';
import { minBy } from '../../../../lists';
import type { TextureDefinition } from '../files/tdb';

/** What a texture keeps of its alpha: nothing, only which pixels are clear, or all of it. */
export type AlphaForm = 'none' | 'key' | 'soft';

/** What the game's software renderer assumes. */
const SIDES = { min: 8, max: 256 };
const KEY_COLOURS: readonly Colour[] = [
  0xff00ff, 0x00ffff, 0x00ff00, 0x0000ff, 0xffff00, 0xff0000, 0x000000, 0xffffff,
];

export function hasSoftAlpha({ rgba }: Picture): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 0 && rgba[at] !== 255) return true;
  return false;
}

/** The colour under a clear pixel does not count. */
export function samePicture(a: Picture, b: Picture): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let pixel = 0; pixel < a.width * a.height; pixel++) {
    const alpha = alphaAt(a.rgba, pixel);
    if (
      alpha !== alphaAt(b.rgba, pixel) ||
      (alpha > 0 && colourAt(a.rgba, pixel) !== colourAt(b.rgba, pixel))
    )
      return false;
  }
  return true;
}

/** The display has 16 bits, so the key must be far from every other colour, and not only differ from it. */
function withColourKey(picture: Picture, cutoff: number): { picture: Picture; colourKey: Colour } {
  const pixels = picture.width * picture.height;
  const isClear = (pixel: number): boolean => alphaAt(picture.rgba, pixel) < cutoff;
  const used = new Set<Colour>();
  for (let pixel = 0; pixel < pixels; pixel++) if (!isClear(pixel)) used.add(colourAt(picture.rgba, pixel));
  const gapTo = (key: Colour): number =>
    [...used].reduce(
      (gap, colour) =>
        Math.min(
          gap,
          Math.max(
            ...[16, 8, 0].map((shift) => Math.abs(((colour >> shift) & 0xff) - ((key >> shift) & 0xff))),
          ),
        ),
      64,
    );
  const colourKey = minBy(KEY_COLOURS, (key) => -gapTo(key)) ?? 0;
  const rgba = new Uint8Array(picture.rgba.length);
  for (let pixel = 0; pixel < pixels; pixel++) {
    const colour = colourAt(picture.rgba, pixel);
    setPixel(rgba, pixel, isClear(pixel) ? colourKey : colour === colourKey ? colour ^ 8 : colour);
  }
  return { picture: { width: picture.width, height: picture.height, rgba }, colourKey };
}

export interface Fit {
  readonly form: AlphaForm;
  /** Alpha below this is clear, in a texture with a colour key. */
  readonly cutoff: number;
  readonly keepsSize: boolean;
  /** The texture that is replaced. Its size is known to work. */
  readonly old?: { readonly picture: Picture; readonly definition: TextureDefinition };
}

export interface Fitted {
  readonly bytes: Uint8Array;
  readonly definition: TextureDefinition;
  readonly summary: string;
  /** What was lost, as sentences. */
  readonly losses: readonly string[];
}

export function fitPicture(source: Picture, { form, cutoff, keepsSize, old }: Fit): Fitted {
  const largest = Math.max(SIDES.max, old?.picture.width ?? 0, old?.picture.height ?? 0);
  const isKept = keepsSize || (source.width === old?.picture.width && source.height === old.picture.height);
  const fitSide = (side: number): number =>
    isKept ? side : clamp(2 ** Math.round(Math.log2(side)), SIDES.min, largest);
  const sized = resizePicture(
    form === 'none' && hasAlpha(source) ? opaque(source) : source,
    fitSide(source.width),
    fitSide(source.height),
  );
  const size = `${sized.width} × ${sized.height}`;
  const losses = [
    ...(sized.width === source.width && sized.height === source.height
      ? []
      : [
          `It was resized from ${source.width} × ${source.height} to ${size}, since the game wants powers of two from ${SIDES.min} to ${SIDES.max}.`,
        ]),
    ...(form === 'key' && hasSoftAlpha(source) ? ['Its transparency was reduced to clear or solid.'] : []),
  ];
  // Another list may name the same picture, so one that is stored upside down stays so.
  const { isFlipped, mipmaps } = old?.definition ?? {};
  const stored = isFlipped ? upsideDown(sized) : sized;
  if (form === 'soft')
    return {
      bytes: writeTga(stored, 32),
      definition: { extension: 'TGA', isFlipped },
      summary: `${size}, 32 bits`,
      losses,
    };

  const { picture, colourKey } = form === 'key' ? withColourKey(stored, cutoff) : { picture: stored };
  const bits = coloursOf(picture, 256).size <= 256 ? 8 : 24;
  return {
    bytes: writeWindowsBmp(bits === 8 ? withPalette(picture, 256, []) : picture, bits),
    definition: { extension: 'BMP', colourKey, isFlipped, mipmaps: form === 'none' ? mipmaps : undefined },
    summary: `${size}, ${bits} bits${form === 'key' ? ', with a colour key' : ''}`,
    losses,
  };
}
