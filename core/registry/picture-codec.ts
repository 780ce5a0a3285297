import { type PictureCodec, STANDARD_CODEC } from '../formats/picture-codec';
import { GAMES } from '../games';
import { once } from '../memoize';

/** The standard codec, with what each game adds to it. */
export const loadPictureCodec = once(async (): Promise<PictureCodec> => {
  let codec = STANDARD_CODEC;
  for (const game of GAMES) codec = (await game.loadPictures?.(codec)) ?? codec;
  return codec;
});
