// Converts between PNG and the games' picture formats.
import { sameBytes } from '../binary/byte-source';
import type { Converted, Converter, Target } from '../formats/conversion';
import type { PictureCodec } from '../formats/picture-codec';
import { GAMES } from '../games';
import { extensionOf } from '../paths';
import {
  alphaAt,
  type Colour,
  colourAt,
  cssColour,
  FLIPPED,
  hasAlpha,
  type Picture,
  type PictureFile,
  setPixel,
  upsideDown,
  withoutUnusedAlpha,
} from '../pictures/picture';
import { writePng } from '../pictures/png';
import { coloursOf, withPalette } from '../pictures/reduce';
import { rowSize } from '../pictures/rows';
import { writeWindowsBmp } from '../pictures/windows-bmp';
import { isError, note, type Problem, refuse, ignoreRefusal, warning, requireIntact } from '../problem';
import { formatNumber } from '../units';
import { gameOfPicture } from './installs';

const MAX_SIDE = 0xffff;

function withoutAlpha(picture: Picture, transparentColour: Colour): Picture {
  const rgba = new Uint8Array(picture.rgba.length);
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    setPixel(
      rgba,
      pixel,
      alphaAt(picture.rgba, pixel) < 128 ? transparentColour : colourAt(picture.rgba, pixel),
    );
  }
  return { ...picture, rgba };
}

/** The model's bit depth. Without a model, or with `keepsAll`, the lowest lossless depth from there up. */
function depthFor(picture: Picture, container: string, modelBits?: number, keepsAll = false): number {
  const lossless = (): number => {
    if (hasAlpha(picture)) return 32;
    const { size } = coloursOf(picture, 256);
    if (modelBits === 4 && size <= 16) return 4;
    return size <= 256 && (modelBits ?? 8) <= 8 ? 8 : Math.max(24, modelBits ?? 0);
  };
  const bits = modelBits === undefined || keepsAll ? lossless() : modelBits;
  if (container !== 'tga') return bits;
  // The game pads a TGA's rows, and other programs do not. At 32 bits they always agree.
  const needsPadding = rowSize({ width: picture.width, bits, isPadded: false }) % 4 !== 0;
  return modelBits === undefined || needsPadding ? 32 : bits;
}

function fitToDepth(
  codec: PictureCodec,
  source: Picture,
  bits: number,
  model: PictureFile | undefined,
  target: Target,
): [Picture, Problem[]] {
  const { name: file, site } = target;
  const transparentColour = site && codec.listingOf(site.files, site.path)?.transparentColour;
  const notes: Problem[] = [];
  const remedy = 'To avoid that, choose "Keep all colours" in the app, or convert it with --keep-all.';
  let picture = source;
  if (bits < 32 && hasAlpha(source)) {
    picture = withoutAlpha(source, transparentColour ?? 0);
    const becomes =
      transparentColour === undefined
        ? 'black'
        : `${cssColour(transparentColour)}, the colour that the game leaves out`;
    const message = `${bits} bits a pixel hold no transparency, so transparent pixels became ${becomes}.`;
    notes.push(
      (transparentColour === undefined ? warning : note)({ code: 'alpha-dropped', file, message, remedy }),
    );
  }
  if (bits > 8) return [picture, notes];
  if (coloursOf(picture, 2 ** bits).size > 2 ** bits) {
    const message = `Its ${formatNumber(coloursOf(picture).size)} colours were reduced to ${2 ** bits}.`;
    notes.push(warning({ code: 'colours-reduced', file, message, remedy }));
  }
  const palettes = [model?.indexed?.palette, source.indexed?.palette];
  return [withPalette(picture, 2 ** bits, palettes, transparentColour), notes];
}

/** The largest texture that a mod is known to use. */
const MAX_KNOWN = 512;

