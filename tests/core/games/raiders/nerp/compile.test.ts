import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readProgram, writeProgram } from '../../../../../core/games/raiders/nerp/bytecode';
import { decompile } from '../../../../../core/games/raiders/nerp/decompile';
import { lint } from '../../../../../core/games/raiders/nerp/lint/lint';
import { evaluate } from '../../../../../core/games/raiders/nerp/preprocess/condition';
import { loadScript } from '../../../../../core/games/raiders/nerp/script-files';
import { placeOf, trailOf } from '../../../../../core/games/raiders/nerp/source-map';
import { NEW_SCRIPT } from '../../../../../core/games/raiders/nerp/template';
import { compiled, filesFrom } from '../../../../support/scripts';

const wordsOf = (text: string, includes = {}) =>
  compiled(text, includes)
    .map.map((word) => word.text)
    .join(' ');
const errorsOf = (text: string, includes = {}) =>
  compiled(text, includes).errors.map(({ code, line, column }) => `${code} ${line}:${column}`);

test("the specification's example gives its bytes", () => {
  const { program } = compiled('GetR1 = 0 ? :done\ntop:\nTRUE ? SubR1 1\ngetr1 > 0 ? :TOP\ndone:\nStop');
  expect(Buffer.from(writeProgram(program)).toString('hex')).toBe(
    '120002000700010000000000040001000f00080001000400' +
      '01000200040001002a00020001000000' +
      '1200020005000100000000000400010005000800' +
      '0000040000000200',
  );
});

test('a jump goes to the last of two labels, which share an id', () => {
  expect([...compiled('a: :a A:').program.words]).toEqual([0x40000, 0x80002, 0x40000]);
});

describe('the preprocessor', () => {
  test.each([
    ['#define N 5\nSetR0 N', 'SetR0 5'],
    ['#define F(x) :\\\nx/ x: x/:\nF(Init)', ':Init/ Init: Init/:'],
    ['#define Clear() Stop\nClear: Clear()', 'Clear: Stop'],
    ['#define A(x) x x\n#define B(y) A(y) 1\nB(A( 2 ))', '2 2 2 2 1'],
    ['#define F(a, b) a b\nF(,\n3) F(1, )', '3 1'],
    ['#define Stop Stop Stop\nStop', 'Stop Stop'],
    ['#define R(n) GetR ## n\nR(3)', 'GetR3'],
    ['_SetMessage(_GetR4(),0) _SetR3() 0', 'SetMessage GetR4 0 SetR3 0'],
    ['1 ; two(\n~ three\n//*** four\n/* five\nsix */ {7}', '1 7'],
    [
      '#define A\n#ifdef A\n1\n#if 0\n2\n#elif defined(A) && !defined B\n3\n#else\n4\n#endif\n#endif\n#undef A\n#ifndef A\n5\n#endif',
      '1 3 5',
    ],
    ['TRUE\u00A0?\tStop\x1a', 'TRUE ? Stop'],
  ])('turns %j into %j', (text, words) => {
    expect([wordsOf(text), errorsOf(text)]).toEqual([words, []]);
  });

  test.each([
    ['1 + 2 * 3 == 7', 1],
    ['(1 << 4) - 010 - 0x2', 6],
    ['0 ? 1 : -7 / 2', -3],
    ['1 / 0', undefined],
    ['(1', undefined],
    ['', undefined],
  ])('evaluates %j as %j', (text, value) => expect(evaluate(text)).toBe(value));

  test('maps each word back through macros and includes', () => {
    const { map } = compiled('#include "a.h"\n\n  Outer', {
      'a.h': '#define Inner Stop\n#define Outer 1 Inner',
    });
    expect(trailOf(map[1].origin).map(placeOf)).toEqual([
      { file: 'a.h', line: 1, column: 15 },
      { file: 'a.h', line: 2, column: 17 },
      { file: 'main.nrn', line: 3, column: 3 },
    ]);
  });

  test('stops include cycles and runaway macros, but not guarded headers', () => {
    expect(errorsOf('#include <a>', { a: '#include <b>\n#include <b>', b: '#include <a>' })).toEqual([
      'include-cycle 1:2',
    ]);
    expect(wordsOf('#include <a>', { a: '#ifndef A\n#define A\n#include <a>\n1\n#endif' })).toBe('1');
    const doubling = Array.from(
      { length: 60 },
      (_, level) => `#define M${level} M${level + 1} M${level + 1}\n`,
    );
    expect(errorsOf(`${doubling.join('')}M0`)).toEqual(['runaway-macro 61:1']);
    expect(errorsOf(`#define F(x) x\n${'F('.repeat(5000)}1${')'.repeat(5000)}`)[0]).toMatch(/^runaway-macro/);
  });
});

