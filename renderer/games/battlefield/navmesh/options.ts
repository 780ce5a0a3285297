import * as z from 'zod';
import type { Outline } from '../../../../core/games/battlefield/cutting/outline';
import { COLOURINGS } from '../../../../core/games/battlefield/map/drawing';

const outline = z.array(z.tuple([z.number(), z.number()]));

/** The user's editor settings for a level, which the project stores. */
export const OPTIONS = z.object({
  hidden: z.array(z.string()).catch(['cells', 'graph', 'areas']),
  colouring: z.enum(COLOURINGS).catch('material'),
  /** The visible game mode and size. If none has this name, the first is shown. */
  layer: z.string().catch(''),
  panel: z.enum(['edit', 'mesh', 'objects', 'view']).catch('mesh'),
  views: z.enum(['2d', '3d', 'both']).catch('2d'),
  editsBoth: z.boolean().catch(true),
  /** The folder of the game or mod that the objects come from, if the level is not inside it. */
  game: z.string().catch(''),
  /** The templates that the user has agreed to generate without. */
  acceptedMissing: z.array(z.string()).catch(() => []),
  /** The outline that a generated mesh stays inside. It is empty until the user draws one. */
  area: outline.catch(() => []),
  noGo: z.array(outline).catch(() => []),
  /** The places of the changed objects when the meshes were last made for them. */
  regenerated: z.array(outline).catch(() => []),
});

/** An outline as the options hold it. */
export const stored = (corners: Outline): Options['area'] => corners.map((place) => [...place]);

export type Options = z.infer<typeof OPTIONS>;
