import { readHead } from '../binary/byte-source';
import { compareText, mergeText } from '../compare/lines';
import { LIMITS } from '../limits';
import { decodeText, describeText, looksLikeText } from '../text/text';
import { readWhole } from '../whole-file';
import type { Format } from './format';

/** The games' own text formats extend this one. */
export const textFormat: Format = {
  id: 'text',
  title: 'Text',
  editor: 'text',
  isText: true,
  detect: (_name, source) => source.size <= LIMITS.textBytes && looksLikeText(readHead(source, 4096)),
  describe: (name, source) => describeText(readWhole(name, source)),
  check: () => [],
  contents: (_path, bytes) => decodeText(bytes),
  compare: compareText,
  merge: mergeText,
};
