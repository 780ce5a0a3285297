import type { Converter } from '../../../formats/conversion';
import { asWarning, refuse, refuseAll, requireIntact } from '../../../problem';
import { decodeGameText, textWithLineEnds } from '../../../text/text';
import { checkTokens } from './check';
import { locateInText } from './document';
import { checkUnreadTail } from './format';
import { readTokens } from './read';
import { parseTokens } from './text/parse';
import { printTokens } from './text/print';
import { writeFlat, writeLike } from './write';

export const tokenConverter: Converter = {
  export(name, bytes) {
    const file = requireIntact(readTokens(name, bytes));
    const text = printTokens(name, file.tokens).replaceAll('\n', '\r\n');
    return { bytes: new TextEncoder().encode(text), notes: checkUnreadTail(name, file) };
  },
  import(name, bytes, { name: target, like, keepsErrors }) {
    // The LR1 Binary Editor writes a line ending in a string literally, after a backslash.
    const parsed = parseTokens(name, textWithLineEnds(decodeGameText(bytes)));
    refuseAll(parsed.errors);
    const { tokens } = parsed;
    const model = like && readTokens(target, like);
    if (model && keepsErrors && !model.damage && tokens.equals(model.tokens))
      return { bytes: like, notes: [] };
    if (tokens.length === 0) {
      const message = 'The text contains no tokens.';
      refuse({ code: 'no-tokens', file: name, message, remedy: 'Check that it is the right file.' });
    }
    // Errors become warnings, because the file is written anyway, just as Apply lets the user continue.
    const notes = locateInText(name, parsed, checkTokens(target, tokens, model?.tokens)).map(asWarning);
    return { bytes: model ? writeLike(tokens, model) : writeFlat(tokens), notes };
  },
};
