// Reads one word of the text form as a token, or says why it is none.
import { beyondLatin1 } from '../../../../binary/latin1';
import { nearest } from '../../../../nearest';
import { CODE, NUMBER_CODES, type NumberCode } from '../codes';
import { bitsOfFloat, type Tokens } from '../tokens';

export interface TokenError {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  /** What the word should be, if that is certain. */
  readonly mended?: string;
}

const BY_CAST = new Map(NUMBER_CODES.map((number) => [number.cast, number]));

export const CASTS = ['float', ...BY_CAST.keys(), 'bits'];

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const KEYWORD = /^k_([\da-f]{2}|[\da-f]{4})$/i;

/** Forums and word processors swap these for the hyphen. */
const DASHES = /[\u2010-\u2015\u2212]/g;

function numberIn(word: string): number | undefined {
  if (NUMBER.test(word)) return Number(word);
  const typed = word.replace(DASHES, '-');
  return NUMBER.test(typed) ? Number(typed) : undefined;
}

/** The two casts that stand for bytes take them signed or not, since the community's editors differ. */
function rangeOf({ code, size, isSigned }: NumberCode): [number, number] {
  const span = 2 ** (8 * size);
  if (code === CODE.f8 || code === CODE.f16) return [-span / 2, span - 1];
  return isSigned ? [-span / 2, span / 2 - 1] : [0, span - 1];
}

const RANGES = new Map(NUMBER_CODES.map((number) => [number, rangeOf(number)]));

function pushStored(
  tokens: Tokens,
  number: NumberCode,
  value: number,
  place: number,
): TokenError | undefined {
  const { cast, code, size, isSigned, divisor } = number;
  if (divisor === 1 && !Number.isInteger(value)) {
    const message = `(${cast}) holds only whole numbers.`;
    return { code: 'not-whole', message, remedy: 'Round it, or use (float) if the game wants a float here.' };
  }
  const raw = Math.round(value * divisor);
  const [min = 0, max = 0] = RANGES.get(number) ?? [];
  if (raw < min || raw > max) {
    const message = `(${cast}) holds ${min / divisor} to ${Number((max / divisor).toFixed(4))}, and not ${value}.`;
    const wider =
      number.kind === 'float' ? 'use (float)' : 'write a plain whole number, which the game reads alike';
    return {
      code: 'out-of-range',
      message,
      remedy: size === 4 ? 'Use a smaller number.' : `Keep to that, or ${wider}.`,
    };
  }
  const unused = 32 - 8 * size;
  tokens.push(code, isSigned ? (raw << unused) >> unused : (raw << unused) >>> unused, place);
  return undefined;
}

function pushFloat(tokens: Tokens, value: number, place: number): TokenError | undefined {
  if (!Number.isFinite(Math.fround(value))) {
    return {
      code: 'out-of-range',
      message: 'This is too large for a float.',
      remedy: 'Use a smaller number.',
    };
  }
  tokens.push(CODE.float, bitsOfFloat(value), place);
  return undefined;
}

function unknownCast(cast: string, word: string): TokenError {
  const meant = nearest(cast, CASTS);
  return {
    code: 'unknown-cast',
    message: `There is no cast (${cast}).`,
    remedy: 'Use (float), (byte), (ushort), (f8) or (f16).',
    mended: meant && `(${meant})${word}`,
  };
}

export function pushCast(tokens: Tokens, cast: string, word: string, place: number): TokenError | undefined {
  if (cast === 'bits' && /^[\da-f]{8}$/i.test(word)) {
    tokens.push(CODE.float, parseInt(word, 16), place);
    return undefined;
  }
  const number = BY_CAST.get(cast);
  if (!number && !CASTS.includes(cast)) return unknownCast(cast, word);
  const value = numberIn(word);
  if (cast === 'bits' || value === undefined) {
    const found = word === '' ? 'nothing' : `"${word.slice(0, 40)}"`;
    const example = cast === 'bits' ? '7FC00000' : '12';
    const message = `A number must follow (${cast}), and here is ${found}.`;
    return { code: 'bad-number', message, remedy: `Write it as in (${cast})${example}.` };
  }
  return number ? pushStored(tokens, number, value, place) : pushFloat(tokens, value, place);
}

function strayWord(word: string): TokenError {
  const fault = (code: string, message: string, remedy: string): TokenError => ({ code, message, remedy });
  if (/\.\.|…/.test(word)) {
    const message = 'These dots stand for lines that were left out of what was pasted.';
    return fault('omitted-lines', message, 'Put those lines in their place, or delete the dots.');
  }
  if (/^(\/\*|\*\/|#|;)/.test(word))
    return fault('bad-comment', 'A comment starts with //.', 'Put // before each line of it.');
  if (/^['‘`]/.test(word))
    return fault('bad-quotes', 'A string takes double quotes.', 'Write it as in "name".');
  if (/^k_/i.test(word)) {
    return fault('bad-keyword', 'A keyword is k_ and two hex digits, from k_27 up.', 'Write it as in k_2C.');
  }
  const remedy =
    'Write a keyword such as k_2C, a number, or a string in double quotes; or put // before a comment.';
  return fault('unknown-word', `"${word.slice(0, 40)}" is no token.`, remedy);
}

/** A keyword, or a number without a cast. */
export function pushBare(tokens: Tokens, word: string, place: number): TokenError | undefined {
  const digits = KEYWORD.exec(word)?.[1];
  const id = parseInt(digits ?? '0', 16);
  if (id >= CODE.firstKeyword) {
    tokens.push(digits?.length === 2 ? id : CODE.longKeyword, id, place);
    return undefined;
  }
  const typed = word.replace(DASHES, '-');
  if (!NUMBER.test(typed)) return strayWord(word);
  if (/^[-+]?\d+$/.test(typed)) return pushCast(tokens, 'int', typed, place);
  const message = 'A number without a cast is an int, and cannot have a fraction.';
  return { code: 'bare-fraction', message, remedy: 'Put (float) before it.', mended: `(float)${typed}` };
}

/** `body` is what stands between the quotes. */
export function pushString(
  tokens: Tokens,
  body: string,
  hasCodes: boolean,
  place: number,
): TokenError | undefined {
  const text = body
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    // eslint-disable-next-line no-control-regex -- the community's editor escapes these
    .replace(/\\(?:(["'\\`\t\x08\r\n\x1a])|x([\da-fA-F]{2}))/g, (whole, plain?: string, digits?: string) => {
      if (digits === undefined) return plain ?? '';
      return hasCodes ? String.fromCharCode(parseInt(digits, 16)) : whole;
    });
  const stray = text.includes('\0') ? 'a zero byte' : beyondLatin1(text);
  if (stray !== undefined) {
    const message = `The game's strings are Latin-1, and cannot hold ${stray}.`;
    return { code: 'bad-character', message, remedy: 'Use another character.' };
  }
  tokens.pushString(text, place);
  return undefined;
}
