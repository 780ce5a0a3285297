// Parses one word of the text form. Each `push` function adds a token, or returns why the word is invalid.
import { beyondLatin1 } from '../../../../binary/latin1';
import { nearest } from '../../../../closest-name';
import { CODE, NUMBER_CODES, type NumberCode } from '../codes';
import { bitsOfFloat, type Tokens } from '../tokens';

interface TokenError {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  /** The corrected word, if there is only one sensible correction. */
  readonly replacement?: string;
}

export type MaybeError = TokenError | undefined;

export function syntaxError(code: string, message: string, remedy: string): TokenError {
  return { code, message, remedy };
}

const BY_CAST = new Map(NUMBER_CODES.map((number) => [number.cast, number]));

export const CASTS = ['float', ...BY_CAST.keys(), 'bits'];

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const KEYWORD = /^k_([\da-f]{2}|[\da-f]{4})$/i;

/** Forums and word processors replace hyphens with these. */
const DASHES = /[\u2010-\u2015\u2212]/g;

function numberIn(word: string): number | undefined {
  if (NUMBER.test(word)) return Number(word);
  const typed = word.replace(DASHES, '-');
  return NUMBER.test(typed) ? Number(typed) : undefined;
}

/** `(f8)` and `(f16)` accept both signed and unsigned values, since versions of the LR1 Binary Editor differ. */
function rangeOf({ code, size, isSigned }: NumberCode): [number, number] {
  const span = 2 ** (8 * size);
  if (code === CODE.f8 || code === CODE.f16) return [-span / 2, span - 1];
  return isSigned ? [-span / 2, span / 2 - 1] : [0, span - 1];
}

const RANGES = new Map(NUMBER_CODES.map((number) => [number, rangeOf(number)]));

function pushStored(tokens: Tokens, number: NumberCode, value: number, offset: number): MaybeError {
  const { cast, code, size, isSigned, divisor } = number;
  if (divisor === 1 && !Number.isInteger(value)) {
    const message = `(${cast}) holds only whole numbers.`;
    return {
      code: 'not-whole',
      message,
      remedy: 'Round it, or use (float) if the game expects a float here.',
    };
  }
  const raw = Math.round(value * divisor);
  const [min = 0, max = 0] = RANGES.get(number) ?? [];
  if (raw < min || raw > max) {
    const message = `(${cast}) holds ${min / divisor} to ${Number((max / divisor).toFixed(4))}, and not ${value}.`;
    const wider = number.kind === 'float' ? 'use (float)' : 'write a plain int, which the game also accepts';
    const remedy = size === 4 ? 'Use a smaller number.' : `Stay in that range, or ${wider}.`;
    return { code: 'out-of-range', message, remedy };
  }
  const unused = 32 - 8 * size;
  tokens.push(code, isSigned ? (raw << unused) >> unused : (raw << unused) >>> unused, offset);
  return undefined;
}

function pushFloat(tokens: Tokens, value: number, offset: number): MaybeError {
  if (!Number.isFinite(Math.fround(value)))
    return syntaxError('out-of-range', 'This is too large for a float.', 'Use a smaller number.');
  tokens.push(CODE.float, bitsOfFloat(value), offset);
  return undefined;
}

export function pushCast(tokens: Tokens, cast: string, word: string, offset: number): MaybeError {
  if (cast === 'bits' && /^[\da-f]{8}$/i.test(word)) {
    tokens.push(CODE.float, parseInt(word, 16), offset);
    return undefined;
  }
  const number = BY_CAST.get(cast);
  if (!number && !CASTS.includes(cast)) {
    const suggestion = nearest(cast, CASTS);
    const replacement = suggestion && `(${suggestion})${word}`;
    const remedy = 'Use (float), (byte), (ushort), (f8) or (f16).';
    return { code: 'unknown-cast', message: `There is no cast (${cast}).`, remedy, replacement };
  }
  const value = numberIn(word);
  if (cast === 'bits' || value === undefined) {
    const found = word === '' ? 'nothing' : `"${word.slice(0, 40)}"`;
    const example = cast === 'bits' ? '7FC00000' : '12';
    const message = `A number must follow (${cast}), but here there is ${found}.`;
    return { code: 'bad-number', message, remedy: `Write it as in (${cast})${example}.` };
  }
  return number ? pushStored(tokens, number, value, offset) : pushFloat(tokens, value, offset);
}

function invalidWord(word: string): TokenError {
  if (/\.\.|…/.test(word)) {
    const message = 'These dots stand for lines that were left out of what was pasted.';
    return syntaxError('omitted-lines', message, 'Put those lines in their place, or delete the dots.');
  }
  if (/^(\/\*|\*\/|#|;)/.test(word))
    return syntaxError('bad-comment', 'A comment starts with //.', 'Put // before each line of it.');
  if (/^['‘`]/.test(word))
    return syntaxError('bad-quotes', 'A string takes double quotes.', 'Write it as in "name".');
  if (/^k_/i.test(word)) {
    return syntaxError(
      'bad-keyword',
      'A keyword is k_ and two hex digits, from k_27 up.',
      'Write it as in k_2C.',
    );
  }
  const remedy =
    'Write a keyword such as k_2C, a number, or a string in double quotes; or put // before a comment.';
  return syntaxError('unknown-word', `"${word.slice(0, 40)}" is not a valid token.`, remedy);
}

/** Parses a keyword, or a number without a cast. */
export function pushBare(tokens: Tokens, word: string, offset: number): MaybeError {
  const digits = KEYWORD.exec(word)?.[1];
  const id = parseInt(digits ?? '0', 16);
  if (id >= CODE.firstKeyword) {
    tokens.push(digits?.length === 2 ? id : CODE.longKeyword, id, offset);
    return undefined;
  }
  const typed = word.replace(DASHES, '-');
  if (!NUMBER.test(typed)) return invalidWord(word);
  if (/^[-+]?\d+$/.test(typed)) return pushCast(tokens, 'int', typed, offset);
  const message = 'A number without a cast is an int, and cannot have a fraction.';
  return { code: 'bare-fraction', message, remedy: 'Put (float) before it.', replacement: `(float)${typed}` };
}

/** `body` is the text between the quotes. */
export function pushString(tokens: Tokens, body: string, hasEscapes: boolean, offset: number): MaybeError {
  const text = body
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    // eslint-disable-next-line no-control-regex -- the LR1 Binary Editor escapes these
    .replace(/\\(?:(["'\\`\t\x08\r\n\x1a])|x([\da-fA-F]{2}))/g, (whole, plain?: string, digits?: string) => {
      if (digits === undefined) return plain ?? '';
      return hasEscapes ? String.fromCharCode(parseInt(digits, 16)) : whole;
    });
  const unsupported = text.includes('\0') ? 'a zero byte' : beyondLatin1(text);
  if (unsupported !== undefined) {
    const message = `The game's strings are Latin-1, and cannot hold ${unsupported}.`;
    return { code: 'bad-character', message, remedy: 'Use another character.' };
  }
  tokens.pushString(text, offset);
  return undefined;
}
