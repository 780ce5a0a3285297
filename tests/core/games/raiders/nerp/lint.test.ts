import { expect, test } from 'vitest';
import { levelOf } from '../../../../../core/games/raiders/level';
import { lint } from '../../../../../core/games/raiders/nerp/lint/lint';
import { compiled, filesFrom, layerOf } from '../../../../support/scripts';

const found = (problems) => problems.map(({ code, line }) => `${code} ${line}`);

test.each([
  ['SetR1 1', 'no-condition 1'],
  ['TRUE ? SetR1 1 SetR1 2', 'no-condition 1'],
  ['TRUE ? CameraUnlock 0\nTRUE ? SetR1 1', 'surplus-argument 1'],
  ['GetR1 5 ? Stop', 'surplus-argument 1'],
  ['TRUE ? SetIconPos 2\nTRUE ? SetR1 1', 'missing-argument 1'],
  ['TRUE ? SetR1\nGetR1 > 2 ? Stop', 'missing-argument 1'],
  ['TRUE ? SetR1', 'missing-argument 1'],
  ['TRUE ? SetR1 GetUnitAtBlock 3', 'nested-call 1'],
  ['GetR1 > 4 + GetR2 > 9 ? Stop', 'late-comparison 1'],
  ['GetR1 < 1 = SetLevelFail', 'dangling-operator 1'],
  ['GetR1 ? GetR2\nTRUE ? Stop', 'getter-as-action 1'],
  ['TRUE ? here:', 'label-in-condition 1'],
  ['GetTimer0 > 40000 ? Stop', 'large-constant 1'],
  ['TRUE ? SetR1 -1', 'negative-argument 1'],
  ['GetR1 < 0 ? Stop', 'never-true 1'],
  ['0 = GetOxygenLevel ? Stop', 'never-true 1'],
  ['GetRandom10 > 9 ? Stop', 'never-true 1'],
  ['GetOreUsed > 0 ? Stop', 'never-true 1'],
  ['GetTutorialBlockIsGround 1 = 1 ? Stop', 'never-true 1'],
  ['GetTimer0 = 500 ? Stop', 'timer-equality 1'],
  ['GetObjectiveSwitch ? SetR1 0\nGetObjectiveSwitch ? Stop', 'switch-already-read 2'],
  ['a:\nA:', 'duplicate-label 2'],
  ['Stop\nTRUE ? SetR1 1\nTRUE ? SetR1 2', 'unreachable 2'],
])('%j is %s', (text, expected) => {
  expect(found(lint(compiled(text)))).toEqual([expected]);
});

test.each([
  'GetR1 > 4 + GetR2 ? Stop',
  'TRUE ? SetR1 40000\nGetTimer0 > GetR1 ? Stop',
  'TRUE ? SetR1 GetR2\n1 ? SetR2 1',
  'GetOxygenLevel < 2 ? Stop\nGetTutorialBlockIsGround 1 = 16 ? Stop',
  'GetR1 ? :a\nStop\na:\nTRUE ? SetR0 1',
  'FALSE ? SetR1 1\nTRUE + # GetR1 ? Stop',
])('%j is valid', (text) => {
  expect(lint(compiled(text))).toEqual([]);
});

test.each([
  ['_SetR1(1)', 'TRUE ? _SetR1(1)'],
  ['GetR1 < 1 = SetLevelFail', 'GetR1 < 1 ? SetLevelFail'],
  ['TRUE ? SetLevelCompleted 1', 'TRUE ? SetLevelCompleted '],
])('the fix for %j gives %j', (text, fixed) => {
  const [{ fix }] = lint(compiled(text));
  expect(text.slice(0, fix.from) + fix.insert + text.slice(fix.to)).toBe(fixed);
});

test("writing a header register is reported in the script, but not in the header's macros", () => {
  const text = '#include <nerpnrn.h>\nCount\nTRUE ? _SetR1(1)\nTRUE ? _SetR3(1)';
  expect(found(lint(compiled(text, { 'nerpnrn.h': '#define Count TRUE ? _AddR6(1)' })))).toEqual([
    'header-register 4',
  ]);
});

test('messages and block pointers are checked against the files beside the script', () => {
  const level = levelOf(
    filesFrom({ 'a/MAIN.TXT': 'One\r\nTwo #two#\r\n$two\tsound', 'a/tuto.map': layerOf([[0, 7]]) }),
    'a/main.nrn',
  );
  const text = 'TRUE ? SetMessage 2 0\nTRUE ? SetMessage 3 0\nGetUnitAtBlock 7 ? SetRockMonsterAtTutorial 8';
  expect(found(lint(compiled(text), level))).toEqual(['no-such-message 2', 'no-such-block-pointer 3']);
});
