import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../core/binary/byte-source';
import { parseBytes, spliceBytes } from '../../core/binary/hex-view';
import { textFormat } from '../../core/formats/text-format';
import { fileFilter } from '../../core/globs';
import { replaceInFile } from '../../core/edits/replace-text';
import { Query } from '../../core/text/search';

const marked = (text: string, typed: string, options = {}, isNumeric = false) =>
  new Query(typed, options)
    .inText('a', text, isNumeric)
    .map(({ line, text, span }) => `${line}:${text.slice(...span)}`);

function replaced(bytes: Uint8Array, typed: string, replacement: string, options = {}) {
  const query = new Query(typed, { ...options, keepsSpaces: true });
  return replaceInFile({ path: 'a.txt', format: textFormat, source: fromBytes(bytes) }, query, replacement);
}

const replacedText = (text: string, ...rest: [string, string, object?]) =>
  Buffer.from(replaced(Buffer.from(text), ...rest).bytes).toString();

describe('a query', () => {
  const TEXT = '  Bat bats\ncombat\nBAT_2 éBat\n\nspeed 12.5 112 0.12 12\n12';

  test.each([
    ['bat', {}, ['1:Bat', '2:bat', '3:BAT']],
    ['bat', { matchesCase: true }, ['1:bat', '2:bat']],
    ['bat', { isWholeWord: true }, ['1:Bat']],
    ['b.t', {}, []],
    ['^b.t', { isRegex: true }, ['3:BAT']],
    ['t$', { isRegex: true }, ['2:t', '3:t']],
    ['bats\\s+combat', { isRegex: true }, []],
    ['bats|com', { isRegex: true, isWholeWord: true }, ['1:bats']],
    ['^$', { isRegex: true }, ['4:']],
    ['\\:|\\d+\\.\\d', { isRegex: true }, ['5:12.5']],
  ])('%s with %o', (typed, options, expected) => expect(marked(TEXT, typed, options)).toEqual(expected));

  test('for a whole number skips parts of other numbers', () => {
    const [first] = new Query('12', { isWholeWord: true }).inText('a', TEXT, false);
    expect(first).toMatchObject({ line: 5, column: 21 });
  });

  test('splits a text round its first match', () => {
    expect(new Query('bat').split('a Bat, a bat')).toEqual(['a ', 'Bat', ', a bat']);
    expect(new Query('owl').split('a bat')).toEqual(['a bat', '', '']);
  });

  test('that is no regular expression says why', () => {
    expect(() => new Query('(a', { isRegex: true })).toThrow(
      '(a is not a regular expression: unterminated group.',
    );
  });

  test('finds the same lines as plain text and as its escaped regular expression', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab.\n ') });
    const typed = fc.string({ unit: fc.constantFrom(...'aB.'), minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(text, typed, (text, typed) => {
        const lines = text
          .split('\n')
          .flatMap((line, index) =>
            line.includes(typed.toLowerCase()) ? `${index + 1}:${typed.toLowerCase()}` : [],
          );
        expect(marked(text, typed)).toEqual(lines);
        expect(marked(text, typed.replaceAll('.', '\\.'), { isRegex: true })).toEqual(lines);
      }),
    );
  });
});

describe('replacing', () => {
  test('fills in groups only after a regular expression', () => {
    expect(replacedText('a=1 b=2', '(\\w)=(\\d)', '$2\\t$1 $0 $$ $7', { isRegex: true })).toBe(
      '1\ta a=1 $ $7 2\tb b=2 $ $7',
    );
    expect(replacedText('a', 'a', '$&\\n')).toBe('$&\\n');
  });

  test('counts spaces, and adds no line at the end', () => {
    expect(replacedText('bat bats', 'bat ', 'cat ')).toBe('cat bats');
    expect(replacedText('a\r\n\r\nb\r\n', '^', ';', { isRegex: true })).toBe(';a\r\n;\r\n;b\r\n');
  });

  test('gives each changed line, and nothing if the text stays the same', () => {
    const bytes = Buffer.from('x\n  a Bat, a bat');
    expect(replaced(bytes, 'bat', 'bat')).toMatchObject({
      count: 1,
      lines: [
        {
          line: 2,
          before: { text: 'a Bat, a bat', span: [2, 5] },
          after: { text: 'a bat, a bat', span: [2, 5] },
        },
      ],
    });
    expect(replaced(bytes, 'x', 'x')).toBeUndefined();
  });

  test('refuses a character that 8-bit text cannot hold, and runaway growth', () => {
    expect(() => replaced(Buffer.from('é a', 'latin1'), 'a', 'Ж')).toThrow('cannot hold "Ж"');
    expect(() => replaced(Buffer.alloc(10_000, 'a'), 'a', 'b'.repeat(1000))).toThrow('would grow');
  });

  test('keeps the encoding, the byte order mark and the end of every line', () => {
    const line = fc.tuple(
      fc.string({ unit: fc.constantFrom(...'abé '), minLength: 1 }),
      fc.constantFrom('\n', '\r\n', '\r'),
    );
    const form = fc.constantFrom(['latin1', ''], ['utf8', ''], ['utf8', '\uFEFF'], ['utf16le', '\uFEFF']);
    fc.assert(
      fc.property(fc.array(line), form, (lines, [encoding, bom]) => {
        const text = `${bom}${lines.flat().join('')}a`;
        const { bytes } = replaced(Buffer.from(text, encoding), 'a', 'xy');
        expect(Buffer.from(bytes)).toEqual(Buffer.from(text.replaceAll('a', 'xy'), encoding));
      }),
    );
  });
});

test.each([
  ['', 'abcd'],
  ['*.CFG', 'a'],
  ['.cfg', 'a'],
  ['*.cfg;*.txt', 'ab'],
  ['*.cfg *.txt', 'ab'],
  ['*.{cfg,txt}', 'ab'],
  ['levels', 'bc'],
  ['Levels\\My Cave\\', 'bc'],
  ['Levels, ! *.txt', 'c'],
  ['!Data,,!', 'd'],
  ['GAMEDATA/*.BMP', 'd'],
])('the file filter "%s"', (typed, expected) => {
  const paths = {
    a: 'Data/Lego.cfg',
    b: 'Data/Levels/My Cave/a.txt',
    c: 'Data/Levels/My Cave/a.nrn',
    d: 'LEGO.JAM/GAMEDATA/A.BMP',
  };
  expect(
    Object.keys(paths)
      .filter((key) => fileFilter(typed)(paths[key]))
      .join(''),
  ).toBe(expected);
});

describe('bytes in the hex view', () => {
  test.each(['4C 52 0a', '4c520A', '0x4C, 0x52, 0xA', '\\x4C\\x52\\x0a', '{ 4C-52-0A }\r\n'])(
    'are read from %j',
    (typed) => expect([...parseBytes(typed)]).toEqual([0x4c, 0x52, 0x0a]),
  );

  test.each(['', '4C5', 'LR'])('are not read from %j', (typed) => expect(parseBytes(typed)).toBeUndefined());

  test('are spliced like an array', () => {
    fc.assert(
      fc.property(fc.uint8Array(), fc.nat(), fc.nat(20), fc.uint8Array(), (bytes, at, count, inserted) => {
        const start = at % (bytes.length + 1);
        expect([...spliceBytes(bytes, start, count, inserted)]).toEqual(
          [...bytes].toSpliced(start, count, ...inserted),
        );
      }),
    );
  });
});
