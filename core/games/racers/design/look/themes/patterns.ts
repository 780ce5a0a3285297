// What textures are painted with. Every pattern repeats with the texture, and has soft edges, since sharp ones
// shimmer without mipmaps.
import { clamp } from '../../../../../geometry/vector';
import { type Colour, mixColours } from '../../../../../pictures/picture';
import { random, smoothNoise } from '../../../../../geometry/noise';
import { type Painter, TEXTURE_SIZE } from './theme';

/** A colour, and how much of it covers what is below, from 0 to 1. */
type Coat = readonly [colour: Colour, cover: number];

export function coated(base: Colour, ...coats: Coat[]): Colour {
  let result = base;
  for (const [colour, cover] of coats) if (cover > 0) result = mixColours(result, colour, Math.min(1, cover));
  return result;
}

/** 1 well within `reach` of 0, and 0 well beyond it. */
export const within = (offset: number, reach: number, blur = 1): number =>
  clamp((reach - Math.abs(offset)) / blur + 0.5, 0, 1);

/** The distance to the nearest multiple of `period`. */
export const offBeat = (value: number, period: number): number =>
  Math.abs(value - period * Math.round(value / period));

/** 1 for half of each period, and 0 for the other half. */
export const stripes = (value: number, period: number, blur = 1): number =>
  within(offBeat(value, period), period / 4, blur);

/** From 0 to 1. */
export const wave = (value: number, period: number): number =>
  0.5 + 0.5 * Math.sin((2 * Math.PI * value) / period);

/** The distances of a column from the middle of the road, and from its nearer edge. */
export const fromMiddle = (x: number): number => Math.abs(x + 0.5 - TEXTURE_SIZE / 2);
export const fromEdge = (x: number): number => TEXTURE_SIZE / 2 - fromMiddle(x);

/** From 0 to 1, with `count` blots from side to side. */
export const blots = (x: number, y: number, count: number): number =>
  smoothNoise((x * count) / TEXTURE_SIZE, (y * count) / TEXTURE_SIZE, count);

/** Blots of two sizes, which hides their grid. */
export const clouds = (x: number, y: number, count: number): number =>
  0.6 * blots(x, y, count) + 0.4 * blots(x + 11, y + 37, 2 * count + 1);

/** Where the wheels of two lanes run. */
export const tyreTracks = (x: number): number => within(Math.abs(fromMiddle(x) - 26) - 9, 3.5, 7);

/** Up to one dot in each square of side `spacing`, in a `share` of the squares. */
export function dots(x: number, y: number, spacing: number, radius: number, share: number): number {
  const count = TEXTURE_SIZE / spacing;
  const square = (Math.floor(x / spacing) % count) + count * (Math.floor(y / spacing) % count);
  if (random(square, spacing) > share) return 0;
  const margin = radius + 1;
  const centre = (salt: number): number => margin + (spacing - 2 * margin) * random(square, salt);
  return within(Math.hypot((x % spacing) - centre(1), (y % spacing) - centre(2)), radius);
}

/** Breaks the texture into shards, `count` from side to side. `shade` is from 0 to 1, and `gap` is to the nearest crack. */
export function shardAt(x: number, y: number, count: number): { shade: number; gap: number } {
  const size = TEXTURE_SIZE / count;
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  let [nearest, second, shade] = [Infinity, Infinity, 0];
  for (let across = column - 1; across <= column + 1; across++)
    for (let down = row - 1; down <= row + 1; down++) {
      const shard = ((across + count) % count) + count * ((down + count) % count);
      const square =
        (size * (across + random(shard, 1)) - x) ** 2 + (size * (down + random(shard, 2)) - y) ** 2;
      second = Math.min(second, Math.max(nearest, square));
      if (square >= nearest) continue;
      nearest = square;
      shade = random(shard, 3);
    }
  return { shade, gap: (Math.sqrt(second) - Math.sqrt(nearest)) / 2 };
}

interface Masonry {
  readonly block: readonly [width: number, height: number];
  readonly dark: Colour;
  readonly light: Colour;
  readonly joint: Colour;
}

/** Staggered rows of blocks, each of its own shade, with the light on their upper edges. */
export const masonry =
  ({ block: [width, height], dark, light, joint }: Masonry): Painter =>
  (x, y) => {
    const row = Math.floor(y / height);
    const along = (x + (row * width) / 2) % TEXTURE_SIZE;
    return coated(
      mixColours(dark, light, 0.65 * random(Math.floor(along / width), row) + 0.35 * blots(x, y, 9)),
      [0xffffff, 0.25 * within((y % height) - 3, 2, 2)],
      [joint, 0.3 * within((y % height) - height, 4, 4)],
      [joint, within(Math.min(offBeat(along, width), offBeat(y, height)), 1.3, 2)],
    );
  };

/** Darkens the foot of a wall, which sets it on the road. */
export const wallShadow = (y: number): Coat => [0x201828, 0.35 * within(TEXTURE_SIZE - y, 12, 24)];