function resizeNotes(file: string, model: Picture | undefined, { width, height }: Picture): Problem[] {
  if (!model || (model.width === width && model.height === height)) return [];
  const message = `It was ${model.width} × ${model.height}, and is now ${width} × ${height}.`;
  const arePowersOfTwo = (...sides: number[]): boolean =>
    sides.every((side) => Number.isInteger(Math.log2(side)));
  const advice =
    arePowersOfTwo(model.width, model.height) && !arePowersOfTwo(width, height)
      ? 'If it is a texture, its sides are safest as powers of two, such as 128 or 256.'
      : '';
  if (Math.max(width, height) <= Math.max(MAX_KNOWN, model.width, model.height))
    return [note({ code: 'resized', file, message, remedy: advice })];
  const remedy = `Sides over ${MAX_KNOWN} are untested, and old graphics drivers may refuse them.`;
  return [warning({ code: 'resized', file, message, remedy })];
}

const flippedFor = ({ flips }: Target, picture: PictureFile): PictureFile =>
  flips ? upsideDown(picture) : picture;

function importPicture(codec: PictureCodec, name: string, bytes: Uint8Array, target: Target): Converted {
  const read = flippedFor(target, requireIntact(codec.read(name, bytes)));
  const cut = read.cutTail ? [read.cutTail] : [];
  const { like } = target;
  // A file that cannot be read has no pixel format to keep.
  const model = ignoreRefusal(
    () => like && codec.readIn(gameOfPicture(target.name, target.site)?.id, target.name, like),
  );
  const isAsRead = (other: PictureFile): boolean =>
    other.width === read.width && !other.damage && sameBytes(other.rgba, read.rgba);
  // A picture that the game refuses is converted in order to repair it, unless the user has not changed it.
  const isValid = model?.gameProblems.length === 0 && model.container !== 'png';
  // An extracted picture may no longer be among the files that identified its game, so every game is tried.
  const isUntouched = (old: Uint8Array): boolean =>
    target.keepsErrors === true &&
    GAMES.some(({ id }) => ignoreRefusal(() => isAsRead(codec.readIn(id, target.name, old))));
  if (like && model && ((isValid && isAsRead(model)) || isUntouched(like)))
    return { bytes: like, notes: cut };

  const source = read.container === 'png' ? read : withoutUnusedAlpha(read);
  if (Math.max(source.width, source.height) > MAX_SIDE) {
    const message = `A side of ${formatNumber(Math.max(source.width, source.height))} pixels is more than the game's pictures can have.`;
    refuse({ code: 'bad-dimensions', file: name, message, remedy: 'Make it smaller.' });
  }
  // A BMP keeps its variant.
  const oldBmp = model && !['png', 'tga'].includes(model.container) ? model.container : 'bmp-windows';
  const container = extensionOf(target.name) === 'tga' ? 'tga' : oldBmp;
  const write = codec.kinds.find(({ id }) => id === container)?.write ?? writeWindowsBmp;
  // Alpha is written only at 32 bits, though it is read at other depths too.
  const modelBits =
    model && model.container !== 'png' ? Math.max(hasAlpha(model) ? 32 : 4, model.bitsPerPixel) : undefined;
  const bits = depthFor(source, container, modelBits, target.keepsAll);
  const [picture, notes] = fitToDepth(codec, source, bits, model, target);
  return {
    bytes: write(picture, bits),
    notes: [...cut, ...notes, ...resizeNotes(target.name, model, picture), ...codec.importNotes(target)],
  };
}

function exportPicture(codec: PictureCodec, name: string, bytes: Uint8Array, target: Target): Converted {
  const picture = requireIntact(codec.readIn(gameOfPicture(name, target.origin)?.id, name, bytes));
  const { cutTail, gameProblems } = picture;
  const remedy = `The PNG shows it the same way. To flip it, first run "brickyard convert" from it to another .tga.`;
  const flips = gameProblems.some(isError) ? [] : gameProblems.filter(({ code }) => code === FLIPPED);
  return {
    bytes: writePng(flippedFor(target, picture)),
    notes: [...(cutTail ? [cutTail] : []), ...flips.map((flip) => ({ ...flip, remedy }))],
  };
}

export const pictureConverter = (codec: PictureCodec): Converter => ({
  export: (name, bytes, _extension, target) => exportPicture(codec, name, bytes, target),
  import: (name, bytes, target) => importPicture(codec, name, bytes, target),
});
