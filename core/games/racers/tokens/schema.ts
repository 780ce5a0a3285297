// The types and builders for schemas, which describe the tokens that the game's loaders expect.
import { MAX_STRING } from './codes';

export interface Value {
  readonly is: 'value';
  readonly kind: 'int' | 'float' | 'string';
  readonly label?: string;
  readonly maxLength?: number;
  /** Describes what an int means to the loader. */
  readonly explain?: (stored: number) => string;
  /** Keywords that are allowed instead of the value. */
  readonly orKeywords?: readonly number[];
  /** A name is allowed instead of the number. */
  readonly orString?: boolean;
}

/** `[n] { … }` */
export interface List {
  readonly is: 'list';
  readonly record: Schema;
  readonly min: number;
  readonly max: number;
  /** A string that comes between the count and the braces. */
  readonly name?: Value;
}

export type Keys = Readonly<Record<number, Schema>>;

export type Schema =
  | Value
  | List
  | { readonly is: 'sequence'; readonly parts: readonly Schema[] }
  // A keyword, followed by what `keys` gives for it.
  | { readonly is: 'keyed'; readonly keys: Keys }
  // Keys in any order between braces.
  | { readonly is: 'block'; readonly keys: Keys }
  // Values in order between braces.
  | { readonly is: 'braced'; readonly inner: Schema }
  // A string that may be left out.
  | { readonly is: 'optional'; readonly value: Value };

export interface FileSchema {
  readonly keys: Keys;
  /** The game stops without this section. */
  readonly required?: number;
}

export const int: Value = { is: 'value', kind: 'int' };
export const float: Value = { is: 'value', kind: 'float' };
export const text: Value = { is: 'value', kind: 'string', maxLength: MAX_STRING };
export const name: Value = { ...text, maxLength: 8 };
export const fileName: Value = { ...text, maxLength: 12 };

export const sequence = (...parts: Schema[]): Schema => ({ is: 'sequence', parts });
export const flag = sequence();

export const fields = (value: Value, ...labels: string[]): Schema =>
  sequence(...labels.map((label) => ({ ...value, label })));

export const repeat = (value: Value, count: number): Schema =>
  sequence(...new Array<Value>(count).fill(value));

type ListOptions = Partial<Pick<List, 'min' | 'max' | 'name'>>;

export function list(record: Schema, options: ListOptions = {}): Schema {
  return { is: 'list', record, min: 0, max: Infinity, ...options };
}

export const keyed = (keys: Keys): Schema => ({ is: 'keyed', keys });
export const block = (keys: Keys): Schema => ({ is: 'block', keys });
export const braced = (...parts: Schema[]): Schema => ({ is: 'braced', inner: sequence(...parts) });
export const optional = (value: Value): Schema => ({ is: 'optional', value });

export const position = fields(float, 'x', 'y', 'z');
export const rotation = fields(float, 'x', 'y', 'z', 'w');
export const axes = fields(float, 'forward x', 'forward y', 'forward z', 'up x', 'up y', 'up z');

/** The most common file layout: `27 [n] { (27 …)×n }`. */
export function records(parts: Schema[], options?: ListOptions): FileSchema {
  return { keys: { 0x27: list(keyed({ 0x27: sequence(...parts) }), options) }, required: 0x27 };
}

/** Gives several keys the same schema. */
export const each = (keys: readonly number[], schema: Schema): Keys =>
  Object.fromEntries(keys.map((key) => [key, schema]));

/** An int that the loader truncates to a signed width and then divides. */
export function scaled(bits: 8 | 16 | 32, divisor: number, unit = ''): Value {
  const unused = 32 - bits;
  const explain = (stored: number): string =>
    `${Number((((stored << unused) >> unused) / divisor).toFixed(5))}${unit}`;
  return { ...int, explain };
}
