import { startsWithText } from '../../../binary/latin1';
import { extensionOf } from '../../../paths';
import { hasRacersLimits, type PictureGame } from '../../../registry/picture-game';
import type { PictureFile } from '../../../pictures/picture';
import { readPng } from '../../../pictures/png';
import { readTga } from '../../../pictures/tga';
import { FLIPPED } from '../../../pictures/tga-header';
import { readWindowsBmp } from '../../../pictures/windows-bmp';
import { refuse } from '../../../problem';
import { readGameBmp, startsLikeGameBmp } from './game-bmp';

export const isPictureName = (path: string): boolean => ['bmp', 'tga', 'png'].includes(extensionOf(path));

/** By content where that has a magic, since a renamed PNG is a common slip. */
export function containerOf(name: string, head: Uint8Array): PictureFile['container'] {
  if (startsWithText(head, '\x89PNG')) return 'png';
  if (extensionOf(name) === 'tga') return 'tga';
  return startsWithText(head, 'BM') ? 'bmp-windows' : 'bmp-game';
}

/** As LEGO Racers shows it, unless `asMeant`. A damaged picture gives the pixels that it has. */
export function readPicture(name: string, bytes: Uint8Array, asMeant = false): PictureFile {
  const container = containerOf(name, bytes);
  const isJpeg = startsWithText(bytes, '\xFF\xD8\xFF');
  if (isJpeg || (container === 'bmp-game' && extensionOf(name) === 'png')) {
    const message = isJpeg ? 'This is a JPEG file, whatever it is called.' : 'This is not a PNG file.';
    refuse({
      code: 'not-a-picture',
      file: name,
      offset: 0,
      message,
      remedy: 'Save it as PNG from a picture editor.',
    });
  }
  switch (container) {
    case 'png':
      return readPng(name, bytes);
    case 'tga':
      return readTga(name, bytes, asMeant);
    case 'bmp-windows':
      return readWindowsBmp(name, bytes, asMeant);
    case 'bmp-game':
      return readGameBmp(name, bytes);
  }
}

/**
 * As the game that it lies in shows it, with only the objections that apply there. One that lies in no game is read as
 * other programs read it, but for the order of a TGA's rows, which is what LEGO Racers is likeliest to surprise with.
 */
export function readPictureIn(game: PictureGame | undefined, name: string, bytes: Uint8Array): PictureFile {
  if (game === 'racers') return readPicture(name, bytes);
  if (hasRacersLimits(game)) {
    const picture = readPicture(name, bytes, true);
    return picture.objections.some(({ code }) => code === FLIPPED) ? readPicture(name, bytes) : picture;
  }
  if (extensionOf(name) === 'bmp' && containerOf(name, bytes) === 'bmp-game' && !startsLikeGameBmp(bytes)) {
    const remedy = 'Save it as BMP from a picture editor.';
    refuse({
      code: 'not-a-picture',
      file: name,
      offset: 0,
      message: 'This is not a Windows BMP file.',
      remedy,
    });
  }
  return { ...readPicture(name, bytes, true), objections: [] };
}
