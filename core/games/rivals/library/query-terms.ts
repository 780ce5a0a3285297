// Splits a replay query into terms. Anything that is not query syntax is text to search for.
import { nearest } from '../../../closest-name';
import { type Problem, refuse, warning } from '../../../problem';

export const TEXT_KEYS = ['player', 'winner', 'character', 'stage', 'title', 'type', 'file'] as const;
/** These filters are about the match as one player saw it. */
const SIDE_KEYS = ['me', 'vs', 'as', 'against', 'result'] as const;
const QUERY_KEYS = [
  ...TEXT_KEYS,
  ...SIDE_KEYS,
  'version',
  'date',
  'length',
  'players',
  'starred',
  'input',
  'within',
] as const;

export type TextKey = (typeof TEXT_KEYS)[number];
export type Key = (typeof QUERY_KEYS)[number];

export interface Term {
  readonly isNegated: boolean;
  /** Undefined for text that may be in any field. */
  readonly key: Key | undefined;
  /** The value is normalised and has no quotes. It is empty in a term that is still being typed. */
  readonly value: string;
  readonly isQuoted: boolean;
  /** The term's opening quote is never closed, so the value runs to the end of the query. */
  readonly isUnclosed: boolean;
  readonly isBeforeComma: boolean;
}

export function refuseQuery(message: string, remedy: string): never {
  refuse({ code: 'bad-query', file: '', message, remedy });
}

export type Warn = (problem: Problem) => void;

function queryWarning(code: string) {
  return (message: string, remedy: string): Problem => warning({ code, file: '', message, remedy });
}

export const literalTerm = queryWarning('literal-term');
export const splitQuery = queryWarning('split-query');
export const unusedTerm = queryWarning('unused-term');
export const ambiguousTerm = queryWarning('ambiguous-term');

/** Whether the word after an unquoted value is part of it, as in `stage:fire capital`. */
export type Continues = (key: Key, value: string, word: string, after: string) => boolean;

/** Removes differences of case, accents and letter width, and between kinds of quote, dash and space. */
export function normalise(text: string): string {
  if (/^[ -~]*$/.test(text) && !text.includes('  ')) return text.toLowerCase();
  return text
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/[≤≥≠→]/g, (sign) => ({ '≤': '<=', '≥': '>=', '≠': '!=' })[sign] ?? '>')
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]|\p{Cf}/gu, '')
    .normalize('NFC')
    .replace(/\p{Dash}/gu, '-')
    .replaceAll('、', ',')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

/** Quotes a value, if necessary, so that a query takes it literally. */
export const quote = (value: string): string =>
  /^(?!(?:yes|no)$)[\p{L}\p{N}.]+$/iu.test(value) ? value : `"${value.replace(/["“”„‟«»″＂]/g, '""')}"`;

export const ANY_KEY = `(?:${QUERY_KEYS.join('|')})`;
const FILTER_START = `-?${ANY_KEY} ?:`;

export const containsFilter = (text: string): boolean => new RegExp(`(?<!\\p{L})${ANY_KEY}:`, 'u').test(text);

export const startsWithFilter = (text: string): boolean =>
  new RegExp(`^${FILTER_START}`).test(normalise(text));

const PATTERNS = {
  /** A comma after a term is only punctuation. */
  separator: /^[ ,]*/,
  key: new RegExp(`^(?:(${ANY_KEY}) ?|(\\p{L}+)):`, 'u'),
  nextFilter: new RegExp(`^ ${FILTER_START}`),
  doubleQuoted: /^"((?:[^"]|"")*)("?)/,
  /** An apostrophe inside a word closes nothing. */
  singleQuoted: /^'(.*?)'(?=[ ,]|$)/,
  word: /^\S*/,
  /** Spaces are allowed around the signs that join steps. */
  steps: new RegExp(`^(?:\\S|(?<=[+>]) (?!${FILTER_START})| (?=[,+]|-?>))*`),
  comparison: /^(?:[<>=]+ ?)?(?:[^ .]| ?\.{2,3} ?(?=v?\d)|\.)*/,
  frames: /^\S*(?: frames?\b)?/,
  /** A unit may follow its number after a space. */
  length:
    /^(?:[<>=]+ ?)?(?:[^ .]| ?\.{2,3} ?(?=\d)|\.|(?<=\d) (?=(?:m|min(?:ute)?s?|s|sec(?:ond)?s?|f|frames?)\b))*/,
};

