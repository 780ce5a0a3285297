import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FUNCTIONS } from '../../../../../core/games/raiders/nerp/functions';
import { lint } from '../../../../../core/games/raiders/nerp/lint/lint';
import { compiled } from '../../../../support/scripts';

const HEADER = { 'h.h': '#define wait(x) GetR5 < x ? Stop\n#define goto(x) :x\n#define Clear() Stop' };

/** Takes every fix, the last first, so that the offsets of the others hold. */
function fixed(text: string): string {
  const fixes = compiled(text, HEADER).errors.map(({ fix }) => fix);
  expect(fixes).not.toContain(undefined);
  return fixes.reduceRight(
    (rest, { from, to, insert }) => rest.slice(0, from) + insert + rest.slice(to),
    text,
  );
}

test.each([
  ['GetCrystalsCurrentlyStored() > 4 ? SetMessage(2, 0)', 'GetCrystalsCurrentlyStored > 4 ? SetMessage 2 0'],
  ['GetR1>4?SetR1 0', 'GetR1 > 4 ? SetR1 0'],
  ['GetR1==4&&GetR2||GetR3?Stop; why', 'GetR1 = 4 + GetR2 / GetR3 ? Stop; why'],
  ['GetR1>=4?:done\ndone:\nlast:Stop', 'GetR1 >= 4 ? :done\ndone:\nlast: Stop'],
  ['TRUE ? done\nDone@7:', 'TRUE ? :Done\nDone@7:'],
  ['TRUE ? :dnoe\ndone@7:', 'TRUE ? :done\ndone@7:'],
  ['TRUE ? SetMessage (2, 0)', 'TRUE ? SetMessage 2 0'],
  ['TRUE ? SetMessage( 2 , 0 ) // note (', 'TRUE ? SetMessage 2 0 // note ('],
  ['TRUE ? SetMessage 2, 0', 'TRUE ? SetMessage 2 0'],
  ['TRUE ? SetMesage(2,\n0)', 'TRUE ? SetMessage 2\n0'],
  ['TRUE ? SetR1(GetR2())', 'TRUE ? SetR1 GetR2'],
  ['(GetR1 > 4) ? Stop', 'GetR1 > 4 ? Stop'],
  ['!GetR1 ? Stop', '? # GetR1 ? Stop'],
  ['GetR1 and not GetR2 then Stop', 'GetR1 + # GetR2 ? Stop'],
  ['GetTimer0 > 1,500 ? SetTutorialFlags 0x10', 'GetTimer0 > 1500 ? SetTutorialFlags 16'],
  ['TRUE ? SetR1=5', 'TRUE ? SetR1 5'],
  ['TRUE ? SetR1 =5', 'TRUE ? SetR1 5'],
  ['TRUE ? SetR1= GetR2', 'TRUE ? SetR1 GetR2'],
  ['GetR1=4?setr1=0x10', 'GetR1 = 4 ? setr1 16'],
  ['GetR1>4 && !GetR2 ? Stop', 'GetR1 > 4 + # GetR2 ? Stop'],
  ['GetR1>4+GetR2?Stop', 'GetR1 > 4 + GetR2 ? Stop'],
  ['(GetR1 || GetR2) && GetR3 ? Stop', 'GetR1 / GetR2 + GetR3 ? Stop'],
  ['GetR1>4 ? SetR1(1) GetR2<3 ? Stop', 'GetR1 > 4 ? SetR1 1 GetR2 < 3 ? Stop'],
  ['GetR1>4 ? Stop ; GetR2+1\r\nTRUE ? SetR1(2)', 'GetR1 > 4 ? Stop ; GetR2+1\r\nTRUE ? SetR1 2'],
  ['TRUE?_SetR3() 0', 'TRUE ? _SetR3() 0'],
  ['TRUE ? _SetR1 5', 'TRUE ? SetR1 5'],
  ['TRUE ? _SetMesage(2, 0)', 'TRUE ? _SetMessage(2, 0)'],
  ['_GetR1()>4?_SetMessage(2, 0)', '_GetR1() > 4 ? _SetMessage(2, 0)'],
  ['TRUE ? _SetMessage(GetRR1, 0x1)', 'TRUE ? _SetMessage(GetR1, 1)'],
  ['#define MOST 4\nGetR1>MOST ? Stop', '#define MOST 4\nGetR1 > MOST ? Stop'],
  [
    '#define Over(n) GetR1>n\nOver(1) ? Stop\nOver(2) ? Stop',
    '#define Over(n) GetR1 > n\nOver(1) ? Stop\nOver(2) ? Stop',
  ],
  ['#include <h.h>\nwiat(5) TRUE ? Clear', '#include <h.h>\nwait(5) TRUE ? Clear()'],
  ['#include <h.h>\nTRUE?goto(end)\nend:', '#include <h.h>\nTRUE ? goto(end)\nend:'],
])('following the advice on %j gives %j', (typed, meant) => {
  expect(fixed(typed)).toBe(meant);
  expect(compiled(meant, HEADER).errors).toEqual([]);
});

test.each([
  ['GetR1>banana ? Stop', '"banana" is not known either'],
  ['TRUE ? SetR1(GetR2-1)', '"-1" is not known either'],
  ['TRUE ? SetR1(70000)', '"70000" is not known either'],
  ['TRUE ? :\nend:', 'right after the colon'],
  ['#include <h.h>\nTRUE ? goto(dnoe)\ndone:', 'Did you mean "done"?'],
  ['#FALSE ? Stop', 'write "? # FALSE"'],
])('%j gets no fix that would not compile', (typed, remedy) => {
  const { errors } = compiled(typed, HEADER);
  expect(errors).toMatchObject([{ remedy: expect.stringContaining(remedy) }]);
  expect(errors[0].fix).toBeUndefined();
});

