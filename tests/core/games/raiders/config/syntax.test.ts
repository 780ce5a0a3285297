import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../../core/binary/byte-source';
import { forEachToken, readConfig } from '../../../../../core/games/raiders/config';
import { replaceSpan } from '../../../../../core/games/raiders/config-edits';
import { asGameText } from '../../../../../core/games/raiders/config-language/saved-form';
import { checkConfigSyntax } from '../../../../../core/games/raiders/config-language/syntax';
import type { Problem, TextFix } from '../../../../../core/problem';
import { SMALL_CONFIG } from '../../../../support/configs';
import { hasCorpus } from '../../../../support/corpus';
import { formats } from '../../../../support/formats';
import { configOf, realFiles, retailBytes } from './sample';

const check = (text: string, path?: string) => checkConfigSyntax(configOf(text, path));
const checkBytes = (bytes: Uint8Array, path = 'Lego.cfg') =>
  checkConfigSyntax(readConfig(path, bytes), bytes);
const brief = (problems: Problem[]) =>
  problems.map(({ severity, code, line }) => `${severity} ${code} ${line}`);

function fixed(text: string, { fix }: Problem): string | undefined {
  const { from, to, insert } = (fix ?? {}) as TextFix;
  return fix && replaceSpan(text, from, to, insert);
}

const SIZE = 'BlockSize\t40';

test.each([
  ['The_Pond', 'The Pond', 'error space-in-value 34', 'The_Pond'],
  ['The_Pond', '"The Pond"', 'error space-in-value 34', 'The_Pond'],
  ['The_Pond', 'The Slug Pond', 'warning space-in-value 34', 'The_Slug_Pond'],
  ['a.bmp,', 'a.bmp, ', 'warning space-in-value 39', 'a.bmp,'],
  ['High.map', 'High 2.map', 'error space-in-value 38', undefined],
  [SIZE, 'BlockSize = 40', 'error space-in-value 35', 'BlockSize 40'],
  [SIZE, 'BlockSize 40 units', 'error space-in-value 35', undefined],
  [SIZE, 'BlockSize', 'error missing-value 35', undefined],
  [SIZE, 'BlockSize 40 DigDepth RoughLevel 6', 'error missing-value 35', undefined],
  [SIZE, 'BlockSize 40 // as usual', 'error not-a-comment 35', 'BlockSize 40 ; as usual'],
  [SIZE, 'BlockSize 40 // usual', 'note not-a-comment 35', 'BlockSize 40 ; usual'],
  [SIZE, 'A 1 // x y\nB 2 // x y', 'note not-a-comment 35', 'A 1 ; x y\nB 2 ; x y'],
  ['; Made up for the tests.', '# made up', 'error not-a-comment 1', '; made up'],
  ['Pond {', 'Pond{', 'error glued-brace 33', 'Pond {'],
  ['Pond {', 'Duck Pond {', 'error space-in-name 33', 'Duck_Pond {'],
  ['Pond {', 'Pond // mine\n\t\t{', 'error not-a-comment 33', 'Pond ; mine\n\t\t{'],
  ['Pond {', 'Pond', 'error missing-brace 33', 'Pond {'],
  [SIZE, `${SIZE} {`, 'error stray-brace 35', `${SIZE} `],
  [SIZE, `${SIZE}\n\t\t\t}`, 'error stray-brace 36', SIZE],
  [SIZE, `${SIZE}\n\t\t}`, 'error stray-brace 36', undefined],
  ['\t\t}\n\t\tBat', '\t\t}\n\t\t}\n\t\tBat', 'error stray-brace 26', '\t\t}\n\t\tBat'],
  ['\t\t}\n\t\tBat', '\t\tBat', 'error missing-brace 21', '\t\t}\n\t\tBat'],
  ['\t}\n\tTextures', '\tTextures', 'error missing-brace 3', '\t}\n\tTextures'],
  ['\t}\n}\n', '\t}\n', 'error missing-brace 2', '\t}\n}\n'],
  ['Lego*', 'Lego', 'error unread-block 2', 'Lego*'],
  ['Lego* {', 'Other {\n}\nLego* {', 'warning unread-block 2', undefined],
  [SIZE, `${SIZE}\nblocksize 50`, 'note repeated-key 35', undefined],
])('%j written as %j is one problem: %s', (right, wrong, expected, corrected) => {
  const text = SMALL_CONFIG.replace(right, wrong);
  const problems = check(text);
  expect(brief(problems)).toEqual([expected]);
  expect(fixed(text, problems[0])).toBe(corrected && SMALL_CONFIG.replace(right, corrected));
});

