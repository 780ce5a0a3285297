// The textures that every theme has: the surfaces other than its own road, and the start line's.
import { mixColours } from '../../../../../pictures/picture';
import { random } from '../noise';
import type { Painter } from './theme';

export const SHARED_TEXTURES = {
  wood: (x, y) => mixColours(0x9c6f48, 0x7c5232, random(0, y >> 3) + 0 * x),
  dirt: (x, y) => mixColours(0xa87848, 0x8a5f38, random(x, y)),
  sand: (x, y) => mixColours(0xe2c88a, 0xd0b070, random(x, y)),
  ice: (x, y) => mixColours(0xbfe2f5, 0x9ccbe8, random(x >> 4, y >> 4)),
  flag: (x, y) => (x >> 6 === y >> 6 ? 0xf4f4f0 : 0x24252a),
} satisfies Record<string, Painter>;
