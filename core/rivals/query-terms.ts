// Splits a replay query into terms. Whatever could be read in two ways is refused, with the way to write each.
import { nearest } from '../nearest';
import { refuse } from '../problem';

export const TEXT_KEYS = ['player', 'winner', 'character', 'stage', 'title', 'type', 'file'] as const;
const QUERY_KEYS = [...TEXT_KEYS, 'version', 'date', 'players', 'starred', 'input', 'within'] as const;

export type TextKey = (typeof TEXT_KEYS)[number];
type Key = (typeof QUERY_KEYS)[number];

export interface Term {
  readonly isNegated: boolean;
  /** None for text that may be in any field. */
  readonly key: Key | undefined;
  /** Normalised, and without its quotes. */
  readonly value: string;
  readonly isQuoted: boolean;
}

export function refuseQuery(message: string, remedy: string): never {
  refuse({ code: 'bad-query', file: '', message, remedy });
}

/** Neither case, accents nor the width of letters matter, nor the kind of quote, dash or space. */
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

/** As a query must spell a value for it to be taken literally. */
export const quote = (value: string): string =>
  /^[\p{L}\p{N}.]+$/u.test(value) ? value : `"${value.replace(/["“”„‟«»″＂]/g, '""')}"`;

const ANY_KEY = `(?:${QUERY_KEYS.join('|')})`;
const FILTER_START = `-?${ANY_KEY} ?:`;

const PATTERNS = {
  /** A comma after a term is only punctuation. */
  separator: /^[ ,]*/,
  key: new RegExp(`^(?:(${ANY_KEY}) ?|(\\p{L}[\\p{L}\\p{N}_-]*)): ?`, 'u'),
  startsWithFilter: new RegExp(`^${FILTER_START}`),
  holdsFilter: new RegExp(`(?<!\\p{L})${ANY_KEY}:`, 'u'),
  missingColon: new RegExp(`^(${ANY_KEY}) ?(?:=|(?=[<>]))`),
  doubleQuoted: /^"((?:[^"]|"")*)"(?!")/,
  /** An apostrophe inside a word closes nothing. */
  singleQuoted: /^'(.*?)'(?=[ ,]|$)/,
  word: /^\S*/,
  /** Spaces may stand round the signs that join steps. */
  steps: new RegExp(`^(?:\\S|(?<=[,+>]) (?!${FILTER_START})| (?=[,+]|-?>))*`),
  comparison: /^(?:[<>=]+ ?)?(?:[^ .]| ?\.{2,3} ?(?=v?\d)|\.)*/,
  frames: /^\S*(?: frames?\b)?/,
};

const UNQUOTED: Partial<Record<Key, RegExp>> = {
  input: PATTERNS.steps,
  within: PATTERNS.frames,
  version: PATTERNS.comparison,
  date: PATTERNS.comparison,
  players: PATTERNS.comparison,
};

const isKey = (word: string): word is Key => QUERY_KEYS.some((key) => key === word);

export const isTextKey = (word: string | undefined): word is TextKey => TEXT_KEYS.some((key) => key === word);