test('several errors are reported at once, each with its place and the nearest name', () => {
  const { errors } = compiled('start:\nGetCrystalCurrentlyStored == 70000 ? :strat\n#inclde <x>\nGetR1>3');
  expect(errors.map(({ line, column, remedy }) => `${line}:${column} ${remedy}`)).toEqual([
    '3:2 Did you mean #include?',
    '2:1 Did you mean "GetCrystalsCurrentlyStored"?',
    '2:27 Did you mean "="?',
    '2:30 Build larger numbers in a register, with AddR1.',
    '2:38 Did you mean ":start"?',
    '4:1 Did you mean "GetR1 > 3"?',
  ]);
});

test.each([
  ['utf8', '\uFEFF'],
  ['utf16le', '\uFEFF'],
  ['latin1', ''],
])('a source saved as %s with CRLF compiles the same', (encoding, bom) => {
  const text = '#define A 1 \\\n ? Stop\n// café\nA';
  const bytes = Buffer.from(bom + text.replaceAll('\n', '\r\n'), encoding);
  expect(loadScript(filesFrom({}), 'a.nrn', bytes)).toMatchObject({
    errors: [],
    program: compiled(text).program,
  });
});

test('any bytes at all decompile to source that gives them back', async () => {
  const word = fc.tuple(
    fc.oneof(fc.nat(12), fc.nat(300), fc.nat(0xffff)),
    fc.constantFrom(0, 1, 2, 4, 4, 8, 8, 3, 0x10),
  );
  const law = fc.property(
    fc.array(word, { maxLength: 30 }),
    fc.uint8Array({ maxLength: 3 }),
    (words, tail) => {
      const bytes = Buffer.concat([new Uint8Array(Uint16Array.from(words.flat()).buffer), tail]);
      const { program, errors } = compiled(decompile(readProgram(bytes)));
      expect([errors, Buffer.from(writeProgram(program))]).toEqual([[], bytes]);
      expect(lint({ name: 'a.npl', program }).every(({ offset }) => offset >= 0)).toBe(true);
    },
  );
  await fc.assert(law, { numRuns: 500 });
});

test('any text gives a program or errors', async () => {
  const piece = fc.constantFrom(
    '#define',
    '#if',
    '#else',
    '#endif',
    '#include',
    'F',
    'F(',
    '(',
    ')',
    ',',
    '##',
    '\\',
    '\n',
    '\n',
    ' ',
    ' ',
    '/*',
    ';',
    ':',
    'a:',
    '_SetR0(',
    '1',
    '?',
  );
  const law = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
    const script = compiled(pieces.join(''));
    expect(
      [...script.errors, ...lint(script)].filter(
        ({ line, code }) => !(line >= 1) && code !== 'more' && code !== 'empty-script',
      ),
    ).toEqual([]);
  });
  await fc.assert(law, { numRuns: 1000 });
});

test('the template is valid', () => {
  const script = compiled(NEW_SCRIPT);
  expect([...script.errors, ...lint(script)]).toEqual([]);
});
