// The code bytes of a token file. See docs/formats/racers-tokens.md.

export const CODE = {
  end: 0x00,
  string: 0x02,
  float: 0x03,
  int: 0x04,
  openBrace: 0x05,
  closeBrace: 0x06,
  openBracket: 0x07,
  closeBracket: 0x08,
  comma: 0x09,
  semicolon: 0x0a,
  f8: 0x0b,
  byte: 0x0c,
  f16: 0x0d,
  ushort: 0x0e,
  fix4096: 0x0f,
  fix32: 0x10,
  fix1: 0x11,
  fix127: 0x12,
  longKeyword: 0x13,
  run: 0x14,
  count: 0x15,
  definition: 0x16,
  firstSlot: 0x17,
  firstKeyword: 0x27,
} as const;

export const MAX_MEMBERS = 16;
export const MAX_STRING = 63;

/** A token's type as the game sees it. The game never converts between int and float. */
export type Kind = 'string' | 'float' | 'int' | 'keyword' | 'punctuation';

export interface NumberCode {
  readonly code: number;
  /** The code's name in the text form, as in `(byte)`. */
  readonly cast: string;
  readonly kind: 'int' | 'float';
  readonly size: 1 | 2 | 4;
  readonly isSigned: boolean;
  /** The text shows the stored integer divided by this. */
  readonly divisor: number;
}

/** Every number that is stored as an integer. A plain float is stored as its 32 bits. */
export const NUMBER_CODES: readonly NumberCode[] = [
  { code: CODE.int, cast: 'int', kind: 'int', size: 4, isSigned: true, divisor: 1 },
  { code: CODE.f8, cast: 'f8', kind: 'int', size: 1, isSigned: false, divisor: 16 },
  { code: CODE.byte, cast: 'byte', kind: 'int', size: 1, isSigned: false, divisor: 1 },
  { code: CODE.f16, cast: 'f16', kind: 'int', size: 2, isSigned: true, divisor: 256 },
  { code: CODE.ushort, cast: 'ushort', kind: 'int', size: 2, isSigned: false, divisor: 1 },
  { code: CODE.fix4096, cast: 'fix4096', kind: 'float', size: 2, isSigned: true, divisor: 4096 },
  { code: CODE.fix32, cast: 'fix32', kind: 'float', size: 2, isSigned: true, divisor: 32 },
  { code: CODE.fix1, cast: 'fix1', kind: 'float', size: 2, isSigned: true, divisor: 1 },
  { code: CODE.fix127, cast: 'fix127', kind: 'float', size: 1, isSigned: false, divisor: 127 },
  { code: CODE.count, cast: 'count', kind: 'int', size: 4, isSigned: true, divisor: 1 },
];

const byCode = <T>(valueOf: (code: number) => T): T[] =>
  Array.from({ length: 256 }, (_, code) => valueOf(code));

export const NUMBER_CODE = byCode((code) => NUMBER_CODES.find((number) => number.code === code));

/** The number of bytes that follow each code. Strings vary in length, and are not covered. */
export const VALUE_SIZE = Uint8Array.from(
  byCode((code) => (code === CODE.float ? 4 : (NUMBER_CODE[code]?.size ?? 0))),
);

export const isKeywordCode = (code: number): boolean =>
  code >= CODE.firstKeyword || code === CODE.longKeyword;

export const isSlot = (code: number): boolean => code >= CODE.firstSlot && code < CODE.firstKeyword;

export const KIND = byCode((code): Kind => {
  if (isKeywordCode(code)) return 'keyword';
  if (code === CODE.string) return 'string';
  if (code === CODE.float) return 'float';
  return code === CODE.count ? 'punctuation' : (NUMBER_CODE[code]?.kind ?? 'punctuation');
});

/**
 * A token without its value: what a struct's member or a run names. It is the code, with the id of a
 * 16-bit keyword above it.
 */
export type Form = number;

export const longKeywordForm = (id: number): Form => (id << 8) | CODE.longKeyword;
export const codeOfForm = (form: Form): number => form & 0xff;
export const keywordOfForm = (form: Form): number => (form > 0xff ? form >> 8 : form);
