import { type Problem, warning } from '../problem';
import { decodeText } from './text';
import { TextPlaces } from './text-places';

/** A run of letters, digits and characters beyond ASCII, with one of the last in it. Bounded, to keep the search linear. */
const WORD_BEYOND_ASCII = /\w{0,30}\P{ASCII}[\w\P{ASCII}]{0,30}/u;

/**
 * Text that is not Unicode does not say which code page it is in, and a guess would sometimes be wrong in silence.
 * So the user is shown a word as it was read, and can tell at a glance.
 */
export function codePageWarnings(file: string, bytes: Uint8Array): Problem[] {
  const { text, encoding } = decodeText(bytes);
  const word = encoding === 'latin-1' && WORD_BEYOND_ASCII.exec(text);
  if (!word) return [];
  const message = `The file is not UTF-8, so it was read as Windows-1252, which gives "${word[0]}" here.`;
  const remedy = 'If that is not what you wrote, save it as UTF-8 ("CSV UTF-8" in Excel) and try again.';
  return [warning({ code: 'code-page', file, ...new TextPlaces(text).at(word.index), message, remedy })];
}
