import type { Comparing, HistoryEntry } from '../../core/history/history';

/** A comparison that is on show. */
export interface Shown {
  readonly title: string;
  readonly comparing: Comparing;
  /** What the two sides are called. */
  readonly sides: readonly [before: string, after: string];
  /** Set if it is about this file alone. */
  readonly path?: string;
  /** The point of the history that it is about. */
  readonly moment?: HistoryEntry;
}

export const againstOriginal = (path?: string): Shown => ({
  title: 'Your changes',
  comparing: { kind: 'since', point: { kind: 'original' } },
  sides: ['Original', 'Yours'],
  path,
});

export function ofMoment(
  moment: HistoryEntry,
  title: string,
  isSince: boolean,
  path: string | undefined,
): Shown {
  const { kind, id } = moment;
  return isSince || kind === 'snapshot'
    ? { title, comparing: { kind: 'since', point: { kind, id } }, sides: ['Then', 'Now'], path, moment }
    : { title, comparing: { kind, id }, sides: ['Before', 'After'], path, moment };
}
