import { expect, test } from 'vitest';
import { indexAfter, joinedHunksOf } from '../../../core/compare/hunks';

test.each([
  ['abc', 'abc', [0, 1, 2]],
  ['abc', 'xyabc', [2, 3, 4]],
  ['abc', 'abxc', [0, 1, 3]],
  ['abc', 'xaBc', [1, 2, 3]],
  ['abcd', 'ad', [0, 1, 1, 1]],
])('the items of %s are followed into %s', (before, after, indices) => {
  const hunks = joinedHunksOf([...before], [...after]);
  expect([...before].map((_, index) => indexAfter(hunks, index))).toEqual(indices);
});
