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
  tyreTracks,
  wallShadow,
  wave,
  within,
} from '../patterns';
import type { Theme } from '../theme';

export const textures: Theme['textures'] = {
  /** A sun-baked highway, with sand blown over its edges. */
  road: (x, y) =>
    coated(
      mixColours(0x76626a, 0x8a7478, 0.6 * clouds(x, y, 5) + 0.4 * blots(x, y, 48)),
      [0x5c4c58, 0.3 * tyreTracks(x)],
      [0xffcc30, within(fromMiddle(x) - 2.2, 1)],
      [0xfff4dc, within(fromEdge(x) - 11, 1.1)],
      [0xd8a868, 0.3 * within(fromEdge(x), 22 * blots(x, y, 4), 14)],
      [0xf0c074, within(fromEdge(x), 2 + 8 * clouds(x, y, 5), 3)],
    ),
  /** Clay, with a band of turquoise diamonds. */
  wall: (x, y) => {
    const diamond = offBeat(x, 32) + Math.abs(y - 60) / 2.6;
    return coated(
      mixColours(0xffe8bc, 0xfff4d8, blots(x, y, 6)),
      [0xdc5c30, 1 - within(y - 60, 42, 4)],
      [0x14b0b4, within(diamond, 13.5, 1.5)],
      [0xffd22e, within(diamond, 4.5, 1.5)],
      wallShadow(y),
    );
  },
  /** Dunes, more orange than the sand that is driven on. */
  ground: (x, y) => {
    const ripple = x + 2 * y + 56 * blots(x, y, 3);
    return coated(
      mixColours(0xf4c068, 0xfad07c, clouds(x, y, 4)),
      [0xdc9c50, 0.28 * wave(ripple, 128 / 3) ** 2],
      [0xffdc98, 0.3 * wave(ripple + 10, 128 / 3) ** 4],
      [0xc07c48, 0.5 * dots(x, y, 32, 1.5, 0.4)],
    );
  },
  stone: masonry({ block: [64, 32], dark: 0xdc8c54, light: 0xf8bc7c, joint: 0xac643c }),
};
