import { compareBytes } from '../../../compare/bytes';
import { type Compare, type LinesView, onlyPacking, readBoth } from '../../../compare/comparison';
import { compareLines, isTooLong } from '../../../compare/lines';
import { requireIntact } from '../../../problem';
import { readTokens } from './read';
import { printTokens } from './text/print';

export const compareTokens: Compare<LinesView> = (path, versions) => {
  if (isTooLong(versions)) return compareBytes(path, versions);
  const tokens = readBoth(versions, (bytes) => requireIntact(readTokens(path, bytes)).tokens);
  if (tokens.after && tokens.before?.equals(tokens.after)) return onlyPacking('tokens');
  return compareLines(readBoth(tokens, (each) => printTokens(path, each).replaceAll('\t', '  ')));
};
