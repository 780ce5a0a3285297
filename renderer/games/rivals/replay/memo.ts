import * as z from 'zod';
import { THRESHOLDS } from '../../../../core/games/rivals/inputs/attempts';

/** What the project keeps about a replay. */
export const MEMO = z.object({
  markers: z.array(z.object({ frame: z.int(), name: z.string() })).catch([]),
  video: z.string().nullable().catch(null),
  anchors: z.array(z.object({ frame: z.int(), seconds: z.number() })).catch([]),
  /** The timing thresholds that the user has changed. */
  windows: z.partialRecord(z.enum(Object.keys(THRESHOLDS) as (keyof typeof THRESHOLDS)[]), z.int()).catch({}),
  showsUnused: z.boolean().catch(false),
  panel: z.enum(['match', 'frames', 'stats', 'attempts']).catch('match'),
});

export type Memo = z.infer<typeof MEMO>;
