// What could make a test go the other way.
import { distinct } from '../../../../../lists';
import type { NerpFunction } from '../../functions';
import { SLOT } from '../../run/state';
import { World } from '../../run/world';
import { combine } from '../../bytecode';
import { neighboursIn, type ValueSet } from '../value-set';
import type { Source, Test } from './tracer';

const turns = ({ left, comparison, right, holds }: Test, source: Source, value: number): boolean =>
  (combine(left - right + source.factor * (value - source.value), comparison, 0) !== 0) !== holds;

/** The nearest values of a reading that turn a test. If none does, the one that comes closest, since another reading may do the rest. */
export function valuesToTry(test: Test, source: Source, choices: ValueSet): number[] {
  if (source.factor === 0) return [];
  const even = source.value - (test.left - test.right) / source.factor;
  const near = distinct([even, even + 1, even - 1].flatMap((target) => neighboursIn(choices, target)))
    .filter((value) => value !== source.value)
    .sort((a, b) => Math.abs(a - source.value) - Math.abs(b - source.value));
  const turning = near.filter((value) => turns(test, source, value));
  if (turning.length === 0) {
    const isCloser = (value: number): boolean => Math.abs(value - even) < Math.abs(source.value - even);
    return test.sources.length > 1 ? near.filter(isCloser).slice(-1) : [];
  }
  // An equality can be left either way.
  const [up, down] = [
    turning.find((value) => value > source.value),
    turning.find((value) => value < source.value),
  ];
  return [up, down].filter((value) => value !== undefined);
}

const SEEDS_TRIED = 50_000;
const MAX_DRAWS = 2_000_000;

/** The first seed after this one with which a draw turns a test, if one is found soon. */
export function seedToTry(test: Test, source: Source & { chance: NerpFunction; draw: number }, seed: number) {
  const [world, noArguments] = [new World(undefined), new Uint32Array()];
  const last = seed + Math.min(SEEDS_TRIED, MAX_DRAWS / source.draw);
  for (let next = seed + 1; next <= last; next++) {
    world.put(SLOT.random, next);
    let value = 0;
    for (let draw = 0; draw < source.draw; draw++) value = world.call(source.chance, noArguments);
    if (turns(test, source, value)) return next;
  }
  return undefined;
}
