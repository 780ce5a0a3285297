import { startsWithText } from '../../../binary/latin1';
import { isPng, readStandardPicture } from '../../../formats/picture-codec';
import { extensionOf } from '../../../paths';
import type { PictureFile } from '../../../pictures/picture';
import { readTga } from '../../../pictures/tga';
import { readWindowsBmp } from '../../../pictures/windows-bmp';
import { isError, type Problem } from '../../../problem';
import { readGameBmp } from './game-bmp';
import { objectionsToBmp, objectionsToTga } from './objections';

/** Whether the game would take it for its own kind of BMP, which has no magic. */
export const mayBeGameBmp = (name: string, head: Uint8Array): boolean =>
  extensionOf(name) !== 'tga' && !isPng(head) && !startsWithText(head, 'BM');

/** As the game shows it; or as other programs do, with `asMeant` or if the game cannot show it. */
export function readPicture(name: string, bytes: Uint8Array, asMeant = false): PictureFile {
  const isJpeg = startsWithText(bytes, '\xFF\xD8\xFF');
  if (isJpeg || isPng(bytes)) return readStandardPicture(name, bytes);
  if (mayBeGameBmp(name, bytes))
    return extensionOf(name) === 'png' ? readStandardPicture(name, bytes) : readGameBmp(name, bytes);
  const judged = (objections: Problem[]) => ({
    objections,
    takesRawPixels: !asMeant && !objections.some(isError),
  });
  return extensionOf(name) === 'tga'
    ? readTga(name, bytes, (header) => judged(objectionsToTga(name, header, header.isPadded)))
    : readWindowsBmp(name, bytes, (header) => judged(objectionsToBmp(name, header)));
}
