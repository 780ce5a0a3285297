// Kept apart from the code that uses their types, so that the page need not load zod at its start.
import * as z from 'zod';

export const HISTORY_POINT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('original') }),
  // The state just after the step.
  z.object({ kind: z.literal('step'), id: z.int() }),
  z.object({ kind: z.literal('snapshot'), id: z.int() }),
]);

export const COMPARING = z.discriminatedUnion('kind', [
  // Compares the point with the current files.
  z.object({ kind: z.literal('since'), point: HISTORY_POINT }),
  z.object({ kind: z.literal('step'), id: z.int() }),
  z.object({ kind: z.literal('between'), before: HISTORY_POINT, after: HISTORY_POINT }),
  // Two of the current files, listed under the path of the second.
  z.object({ kind: z.literal('files'), before: z.string(), after: z.string() }),
  z.object({ kind: z.literal('disk'), before: z.string().min(1), after: z.string().min(1) }),
]);

const index = z.int().optional();

export const NOTE = z.object({
  /** A new note has no id. */
  id: index,
  path: z.string(),
  place: z.object({ offset: index, line: index, node: index, frame: index, slot: index, face: index }),
  text: z.string().max(10_000),
  tags: z.array(z.string().max(100)).max(100),
  isBookmark: z.boolean(),
});
