import { mixColours } from '../../../../../../pictures/picture';
import {
  blots,
  clouds,
  coated,
  dots,
  fromEdge,
  fromMiddle,
  masonry,
  stripes,
  tyreTracks,
  wallShadow,
  wave,
  within,
} from '../patterns';
import type { Theme } from '../theme';

export const textures: Theme['textures'] = {
  /** A ploughed road, frosted where no wheels run. It is dark, so that it is not taken for ice. */
  road: (x, y) => {
    const bank = 5 + 7 * clouds(x, y, 6);
    return coated(
      mixColours(0x5c6c90, 0x7484a8, 0.6 * clouds(x, y, 5) + 0.4 * blots(x, y, 48)),
      [0x44506f, 0.5 * tyreTracks(x)],
      [0xc8d8f0, 0.45 * within(fromEdge(x), bank + 5, 14)],
      [0xffb030, within(fromMiddle(x), 1.3) * stripes(y, 64)],
      [0xffb030, within(fromEdge(x) - 15, 0.9)],
      [0xb8cff0, within(fromEdge(x), bank + 1.2, 1.5)],
      [0xf8fcff, within(fromEdge(x), bank - 0.5, 2.5)],
    );
  },
  /** Striped like a sweet, with snow hanging from its top. */
  wall: (x, y) => {
    const snow = 14 + 14 * wave(x, 128 / 3) + 10 * wave(x, 128 / 5);
    return coated(
      mixColours(0xf03838, 0xfff0e8, within(Math.abs(((x + y / 4) % 64) - 32), 10, 2)),
      [0x501838, 0.35 * within(y, snow + 9, 8)],
      [0xffffff, within(y, snow, 4)],
      wallShadow(y),
    );
  },
  ground: (x, y) =>
    coated(
      mixColours(0xecf4ff, 0xffffff, clouds(x, y, 3)),
      [0xd0e0fa, 0.3 * wave(x + y + 60 * blots(x, y, 3), 64) ** 4],
      [0xffffff, dots(x, y, 16, 1.2, 0.5)],
    ),
  stone: masonry({ block: [32, 32], dark: 0x8090b4, light: 0xb0c0dc, joint: 0xdce8f8 }),
};
