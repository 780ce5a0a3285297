import type { Comparing, HistoryEntry } from '../../core/history/history';

export interface Shown {
  readonly title: string;
  readonly comparing: Comparing;
  /** The headings of the two sides. */
  readonly sides: readonly [before: string, after: string];
  /** Set if only this file is compared. */
  readonly path?: string;
  /** The history entry that is compared. */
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
