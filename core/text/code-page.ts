import { type Problem, warning } from '../problem';
import { decodeText } from './text';
import { TextPlaces } from './text-places';

/** A word with at least one non-ASCII character. Its length is bounded, to keep the search linear. */
const WORD_BEYOND_ASCII = /\w{0,30}\P{ASCII}[\w\P{ASCII}]{0,30}/u;

/**
 * Text that is not Unicode does not declare its code page, and a guess could be silently wrong.
 * So the user is shown one word as it was decoded, and can check it at a glance.
 */
export function codePageWarnings(file: string, bytes: Uint8Array): Problem[] {
  const { text, encoding } = decodeText(bytes);
  const word = encoding === 'latin-1' && WORD_BEYOND_ASCII.exec(text);
  if (!word) return [];
  const message = `The file is not UTF-8, so it was read as Windows-1252, which gives "${word[0]}" here.`;
  const remedy = 'If that is not what you wrote, save it as UTF-8 ("CSV UTF-8" in Excel) and try again.';
  return [warning({ code: 'code-page', file, ...new TextPlaces(text).at(word.index), message, remedy })];
}
