import type { Archive } from '../../core/archive/archive';
import { asWarning, type Outcome } from '../../core/problem';

/** Adds warnings to an outcome if what was written came from a damaged archive. */
export function withLosses<T extends Outcome>(done: T, from: Archive | undefined): T {
  if (!from?.damage.length) return done;
  const summary = `${done.summary} The archive is damaged: what could not be read is missing.`;
  return { ...done, summary, notes: [...from.damage.map(asWarning), ...done.notes] };
}
