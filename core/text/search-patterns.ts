// Turns what the user typed into regular expressions.
import { refuse } from '../problem';

export interface SearchOptions {
  readonly matchesCase?: boolean;
  readonly isWholeWord?: boolean;
  readonly isRegex?: boolean;
}

/** Text pasted from a forum has typographic quotes and spaces where the file has plain ones. */
export const plainQuery = (typed: string): string =>
  typed.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/\s/g, ' ').normalize('NFC');

const literal = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/["' ]/g, (plain) => ({ '"': '["“”„]', "'": "['‘’]" })[plain] ?? '[ \\t\\u00A0]');

/** `\p{L}` would need the Unicode flag, under which a harmless escape such as `\:` is an error. */
const LETTER = '[\\w\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u1FFF]';
/** A place that is neither inside a word nor beside the point of a number. */
const WORD_EDGE = `(?!(?<=${LETTER})${LETTER}|(?<=\\d)\\.\\d|(?<=\\d\\.)\\d)`;
const NUMBER_START = '(?<![\\d.]|\\(f|\\(fix)';

function checked(source: string): string {
  try {
    new RegExp(source);
    return source;
  } catch (thrown) {
    const reason = String(thrown).replace(/^.*: /s, '').toLowerCase();
    const message = `${source} is not a regular expression: ${reason}.`;
    const remedy = 'Put a backslash before a character such as ( or *, or search for plain text.';
    refuse({ code: 'bad-regex', file: '', message, remedy });
  }
}

/** In token text, a plain 12 finds 12 and 125, but not 512 or 0.12. */
export function patternsFor(text: string, { matchesCase, isWholeWord, isRegex }: SearchOptions) {
  const body = isRegex ? checked(text) : literal(text);
  const source = isWholeWord ? `${WORD_EDGE}(?:${body})${WORD_EDGE}` : body;
  const flags = matchesCase ? 'g' : 'gi';
  const isNumber = !isRegex && /^\d/.test(text);
  return {
    inWords: new RegExp(source, flags),
    inNumbers: new RegExp(isNumber ? NUMBER_START + source : source, flags),
  };
}
