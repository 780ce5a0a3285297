import * as z from 'zod';
import { diskPath, path, takes } from '../../endpoint';
import type { Outcome } from '../../problem';
import type { Outline } from './cutting/outline';
import type { Site } from './generate/meshing';
import { MAPS } from './level/settings';

/** What a level takes from its mod, which is usually outside the open source. */
export interface FromMod extends Omit<Site, 'level'> {
  /** The mod's folder on disk, if one was found. */
  readonly mod: string | undefined;
  /** The name of the level's own folder. */
  readonly title: string;
  /** The files of the source that all this was read from. */
  readonly read: string[];
}

/** `game` is the folder of a game or a mod, for a level that is not inside one. */
const ofLevel = { path, game: diskPath.optional() };

export const REQUESTS = {
  levelObjects: takes(ofLevel).gives<FromMod>(),
  // Finds where the level's objects differ from those of the original.
  changedObjects: takes(ofLevel).gives<Outline[]>(),
  // Writes the terrain and the objects as glTF or OBJ.
  exportLevel: takes({ ...ofLevel, map: z.enum(MAPS), to: diskPath }).gives<Outcome>(),
};
