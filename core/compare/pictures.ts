import { alphaAt, colourAt, type Picture } from '../pictures/picture';
import { formatNumber, plural } from '../units';
import { type Comparison, onlyPacking, type Pair, type PictureView } from './comparison';

const sizeOf = (picture: Picture | undefined): string =>
  picture ? `${picture.width} × ${picture.height}` : 'none';

export function comparePictures({ before, after }: Pair<Picture>): Comparison {
  const view: PictureView = { kind: 'picture', before, after };
  if (!before || !after || sizeOf(before) !== sizeOf(after))
    return { summary: `${sizeOf(before)} → ${sizeOf(after)}`, isAlike: false, view };

  const pixels = after.width * after.height;
  let changed = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    const isSame = [colourAt, alphaAt].every((at) => at(before.rgba, pixel) === at(after.rgba, pixel));
    if (!isSame) changed++;
  }
  if (changed === 0) return { ...onlyPacking('pixels'), view };
  return { summary: `${formatNumber(changed)} of ${plural(pixels, 'pixel')} changed`, isAlike: false, view };
}
