// Sets of the machine's unsigned 32-bit values.
import { firstAfter, itemAt, lastOf } from '../../../../lists';
import { OPERATOR } from '../bytecode';

type Range = readonly [min: number, max: number];

/** Ascending, with a gap between any two ranges. */
export type ValueSet = readonly Range[];

export const MAX_VALUE = 2 ** 32 - 1;

export const between = (min: number, max: number): ValueSet => (min <= max ? [[min, max]] : []);

export const ANY = between(0, MAX_VALUE);
export const ZERO = between(0, 0);
export const ONE = between(1, 1);

export const only = (value: number): ValueSet => (value === 0 ? ZERO : value === 1 ? ONE : [[value, value]]);

export const minOf = (set: ValueSet): number => itemAt(set, 0)[0];
export const maxOf = (set: ValueSet): number => lastOf(set)[1];

/** The value of a set that has just one. */
export const singleValueOf = (set: ValueSet): number | undefined =>
  set.length === 1 && minOf(set) === maxOf(set) ? minOf(set) : undefined;

export const sizeOf = (set: ValueSet): number => set.reduce((size, [min, max]) => size + max - min + 1, 0);

export const has = (set: ValueSet, value: number): boolean =>
  set.some(([min, max]) => min <= value && value <= max);

export function fromRanges(ranges: readonly Range[]): ValueSet {
  if (ranges.length < 2) return ranges;
  const merged: [number, number][] = [];
  for (const [min, max] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && min <= last[1] + 1) last[1] = Math.max(last[1], max);
    else merged.push([min, max]);
  }
  return merged;
}

export const fromValues = (values: readonly number[]): ValueSet =>
  fromRanges(values.map((value) => [value, value]));

export const isSubset = (part: ValueSet, whole: ValueSet): boolean =>
  part === whole || part.every((own) => whole.some((other) => other[0] <= own[0] && own[1] <= other[1]));

export const isSameSet = (a: ValueSet, b: ValueSet): boolean => isSubset(a, b) && isSubset(b, a);

export const union = (a: ValueSet, b: ValueSet): ValueSet => (isSubset(b, a) ? a : fromRanges([...a, ...b]));

export function intersect(a: ValueSet, b: ValueSet): ValueSet {
  if (isSubset(a, b)) return a;
  const shared: Range[] = [];
  for (const own of a)
    for (const other of b)
      if (own[0] <= other[1] && other[0] <= own[1])
        shared.push([Math.max(own[0], other[0]), Math.min(own[1], other[1])]);
  return shared;
}

function wrapped(min: number, max: number): ValueSet {
  if (max - min >= MAX_VALUE) return ANY;
  const [from, to] = [min >>> 0, max >>> 0];
  return from <= to ? between(from, to) : [...between(0, to), ...between(from, MAX_VALUE)];
}

/** Beyond this many ranges, the gaps in a set are given up, so that a sum stays cheap. */
const MAX_RANGES = 16;

const simplified = (set: ValueSet): ValueSet =>
  set.length > MAX_RANGES ? between(minOf(set), maxOf(set)) : set;

/** Every sum of a value of each set, wrapping at 32 bits. */
export const add = (a: ValueSet, b: ValueSet): ValueSet =>
  fromRanges(
    simplified(a).flatMap((own) =>
      simplified(b).flatMap((other) => wrapped(own[0] + other[0], own[1] + other[1])),
    ),
  );

export const negate = (set: ValueSet): ValueSet =>
  fromRanges(set.flatMap(([min, max]) => wrapped(-max, -min)));

/** Widens each range to the nearest cuts. A cut is the least value of its span, and the first is 0. */
export function widen(set: ValueSet, cuts: readonly number[]): ValueSet {
  const after = (value: number): number => firstAfter(cuts, (cut) => cut > value);
  const widened = fromRanges(
    set.map(([min, max]) => [itemAt(cuts, after(min) - 1), (cuts[after(max)] ?? MAX_VALUE + 1) - 1]),
  );
  return isSubset(widened, set) ? set : widened;
}

/** The nearest values of the set at or below a number, and at or above it. */
export function neighboursIn(set: ValueSet, target: number): number[] {
  const [below, above] = [set.findLast(([min]) => min <= target), set.find(([, max]) => max >= target)];
  return [
    ...(below ? [Math.min(below[1], Math.floor(target))] : []),
    ...(above ? [Math.max(above[0], Math.ceil(target))] : []),
  ];
}

const { above, below, equal, atLeast, atMost, unequal } = OPERATOR;

function pairing(...pairs: [number, number][]): (comparison: number) => number {
  const partners = new Map([...pairs, ...pairs.map(([a, b]) => [b, a] as const)]);
  return (comparison) => partners.get(comparison) ?? comparison;
}

/** The comparison that holds when this one does not. */
export const oppositeOf = pairing([above, atMost], [below, atLeast], [equal, unequal]);

/** The same comparison with its sides swapped. */
export const mirrorOf = pairing([above, below], [atLeast, atMost]);

/** The values on the left of a comparison for which it holds with some value of `right`. */
export function passing(comparison: number, right: ValueSet): ValueSet {
  const [min, max] = [minOf(right), maxOf(right)];
  switch (comparison) {
    case above:
      return between(min + 1, MAX_VALUE);
    case atLeast:
      return between(min, MAX_VALUE);
    case below:
      return between(0, max - 1);
    case atMost:
      return between(0, max);
    case equal:
      return right;
    default:
      return min === max ? [...between(0, min - 1), ...between(min + 1, MAX_VALUE)] : ANY;
  }
}
