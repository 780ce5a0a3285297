import * as z from 'zod';
import { EMPTY_SCENARIO } from '../../../../core/games/raiders/nerp/run/scenario';

// The page's policy forbids the generated code that zod would otherwise try first.
z.config({ jitless: true });

const BREAKPOINT = z.object({
  line: z.int().min(1),
  condition: z.string(),
  hits: z.int().min(1).catch(1),
  onlyIfFiring: z.boolean(),
});

/** What the project keeps for a script. */
export const MEMO = z.object({
  lines: z.array(BREAKPOINT).catch([]),
  registers: z.array(z.int()).catch([]),
  calls: z.array(z.string()).catch([]),
  onOutcome: z.boolean().catch(true),
  scenario: z.string().catch(EMPTY_SCENARIO),
});

export type Memo = z.infer<typeof MEMO>;
export type SavedBreakpoint = z.infer<typeof BREAKPOINT>;
