import * as z from 'zod';
import { BRICK_LAYOUTS } from '../../../../core/games/racers/design/design';

/** The designer's settings, which the project keeps. */
export const OPTIONS = z.object({
  hidden: z.array(z.string()).catch([]),
  views: z.enum(['2d', '3d', 'both']).catch('both'),
  bricks: z.enum(BRICK_LAYOUTS).catch('bricks'),
  dock: z.enum(['z', 'width', 'bank', 'list', 'none']).catch('z'),
  panel: z.enum(['edit', 'track']).catch('track'),
});

export type Options = z.infer<typeof OPTIONS>;
