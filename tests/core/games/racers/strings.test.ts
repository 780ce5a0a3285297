import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { translationsOf } from '../../../../core/games/racers/strings/languages';
import { readSrf, writeSrf } from '../../../../core/games/racers/strings/srf';
import { ignoreRefusal } from '../../../../core/problem';
import { filesOf } from '../../../../core/source/tree-files';
import { damaged } from '../../../support/damage';
import { convert } from '../../../support/formats';
import { fromHex, toHex } from '../../../support/tokens';

const piece = fc.constantFrom(...'A é€,;"\'=-+@\t\n|17/. ', 'TRUE', 'index');
const tables = fc.array(fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join('')));

const imported = (name: string, content: string | Uint8Array) =>
  readSrf('A.SRF', convert(name, Buffer.from(content), { name: 'A.SRF' }).bytes).strings;

test("writes the specification's example", () => {
  expect(toHex(writeSrf('A.SRF', ['GO', '']))).toBe('02 00 04 00 00 00 03 00 47 00 4F 00 00 00 00 00');
});

test('any table comes back from JSON and from CSV', async () => {
  await fc.assert(
    fc.property(tables, fc.constantFrom('a.json', 'a.csv'), (strings, name) => {
      expect(imported(name, convert('A.SRF', writeSrf('A.SRF', strings), { name }).bytes)).toEqual(strings);
    }),
    { numRuns: 500 },
  );
});

test('an unedited table keeps its shared text', () => {
  const shared = fromHex('0200 0300 0100 0000 4700 4F00 0000');
  expect(writeSrf('A.SRF', ['O', 'GO'], shared)).toBe(shared);
});

test('cells that a spreadsheet would run or rewrite are kept as text', () => {
  const { bytes } = convert('A.SRF', writeSrf('A.SRF', ['=1+1', '007', '1/2', '1ST', "'TIS", 'MAY 5']), {
    name: 'a.csv',
  });
  expect(Buffer.from(bytes).toString()).toBe(
    "\uFEFFindex,text\r\n0,'=1+1\r\n1,'007\r\n2,'1/2\r\n3,1ST\r\n4,'TIS\r\n5,'MAY 5\r\n",
  );
});

test.each([
  ['semicolons, sorted, with a title', 'sep=;\nMy table;\n\nText;Index;\n"€,\r\nÉ";1;\n;;\nGO;0;'],
  ['the Windows code page', Buffer.from('index,text\r\n0,GO\r\n1,"\x80,\n\xC9"', 'latin1')],
  ['UTF-16 with tabs', Buffer.from('\uFEFFindex\tFrench\r\n0\tGO\r\n1.0\t"€,\nÉ"\r\n', 'utf16le')],
])('reads CSV in %s', (_, content) => {
  expect(imported('a.csv', content)).toEqual(['GO', '€,\nÉ']);
});

test.each([
  ['a.csv', 'GO\nSTOP', /a.csv:1:1: .*Start the file with the row index,text/],
  ['a.csv', 'index,text\n0,A\n2,B', /No row has index 1/],
  ['a.csv', 'index,text\n0,"A\nB"\n0,C', /a.csv:4:1: .*comes twice/],
  ['a.csv', 'index,text\n0,YES, SIR', /a.csv:2:1: .*more cells/],
  ['a.csv', 'index,text\n0,"OPEN\n1,B', /a.csv:2:1: .*quote/],
  ['a.json', '["A",\n"B" "C"]', /a.json:2:5: .*not JSON/],
  ['a.json', '["A", 5]', /String 1 is not in quotes/],
  ['a.json', '["😀"]', /String 0 has 😀/],
  ['a.json', JSON.stringify(['x'.repeat(65_535)]), /holds 65,535 characters/],
])('refuses %s, case %#', (name, content, message) => {
  expect(() => imported(name, content)).toThrow(message);
});

test.each([
  ['a.csv', 'A.SRF', 'index,text\r\n0,GO\r\n1,\xCD\xEE\xE2\xE0\xFF \xE3\xEE', 3, '"Íîâàÿ"'],
  ['a.json', 'A.SRF', '["GO",\n"LE C\x8CUR"]', 2, '"CŒUR"'],
  ['a.txt', 'A.BIN', 'k_27 "caf\xE9"', 1, '"café"'],
])(
  '%s in a code page gets a warning that shows a word as it was read',
  (name, target, content, line, word) => {
    const warnings = (bytes: Uint8Array) =>
      convert(name, bytes, { name: target }).notes.filter(({ code }) => code === 'code-page');
    expect(warnings(Buffer.from(content, 'latin1'))).toMatchObject([
      { severity: 'warning', file: name, line, message: expect.stringMatching(`not UTF-8.*1252.*${word}`) },
    ]);
    expect(warnings(Buffer.from(content))).toEqual([]);
    expect(warnings(Buffer.from(`\uFEFF${content}`, 'utf16le'))).toEqual([]);
  },
);

test('a table may be full to the last unit', () => {
  expect(imported('a.json', JSON.stringify(['x'.repeat(65_534)]))[0]).toHaveLength(65_534);
});

test('a damaged table gives the strings before the damage', async () => {
  expect(readSrf('A.SRF', fromHex('0200 0200 0000 0200 4100 0000'))).toMatchObject({
    strings: ['A'],
    damage: { offset: 6 },
  });
  await fc.assert(
    fc.property(damaged(tables.map((strings) => writeSrf('A.SRF', strings))), (bytes) => {
      expect(ignoreRefusal(() => readSrf('A.SRF', bytes))?.strings.join('') ?? '').not.toContain('\0');
    }),
  );
});

test('other languages are found by folder, and by name', () => {
  const files = filesOf([
    'ENGLISH',
    'ENGLISH/GAME.SRF',
    'norwegi',
    'norwegi/game.srf',
    'FRENCH',
    'C',
    'C/DUTCH.SRF',
    'C/ENGLISH.SRF',
  ]);
  const titles = (path) => translationsOf(files, path).map(({ title }) => title);
  expect([titles('ENGLISH/GAME.SRF'), titles('C/DUTCH.SRF'), titles('C/NAMES.SRF')]).toEqual([
    ['English', 'Norwegian'],
    ['Dutch', 'English'],
    ['Text'],
  ]);
});

test('characters that a font is unlikely to have are reported, and combining accents are composed', () => {
  const { bytes, notes } = convert('a.csv', Buffer.from('index,text\n0,E\u0301\n1,IT’S'), { name: 'A.SRF' });
  expect(readSrf('A.SRF', bytes).strings).toEqual(['É', 'IT’S']);
  expect(notes).toMatchObject([
    { code: 'unusual-character', message: expect.stringContaining('String 1 has "’"') },
  ]);
});

test('an unused column is reported, so that a translation is not silently lost', () => {
  const { notes } = convert('a.csv', Buffer.from('index,text,Deutsch\n0,GO,LOS\n'), { name: 'A.SRF' });
  expect(notes).toMatchObject([
    { code: 'unused-column', line: 1, message: 'The column "Deutsch" was not used.' },
  ]);
});
