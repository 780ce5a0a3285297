import { startsWithText } from '../../../binary/latin1';
import { isPng, readStandardPicture } from '../../../formats/picture-codec';
import { extensionOf } from '../../../paths';
import type { PictureFile } from '../../../pictures/picture';
import { readTga } from '../../../pictures/tga';
import { readWindowsBmp } from '../../../pictures/windows-bmp';
import { isError, type Problem } from '../../../problem';
import { readGameBmp } from './game-bmp';
import { checkBmpHeader, checkTgaHeader } from './compatibility';

/** Whether the game would read a file as its own kind of BMP, which has no magic number. */
export const mayBeGameBmp = (name: string, head: Uint8Array): boolean =>
  extensionOf(name) !== 'tga' && !isPng(head) && !startsWithText(head, 'BM');

/** Reads a picture as the game does; or as other programs do, with `followsStandard` or if the game cannot show it. */
export function readPicture(name: string, bytes: Uint8Array, followsStandard = false): PictureFile {
  const isJpeg = startsWithText(bytes, '\xFF\xD8\xFF');
  if (isJpeg || isPng(bytes)) return readStandardPicture(name, bytes);
  if (mayBeGameBmp(name, bytes))
    return extensionOf(name) === 'png' ? readStandardPicture(name, bytes) : readGameBmp(name, bytes);
  const verdict = (gameProblems: Problem[]) => ({
    gameProblems,
    takesRawPixels: !followsStandard && !gameProblems.some(isError),
  });
  return extensionOf(name) === 'tga'
    ? readTga(name, bytes, (header) => verdict(checkTgaHeader(name, header)))
    : readWindowsBmp(name, bytes, (header) => verdict(checkBmpHeader(name, header)));
}