test.each([
  ['TRUE ? SetR1(GetR2+1)', 'no arithmetic'],
  ['TRUE ? SetR1(GetR2 + 1)', 'no arithmetic'],
  ['TRUE ? SetR1=GetR2/2', 'no arithmetic'],
  ['TRUE ? SetR1 GetR2+1', 'no arithmetic'],
  ['TRUE ? _SetR1(GetR2+1)', 'no arithmetic'],
  ['TRUE ? SetR1(GetR2*2)', 'no arithmetic'],
  ['TRUE ? SetR1+=1', 'no arithmetic'],
  ['TRUE ? GetR1++', 'no arithmetic'],
  ['GetR1+GetR2>4 ? Stop', 'no arithmetic'],
  ['GetR1>GetR2+1 ? Stop', 'no arithmetic'],
  ['GetR1>GetR2+GetR3 ? Stop', 'no arithmetic'],
  ['TRUE ? SetMessage(3)', 'takes 2 arguments'],
  ['TRUE ? SetMessage(3)\nTRUE ? Stop', 'takes 2 arguments'],
  ['TRUE ? SetMessage(3) TRUE ? Stop', 'takes 2 arguments'],
  ['TRUE ? SetMessage(1, 2, 3)', 'takes 2 arguments'],
  ['TRUE ? SetMessage 1, 2, 3', 'takes 2 arguments'],
  ['TRUE ? SetMessage=3', 'takes 2 arguments'],
  ['TRUE ? SetR1()', 'takes 1 argument'],
  ['GetR1(2) ? Stop', 'takes 0 arguments'],
  ['GetR1>4 && GetR2<3 ? Stop', 'no precedence'],
  ['GetR1 > 4 and GetR2 < 3 ? Stop', 'no precedence'],
  ['GetR1 > 4 &&\r\n  GetR2<3 ? Stop', 'no precedence'],
  ['1<GetR1<4 ? Stop', 'no precedence'],
  ['!(GetR1 > 4) ? Stop', 'no brackets'],
  ['!!GetR1 ? Stop', 'no brackets'],
  ['GetR1 && (GetR2 || GetR3) ? Stop', 'no brackets'],
  ['GetR1 || GetR2 && GetR3 ? Stop', 'no brackets'],
  ['TRUE ? SetR1(GetUnitAtBlock(3))', 'do not nest'],
  ['TRUE ? SetR1(GetR2>1)', 'do not nest'],
  ['TRUE ? SetR1(-1)', 'cannot be negative'],
  ['TRUE ? GetR1=5', 'no assignment'],
  ['TRUE ? SetR1(1) && SetR2(2)', 'one action'],
])('%j gets no fix, but is told "%s"', (typed, lack) => {
  const { errors } = compiled(typed, HEADER);
  expect(errors[0].remedy).toContain(lack);
  expect(errors.filter(({ fix, remedy }) => fix ?? remedy.includes('Did you mean'))).toEqual([]);
});

test('an assignment with spaces compiles, and gets a fix that removes the equals sign', () => {
  expect(lint(compiled('TRUE ? SetR1 = 5'))).toMatchObject([{ fix: { from: 13, to: 14, insert: '' } }]);
});

test('a statement written as in C, with any spacing, is fixed to the same program', () => {
  const call = (returns: boolean) =>
    fc
      .constantFrom(...FUNCTIONS.filter((each) => each.returns === returns))
      .chain(({ name, params }) =>
        fc
          .array(fc.nat(999), { minLength: params.length, maxLength: params.length })
          .map((args) => ({ name, args })),
      );
  const operator = fc.constantFrom(['>', '>'], ['==', '='], ['!=', '!='], ['<=', '<='], ['&&', '+']);
  const gaps = fc.array(fc.constantFrom('', ' '), { minLength: 5, maxLength: 5 });
  return fc.assert(
    fc.property(
      call(true),
      operator,
      fc.nat(999),
      call(false),
      gaps,
      (getter, [foreign, own], value, action, gap) => {
        const inC = ({ name, args }) => `${name}(${args.join(`,${gap[0]}`)})`;
        const typed = `${inC(getter)}${gap[1]}${foreign}${gap[2]}${value}${gap[3]}?${gap[4]}${inC(action)}`;
        const meant = [getter.name, ...getter.args, own, value, '?', action.name, ...action.args].join(' ');
        expect(fixed(typed)).toBe(meant);
      },
    ),
  );
});

test('advice on a negative argument names the register that was typed', () => {
  expect(lint(compiled('TRUE ? AddR3 -2\nTRUE ? SetR4 -5')).map(({ remedy }) => remedy)).toEqual([
    'Write "SubR3 2".',
    'Set it to 0, and then write "TRUE ? SubR4 5".',
  ]);
});

test.each([
  ['Stop\n// in Data\\Levels\\\nTRUE ? Stop', [2]],
  ['TRUE ? SetR1 1 ; see C:\\ \t\nStop', [1]],
  ['~ one\\\n// two\\\nStop', [2]],
  ['#define A Stop // why \\\n Stop\nA', [1]],
  ['#define A TRUE ? \\\n Stop\nA', []],
  ['// one\\\n\nStop // two\\', []],
  ['/* one\\\ntwo */ Stop', []],
])('in %j, comments that swallow code are on lines %j', (text, lines) => {
  const script = compiled(text);
  const warnings = lint(script).filter(({ code }) => code === 'comment-swallows-line');
  expect([script.errors, warnings.map(({ line }) => line)]).toEqual([[], lines]);
});
