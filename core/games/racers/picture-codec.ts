import type { PictureCodec } from '../../formats/picture-codec';
import { FLIPPED } from '../../pictures/picture';
import { startsLikeGameBmp, writeGameBmp } from './pictures/game-bmp';
import { listingOf } from './pictures/listing';
import { mayBeGameBmp, readPicture } from './pictures/read';
import { southUpNote } from './track/minimap';

const isGameBmp = (name: string, head: Uint8Array): boolean =>
  mayBeGameBmp(name, head) && startsLikeGameBmp(head);

export const withRacersPictures = (codec: PictureCodec): PictureCodec => ({
  kinds: [
    { id: 'bmp-game', title: 'LEGO Racers bitmap', detect: isGameBmp, write: writeGameBmp },
    ...codec.kinds,
  ],
  read: (name, bytes) => readPicture(name, bytes, true),
  readIn(game, name, bytes) {
    if (game === 'racers') return readPicture(name, bytes);
    if (game !== undefined && !isGameBmp(name, bytes)) return codec.readIn(game, name, bytes);
    const picture = readPicture(name, bytes, true);
    if (game !== undefined) return { ...picture, gameProblems: [] };
    // A picture outside any game is assumed to be for LEGO Racers, but only a TGA's row order follows the game.
    return picture.gameProblems.some(({ code }) => code === FLIPPED) ? readPicture(name, bytes) : picture;
  },
  listingOf: (files, path) => listingOf(files, path) ?? codec.listingOf(files, path),
  importNotes: (target) => [...southUpNote(target), ...codec.importNotes(target)],
});
