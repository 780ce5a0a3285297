// The words in which `shapes.ts` says what the game's loaders ask for.
import { MAX_STRING } from './codes';

export interface Value {
  readonly is: 'value';
  readonly kind: 'int' | 'float' | 'string';
  readonly label?: string;
  /** Of a string. */
  readonly longest?: number;
  /** What the loader makes of an int, in words. */
  readonly reading?: (stored: number) => string;
  /** Keywords that may stand in its place. */
  readonly orKeywords?: readonly number[];
}

export interface Sequence {
  readonly is: 'sequence';
  readonly parts: readonly Shape[];
}

/** `[n] { … }` */
export interface List {
  readonly is: 'list';
  readonly record: Shape;
  readonly fewest: number;
  readonly max: number;
}

export type Keys = Readonly<Record<number, Shape>>;

/** A keyword, and what that calls for. */
export interface Keyed {
  readonly is: 'keyed';
  readonly keys: Keys;
}

/** Keys in any order between braces. An open one may have others, which are not judged. */
export interface Block {
  readonly is: 'block';
  readonly keys: Keys;
  readonly isOpen: boolean;
}

/** Values in order between braces. */
export interface Braced {
  readonly is: 'braced';
  readonly inner: Shape;
}

/** A string that may be left out. */
export interface OptionalName {
  readonly is: 'optional';
  readonly value: Value;
}

export type Shape = Value | Sequence | List | Keyed | Block | Braced | OptionalName;

export interface FileShape {
  readonly keys: Keys;
  /** The game stops without this section. */
  readonly required?: number;
}

export const int: Value = { is: 'value', kind: 'int' };
export const float: Value = { is: 'value', kind: 'float' };
export const text: Value = { is: 'value', kind: 'string', longest: MAX_STRING };
export const name: Value = { ...text, longest: 8 };
export const fileName: Value = { ...text, longest: 12 };

export const sequence = (...parts: Shape[]): Sequence => ({ is: 'sequence', parts });
export const flag = sequence();

export const labelled = (value: Value, ...labels: string[]): Sequence =>
  sequence(...labels.map((label) => ({ ...value, label })));

export const repeated = (value: Value, count: number): Sequence =>
  sequence(...new Array<Value>(count).fill(value));

export const list = (record: Shape, { fewest = 0, max = Infinity } = {}): List => ({
  is: 'list',
  record,
  fewest,
  max,
});

export const keyed = (keys: Keys): Keyed => ({ is: 'keyed', keys });
export const block = (keys: Keys): Block => ({ is: 'block', keys, isOpen: false });
export const openBlock = (keys: Keys): Block => ({ is: 'block', keys, isOpen: true });
export const braced = (...parts: Shape[]): Braced => ({ is: 'braced', inner: sequence(...parts) });
export const optional = (value: Value): OptionalName => ({ is: 'optional', value });

/** The same shape for several keys. */
export const each = (keys: readonly number[], shape: Shape): Keys =>
  Object.fromEntries(keys.map((key) => [key, shape]));

/** An int that the loader cuts to a signed width and then divides. */
export function scaled(bits: 8 | 16 | 32, divisor: number, unit = ''): Value {
  const unused = 32 - bits;
  const reading = (stored: number): string =>
    `${Number((((stored << unused) >> unused) / divisor).toFixed(5))}${unit}`;
  return { ...int, reading };
}
