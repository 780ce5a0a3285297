import { expect, test } from 'vitest';
import type { Severity } from '../../core/problem';
import { summariseCheck } from '../../core/verdict';

test.each<[Severity[], string]>([
  [[], 'Yes, the game should load this. No problems found.'],
  [['note', 'note'], 'Yes, the game should load this. Found no errors, only 2 notes.'],
  [['note', 'warning'], 'Yes, the game should load this. Found no errors, only 1 warning and 1 note.'],
  [['note', 'error', 'warning'], 'No, not as it is. Found 1 error, 1 warning and 1 note.'],
])('the answer for %j', (severities, answer) => {
  const problems = severities.map((severity) => ({ severity, code: '', file: '', message: '', remedy: '' }));
  expect(summariseCheck(problems)).toBe(answer);
});