const UNQUOTED: Partial<Record<Key, RegExp>> = {
  input: PATTERNS.steps,
  within: PATTERNS.frames,
  version: PATTERNS.comparison,
  date: PATTERNS.comparison,
  players: PATTERNS.comparison,
  length: PATTERNS.length,
};

export const isKey = (word: string): word is Key => QUERY_KEYS.some((key) => key === word);

const isTextKey = (word: string | undefined): word is TextKey => TEXT_KEYS.some((key) => key === word);

export const isSideKey = (word: string | undefined): boolean => SIDE_KEYS.some((key) => key === word);

const SIDE_FIELDS: Partial<Record<Key, TextKey>> = {
  me: 'player',
  vs: 'player',
  as: 'character',
  against: 'character',
};

/** The text field in which a filter's values are found, if they are text. */
export const fieldOf = (key: Key | undefined): TextKey | undefined =>
  isTextKey(key) ? key : key && SIDE_FIELDS[key];

const withoutComma = (text: string): string => text.replace(/ ?,$/, '');

class TermReader {
  constructor(
    private rest: string,
    private readonly continues: Continues,
  ) {}

  readAll(): Term[] {
    const terms: Term[] = [];
    for (this.#take(PATTERNS.separator); this.rest !== ''; this.#take(PATTERNS.separator))
      terms.push(this.#readTerm());
    return terms;
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.rest) ?? undefined;
    this.rest = this.rest.slice(match?.[0].length);
    return match;
  }

  #readTerm(): Term {
    const isNegated = this.#take(/^-/) !== undefined;
    const key = this.#readKey();
    const [, double, closing] = this.#take(PATTERNS.doubleQuoted) ?? [];
    const quoted = double?.replaceAll('""', '"') ?? this.#readSingleQuoted();
    const value = quoted ?? this.#readUnquoted(key);
    return {
      isNegated,
      key,
      // In text, a space inside the quotes marks the end of a word.
      value: key === undefined || fieldOf(key) ? value : value.trim(),
      isQuoted: quoted !== undefined,
      isUnclosed: closing === '',
      isBeforeComma: /^ ?,/.test(this.rest),
    };
  }

  #readKey(): Key | undefined {
    const [, known, unknown] = this.#take(PATTERNS.key) ?? [];
    const word = known ?? unknown;
    if (word === undefined) return undefined;
    if (!isKey(word)) refuseQuery(`"${word}:" is not a filter.`, adviceOnKey(word));
    if (!PATTERNS.nextFilter.test(this.rest)) this.#take(/^ /);
    return word;
  }

  #readSingleQuoted(): string | undefined {
    const single = this.#take(PATTERNS.singleQuoted)?.[1];
    // Windows' Command Prompt passes single quotes on.
    if (single !== undefined && containsFilter(single))
      refuseQuery(`'${single}' is in quotes, so it is text, not a filter.`, 'Remove the single quotes.');
    return single;
  }

  #readUnquoted(key: Key | undefined): string {
    const pattern = (key && UNQUOTED[key]) ?? PATTERNS.word;
    let value = this.#take(pattern)?.[0] ?? '';
    while (key && this.rest.startsWith(' ') && !PATTERNS.nextFilter.test(this.rest)) {
      const [word = ''] = pattern.exec(this.rest.slice(1)) ?? [];
      const after = this.rest.slice(1 + word.length);
      if (!this.continues(key, value, withoutComma(word), after)) break;
      value += ` ${word}`;
      this.rest = after;
    }
    if (value.endsWith(',')) this.rest = `,${this.rest}`;
    return withoutComma(value);
  }
}

export function adviceOnKey(word: string): string {
  const guess = nearest(word, QUERY_KEYS);
  return guess ? `Did you mean ${guess}:?` : `Use ${QUERY_KEYS.join(', ')}, or put the text in quotes.`;
}

export const isBareWord = ({ key, isQuoted, isNegated }: Term): boolean => !key && !isQuoted && !isNegated;

/** Words such as "v" and "and" are ignored, since the library and its users write a match as "A v B". */
export const isJoiningWord = (term: Term, index: number): boolean =>
  isBareWord(term) &&
  (/^(?:v|vs\.?|versus)$/.test(term.value) || (index > 0 && /^(?:and|&&?)$/.test(term.value)));

/** French typography puts a space inside guillemets. */
export const normaliseQuery = (typed: string): string =>
  normalise(typed.replace(/«\s([^«»]*)\s»/g, '"$1"')).trim();

export const readTerms = (normalised: string, continues: Continues): Term[] =>
  new TermReader(normalised, continues).readAll();
