import { mixColours } from '../../../../../pictures/picture';
import { random } from '../noise';
import type { Theme } from './theme';

export const meadow: Theme = {
  title: 'Meadow',
  sky: { horizon: 0xe2ecf0, middle: 0x7eb6f0, top: 0x4280e0 },
  textures: {
    road: (x, y) =>
      Math.abs(x - 63.5) < 2 && y < 64 ? 0xeeeeee : mixColours(0x45474d, 0x55575d, random(x, y)),
    wall: (x) => (x < 64 ? 0xd03020 : 0xf0f0f0),
    ground: (x, y) => mixColours(0x4f8f3c, 0, 0.15 * random(x, y)),
    stone: (x, y) => mixColours(0xb0a898, 0x908878, random(x >> 5, y >> 4)),
  },
  trim: 0xd9cfbd,
  land: { hills: 120, tints: [0xffffff, 0xdddddd, 0xffffff] },
  props: {
    tree: {
      title: 'tree',
      radius: 12,
      build: (model) =>
        model.cylinder([0, 0, -2], 2, 36, [11, 0.5], { material: 'paint', colour: 0x2c7a3c }, 6),
    },
  },
  scattered: ['tree'],
};