class TermReader {
  constructor(private rest: string) {}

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
    if (isNegated && /^(?:[ ,-]|$)/.test(this.rest))
      refuseQuery(
        'A minus must stand directly before the term that it excludes.',
        'Write it as in -type:local. To search for a minus, put it in quotes.',
      );
    const key = this.#readKey();
    const quoted = this.#readQuoted();
    const value = quoted ?? this.#readUnquoted(key);
    if (value.trim() === '')
      refuseQuery(
        key ? `"${key}:" has no value.` : 'There is nothing between the quotes.',
        'Add one, or remove it.',
      );
    const term = { isNegated, key, value: value.trim(), isQuoted: quoted !== undefined };
    this.#assertNoList(term);
    return term;
  }

  #readKey(): Key | undefined {
    const [, bare] = PATTERNS.missingColon.exec(this.rest) ?? [];
    if (bare) refuseQuery(`"${bare}" needs a colon after it.`, 'Write it as in stage:port or version:>=2.0.');
    const [, known, unknown] = this.#take(PATTERNS.key) ?? [];
    const word = known ?? unknown;
    if (word === undefined || isKey(word)) return word;
    const guess = nearest(word, QUERY_KEYS);
    refuseQuery(
      `"${word}:" is no filter.`,
      guess ? `Did you mean ${guess}:?` : `Use ${QUERY_KEYS.join(', ')}, or put the text in quotes.`,
    );
  }

  #readQuoted(): string | undefined {
    if (!/^["']/.test(this.rest)) return undefined;
    const double = this.#take(PATTERNS.doubleQuoted)?.[1]?.replaceAll('""', '"');
    if (double !== undefined) return double;
    const single = this.#take(PATTERNS.singleQuoted)?.[1];
    if (single === undefined)
      refuseQuery(`The quote in ${this.rest} is not closed.`, 'Close it, as in stage:"tower of".');
    // Windows' Command Prompt passes single quotes on.
    if (PATTERNS.holdsFilter.test(single))
      refuseQuery(`'${single}' is in quotes, so it is text and no filter.`, 'Remove the single quotes.');
    return single;
  }

  #readUnquoted(key: Key | undefined): string {
    if (PATTERNS.startsWithFilter.test(this.rest)) return '';
    const word = this.#take((key && UNQUOTED[key]) ?? PATTERNS.word)?.[0] ?? '';
    const typed = key ? `${key}:${word}` : word;
    if (PATTERNS.holdsFilter.test(word))
      refuseQuery(
        `${typed} has a filter inside it.`,
        'Put a space before each filter, or a minus to exclude it. To search for this text, put it in quotes.',
      );
    if (word.includes('"'))
      refuseQuery(`${typed} has a stray quote.`, 'Put quotes round the whole value, as in stage:"tower of".');
    if (word.includes('*'))
      refuseQuery(
        `${typed} has a *, but there are no wildcards.`,
        'Any part of a name is enough. To search for a *, put the text in quotes.',
      );
    // The comma is left for what follows to explain.
    if (word.endsWith(',')) this.rest = `,${this.rest}`;
    return word.replace(/ ?,$/, '');
  }

  /** `character:kragg,ori` might mean both, or either. Titles and file names do have commas. */
  #assertNoList({ key, value, isQuoted }: Term): void {
    if (key === 'title' || key === 'file' || (key === 'input' && !isQuoted)) return;
    const next = /^ ?,[ ,]*([^ ,].*)/.exec(this.rest)?.[1];
    const isContinued = key !== undefined && next !== undefined && !PATTERNS.startsWithFilter.test(next);
    // A bar is often part of a name, as in TEAM|Name.
    const separators = key === undefined || key === 'player' || key === 'winner' ? /[,;]/ : /[,;|]/;
    if (isContinued || (!isQuoted && separators.test(value)))
      refuseQuery(
        key ? `"${key}:" takes one value, not a list.` : `${value} looks like a list.`,
        'Give each value a term of its own, as in character:kragg character:ori; all of them must match. To search for the punctuation, put the text in quotes.',
      );
  }
}

/** As the list itself, and people, write a match. */
export const JOINING_WORD = /^(?:v|vs\.?|versus|and|&&?)$/;

const isBareWord = ({ key, isQuoted, isNegated }: Term): boolean => !key && !isQuoted && !isNegated;

export function readTerms(typed: string): Term[] {
  const terms = new TermReader(normalise(typed).trim()).readAll();
  terms.slice(0, -1).forEach((term, index) => {
    const isOr = term.value === 'or' || (/^\|+$/.test(term.value) && terms[index + 1]?.key !== undefined);
    if (isBareWord(term) && isOr && index > 0)
      refuseQuery(
        'There is no "or": every term must match.',
        'Search for one thing at a time. To search for the word, put it in quotes.',
      );
    if (isBareWord(term) && term.value === 'not')
      refuseQuery(
        'There is no "not".',
        'Exclude a term with a minus, as in -type:local. To search for the word, put it in quotes.',
      );
  });
  return terms.filter((term, index) => !(index > 0 && isBareWord(term) && JOINING_WORD.test(term.value)));
}
