// A level's colours. They are the same in both themes, since the map covers its own background.
import { type Colour, mixColours } from '../../../pictures/picture';
import type { ObjectKind } from '../mission/object-types';
import { type Ground, GROUND_COLOURS } from '../terrain/ground';
import type { ReachMode } from '../terrain/reach';

export const SHADOW = 0x15131b;
export const HIGHLIGHT = 0xffffff;

export const MARK_COLOURS = {
  crystals: 0x8dff6b,
  ore: 0xffb454,
  erosion: 0xff5a2b,
  landslide: 0xffe14d,
  falls: 0x6b3f1d,
  steep: 0x15131b,
  monster: 0xff4f8b,
  pointer: 0x7df3ff,
  lit: 0xffa23d,
};

export const OBJECT_COLOURS: Readonly<Record<ObjectKind, Colour>> = {
  building: 0x14a3a0,
  vehicle: 0xf5c518,
  raider: 0x1f6fe0,
  creature: 0xc2263c,
  item: 0xa9adb8,
  camera: 0x9a5cff,
};

export const REACH_COLOURS: Readonly<Record<ReachMode, Colour>> = {
  drill: 0x00d68f,
  foot: 0xffc400,
  vehicles: 0x56b4ff,
};

export const hiddenColourOf = (ground: Ground): Colour => mixColours(GROUND_COLOURS[ground], SHADOW, 0.42);
