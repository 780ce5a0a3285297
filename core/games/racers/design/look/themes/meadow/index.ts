import type { Theme } from '../theme';
import { cottage, grandstand, tower, windmill } from './landmarks';
import { blossom, bush, poplar, toadstool, tree } from './plants';
import { textures } from './textures';

export const meadow: Theme = {
  title: 'Meadow',
  sky: { horizon: 0xd8f2ff, middle: 0x6cbcfc, top: 0x2c78e8 },
  textures,
  trim: 0xffd22e,
  land: { hills: 130, tints: [0xfffcd0, 0xacdcd8, 0x98c4ff] },
  props: { tree, blossom, poplar, bush, toadstool, windmill, cottage, grandstand, tower },
  scattered: [
    'tree',
    'tree',
    'tree',
    'tree',
    'poplar',
    'poplar',
    'poplar',
    'bush',
    'bush',
    'blossom',
    'toadstool',
  ],
};
