// What the user has set up for debugging one script.
import { valueOrProblems } from '../../../../problem';
import type { Level } from '../../level';
import type { Script } from '../compile';
import { parseClaim } from '../run/scenario';
import type { Setup } from '../run/simulation';
import { Debugger, type LineBreakpoint, type BreakpointSettings } from './debugger';

export interface TypedStops extends Omit<BreakpointSettings, 'lines'> {
  /** Line breakpoints, with their conditions still unparsed. */
  readonly lines: readonly (Omit<LineBreakpoint, 'condition'> & { readonly condition: string })[];
}

export const claimOf = (condition: string) =>
  valueOrProblems(() => (condition.trim() === '' ? undefined : parseClaim({ file: '' }, condition.trim())));

export function debuggerFor(script: Script, level: Level, setup: Setup, stops: TypedStops): Debugger {
  const lines = stops.lines.map((each) => ({ ...each, condition: claimOf(each.condition).value }));
  return new Debugger(script, level, setup, { ...stops, lines });
}
