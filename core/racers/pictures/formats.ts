import { readHead } from '../../binary/byte-source';
import { readWhole } from '../../binary/whole-file';
import type { Format, Site } from '../../formats';
import { ancestorsOf, extensionOf } from '../../paths';
import { CONVERT_IT, type PictureFile } from '../../pictures/picture';
import { error, type Problem, warning, whole } from '../../problem';
import { RaidersGame } from '../../raiders/game';
import { containerOf, isPictureName, readPicture } from './read';

/** Rock Raiders has BMP files too, and rules of its own. */
export function isInRaiders(name: string, site: Site | undefined): boolean {
  const isInWad = ancestorsOf(name).some((folder) => extensionOf(folder).startsWith('wad'));
  return isInWad || (site !== undefined && RaidersGame.around(site.files, site.path) !== undefined);
}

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

function pictureFormat(id: PictureFile['container'], title: string): Format {
  return {
    id,
    title,
    editor: 'picture',
    detect: (name, source) => isPictureName(name) && containerOf(name, readHead(source, 4)) === id,
    describe(name, source) {
      const { width, height, bitsPerPixel, indexed } = whole(readPicture(name, readWhole(name, source)));
      return { width, height, bitsPerPixel, paletteSize: indexed?.palette.length ?? 0 };
    },
    check(name, source, _progress, site) {
      // No game here reads a PNG, so it is checked only when it is asked for by itself.
      if (extensionOf(name) === 'png' && site?.isOneOfMany !== false) return [];
      if (site?.isOneOfMany && source.size < SMALLEST_PICTURE) return [placeholder(name)];
      const picture = readPicture(name, readWhole(name, source));
      const { damage, objections } = picture;
      const applying = objections.length > 0 && isInRaiders(name, site) ? [] : objections;
      return [...(damage ? [damage] : []), ...applying, ...misnamed(name, picture)];
    },
  };
}

export const PICTURE_FORMATS: readonly Format[] = [
  pictureFormat('bmp-windows', 'Windows bitmap'),
  pictureFormat('bmp-game', 'LEGO Racers bitmap'),
  pictureFormat('tga', 'TGA picture'),
  pictureFormat('png', 'PNG picture'),
];
