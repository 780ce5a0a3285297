// Comparing and merging files that can be read as lines or rows.
import { LIMITS } from '../limits';
import { decodeText, encodeText, unstorableCharacter, withText } from '../text/text';
import { formatNumber, plural } from '../units';
import { compareBytes } from './bytes';
import { type Compare, type Comparison, type LinesView, type Pair, readBoth } from './comparison';
import { hunksByPosition, hunksOf, type Items, joinHunks, joinedHunksOf, narrowHunk } from './hunks';
import { mapVersions, type Merge, type MergeConflict, mergeLists, type Versions } from './three-way';

export function compareItems(
  { before = [], after = [] }: Pair<Items>,
  noun: 'line' | 'string',
): Comparison<LinesView> {
  const hunks = noun === 'line' ? joinedHunksOf(before, after) : joinHunks(hunksByPosition(before, after));
  const counts = { changed: 0, added: 0, removed: 0 };
  for (const { from, to, newFrom, newTo } of hunks) {
    const changed = Math.min(to - from, newTo - newFrom);
    counts.changed += changed;
    counts.added += newTo - newFrom - changed;
    counts.removed += to - from - changed;
  }
  const summary = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([how, count], index) => `${index === 0 ? plural(count, noun) : formatNumber(count)} ${how}`)
    .join(', ');
  const firstNumber = noun === 'line' ? 1 : 0;
  return { summary, isAlike: hunks.length === 0, view: { kind: 'lines', before, after, hunks, firstNumber } };
}

export const compareLines = ({ before, after }: Pair<string>): Comparison<LinesView> =>
  compareItems({ before: before?.split('\n'), after: after?.split('\n') }, 'line');

export const isTooLong = ({ before, after }: Pair<Uint8Array>): boolean =>
  Math.max(before?.length ?? 0, after?.length ?? 0) > LIMITS.textBytes;

export const compareText: Compare = (path, versions) => {
  if (isTooLong(versions)) return compareBytes(path, versions);
  const lines = compareLines(readBoth(versions, (bytes) => decodeText(bytes).text));
  return lines.isAlike ? { summary: 'Only the line ends or the encoding differ', isAlike: true } : lines;
};

export function mergeLines(base: string, earlier: string, later: string): ReturnType<typeof mergeLists> {
  const lines = base.split('\n');
  return mergeLists(
    lines,
    { earlier: earlier.split('\n'), later: later.split('\n') },
    (other) => hunksOf(lines, other).flatMap((hunk) => narrowHunk(lines, other, hunk)),
    (index) => `line ${index + 1}`,
  );
}

export interface MergedText {
  readonly text: string;
  readonly disputes: readonly MergeConflict[];
}

export function mergeByLines({ base, earlier, later }: Versions<string>): MergedText {
  const { items, disputes } = mergeLines(base, earlier, later);
  return { text: items.join('\n'), disputes };
}

/** Keeps the original's encoding and line ends, even if a modder's editor has changed them. */
export const textMerge =
  (merge: (texts: Versions<string>, path: string) => MergedText): Merge =>
  (path, base, earlier, later) => {
    const files = mapVersions({ base, earlier, later }, decodeText);
    const { text, disputes } = merge(
      mapVersions(files, (file) => file.text),
      path,
    );
    const model = Object.values(files).find(
      ({ encoding }) => unstorableCharacter(text, encoding) === undefined,
    );
    return model && { bytes: encodeText(withText(model, text)), disputes };
  };

export const mergeText = textMerge(mergeByLines);
