// Whatever reads as lines or rows.
import { decodeText } from '../text/text';
import { readProgram } from '../games/raiders/nerp/bytecode';
import { decompile } from '../games/raiders/nerp/decompile';
import { whole } from '../problem';
import { readWholeSrf } from '../games/racers/strings/srf';
import { printTokens } from '../games/racers/tokens/text/print';
import { readTokens } from '../games/racers/tokens/read';
import { grouped, plural } from '../units';
import { compareBytes } from './bytes';
import { onlyPacking, readBoth, type Compare, type Comparison, type Pair } from './comparison';
import { hunksByPosition, joined, joinedHunksOf, type Items } from './hunks';

function compareItems({ before = [], after = [] }: Pair<Items>, noun: 'line' | 'string'): Comparison {
  const hunks = noun === 'line' ? joinedHunksOf(before, after) : joined(hunksByPosition(before, after));
  const counts = { changed: 0, added: 0, removed: 0 };
  for (const { from, to, newFrom, newTo } of hunks) {
    const changed = Math.min(to - from, newTo - newFrom);
    counts.changed += changed;
    counts.added += newTo - newFrom - changed;
    counts.removed += to - from - changed;
  }
  const summary = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([how, count], index) => `${index === 0 ? plural(count, noun) : grouped(count)} ${how}`)
    .join(', ');
  const firstNumber = noun === 'line' ? 1 : 0;
  return { summary, isAlike: hunks.length === 0, view: { kind: 'lines', before, after, hunks, firstNumber } };
}

const compareLines = (texts: Pair<string>): Comparison =>
  compareItems(
    readBoth(texts, (text) => text.split('\n')),
    'line',
  );

export const compareText: Compare = (_path, versions) => {
  const lines = compareLines(readBoth(versions, (bytes) => decodeText(bytes).text));
  return lines.isAlike ? { summary: 'Only the line ends or the encoding differ', isAlike: true } : lines;
};

export const compareBytecode: Compare = (path, versions) => {
  const lines = compareLines(readBoth(versions, (bytes) => decompile(readProgram(bytes))));
  return lines.isAlike ? compareBytes(path, versions) : lines;
};

export const compareTokens: Compare = (path, versions) => {
  const tokens = readBoth(versions, (bytes) => whole(readTokens(path, bytes)).tokens);
  if (tokens.after && tokens.before?.equals(tokens.after)) return onlyPacking('tokens');
  return compareLines(readBoth(tokens, (each) => printTokens(path, each).replaceAll('\t', '  ')));
};

export const compareStrings: Compare = (path, versions) => {
  const rows = compareItems(
    readBoth(versions, (bytes) => readWholeSrf(path, bytes)),
    'string',
  );
  return rows.isAlike ? onlyPacking('strings') : rows;
};
