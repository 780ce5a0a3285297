// BMP, TGA and PNG, which any game may have. Each file is read as the game that it belongs to would read it.
import { readHead } from '../binary/byte-source';
import { type Compare, readBoth } from '../compare/comparison';
import { comparePictures } from '../compare/pictures';
import type { Format } from '../formats/format';
import type { PictureCodec } from '../formats/picture-codec';
import { extensionOf } from '../paths';
import { CONVERT_IT, isPictureName, type PictureFile } from '../pictures/picture';
import { error, type Problem, requireIntact, warning } from '../problem';
import { readWhole } from '../whole-file';
import { gameOfPicture } from './installs';

function wrongExtension(file: string, { container }: PictureFile): Problem[] {
  if (container !== 'png' || extensionOf(file) === 'png') return [];
  const message = 'This is a PNG file under another name, which the game cannot read.';
  return [error({ code: 'picture-refused', file, offset: 0, message, remedy: CONVERT_IT })];
}

const MIN_PICTURE = 8;

export function pictureFormats(codec: PictureCodec): Format[] {
  // All kinds share one function, so that pictures of different kinds are still compared as pictures.
  const compare: Compare = (path, versions) => {
    const game = gameOfPicture(path, undefined)?.id;
    return comparePictures(readBoth(versions, (bytes) => requireIntact(codec.readIn(game, path, bytes))));
  };
  return codec.kinds.map((kind) => ({
    id: kind.id,
    title: kind.title,
    editor: 'picture',
    detect: (name, source) => isPictureName(name) && kind.detect(name, readHead(source, 4)),
    describe(name, source, site) {
      const picture = codec.readIn(gameOfPicture(name, site)?.id, name, readWhole(name, source));
      const { width, height, bitsPerPixel, indexed, cutTail } = requireIntact(picture);
      const paletteSize = indexed?.palette.length ?? 0;
      return { width, height, bitsPerPixel, paletteSize, ...(cutTail && { cutShort: true }) };
    },
    check(name, source, _progress, site) {
      // No game here reads PNG files, so one is checked only when the user names it.
      if (extensionOf(name) === 'png' && site?.isOneOfMany !== false) return [];
      // Mods include such placeholders, and they matter to the game only if a picture list names them.
      if (site?.isOneOfMany && source.size < MIN_PICTURE) {
        const message = 'It is too short to hold a picture.';
        return [warning({ code: 'empty-picture', file: name, message, remedy: 'Replace it, or delete it.' })];
      }
      const game = gameOfPicture(name, site);
      const picture = codec.readIn(game?.id, name, readWhole(name, source));
      const cuts = [picture.damage, picture.cutTail].filter((problem) => problem !== undefined);
      return [
        ...cuts,
        ...picture.gameProblems,
        ...(game?.readsRenamedPng ? [] : wrongExtension(name, picture)),
      ];
    },
    compare,
  }));
}