test.each([
  ['several pairs on a line', SMALL_CONFIG.replace(SIZE, 'BlockSize 40  DigDepth 40  Mine Yours')],
  ['pairs after a title', SMALL_CONFIG.replace('The_Pond', 'The_Pond Slug Bat')],
  ['a brace on a line of its own', SMALL_CONFIG.replaceAll(' {', '\n{')],
  ['a value on the next line', SMALL_CONFIG.replace(SIZE, 'BlockSize\n40')],
  ['all on one line', SMALL_CONFIG.replace(/;.*/g, '').replace(/\s+/g, ' ')],
  ['braces inside text', SMALL_CONFIG.replace('The_Pond', 'Pond_{2}')],
  ['a repeat with the same value', SMALL_CONFIG.replace(SIZE, `${SIZE}\n${SIZE}`)],
  ['an override', `${SMALL_CONFIG}LegoRR {\nMain {\nStartLevel Levels::Lake\n}\n}`],
])('%s is no problem', (_name, text) => {
  expect(check(text)).toEqual([]);
});

test('a piece of a config needs no top block, and an object list does', () => {
  expect(check('Bat {\nLevels 1\n}', 'BatStats.cfg')).toEqual([]);
  expect(brief(check('Bat {\ntype Bat\n}', 'a.ol'))).toEqual(['error unread-block 1']);
});

test('prose gives a short list', () => {
  expect(check('some odd words\n'.repeat(500)).length).toBeLessThan(25);
});

test.each([
  ['error utf-16 1', Buffer.from(`\uFEFF${SMALL_CONFIG}`, 'utf16le')],
  ['error utf-16 1', Buffer.from(SMALL_CONFIG, 'utf16le').swap16()],
  ['error byte-order-mark 1', Buffer.from(`\uFEFF${SMALL_CONFIG}`)],
  ['error cr-line-ends 1', Buffer.from(SMALL_CONFIG.replaceAll('\n', '\r'))],
  ['warning cr-line-ends 1', Buffer.from('Lego* {\r}\r')],
  ['warning utf-8 34', Buffer.from(SMALL_CONFIG.replace('The_Pond', 'Étang'))],
])('the saved form gives %s, and converting corrects it', (expected, bytes) => {
  expect(brief(checkBytes(bytes))).toEqual([expected]);
  const converted = asGameText(bytes) as Uint8Array;
  expect(checkBytes(converted)).toEqual([]);
  expect(readConfig('', converted).text).toBe(readConfig('', bytes).text);
});

test.each([
  ['Data/LEGO.CFG', '', 'cfg'],
  ['old.cfg', '; mine\nLego* {\n}', 'cfg'],
  ['pack.wadp/Stats.cfg', 'Bat {\n}', 'cfg'],
  ['autoexec.cfg', 'video {\nwidth 640\n}', 'text'],
  ['a.OL', 'Lego* { }', 'ol'],
  ['a.ae', '\0\0\0\x01', 'binary'],
])('%s is detected', (name, text, id) => {
  expect(formats.of(name, fromBytes(Buffer.from(text))).id).toBe(id);
});

describe.skipIf(!hasCorpus)('real files', () => {
  test('have nothing worse than a few notes', () => {
    const files = realFiles();
    expect(files.length).toBeGreaterThan(70);
    for (const [name, bytes] of files) {
      const problems = checkBytes(bytes, name);
      expect(
        problems.filter(({ severity }) => severity !== 'note'),
        name,
      ).toEqual([]);
      expect(problems.length, name).toBeLessThan(3);
    }
  });

  test('a } lost from the retail config, or doubled, is one error, and its fix gives the same keys again', () => {
    const { text } = readConfig('', retailBytes());
    const tokensOf = (each = '') => each.replace(/;.*/g, '').split(/\s+/).join(' ');
    const braces: number[] = [];
    forEachToken(text, (token, at) => token === '}' && braces.push(at));
    const wrong = [];
    for (const at of braces.filter((_, index) => index % 23 === 0))
      for (const written of ['', '} }']) {
        const damaged = replaceSpan(text, at, at + 1, written);
        const errors = check(damaged).filter(({ severity }) => severity === 'error');
        if (errors.length !== 1 || tokensOf(fixed(damaged, errors[0])) !== tokensOf(text))
          wrong.push(
            `line ${text.slice(0, at).split('\n').length} as "${written}": ${brief(errors).join()} ${Boolean(errors[0]?.fix)}`,
          );
      }
    expect(wrong).toEqual([]);
  });
});
