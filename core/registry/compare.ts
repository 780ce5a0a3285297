import { fromBytes } from '../binary/byte-source';
import { compareBytes } from '../compare/bytes';
import type { Comparison, FileDifference, Pair } from '../compare/comparison';
import { valueOrProblems } from '../problem';
import { formatSize } from '../units';
import type { Formats } from './formats';

/** Versions that are damaged, or have different formats, can only be compared as bytes. */
export function compareFile(formats: Formats, path: string, versions: Pair<Uint8Array>): Comparison {
  const present = [versions.before, versions.after].filter((bytes) => bytes !== undefined);
  const [compare = compareBytes, ...others] = new Set(
    present.map((bytes) => formats.of(path, fromBytes(bytes)).compare),
  );
  if (others.length > 0) return compareBytes(path, versions);
  const { value, problems } = valueOrProblems(() => compare(path, versions));
  if (value) return value;
  const { summary, isAlike } = compareBytes(path, versions);
  const reason = problems[0]?.message ?? '';
  return { summary: `${summary}. Compared as bytes, since a version cannot be read: ${reason}`, isAlike };
}

export const addedOrRemoved = (path: string, status: 'added' | 'removed', size: number): FileDifference => ({
  path,
  status,
  summary: formatSize(size),
});

export const differenceOf = (path: string, { isAlike, summary }: Comparison): FileDifference => ({
  path,
  status: isAlike ? 'repacked' : 'modified',
  summary,
});
