import { expect, test } from 'vitest';
import { error, note, sortedBySeverity, warning } from '../../core/problem';

test('errors come before warnings and notes, each in the order that they had', () => {
  const at = (file: string) => ({ code: '', file, message: '', remedy: '' });
  const problems = [note(at('a')), warning(at('c')), error(at('d')), warning(at('b'))];
  expect(sortedBySeverity(problems).map(({ file }) => file)).toEqual(['d', 'c', 'b', 'a']);
});
