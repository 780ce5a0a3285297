import type { Comparing, HistoryEntry, HistoryPoint } from '../../core/history/history';

export interface OpenComparison {
  readonly title: string;
  readonly comparing: Comparing;
  /** The headings of the two sides. */
  readonly sides: readonly [before: string, after: string];
  /** Set if only this file is compared. */
  readonly path?: string;
  /** The history entry that is compared. */
  readonly entry?: HistoryEntry;
}

export const compareWithOriginal = (path?: string): OpenComparison => ({
  title: 'Your changes',
  comparing: { kind: 'since', point: { kind: 'original' } },
  sides: ['Original', 'Yours'],
  path,
});

export function compareWithEntry(
  entry: HistoryEntry,
  title: string,
  isSince: boolean,
  path: string | undefined,
): OpenComparison {
  const { kind, id } = entry;
  return isSince || kind === 'snapshot'
    ? { title, comparing: { kind: 'since', point: { kind, id } }, sides: ['Then', 'Now'], path, entry }
    : { title, comparing: { kind, id }, sides: ['Before', 'After'], path, entry };
}

export interface NamedPoint {
  readonly label: string;
  readonly point: HistoryPoint;
}

export const comparePoints = (before: NamedPoint, after: NamedPoint): OpenComparison => ({
  title: `${before.label} → ${after.label}`,
  comparing: { kind: 'between', before: before.point, after: after.point },
  sides: [before.label, after.label],
});
