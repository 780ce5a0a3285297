// Parses the LR1 Binary Editor's notation. It accepts text that forums have mangled, but never guesses.
import { LIMITS } from '../../../../limits';
import { error, type Problem } from '../../../../problem';
import { TextPlaces } from '../../../../text/text-places';
import { formatNumber } from '../../../../units';
import { PUNCTUATION } from '../notation';
import { Tokens } from '../tokens';
import { type MaybeError, pushBare, pushCast, pushString, syntaxError } from './words';

export interface TokenText {
  readonly text: string;
  /** The tokens' offsets are character offsets in the text. */
  readonly tokens: Tokens;
  /** If there are any errors, the text cannot be compiled to a file. */
  readonly errors: readonly Problem[];
}

const PUNCTUATION_CODES = new Map([...PUNCTUATION].map(([code, text]) => [text, code]));
const NAMED_PUNCTUATION = new Map([...PUNCTUATION].map(([code, text]) => [text.slice(1, -1), code]));

/** What separates tokens: white space, invisible characters from pasted text, commas and comments. */
const GAP = /(?:[\s,\u00AD\u200B-\u200F\u2060]+|\/\/[^\r\n]*){0,1000}/y;
const CAST = /\([^\S\r\n]*(\w+)[^\S\r\n]*\)[^\S\r\n]*/y;
const WORD = /(?:[^\s,{}[\]("“”„/\u00AD\u200B-\u200F\u2060]|\/(?!\/)){0,1000}/y;
const STRING = /["“”„]((?:[^"“”„\\\r\n]|\\[^]){0,20000})(["“”„]?)/y;
const DECIMAL_COMMA = /,\d+/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Returns where a match at `offset` ends, or `offset` itself if there is none. */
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

  /** Returns whether a token follows. */
  skipGap(): boolean {
    for (let start = -1; start < this.offset; this.offset = endOf(GAP, this.text, start)) start = this.offset;
    return this.offset < this.text.length;
  }

  readToken(): MaybeError {
    const { text, tokens, offset: start } = this;
    const code = PUNCTUATION_CODES.get(text.charAt(start));
    if (code !== undefined) return this.#pushPunctuation(code, start, start + 1);

    let cast: string | undefined;
    while (text[this.offset] === '(') {
      const [whole, typed = ''] = matchAt(CAST, text, this.offset) ?? [];
      if (whole === undefined) break;
      const name = typed.toLowerCase();
      const named = cast === undefined ? NAMED_PUNCTUATION.get(name) : undefined;
      if (named !== undefined)
        return this.#pushPunctuation(named, start, this.offset + whole.trimEnd().length);
      this.offset += whole.length;
      if (cast !== undefined && cast !== name) {
        this.#readWord(0);
        return syntaxError('two-casts', `This has two casts, (${cast}) and (${name}).`, 'Keep one.');
      }
      cast = name;
    }

    if (cast === undefined || cast === 'escaped') {
      const quoted = matchAt(STRING, text, this.offset);
      if (quoted) return this.#readString(quoted, cast !== undefined, start);
    }
    const word = this.#readWord(cast === undefined ? 1 : 0);
    if (cast === undefined) return pushBare(tokens, word, start);
    return this.#checkDecimalComma(cast, word) ?? pushCast(tokens, cast, word, start);
  }

  #pushPunctuation(code: number, start: number, end: number): MaybeError {
    this.tokens.push(code, 0, start);
    this.offset = end;
    return undefined;
  }

  #readWord(minLength: number): string {
    const start = this.offset;
    this.offset = Math.max(start + minLength, endOf(WORD, this.text, start));
    return this.text.slice(start, this.offset);
  }

  #readString([whole, body = '', closer]: RegExpExecArray, hasEscapes: boolean, start: number): MaybeError {
    this.offset += whole.length;
    if (closer) return pushString(this.tokens, body, hasEscapes, start);
    return syntaxError('open-string', 'This string is not closed on its line.', 'End it with a ".');
  }

  /** A comma only separates tokens, so `(float)1,5` would silently become a float and an int. */
  #checkDecimalComma(cast: string, word: string): MaybeError {
    if (this.text[this.offset] !== ',' || !cast.startsWith('f')) return undefined;
    const fraction = matchAt(DECIMAL_COMMA, this.text, this.offset)?.[0];
    if (fraction === undefined || !/^\D?\d*$|^\D?[1-9]\d{0,2}(\.\d{3})+$/.test(word)) return undefined;
    this.offset += fraction.length;
    const message = `${word}${fraction} has a decimal comma, which would split it into two tokens.`;
    const remedy = 'Use a decimal point. If you mean two numbers, put a space after the comma.';
    const replacement = `(${cast})${word.replaceAll('.', '')}.${fraction.slice(1)}`;
    return { code: 'decimal-comma', message, remedy, replacement };
  }
}

const TOO_MANY = syntaxError(
  'too-many-tokens',
  `The text has over ${formatNumber(LIMITS.tokens)} tokens, far more than any real file.`,
  'Remove some tokens.',
);

export function parseTokens(file: string, text: string): TokenText {
  const parser = new Parser(text);
  const places = new TextPlaces(text);
  const errors: Problem[] = [];
  while (errors.length < LIMITS.damageShown && parser.skipGap()) {
    const from = parser.offset;
    const failure = parser.tokens.length < LIMITS.tokens ? parser.readToken() : TOO_MANY;
    if (!failure) continue;
    const { replacement: insert, ...details } = failure;
    const fix = insert && { label: `Change to ${insert}`, from, to: parser.offset, insert };
    errors.push(error({ ...details, file, ...places.at(from), ...(fix && { fix }) }));
    if (failure === TOO_MANY) break;
  }
  return { text, tokens: parser.tokens, errors };
}

/** Returns the end offset of the token that begins at `start`. */
export function tokenEnd(text: string, start: number): number {
  const lineEnd = text.indexOf('\n', start);
  const parser = new Parser(text.slice(start, lineEnd < 0 ? undefined : lineEnd));
  parser.readToken();
  return start + parser.offset;
}
