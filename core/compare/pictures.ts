import { gameOfPicture } from '../registry/picture-game';
import { alphaAt, colourAt, type Picture } from '../pictures/picture';
import { whole } from '../problem';
import { readPictureIn } from '../games/racers/pictures/read';
import { grouped, plural } from '../units';
import { readBoth, type Compare } from './comparison';

const sizeOf = (picture: Picture | undefined): string =>
  picture ? `${picture.width} × ${picture.height}` : 'none';

export const comparePictures: Compare = (path, versions) => {
  const game = gameOfPicture(path, undefined);
  const { before, after } = readBoth(versions, (bytes) => whole(readPictureIn(game, path, bytes)));
  const view = { kind: 'picture', before, after } as const;
  if (!before || !after || sizeOf(before) !== sizeOf(after))
    return { summary: `${sizeOf(before)} → ${sizeOf(after)}`, isAlike: false, view };

  const pixels = after.width * after.height;
  let changed = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    const isSame = [colourAt, alphaAt].every((at) => at(before.rgba, pixel) === at(after.rgba, pixel));
    if (!isSame) changed++;
  }
  const summary =
    changed > 0
      ? `${grouped(changed)} of ${plural(pixels, 'pixel')} changed`
      : 'Only the packing differs: the pixels are the same';
  return { summary, isAlike: changed === 0, view };
};
