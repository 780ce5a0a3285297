import { readHead } from '../../../binary/byte-source';
import { readWhole } from '../../../binary/whole-file';
import type { Format } from '../../../registry/formats';
import { extensionOf } from '../../../paths';
import { gameOfPicture } from '../../../registry/picture-game';
import { CONVERT_IT, type PictureFile } from '../../../pictures/picture';
import { error, type Problem, warning, whole } from '../../../problem';
import { startsLikeGameBmp } from './game-bmp';
import { containerOf, isPictureName, readPictureIn } from './read';

function misnamed(file: string, { container }: PictureFile): Problem[] {
  if (container !== 'png' || extensionOf(file) === 'png') return [];
  const message = 'This is a PNG file under another name, which the game cannot read.';
  return [error({ code: 'picture-refused', file, offset: 0, message, remedy: CONVERT_IT })];
}

const SMALLEST_PICTURE = 8;

/** Mods carry such files, and the game minds only if a list names them. */
const placeholder = (file: string): Problem =>
  warning({
    code: 'empty-picture',
    file,
    message: 'It is too short to hold a picture.',
    remedy: 'Replace it, or delete it.',
  });

/** A BMP that is of neither kind may lie in any game, and is not to be called one of LEGO Racers. */
function formatIdOf(name: string, head: Uint8Array): PictureFile['container'] {
  const container = containerOf(name, head);
  return container === 'bmp-game' && !startsLikeGameBmp(head) ? 'bmp-windows' : container;
}

function pictureFormat(id: PictureFile['container'], title: string): Format {
  return {
    id,
    title,
    editor: 'picture',
    detect: (name, source) => isPictureName(name) && formatIdOf(name, readHead(source, 4)) === id,
    describe(name, source, site) {
      const picture = readPictureIn(gameOfPicture(name, site), name, readWhole(name, source));
      const { width, height, bitsPerPixel, indexed, cutTail } = whole(picture);
      return {
        width,
        height,
        bitsPerPixel,
        paletteSize: indexed?.palette.length ?? 0,
        ...(cutTail && { cutShort: true }),
      };
    },
    check(name, source, _progress, site) {
      // No game here reads a PNG, so it is checked only when it is asked for by itself.
      if (extensionOf(name) === 'png' && site?.isOneOfMany !== false) return [];
      if (site?.isOneOfMany && source.size < SMALLEST_PICTURE) return [placeholder(name)];
      const game = gameOfPicture(name, site);
      const picture = readPictureIn(game, name, readWhole(name, source));
      const cuts = [picture.damage, picture.cutTail].filter((problem) => problem !== undefined);
      return [...cuts, ...picture.objections, ...(game === 'battlefield' ? [] : misnamed(name, picture))];
    },
  };
}

export const PICTURE_FORMATS: readonly Format[] = [
  pictureFormat('bmp-windows', 'Windows bitmap'),
  pictureFormat('bmp-game', 'LEGO Racers bitmap'),
  pictureFormat('tga', 'TGA picture'),
  pictureFormat('png', 'PNG picture'),
];
