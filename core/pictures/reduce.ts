// Fits a picture to a palette.
import { buildPaletteSync, utils } from 'image-q';
import { type Colour, colourAt, fromIndices, type Picture } from './picture';

/** The colours that a picture uses, stopping after `max` + 1 of them. */
export function coloursOf({ rgba }: Picture, max = Infinity): Set<Colour> {
  const colours = new Set<Colour>();
  for (let pixel = 0; pixel < rgba.length / 4 && colours.size <= max; pixel++)
    colours.add(colourAt(rgba, pixel));
  return colours;
}

/** The library makes an object for each pixel, so it is given only a sample of a large picture. */
const MAX_SAMPLED = 2 ** 17;

function choosePalette({ rgba }: Picture, size: number, reserved: Colour | undefined): Colour[] {
  const pixels = rgba.length / 4;
  // An odd step does not line up with the rows of a picture whose width is a power of two.
  const step = Math.floor(pixels / MAX_SAMPLED) | 1;
  const sample: number[] = [];
  for (let pixel = 0; pixel < pixels; pixel += step) {
    if (colourAt(rgba, pixel) !== reserved) sample.push(...rgba.subarray(4 * pixel, 4 * pixel + 4));
  }
  const points = utils.PointContainer.fromUint8Array(Uint8Array.from(sample), sample.length / 4, 1);
  const options = {
    colors: size,
    paletteQuantization: 'wuquant',
    colorDistanceFormula: 'euclidean',
  } as const;
  const chosen = buildPaletteSync([points], options).getPointContainer().getPointArray();
  // Changing the lowest bit of blue keeps a chosen colour from being transparent by chance.
  return chosen
    .map(({ r, g, b }) => (r << 16) | (g << 8) | b)
    .map((colour) => (colour === reserved ? colour ^ 1 : colour));
}

function distance(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = (a & 0xff) - (b & 0xff);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** There is no dithering, which would speckle a small texture and fray a transparent edge. */
function mapToPalette(
  { width, height, rgba }: Picture,
  palette: readonly Colour[],
  reserved?: Colour,
): Picture {
  const known = new Map(palette.map((colour, index) => [colour, index] as const).reverse());
  function nearest(colour: Colour): number {
    let [best, min] = [0, Infinity];
    for (let index = 0; index < palette.length; index++) {
      const apart = palette[index] === reserved ? Infinity : distance(colour, palette[index] ?? 0);
      if (apart < min) [best, min] = [index, apart];
    }
    known.set(colour, best);
    return best;
  }
  const indices = new Uint8Array(width * height);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const colour = colourAt(rgba, pixel);
    indices[pixel] = known.get(colour) ?? nearest(colour);
  }
  return fromIndices(width, height, palette, indices);
}

/**
 * Reduces an opaque picture to at most `size` colours, using the first of the `preferred` palettes that has
 * all its colours. Pixels of the transparent colour keep it, and no others get it.
 */
export function withPalette(
  picture: Picture,
  size: number,
  preferred: readonly (readonly Colour[] | undefined)[],
  transparentColour?: Colour,
): Picture {
  const used = [...coloursOf(picture, size)];
  if (used.length <= size) {
    const whole = preferred.find(
      (each) => each && each.length <= size && used.every((colour) => each.includes(colour)),
    );
    return mapToPalette(picture, whole ?? used);
  }
  const kept = transparentColour === undefined ? [] : [transparentColour];
  return mapToPalette(
    picture,
    [...kept, ...choosePalette(picture, size - kept.length, transparentColour)],
    transparentColour,
  );
}
