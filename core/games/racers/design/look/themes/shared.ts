// The textures that every theme has: the surfaces other than its own road, and the start line's. Each surface has a
// border, so that it stands out on ground of its own colour.
import { mixColours } from '../../../../../pictures/picture';
import { random, smoothNoise } from '../../../../../geometry/noise';
import {
  blots,
  clouds,
  coated,
  dots,
  fromEdge,
  offBeat,
  shardAt,
  tyreTracks,
  wave,
  within,
} from './patterns';
import type { Painter } from './theme';

const PLANK = 16;

const wood: Painter = (x, y) => {
  const plank = Math.floor(y / PLANK);
  const grain = smoothNoise(x / 28 + 9 * plank, y / 1.6);
  const butt = 34 + 60 * random(plank, 5);
  const nail = Math.hypot(fromEdge(x) - 11, offBeat(y + PLANK / 4, PLANK / 2));
  return coated(
    mixColours(0x9c5c30, 0xe4a864, 0.55 * random(plank, 4) + 0.45 * grain),
    [0x5e3a1e, 0.85 * within(offBeat(y, PLANK), 1, 1.6)],
    [0x5e3a1e, 0.5 * within(x - butt, 0.6)],
    [0x5e3a1e, 0.7 * within(nail, 1)],
    [mixColours(0x704422, 0x8a5830, smoothNoise(x / 1.5, y / 32, 4)), within(fromEdge(x), 6)],
    [0x4a2c16, 0.6 * within(fromEdge(x) - 6, 0.8)],
  );
};

const dirt: Painter = (x, y) => {
  const winding = x + 5 * blots(x, y, 3) - 2.5;
  return coated(
    mixColours(0x946034, 0xb47c48, clouds(x, y, 6)),
    [0x6e4424, tyreTracks(winding) * (0.35 + 0.45 * smoothNoise(winding / 1.5 + 9, 0))],
    [0x5c3a20, 0.8 * within(fromEdge(x), 2 + 7 * blots(x, y, 12), 4)],
    [0x64401f, 0.6 * dots(x, y + 127, 16, 1.5, 0.45)],
    [0xd0ac80, 0.8 * dots(x, y, 16, 1.4, 0.45)],
  );
};

const sand: Painter = (x, y) => {
  const ripple = y + 16 * blots(x, y, 4) + 3 * wave(x, 32);
  return coated(
    mixColours(0xf2d896, 0xfceab4, clouds(x, y, 4)),
    [0xd8b46c, 0.6 * wave(ripple, 16) ** 3],
    [0xfff8dc, 0.6 * wave(ripple + 4, 16) ** 3],
    [0xc49450, 0.8 * within(fromEdge(x), 2 + 4 * blots(x, y, 10), 4)],
  );
};

const ice: Painter = (x, y) => {
  const { shade, gap } = shardAt(x, y, 4);
  return coated(
    mixColours(0x58b8ec, 0x9ce4fa, 0.6 * shade + 0.4 * blots(x, y, 3)),
    [0xffffff, 0.4 * wave(x + y, 64) ** 6 * blots(x, y, 5)],
    [0xd8f6ff, 0.3 * within(gap, 2, 5)],
    [0xffffff, 0.65 * within(gap, 0.4, 1.2)],
    [0x3890d8, 0.7 * within(fromEdge(x), 5, 8)],
  );
};

const flag: Painter = (x, y) => (x >> 6 === y >> 6 ? 0xf4f4f0 : 0x24252a);

export const SHARED_TEXTURES = { wood, dirt, sand, ice, flag } satisfies Record<string, Painter>;
