import * as z from 'zod';
import { COLOURINGS } from '../../../../core/games/battlefield/map/drawing';

/** The user's editor settings for a level, which the project stores. */
export const OPTIONS = z.object({
  hidden: z.array(z.string()).catch(['cells', 'graph', 'areas']),
  colouring: z.enum(COLOURINGS).catch('material'),
  /** The visible game mode and size. If none has this name, the first is shown. */
  layer: z.string().catch(''),
  panel: z.enum(['edit', 'mesh', 'view']).catch('mesh'),
});

export type Options = z.infer<typeof OPTIONS>;
