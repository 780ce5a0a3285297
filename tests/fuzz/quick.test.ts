import { expect, test } from 'vitest';
import { allTargets, runCase } from './cases';

const CASES = 400;

test.each(allTargets())('damaged $title files give a value or a refusal', (target) => {
  expect(target.samples, 'A new format needs a sample in tests/fuzz/samples.ts.').not.toEqual([]);
  for (let index = 0; index < CASES; index++)
    expect(
      () => runCase(target, Number(process.env.BRICKYARD_SEED ?? 1999), index),
      `case ${index}`,
    ).not.toThrow();
});
