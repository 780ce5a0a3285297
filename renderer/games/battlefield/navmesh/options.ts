import * as z from 'zod';
import { COLOURINGS } from '../../../../core/games/battlefield/map/drawing';

/** How the user has set a level's editor up. The project keeps it. */
export const OPTIONS = z.object({
  hidden: z.array(z.string()).catch(['cells', 'graph', 'areas']),
  colouring: z.enum(COLOURINGS).catch('material'),
  /** The game mode and size on show; the first, if there is none of this name. */
  layer: z.string().catch(''),
  panel: z.enum(['edit', 'mesh', 'view']).catch('mesh'),
});

export type Options = z.infer<typeof OPTIONS>;
