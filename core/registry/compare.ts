import { compareMeshes } from '../games/battlefield/compare';
import { fromBytes } from '../binary/byte-source';
import { formatOf, type Format } from './formats';
import { LIMITS } from '../limits';
import { isBytecode } from '../games/raiders/nerp/names';
import { extensionOf } from '../paths';
import { problemsOf } from '../problem';
import { comparePaths } from '../games/racers/paths/compare';
import { compareReplays } from '../games/rivals/compare';
import { formatSize } from '../units';
import { compareBytes } from '../compare/bytes';
import type { Compare, Comparison, FileDifference, Pair } from '../compare/comparison';
import { compareBytecode, compareStrings, compareText, compareTokens } from '../compare/lines';
import { comparePictures } from '../compare/pictures';

/** Each kind of file in the terms that its editor shows it in. */
const COMPARISONS: Record<Format['editor'], Compare> = {
  text: compareText,
  script: (path, versions) => (isBytecode(path) ? compareBytecode : compareText)(path, versions),
  scenario: compareText,
  tokens: compareTokens,
  track: (path, versions) => (extensionOf(path) === 'rrb' ? comparePaths : compareTokens)(path, versions),
  strings: compareStrings,
  picture: comparePictures,
  replay: compareReplays,
  navmesh: compareMeshes,
  'sound-list': compareText,
  sound: compareBytes,
  hex: compareBytes,
};

const BY_LINES: readonly Compare[] = [compareText, compareTokens];

/** A version that is damaged, or of another kind than its mate, can only be compared as bytes. */
export function compareFile(path: string, versions: Pair<Uint8Array>): Comparison {
  const present = [versions.before, versions.after].filter((bytes) => bytes !== undefined);
  const [compare = compareBytes, ...others] = new Set(
    present.map((bytes) => COMPARISONS[formatOf(path, fromBytes(bytes)).editor]),
  );
  const isTooLong = BY_LINES.includes(compare) && present.some(({ length }) => length > LIMITS.textBytes);
  if (others.length > 0 || isTooLong) return compareBytes(path, versions);
  try {
    return compare(path, versions);
  } catch (thrown) {
    const [reason] = problemsOf(thrown);
    const { summary, isAlike } = compareBytes(path, versions);
    return {
      summary: `${summary}. Compared as bytes, since a version cannot be read: ${reason?.message ?? ''}`,
      isAlike,
    };
  }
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
