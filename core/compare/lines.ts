// Comparing and merging files that can be read as lines or rows.
import { LIMITS } from '../limits';
import { decodeText, encodeText, unstorableCharacter, withText } from '../text/text';
import { formatNumber, plural } from '../units';
import { compareBytes } from './bytes';
import { type Compare, type Comparison, type LinesView, type Pair, readBoth } from './comparison';
import { hunksByPosition, hunksOf, type Items, joinHunks, joinedHunksOf, narrowHunk } from './hunks';
import { type Merge, mergeLists } from './three-way';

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

/** Keeps the original's encoding and line ends, even if a modder's editor has changed them. */
export const mergeText: Merge = (_path, ...versions) => {
  const files = [decodeText(versions[0]), decodeText(versions[1]), decodeText(versions[2])] as const;
  const { items, disputes } = mergeLines(files[0].text, files[1].text, files[2].text);
  const text = items.join('\n');
  const model = files.find(({ encoding }) => unstorableCharacter(text, encoding) === undefined);
  return model && { bytes: encodeText(withText(model, text)), disputes };
};
