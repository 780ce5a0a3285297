import { RECOPY } from '../binary/cursor';
import { mix } from '../geometry/vector';
import { LIMITS } from '../limits';
import { extensionOf } from '../paths';
import { type Problem, type ProblemDetails, refuse, valueOrProblems, warning } from '../problem';
import { formatNumber } from '../units';

/** A colour as 0xRRGGBB. */
export type Colour = number;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel, top row first. */
  readonly rgba: Uint8Array;
  /** Set for a picture that is stored with a palette. */
  readonly indexed?: { readonly palette: readonly Colour[]; readonly indices: Uint8Array };
}

export interface PictureFile extends Picture {
  /** The id of the picture's format. */
  readonly container: string;
  readonly bitsPerPixel: number;
  /** Why the rest of the pixels are missing. */
  readonly damage?: Problem;
  /** Set if the file looks cut short, though it has all its pixels. */
  readonly cutTail?: Problem;
  /** What the picture's game would refuse or show wrongly, though Brickyard can read it. */
  readonly gameProblems: readonly Problem[];
}

export const isPictureName = (path: string): boolean => ['bmp', 'tga', 'png'].includes(extensionOf(path));

/** The code of the problem that a game shows a picture upside down or mirrored. */
export const FLIPPED = 'picture-flipped';

/** How a game reads a file with a given header, where that differs from other programs. */
export type Dialect<Header> = (header: Header) => {
  readonly gameProblems: Problem[];
  /** The game uses the pixels as stored, ignoring what the header says about their order and alpha. */
  readonly takesRawPixels: boolean;
};

export const CONVERT_IT =
  'Import it over itself, or run "brickyard convert" on it, to get a form that the game takes.';

/** A truncated picture is still shown, but a few bytes that claim millions of pixels are not worth the memory. */
export function assertPlausiblePixelCount(
  file: string,
  offset: number,
  pixels: number,
  fileSize: number,
): void {
  if (pixels <= LIMITS.freePixels + LIMITS.pixelsPerByte * fileSize) return;
  const message = `It claims ${formatNumber(pixels)} pixels, which ${formatNumber(fileSize)} bytes cannot hold.`;
  refuse({ code: 'bad-dimensions', file, offset, message, remedy: RECOPY });
}

export function assertDimensions(file: string, offset: number, width: number, height: number): void {
  const isPositive = width > 0 && height > 0;
  if (isPositive && width * height <= LIMITS.pixels) return;
  const why = isPositive ? `over the limit of ${formatNumber(LIMITS.pixels)} pixels` : 'which is not valid';
  const message = `Its size is given as ${width} × ${height}, ${why}.`;
  const remedy = 'Restore the file from a backup, or save it again.';
  refuse({ code: 'bad-dimensions', file, offset, message, remedy });
}

/** The problem for truncated run-length data, whose full size is not known. */
export const truncatedRuns = (file: string, size: number): ProblemDetails => ({
  code: 'past-end',
  file,
  offset: size,
  message: 'The pixels end before the picture is full: the file looks cut short or damaged.',
  remedy: RECOPY,
});

/** A warning for a file that looks cut short, but can still be used. */
export const cutShort = (file: string, offset: number, message: string): Problem =>
  warning({ code: 'cut-short', file, offset, message, remedy: RECOPY });

/** Warns if a file that has all its pixels is shorter than its header says. */
export function truncatedTail(file: string, size: number, fullSize: number): Problem | undefined {
  if (size >= fullSize) return undefined;
  const message = `The file looks cut short: it has ${formatNumber(size)} of its ${formatNumber(fullSize)} bytes. The picture itself is whole.`;
  return cutShort(file, size, message);
}

/** Runs a read that fills a buffer, and returns the problem that stopped it, if any. */
export const damageFrom = (read: () => void): Problem | undefined => valueOrProblems(read).problems[0];

export function colourAt(rgba: Uint8Array, pixel: number): Colour {
  return ((rgba[4 * pixel] ?? 0) << 16) | ((rgba[4 * pixel + 1] ?? 0) << 8) | (rgba[4 * pixel + 2] ?? 0);
}

export const alphaAt = (rgba: Uint8Array, pixel: number): number => rgba[4 * pixel + 3] ?? 0;

export function setPixel(rgba: Uint8Array, pixel: number, colour: Colour, alpha = 255): void {
  rgba[4 * pixel] = colour >> 16;
  rgba[4 * pixel + 1] = colour >> 8;
  rgba[4 * pixel + 2] = colour;
  rgba[4 * pixel + 3] = alpha;
}

export const cssColour = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;

/** An index beyond the palette is black. */
export function fromIndices(
  width: number,
  height: number,
  palette: readonly Colour[],
  indices: Uint8Array,
): Picture {
  const rgba = new Uint8Array(4 * indices.length);
  for (let pixel = 0; pixel < indices.length; pixel++)
    setPixel(rgba, pixel, palette[indices[pixel] ?? 0] ?? 0);
  return { width, height, rgba, indexed: { palette, indices } };
}

/** Converts indices to pixels, using a palette of four bytes an entry. An index beyond it is black. */
export function applyPalette(palette: Uint8Array, indices: ArrayLike<number>): Uint8Array {
  const rgba = new Uint8Array(4 * indices.length);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const index = indices[pixel] ?? 0;
    setPixel(rgba, pixel, colourAt(palette, index), palette[4 * index + 3]);
  }
  return rgba;
}

export const opaque = (picture: Picture): Picture => ({
  ...picture,
  rgba: picture.rgba.map((byte, at) => (at % 4 === 3 ? 255 : byte)),
});

/** Many programs write 32 bits a pixel and leave every alpha byte zero. Such a picture is meant to be opaque. */
export const withoutUnusedAlpha = (picture: Picture): Picture =>
  picture.rgba.some((byte, at) => at % 4 === 3 && byte > 0) ? picture : opaque(picture);

export function upsideDown<T extends Picture>(picture: T): T {
  const { height, rgba, indexed } = picture;
  function flip(rows: Uint8Array): Uint8Array {
    const [size, flipped] = [rows.length / height, new Uint8Array(rows.length)];
    for (let row = 0; row < height; row++)
      flipped.set(rows.subarray(row * size, (row + 1) * size), (height - 1 - row) * size);
    return flipped;
  }
  return { ...picture, rgba: flip(rgba), indexed: indexed && { ...indexed, indices: flip(indexed.indices) } };
}

export function hasAlpha({ rgba }: Picture): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 255) return true;
  return false;
}

/** Makes one colour transparent, as the game does when a picture list names a colour key. */
export function withTransparentColour(picture: Picture, colour: Colour | undefined): Picture {
  if (colour === undefined) return picture;
  const rgba = picture.rgba.slice();
  for (let pixel = 0; pixel < rgba.length / 4; pixel++)
    if (colourAt(rgba, pixel) === colour) rgba[4 * pixel + 3] = 0;
  return { ...picture, rgba };
}

export function mixColours(from: Colour, to: Colour, t: number): Colour {
  const part = (shift: number): number =>
    Math.round(mix((from >> shift) & 0xff, (to >> shift) & 0xff, t)) << shift;
  return part(16) | part(8) | part(0);
}
