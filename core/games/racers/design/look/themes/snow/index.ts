import type { Theme } from '../theme';
import { cabin, candycane, igloo, snowman } from './landmarks';
import { textures } from './textures';
import { crag, crystals, fir, spruce } from './wilds';

export const snow: Theme = {
  title: 'Snow',
  sky: { horizon: 0xa8dcff, middle: 0x4890ec, top: 0x2850c8 },
  textures,
  trim: 0xf8fcff,
  land: { hills: 200, tints: [0xffffff, 0xd8eaff, 0xd4e8ff] },
  props: { fir, spruce, crag, crystals, snowman, igloo, cabin, candycane },
  scattered: ['fir', 'fir', 'fir', 'fir', 'spruce', 'spruce', 'spruce', 'crag', 'crystals'],
};
