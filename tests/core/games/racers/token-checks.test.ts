import { expect, test } from 'vitest';
import { pathsOf } from '../../../../core/formats/references';
import { compileTokens } from '../../../../core/games/racers/tokens/document';
import { referencesIn } from '../../../../core/games/racers/tokens/references';
import { explainToken } from '../../../../core/games/racers/tokens/text/explain';
import { tokenFile, tokensOf } from '../../../support/tokens';

const reportOn = (name: string, text: string, model = text) =>
  compileTokens(name, text, tokenFile(model)).report;

function applyFix(name: string, text: string, model?: string): string {
  const { from, to, insert } = reportOn(name, text, model).problems[0].fix;
  return text.slice(0, from) + insert + text.slice(to);
}

const NODE = '(f16)0 (f16)1 (f8)0 0 0 (f8)10.4375 90 40 40 (byte)200';
const F3 = '(float)1 (float)2 (float)3';

test.each([
  ['A.RRB', `k_99 5 k_29 ${F3} k_27 [2] { ${NODE} ${NODE} }`],
  [
    'A.HZB',
    `k_27 [4] { k_28 k_36 "a" (float)1 (float)2 k_3E { "r" 1 ${F3} (float)4 } k_3D { k_37 [1] { ${F3} 1 } k_33 { k_3B 1 } } }`,
  ],
  ['A.BVB', `k_8B [1] { k_8C k_8D ${F3} (float)0 0 1 }`],
  ['A.WDB', 'k_77 1 k_2E [1] { k_2E "m" { k_42 } } k_41 [2] { k_41 { } k_41 "a" { k_40 0 } }'],
  ['A.MDB', 'k_27 [1] { k_27 "a" { k_38 k_3A k_39 k_28 1 2 3 4 k_2C "t" } }'],
  ['A.GCB', `k_2A [1] { ${F3} 7 } k_2E [0] { }`],
  ['A.FDB', 'k_27 [1] { k_27 "f" { k_2B ["A", 5] } }'],
  ['A.SKB', 'k_2C [1] { k_27 [1] "sky" { k_27 { k_28 5 } } }'],
])('a valid %s has no problems', (name, text) => {
  expect(reportOn(name, text).problems).toEqual([]);
});

test.each([
  ['A.RRB', `k_29 (float)1\n2 (float)3 k_27 [1] { ${NODE} }`, 'expected-float'],
  ['A.RRB', `k_2C\n(float)1 k_27 [1] { ${NODE} }`, 'expected-int'],
  ['A.RRB', `k_27 [\n2] { ${NODE} }`, 'wrong-count'],
  ['A.RRB', `k_27 [2] { ${NODE} 1 2\n}`, 'unexpected-token'],
  ['A.RRB', '\nk_2C 5', 'missing-section'],
  ['A.TMB', 'k_27 [1] { k_27 "a" {\nk_77 1 2 k_37 } }', 'unknown-keyword'],
  ['A.TMB', 'k_27 [1] { k_27\n"ninechars" { } }', 'string-too-long'],
  ['A.RAB', 'k_35 "t" { k_41\n"thirteen.char" }', 'string-too-long'],
  ['A.GDB', `k_27\n"${'x'.repeat(64)}" "${'x'.repeat(63)}"`, 'string-too-long'],
  ['A.GDB', 'k_27 [1]\n{ "a"', 'unbalanced'],
  ['A.GDB', 'k_27 { }\n}', 'unbalanced'],
  ['A.GDB', 'k_27\n[1 { }', 'unbalanced'],
  ['A.GDB', 'k_27\n(count)1', 'bad-code'],
  ['A.GDB', 'k_2D [\n4] { 1 2 3 }', 'wrong-count'],
  ['A.CMB', 'k_27 [\n1] { k_27 "a" { } k_27 "b" { } }', 'wrong-count'],
  ['A.CPB', `k_27 [\n255] { ${'k_27 { } '.repeat(255)}}`, 'list-too-long'],
  ['A.GHB', `k_2C { k_27 [\n962] { ${'0 '.repeat(7 * 962)}} }`, 'list-too-long'],
])('%s: case %# is found on its line, and only once', (name, text, code) => {
  expect(reportOn(name, text).problems.map((problem) => [problem.code, problem.line])).toEqual([[code, 2]]);
});

test('fixes recount, and change the kind of a number', () => {
  expect(applyFix('A.RRB', `k_27 [7] { ${NODE} ${NODE} }`)).toBe(`k_27 [2] { ${NODE} ${NODE} }`);
  expect(applyFix('A.TMB', 'k_27 [1] { k_27 "a" { k_33 (byte)5}}')).toBe(
    'k_27 [1] { k_27 "a" { k_33 (float)5}}',
  );
});

test('without a schema, the unedited file decides between int and float', () => {
  const car = (speed: string, more = '') => `k_27 [1] { k_27 "a" { ${more} k_3B ${speed} k_3C (byte)1 } }`;
  expect(applyFix('A.LEB', car('9', 'k_2C 1'), car('(float)5'))).toBe(car('(float)9', 'k_2C 1'));
  expect(reportOn('A.LEB', car('(ushort)9'), car('(byte)5')).problems).toEqual([]);
  expect(reportOn('A.LEB', car('9 (float)5'), car('(float)5')).problems).toMatchObject([
    { code: 'value-count', severity: 'warning' },
  ]);
});

test('the outline has sections with their counts, and named records', () => {
  const { headings, blocks } = reportOn('A.TMB', 'k_27 [1] {\nk_27 "road" { k_31 "dust" } }');
  expect(headings).toEqual([
    { title: 'surfaces', line: 1, isSection: true, count: 1 },
    { title: 'road', line: 2, isSection: false },
  ]);
  expect(blocks).toEqual([
    [9, 39],
    [23, 37],
  ]);
});

test('a token is explained by its bytes, and by what it means to its loader', () => {
  const tokens = tokensOf(`k_27 [1] { ${NODE} }`);
  expect(explainToken('A.RRB', tokens, 10)).toEqual({
    title: 'nodes · rotation z · record 0',
    lines: [
      'The game reads the int 167, or -89 where it wants a sign.',
      'Here that means -0.70079.',
      'Bytes: 0B A7',
    ],
  });
  expect(explainToken('A.RRB', tokens, 14).lines).toContain(
    'Here that means 256 ms, 4 wheels on the ground.',
  );
});

test.each([
  [
    'G/T/T.RAB',
    'k_35 "a title" { k_2B "collide.wdf" "main" "line" k_40 "all" k_43 "t.tmt" }',
    ['G/T/collide.WDB', 'G/COMMON/all.WDB', 'G/T/t.TMB'],
  ],
  ['G/A.TDB', 'k_27 [2] { k_27 "road" { k_2A } k_27 "smoke" { } }', ['G/road.BMP', 'G/smoke.TGA']],
  ['G/A.WDB', 'k_28 [2] { "a" "b" } k_41 [1] { k_41 "c" { } }', ['G/a.MDB', 'G/b.MDB']],
  ['MENUDATA/LEGORACE.RCB', 'k_27 [1] { k_27 "id" { k_29 "kiln" } }', ['GAMEDATA/kiln/kiln.RAB']],
  ['G/A.MIB', 'k_2D "show.wdf" k_31 "plain"', ['G/show.WDF', 'G/show.WDB']],
])('%s names its files', (path, text, expected) => {
  expect(referencesIn(path, tokensOf(text)).flatMap(pathsOf)).toEqual(expected);
});
