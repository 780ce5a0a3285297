import type { Place } from '../../../problem';
import { WORD_SIZE } from './bytecode';
import type { Script } from './compile';
import { isInScript, placeOf, siteOf, textIn } from './source-map';

/** A word's line and column in the script; or, without source, its offset. */
export function placeOfWord({ name, map }: Script, index: number): Place & { file: string } {
  const origin = map?.[index]?.origin;
  return origin ? placeOf(siteOf(origin)) : { file: name, offset: index * WORD_SIZE };
}

/** Whether a word was written by the author, not by a header's macro. `_SetR1(0)` counts as written. */
export function isUserCode({ map }: Script, index: number): boolean {
  const word = map?.[index];
  if (!word || isInScript(word.origin)) return true;
  const { via } = word.origin;
  if (!via || !isInScript(via)) return false;
  return textIn(via).toLowerCase() === `_${word.text.toLowerCase()}`;
}
