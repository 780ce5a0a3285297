import type { Archive } from '../../core/archive/archive';
import type { Outcome } from '../../core/problem';

/** Says so if what was written came from a damaged archive. */
export function withLosses<T extends Outcome>(done: T, from: Archive | undefined): T {
  if (!from?.damage.length) return done;
  const lost = from.damage.map((fault) => ({ ...fault, severity: 'warning' as const }));
  const summary = `${done.summary} The archive is damaged: what could not be read is missing.`;
  return { ...done, summary, notes: [...lost, ...done.notes] };
}
