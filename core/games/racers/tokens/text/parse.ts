// Text to tokens. It takes the community's notation as forums mangle it, and guesses at nothing.
import { LIMITS } from '../../../../limits';
import { error, type Problem } from '../../../../problem';
import { TextPlaces } from '../../../../text/text-places';
import { formatNumber } from '../../../../units';
import { MARKS } from '../spelling';
import { Tokens } from '../tokens';
import { type TokenError, pushBare, pushCast, pushString } from './words';

export interface TokenText {
  readonly text: string;
  /** Their places are offsets in the text. */
  readonly tokens: Tokens;
  /** With any of these, the text is not a file. */
  readonly errors: readonly Problem[];
}

const MARK_CODES = new Map([...MARKS].map(([code, text]) => [text, code]));

const NAMED_MARKS = new Map([...MARKS].map(([code, text]) => [text.slice(1, -1), code]));

/** White space of every kind, with the invisible characters that pasting brings, commas and comments. */
const GAP = /(?:[\s,\u00AD\u200B-\u200F\u2060]+|\/\/[^\r\n]*){0,1000}/y;
const CAST = /\([^\S\r\n]*(\w+)[^\S\r\n]*\)[^\S\r\n]*/y;
const WORD = /(?:[^\s,{}[\]("“”„/\u00AD\u200B-\u200F\u2060]|\/(?!\/)){0,1000}/y;
const STRING = /["“”„]((?:[^"“”„\\\r\n]|\\[^]){0,20000})(["“”„]?)/y;
const DECIMAL_COMMA = /,\d+/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Where a pattern that may match nothing ends. */
function endOf(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

class Parser {
  readonly tokens: Tokens;
  offset = 0;

  constructor(private readonly text: string) {
    this.tokens = new Tokens(text.length / 10);
  }

  /** Says whether a token follows. */
  skipGap(): boolean {
    for (let start = -1; start < this.offset; this.offset = endOf(GAP, this.text, start)) start = this.offset;
    return this.offset < this.text.length;
  }

  token(): TokenError | undefined {
    const { text, tokens, offset: start } = this;
    const mark = MARK_CODES.get(text.charAt(start));
    if (mark !== undefined) return this.#mark(mark, start, start + 1);

    let cast: string | undefined;
    while (text[this.offset] === '(') {
      const [whole, typed = ''] = matchAt(CAST, text, this.offset) ?? [];
      if (whole === undefined) break;
      const name = typed.toLowerCase();
      const named = cast === undefined ? NAMED_MARKS.get(name) : undefined;
      if (named !== undefined) return this.#mark(named, start, this.offset + whole.trimEnd().length);
      this.offset += whole.length;
      if (cast !== undefined && cast !== name) return this.#twoCasts(cast, name);
      cast = name;
    }

    if (cast === undefined || cast === 'escaped') {
      const quoted = matchAt(STRING, text, this.offset);
      if (quoted) return this.#string(quoted, cast !== undefined, start);
    }
    const word = this.#word(cast === undefined ? 1 : 0);
    if (cast === undefined) return pushBare(tokens, word, start);
    return this.#decimalComma(cast, word) ?? pushCast(tokens, cast, word, start);
  }

  #mark(code: number, start: number, end: number): TokenError | undefined {
    this.tokens.push(code, 0, start);
    this.offset = end;
    return undefined;
  }

  #word(shortest: number): string {
    const start = this.offset;
    this.offset = Math.max(start + shortest, endOf(WORD, this.text, start));
    return this.text.slice(start, this.offset);
  }

  #twoCasts(first: string, second: string): TokenError {
    this.#word(0);
    return {
      code: 'two-casts',
      message: `This has two casts, (${first}) and (${second}).`,
      remedy: 'Keep one.',
    };
  }

  #string(
    [whole, body = '', closer]: RegExpExecArray,
    hasCodes: boolean,
    start: number,
  ): TokenError | undefined {
    this.offset += whole.length;
    if (closer) return pushString(this.tokens, body, hasCodes, start);
    return {
      code: 'open-string',
      message: 'This string is not closed on its line.',
      remedy: 'End it with a ".',
    };
  }

  /** A comma only separates tokens, so this would quietly be a number and then an int. */
  #decimalComma(cast: string, word: string): TokenError | undefined {
    if (this.text[this.offset] !== ',' || !cast.startsWith('f')) return undefined;
    const fraction = matchAt(DECIMAL_COMMA, this.text, this.offset)?.[0];
    if (fraction === undefined || !/^\D?\d*$|^\D?[1-9]\d{0,2}(\.\d{3})+$/.test(word)) return undefined;
    this.offset += fraction.length;
    return {
      code: 'decimal-comma',
      message: `${word}${fraction} has a decimal comma, which would make two tokens of it.`,
      remedy: 'Use a point; or, if two are meant, put a space after the comma.',
      mended: `(${cast})${word.replaceAll('.', '')}.${fraction.slice(1)}`,
    };
  }
}

const TOO_MANY: TokenError = {
  code: 'too-many-tokens',
  message: `The text has over ${formatNumber(LIMITS.tokens)} tokens, far more than any real file.`,
  remedy: 'Leave some out.',
};

export function parseTokens(file: string, text: string): TokenText {
  const parser = new Parser(text);
  const places = new TextPlaces(text);
  const errors: Problem[] = [];
  while (errors.length < LIMITS.damageShown && parser.skipGap()) {
    const from = parser.offset;
    const fault = parser.tokens.length < LIMITS.tokens ? parser.token() : TOO_MANY;
    if (!fault) continue;
    const { mended, ...finding } = fault;
    const fix = mended && { label: `Change to ${mended}`, from, to: parser.offset, insert: mended };
    errors.push(error({ ...finding, file, ...places.at(from), ...(fix && { fix }) }));
    if (fault === TOO_MANY) break;
  }
  return { text, tokens: parser.tokens, errors };
}

/** Where the token that starts at an offset ends. */
export function tokenEnd(text: string, start: number): number {
  const lineEnd = text.indexOf('\n', start);
  const parser = new Parser(text.slice(start, lineEnd < 0 ? undefined : lineEnd));
  parser.token();
  return start + parser.offset;
}
