import * as z from 'zod';
import { HEIGHT_MODES } from '../../../../core/games/raiders/editor/heights';
import { MAX_EROSION_SPEED, MAX_LANDSLIDE_INTERVAL } from '../../../../core/games/raiders/terrain/encodings';
import { REACH_MODES } from '../../../../core/games/raiders/terrain/reach';

export const MAX_BRUSH = 15;

/** The level editor's settings, which the project keeps. */
export const OPTIONS = z.object({
  hidden: z.array(z.string()).catch([]),
  views: z.enum(['2d', '3d', 'both']).catch('2d'),
  panel: z.enum(['edit', 'objects', 'script', 'settings', 'view']).catch('edit'),
  colouring: z.enum(['ground', 'heights']).catch('ground'),
  reach: z.enum([...REACH_MODES, 'none']).catch('none'),
  paint: z.string().catch('floor'),
  brush: z.int().min(1).max(MAX_BRUSH).catch(1),
  heightMode: z.enum(HEIGHT_MODES).catch('raise'),
  erosionSpeed: z.int().min(1).max(MAX_EROSION_SPEED).catch(3),
  erodesAtOnce: z.boolean().catch(false),
  landslideInterval: z.int().min(1).max(MAX_LANDSLIDE_INTERVAL).catch(2),
  landslideSpreads: z.boolean().catch(false),
  objectType: z.string().catch(''),
  hasDriver: z.boolean().catch(false),
});

export type Options = z.infer<typeof OPTIONS>;
