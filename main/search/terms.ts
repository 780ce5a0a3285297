// Builds the terms that are indexed for a text, and the FTS5 queries that find them.
//
// Text is indexed by its trigrams, so that a part of a word is found. Token text is mostly numbers, which
// have every trigram of digits; so its numbers are indexed by their first digits, and only the rest by trigrams.

/** Strings, keywords and comments all run to the end of their line. */
const WORDY_START = /["“”„k/]/i;
const WORDY_PARTS = new RegExp(`${WORDY_START.source}.*`, 'gi');

export const wordsOf = (tokenText: string): string => [...new Set(tokenText.match(WORDY_PARTS))].join('\n');

/** Shorter numbers are in nearly every file, and further digits would only swell the index. */
const NUMBER_STARTS = /(?<![\w.])\d[\d.]{3,5}/g;

/** Repeats are left in, since FTS5 drops them faster than a set would. */
export const numbersOf = (tokenText: string): string => tokenText.match(NUMBER_STARTS)?.join(' ') ?? '';

/** FTS5 never reads a quoted term as query syntax. */
const quote = (term: string): string => `"${term.replaceAll('"', '""')}"`;

/** Undefined if the query is too short to narrow the search. Spaces and quotes match loosely, so are left out. */
export function trigramQuery(text: string): string | undefined {
  const letters = Array.from(text);
  const trigrams = letters.slice(2).map((_, start) => letters.slice(start, start + 3).join(''));
  const exact = [...new Set(trigrams)].filter((trigram) => !/["' \p{Cc}\p{Cs}]/u.test(trigram));
  return exact.length === 0 ? undefined : exact.map(quote).join(' ');
}

/** Undefined if the query cannot start among the numbers of token text; empty if it can, but has no number. */
export function numberQuery(text: string, numericWords: readonly string[]): string | undefined {
  const [head = ''] = text.toLowerCase().split(WORDY_START);
  const words = head.match(/[\p{L}\w]+/gu) ?? [];
  const isAmongNumbers = (word: string): boolean =>
    numericWords.some((each) => each.includes(word)) || /^(\d+|[\da-f]{8})$/.test(word);
  if (head === '' || !words.every(isAmongNumbers)) return undefined;
  const numbers = head.match(NUMBER_STARTS) ?? [];
  return numbers.map((number) => `${quote(number)}*`).join(' ');
}
