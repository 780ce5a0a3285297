// An `.npl` is a row of words, each `kind << 16 | operand`, and nothing else.
import { FUNCTIONS, type NerpFunction } from './functions';

export const KIND = { constant: 0x0, operator: 0x1, function: 0x2, label: 0x4, jump: 0x8 } as const;

/** The operators by id. The first four are AND, NOT, OR and a no-op; `?` is a no-op too. */
export const OPERATORS = ['+', '#', '/', '\\', '?', '>', '<', '=', '>=', '<=', '!='] as const;

export const OPERATOR = {
  and: 0,
  not: 1,
  or: 2,
  then: 4,
  above: 5,
  below: 6,
  equal: 7,
  atLeast: 8,
  atMost: 9,
  unequal: 10,
} as const;

/** The join operator before a statement's first value. */
export const NO_JOIN = -1;

export const WORD_SIZE = 4;
export const MAX_OPERAND = 0xffff;
export const MAX_SAFE_CONSTANT = 0x7fff;

export interface Program {
  readonly words: Uint32Array;
  /** Up to three bytes after the last word, which the game ignores. */
  readonly trailing: Uint8Array;
}

export const wordOf = (kind: number, operand: number): number =>
  ((kind << 16) | (operand & MAX_OPERAND)) >>> 0;

export const operandOf = (word: number): number => word & MAX_OPERAND;

/** The game tests the bits in this order, so a word with several of them still has one kind. */
export function kindOf(word: number): number {
  const bits = word >>> 16;
  if (bits & KIND.function) return KIND.function;
  if (bits & KIND.operator) return KIND.operator;
  if (bits & KIND.label) return KIND.label;
  return bits & KIND.jump;
}

export function functionIn(word: number | undefined): NerpFunction | undefined {
  return word !== undefined && kindOf(word) === KIND.function ? FUNCTIONS[operandOf(word)] : undefined;
}

export const operatorIn = (word = 0): number | undefined =>
  kindOf(word) === KIND.operator ? operandOf(word) : undefined;

/** In an argument, only a getter without parameters is called. Any other word is passed as its raw 32 bits. */
export function getterInArgument(word: number): NerpFunction | undefined {
  const called = word >>> 16 === KIND.function ? FUNCTIONS[operandOf(word)] : undefined;
  return called?.returns && called.params.length === 0 ? called : undefined;
}

/** As a value, though not as an argument, a constant is sign-extended. */
export const constantValue = (word: number): number => ((word << 16) >> 16) >>> 0;

export const isComparison = (id: number): boolean => id >= OPERATOR.above && id <= OPERATOR.unequal;

export const isJoin = (id: number): boolean => id === OPERATOR.and || id === OPERATOR.or || isComparison(id);

/** Combines the condition so far with the next value. Both are unsigned. */
export function combine(condition: number, join: number, value: number): number {
  switch (join) {
    case OPERATOR.and:
      return Number(condition !== 0 && value !== 0);
    case OPERATOR.or:
      return Number(condition !== 0 || value !== 0);
    case OPERATOR.above:
      return Number(condition > value);
    case OPERATOR.below:
      return Number(condition < value);
    case OPERATOR.equal:
      return Number(condition === value);
    case OPERATOR.atLeast:
      return Number(condition >= value);
    case OPERATOR.atMost:
      return Number(condition <= value);
    case OPERATOR.unequal:
      return Number(condition !== value);
    default:
      return value;
  }
}

export function readProgram(bytes: Uint8Array): Program {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = Math.floor(bytes.length / WORD_SIZE);
  const words = Uint32Array.from({ length }, (_, index) => view.getUint32(index * WORD_SIZE, true));
  return { words, trailing: Uint8Array.from(bytes.subarray(length * WORD_SIZE)) };
}

export function writeProgram({ words, trailing }: Program): Uint8Array {
  const bytes = new Uint8Array(words.length * WORD_SIZE + trailing.length);
  const view = new DataView(bytes.buffer);
  words.forEach((word, index) => view.setUint32(index * WORD_SIZE, word, true));
  bytes.set(trailing, words.length * WORD_SIZE);
  return bytes;
}

/** Compilers number labels differently, and the game never reads those numbers. */
export function firstDifference(a: Program, b: Program): number | undefined {
  const masked = (word: number | undefined): number | undefined =>
    word !== undefined && kindOf(word) === KIND.label ? KIND.label << 16 : word;
  for (let index = 0; index < Math.max(a.words.length, b.words.length); index++) {
    if (masked(a.words[index]) !== masked(b.words[index])) return index;
  }
  return undefined;
}
