import { mixColours } from '../../../../../../pictures/picture';
import {
  blots,
  clouds,
  coated,
  dots,
  fromEdge,
  fromMiddle,
  masonry,
  offBeat,
  stripes,
  tyreTracks,
  wallShadow,
  within,
} from '../patterns';
import type { Theme } from '../theme';

export const textures: Theme['textures'] = {
  /** A racing circuit, with red and white kerbs. */
  road: (x, y) =>
    coated(
      mixColours(0x626878, 0x747a8a, 0.6 * clouds(x, y, 5) + 0.4 * blots(x, y, 48)),
      [0x484c5c, 0.3 * tyreTracks(x)],
      [0xf8f8f0, within(fromMiddle(x), 1.3) * stripes(y, 64)],
      [0xf8f8f0, within(fromEdge(x) - 12.5, 0.9)],
      [mixColours(0xf8f8f0, 0xe8382c, stripes(y, 32, 1.5)), within(fromEdge(x), 9)],
    ),
  /** Blue and white boards. */
  wall: (x, y) =>
    coated(
      mixColours(0xffffff, 0x2f7cf0, stripes(x - 32, 128, 2)),
      [0x1c3c80, 0.4 * within(offBeat(x, 64), 1, 2)],
      [0xffd22e, within(y, 18, 4)],
      [0x1c3c80, 0.35 * within(y - 22, 4, 6)],
      wallShadow(y),
    ),
  /** Grass, with daisies and buttercups. */
  ground: (x, y) =>
    coated(
      mixColours(0x68bc44, 0x8cd454, 0.7 * clouds(x, y, 4) + 0.3 * blots(x, y, 27)),
      [0x48a038, 0.5 * dots(x, y, 16, 2, 0.5)],
      [0xf8fce8, 0.75 * dots(x, y, 32, 1.3, 0.5)],
      [0xffe850, 0.75 * dots(x + 20, y + 9, 64, 1.5, 0.9)],
    ),
  stone: masonry({ block: [64, 32], dark: 0xbcb4a4, light: 0xe8e0cc, joint: 0x8c8474 }),
};
