import { TextBuilder } from '../../../../text/text-builder';
import { CODE } from '../codes';
import { Nesting } from '../keywords';
import { formatToken } from '../notation';
import type { Tokens } from '../tokens';

/** A damaged file may open thousands of braces, and its text must not grow quadratically. */
const LINE_STARTS = Array.from({ length: 17 }, (_, depth) => `\n${'\t'.repeat(depth)}`);

const LABEL_GAP = '    // ';

/**
 * Prints one token per line, like the LR1 Binary Editor. The extension of `path` selects the keyword names.
 * `starts` is filled with the offset of each token in the text.
 */
export function printTokens(path: string, tokens: Tokens, starts?: Int32Array): string {
  const nesting = new Nesting(path, tokens);
  const text = new TextBuilder();
  let isInBrackets = false;
  for (let index = 0; index < tokens.length; index++) {
    const code = tokens.code(index);
    const outer = nesting.depth;
    nesting.advance(index);
    if (nesting.depth !== outer) isInBrackets = false;

    if (isInBrackets) {
      if (code !== CODE.closeBracket && tokens.code(index - 1) !== CODE.openBracket) text.add(', ');
    } else if (index > 0) {
      text.add(LINE_STARTS[Math.min(outer, nesting.depth, LINE_STARTS.length - 1)] ?? '');
    }
    if (starts) starts[index] = text.length;
    text.add(formatToken(tokens, index));

    const keyword = isInBrackets ? undefined : tokens.keyword(index);
    const name = keyword === undefined ? undefined : nesting.nameOf(keyword);
    if (name !== undefined) text.add(LABEL_GAP + name);
    if (code === CODE.openBracket || code === CODE.closeBracket) isInBrackets = code === CODE.openBracket;
  }
  if (text.length > 0) text.add('\n');
  return text.finish();
}
