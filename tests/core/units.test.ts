import { expect, test } from 'vitest';
import { typedNumberError } from '../../core/units';

test.each([
  ['4500', undefined],
  ['4,5', undefined],
  ['0,125', undefined],
  [' ', undefined],
  ['4,500', 'The comma could mark thousands or decimals. Type 4500 or 4.5.'],
  ['−1,250', 'The comma could mark thousands or decimals. Type -1250 or -1.25.'],
  ['abc', 'Type a number from -2000 to 9000.'],
  ['9001', 'Type a number from -2000 to 9000.'],
])('"%s" typed in a field', (typed, expected) => {
  expect(typedNumberError(typed, { min: -2000, max: 9000 })).toBe(expected);
});

test('a field of whole numbers refuses decimals', () => {
  expect(typedNumberError('1,5', { min: 0, max: 9, isWhole: true })).toBe('Type a whole number from 0 to 9.');
});
