import type { Converter } from '../../../formats/conversion';
import { refuse, refuseAll, requireIntact } from '../../../problem';
import { decodeGameText, textWithLineEnds } from '../../../text/text';
import { checkTokens } from './check';
import { placeInText } from './document';
import { unreadTail } from './format';
import { readTokens } from './read';
import { parseTokens } from './text/parse';
import { printTokens } from './text/print';
import { writeFlat, writeLike } from './write';

export const tokenConverter: Converter = {
  export(name, bytes) {
    const file = requireIntact(readTokens(name, bytes));
    const text = printTokens(name, file.tokens).replaceAll('\n', '\r\n');
    return { bytes: new TextEncoder().encode(text), notes: unreadTail(name, file) };
  },
  import(name, bytes, { name: target, like, keepsFaults }) {
    // The community's editor writes a line end in a string as itself, after a backslash.
    const parsed = parseTokens(name, textWithLineEnds(decodeGameText(bytes)));
    refuseAll(parsed.errors);
    const { tokens } = parsed;
    const model = like && readTokens(target, like);
    if (model && keepsFaults && !model.damage && tokens.equals(model.tokens))
      return { bytes: like, notes: [] };
    if (tokens.length === 0) {
      refuse({
        code: 'no-tokens',
        file: name,
        message: 'The text has no tokens at all.',
        remedy: 'Check that it is the right file.',
      });
    }
    const faults = placeInText(name, parsed, checkTokens(target, tokens, model?.tokens));
    return {
      bytes: model ? writeLike(tokens, model) : writeFlat(tokens),
      // The file is written all the same, as Apply lets the user go on.
      notes: faults.map((fault) => ({ ...fault, severity: 'warning' })),
    };
  },
};
