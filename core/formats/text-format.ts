import { readHead } from '../binary/byte-source';
import { compareText, mergeText } from '../compare/lines';
import { LIMITS } from '../limits';
import { refuse } from '../problem';
import {
  decodeText,
  describeText,
  encodeText,
  looksLikeText,
  unstorableCharacter,
  withText,
} from '../text/text';
import { readWhole } from '../whole-file';
import type { EditableText, Format } from './format';

/** The encoding, byte order mark and line ends are kept. */
function editable(path: string, bytes: Uint8Array): EditableText {
  const file = decodeText(bytes);
  return {
    lines: file.text.split('\n'),
    write(lines) {
      const text = lines.join('\n');
      const character = unstorableCharacter(text, file.encoding);
      if (character === undefined) return { bytes: encodeText(withText(file, text)) };
      const message = `This file is 8-bit text, as the games expect, and cannot hold "${character}".`;
      refuse({ code: 'bad-character', file: path, message, remedy: 'Use another character.' });
    },
  };
}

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
  editable,
  compare: compareText,
  merge: mergeText,
};
