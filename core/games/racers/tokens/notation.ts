// Formats tokens in the notation of the LR1 Binary Editor, with our own casts for the codes that it lacks.
import { hexDigits } from '../../../units';
import { CODE, isKeywordCode, NUMBER_CODE } from './codes';
import { floatOfBits, type Tokens } from './tokens';

export const PUNCTUATION: ReadonlyMap<number, string> = new Map([
  [CODE.openBrace, '{'],
  [CODE.closeBrace, '}'],
  [CODE.openBracket, '['],
  [CODE.closeBracket, ']'],
  [CODE.comma, '(comma)'],
  [CODE.semicolon, '(semicolon)'],
]);

/** The LR1 Binary Editor cannot read exponents. */
function withoutExponent(value: number): string {
  const [mantissa = '', exponent] = String(value).split('e');
  if (exponent === undefined) return mantissa;
  const [sign, digits, power] = [value < 0 ? '-' : '', mantissa.replace(/\D/g, ''), Number(exponent)];
  return power < 0 ? `${sign}0.${'0'.repeat(-power - 1)}${digits}` : sign + digits.padEnd(power + 1, '0');
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const FLOAT_DIGITS = { min: 6, max: 9 };

/** Prints `units` / 10^`places` from its whole digits, which is twice as quick as printing the quotient. */
function formatDecimal(units: number, places: number): string {
  const digits = String(Math.abs(units)).padStart(places + 1, '0');
  const point = digits.length - places;
  let end = digits.length;
  while (end > point && digits[end - 1] === '0') end--;
  return (
    (units < 0 ? '-' : '') + digits.slice(0, point) + (end > point ? `.${digits.slice(point, end)}` : '')
  );
}

/** The shortest decimal that reads back as the same 32-bit float. */
export function formatFloat(value: number): string {
  if (value === 0) return Object.is(value, -0) ? '-0' : '0';
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  for (let digits = FLOAT_DIGITS.min; digits <= FLOAT_DIGITS.max; digits++) {
    // Rounding by arithmetic is several times quicker than `toPrecision`.
    const scale = POWERS_OF_TEN[digits - wholeDigits];
    const rounded = scale ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value)
      return scale
        ? formatDecimal(Math.round(value * scale), digits - wholeDigits)
        : withoutExponent(rounded);
  }
  return withoutExponent(value);
}

/** Editors may convert the line endings of a text file, so those inside a string are written as hex escapes. */
export function formatString(text: string): string {
  // eslint-disable-next-line no-control-regex -- the LR1 Binary Editor escapes these
  const escaped = text.replace(/["'\\`\t\x08\x1a]/g, '\\$&');
  if (!/[\r\n]/.test(text)) return `"${escaped}"`;
  return `(escaped)"${escaped.replace(/[\r\n]/g, (end) => `\\x${hexDigits(end.charCodeAt(0), 2)}`)}"`;
}

export const formatKeyword = (id: number, isLong = id > 0xff): string => `k_${hexDigits(id, isLong ? 4 : 2)}`;

function formatStored(code: number, raw: number): string {
  if (isKeywordCode(code)) return formatKeyword(raw, code === CODE.longKeyword);
  const number = NUMBER_CODE[code];
  if (!number) return PUNCTUATION.get(code) ?? '';
  const value = raw / number.divisor;
  return `(${number.cast})${code === CODE.fix127 ? Number(value.toFixed(4)) : value}`;
}

/** Most tokens are small and repeat often, so their text is cached by code and then by 16-bit value. */
const cache: (string | undefined)[][] = [];

export function formatToken(tokens: Tokens, index: number): string {
  const code = tokens.code(index);
  const raw = tokens.raw(index);
  switch (code) {
    case CODE.string:
      return formatString(tokens.string(index) ?? '');
    case CODE.int:
      return String(raw);
    case CODE.count:
      return formatStored(code, raw);
    case CODE.float: {
      const value = floatOfBits(raw);
      return Number.isFinite(value) ? `(float)${formatFloat(value)}` : `(bits)${hexDigits(raw >>> 0, 8)}`;
    }
    default: {
      const texts = (cache[code] ??= new Array<string>(code < CODE.firstKeyword ? 0x10000 : 0x100));
      return (texts[raw & 0xffff] ??= formatStored(code, raw));
    }
  }
}
