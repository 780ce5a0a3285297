import * as z from 'zod';
import { COLOURINGS } from '../../../../core/games/racers/map/drawing';

const DOCKS = ['race', 'charts', 'nodes', 'things', 'none'] as const;
const PANELS = ['edit', 'paths', 'layers', 'map', 'scene'] as const;

/** The track editor's settings, which the project keeps. */
export const OPTIONS = z.object({
  /** The ids of hidden layers, and the files of hidden paths. */
  hidden: z.array(z.string()).catch(['corridor', 'squares']),
  colouring: z.enum(COLOURINGS).catch('racer'),
  /** The lap to show, from 0, or -1 for all laps. */
  lap: z.int().min(-1).max(2).catch(-1),
  layout: z.int().min(0).max(1).catch(0),
  inAllLaps: z.boolean().catch(true),
  snapsToFloor: z.boolean().catch(true),
  falloff: z.number().min(0).max(1000).catch(120),
  views: z.enum(['2d', '3d', 'both']).catch('2d'),
  dock: z.enum(DOCKS).catch('race'),
  panel: z.enum(PANELS).catch('edit'),
});

export type Options = z.infer<typeof OPTIONS>;
