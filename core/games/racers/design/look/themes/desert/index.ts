import type { Theme } from '../theme';
import { arch, obelisk, pyramid, watertower } from './landmarks';
import { textures } from './textures';
import { agave, boulders, cactus, mesa, palm } from './wilds';

export const desert: Theme = {
  title: 'Desert',
  sky: { horizon: 0xffecc4, middle: 0x74d0ec, top: 0x2890dc },
  textures,
  trim: 0xe86c38,
  land: { hills: 160, tints: [0xffffff, 0xf8dcc4, 0xe8987c] },
  props: { cactus, palm, agave, boulders, mesa, pyramid, obelisk, arch, watertower },
  scattered: ['cactus', 'cactus', 'cactus', 'palm', 'palm', 'agave', 'agave', 'boulders', 'boulders', 'mesa'],
};
