import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CODE } from '../../../../core/games/racers/tokens/codes';
import { compileTokens, openTokens } from '../../../../core/games/racers/tokens/document';
import { formatFloat } from '../../../../core/games/racers/tokens/notation';
import { readTokens } from '../../../../core/games/racers/tokens/read';
import { parseTokens } from '../../../../core/games/racers/tokens/text/parse';
import { printTokens } from '../../../../core/games/racers/tokens/text/print';
import { Tokens } from '../../../../core/games/racers/tokens/tokens';
import { writeFlat, writeLike } from '../../../../core/games/racers/tokens/write';
import { damaged } from '../../../support/damage';
import { arbitraryTokenFile, fromHex, toHex, tokenFile, tokensOf } from '../../../support/tokens';

const read = (bytes) => readTokens('A.GDB', bytes);
const textOf = (bytes, name = 'A.BIN') => printTokens(name, read(bytes).tokens);
const edited = (hex: string, from: string | RegExp, to: string) =>
  toHex(writeLike(tokensOf(textOf(fromHex(hex)).replace(from, to)), read(fromHex(hex))));

describe('reading and writing', () => {
  test('any packing expands to its flat form, and is written back as it was, also by way of text', async () => {
    await fc.assert(
      fc.property(arbitraryTokenFile, ({ bytes, flat }) => {
        const file = read(bytes);
        expect(file.damage).toBeUndefined();
        expect(writeFlat(file.tokens)).toEqual(flat);
        expect(writeLike(tokensOf(textOf(bytes)), file)).toEqual(bytes);
      }),
    );
  });

  test('after any edit, the file has the same tokens as the text', async () => {
    const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.nat(), fc.nat(6)), { maxLength: 4 });
    await fc.assert(
      fc.property(arbitraryTokenFile, splices, ({ bytes }, edits) => {
        const lines = textOf(bytes).split('\n');
        for (const [at, removed, from, copied] of edits) {
          const start = from % (lines.length + 1);
          lines.splice(at % (lines.length + 1), removed, ...lines.slice(start, start + copied));
        }
        const tokens = tokensOf(lines.join('\n'));
        expect(writeFlat(read(writeLike(tokens, read(bytes))).tokens)).toEqual(writeFlat(tokens));
      }),
      { numRuns: 500 },
    );
  });

  test('a damaged file gives what it can, and saving those tokens gives a valid file', async () => {
    await fc.assert(
      fc.property(damaged(arbitraryTokenFile.map(({ bytes }) => bytes)), (bytes) => {
        const { text, damage } = openTokens('A.RRB', bytes);
        const kept = compileTokens('A.RRB', text, bytes).bytes;
        if (damage) expect(damage.offset).toBeLessThanOrEqual(bytes.length);
        else expect(kept).toEqual(bytes);
        expect(openTokens('A.RRB', kept)).toMatchObject({ text, damage: undefined });
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ['27 01', 'bad-code', 1],
    ['27 03 00 00', 'past-end', 2],
    ['27 02 41', 'endless-text', 2],
    ['27 17', 'empty-slot', 1],
    ['27 13 26 00', 'bad-code', 1],
    ['27 16 27 01 03', 'bad-struct', 1],
    ['27 16 17 00', 'bad-struct', 1],
    ['27 16 17 11', 'bad-struct', 1],
    ['27 16 17 01 15', 'bad-struct', 4],
    ['27 16 17 01 17', 'bad-struct', 4],
    ['27 14 01 00 14', 'bad-run', 1],
    ['27 14 01 00 16', 'bad-run', 1],
  ])('%s is %s', (hex, code, offset) => {
    const { tokens, damage } = read(fromHex(hex));
    expect([tokens.length, damage?.code, damage?.offset]).toEqual([1, code, offset]);
  });

  test('runs that take no bytes cannot expand without bound, nor indent without bound', () => {
    const bomb = fromHex(`16 17 10 ${'05'.repeat(16)} ${'14 FFFF 17'.repeat(100)}`);
    expect(read(bomb).damage.code).toBe('too-many-tokens');
    expect(textOf(bomb).length).toBeLessThan(3_000_000);
    expect(read(fromHex('14 FFFF 06')).tokens.length).toBe(65_535);
  });

  test('what follows a zero is not read, and is kept', () => {
    expect(edited('0C 01 00 AA BB', '1', '2')).toBe('0C 02 00 AA BB');
  });
});

describe('an edit keeps the packing', () => {
  const list = (count: string, body: string) =>
    `16 17 03 0D 0D 0C 27 07 04 ${count} 00 00 00 08 05 ${body} 06`;
  const [FIRST, SECOND] = ['00 00 07 00 C1', 'FE FF 00 01 40'];
  const FILE = list('02', `14 02 00 17 ${FIRST} ${SECOND}`);

  test('of a value that fits its code', () => {
    expect(edited(FILE, '(byte)64', '(byte)65')).toBe(FILE.replace('01 40', '01 41'));
  });

  test('of a run with a record more or less', () => {
    expect(edited(FILE, /\[2\]\n\{/, '[3] { (f16)1 (f16)2 (byte)3')).toBe(
      list('03', `14 03 00 17 00 01 00 02 03 ${FIRST} ${SECOND}`),
    );
    expect(edited(FILE, /\[2\][^]*193/, '[1] {')).toBe(list('01', `14 01 00 17 ${SECOND}`));
  });

  test('around a record that no longer fits', () => {
    expect(edited(FILE, '(byte)193', '193')).toBe(
      list('02', `0D 00 00 0D 07 00 04 C1 00 00 00 14 01 00 17 ${SECOND}`),
    );
  });

  test('between two edits that are far apart', () => {
    const file = '27 05 14 02 00 0C 01 02 06 28 05 14 02 00 0E 03 00 04 00 06 29 05 14 01 00 0C 05 06';
    const text = `k_30 { } ${textOf(fromHex(file)).replace('(byte)1', '(byte)9 '.repeat(1000)).replace('(byte)5', '(byte)5 (byte)6')}`;
    expect(toHex(writeLike(tokensOf(text), read(fromHex(file))))).toBe(
      `30 05 06 27 05 14 E9 03 0C ${'09 '.repeat(1000)}02 06 28 05 14 02 00 0E 03 00 04 00 06 29 05 14 02 00 0C 05 06 06`,
    );
  });

  test('but splits a run that grows past what other tools read', () => {
    const { packs } = read(writeLike(tokensOf('(byte)1 '.repeat(40_000)), read(fromHex('14 01 00 0C 01'))));
    expect(packs.map(({ first, end }) => end - first)).toEqual([32_767, 7233]);
  });
});

test('the landmarks are all tokens but numbers, also after more are added', () => {
  const tokens = tokensOf('k_27 [2] { (float)1 "a" (byte)3 }');
  expect(tokens.landmarks).toEqual([0, 1, 3, 4, 6, 8]);
  tokens.append(tokensOf('4 k_28'));
  expect(tokens.landmarks).toEqual([0, 1, 3, 4, 6, 8, 10]);
});

describe('text', () => {
  function survives(code: number, raws: Iterable<number>) {
    const tokens = new Tokens();
    for (const raw of raws) tokens.push(code, raw);
    const bytes = Buffer.from(writeFlat(tokens));
    const text = textOf(bytes);
    expect(text).not.toMatch(/\de[-+]?\d/);
    return bytes.equals(tokenFile(text));
  }

  test.each(['f8', 'byte', 'f16', 'ushort', 'fix4096', 'fix32', 'fix1', 'fix127'])(
    'keeps every value of (%s)',
    (cast) => {
      expect(survives(CODE[cast], Array(0x10000).keys())).toBe(true);
    },
  );

  test("keeps any float's bits", () => {
    const edges = Array.from({ length: 512 }, (_, top) =>
      [0, 1, 0x400000, 0x7fffff].map((low) => (top << 23) | low),
    );
    const spread = Array.from({ length: 200_000 }, (_, step) => Math.imul(step, 0x9e3779b1));
    expect(survives(CODE.float, [...edges.flat(), ...spread])).toBe(true);
  });

  test.each(['-0', '1', '-120', '100000', '16777216', '0.5', '-0.0001', '0.0000001', '-356.97', '3.1415927'])(
    'prints the float %s with no spare digits',
    (text) => expect(formatFloat(Math.fround(Number(text)))).toBe(text),
  );

  test('keeps every byte of a string, even if the line endings are converted', () => {
    const bytes = Uint8Array.from(
      [2, ...Array(256).keys()].filter(Boolean).concat(0x5c, 0x78, 0x30, 0x44, 0),
    );
    expect(tokenFile(textOf(bytes).replaceAll('\n', '\r\n'))).toEqual(bytes);
  });

  test("follows the LR1 Binary Editor's layout, with the names of keywords", () => {
    const file = tokenFile('k_27 [1] { k_27 "a\\"b" { k_33 (float)0.1 k_99 ["A" 5] (f8)-1 (f16)255.9922 } }');
    expect(textOf(file, 'A.TMB')).toBe(
      'k_27    // surfaces\n[1]\n{\n\tk_27    // surface\n\t"a\\"b"\n\t{\n\t\tk_33    // friction\n\t\t(float)0.1\n' +
        '\t\tk_99\n\t\t["A", 5]\n\t\t(f8)15\n\t\t(f16)-0.0078125\n\t}\n}\n',
    );
  });

  test('recovers every (f16) from the seven digits that the LR1 Binary Editor prints', () => {
    const values = Array.from({ length: 0x10000 }, (_, raw) => `(f16)${Number((raw / 256).toPrecision(7))}`);
    const tokens = tokensOf(values.join('\n'));
    expect(values.filter((_, raw) => (tokens.raw(raw) & 0xffff) !== raw)).toEqual([]);
  });

  test.each([
    ['\u00A0\u00A0k_2c\u00A0\u200B12', 'k_2C 12'],
    ['“it’s”', '"it\\\'s"'],
    ['(f8)(f8)1', '(f8)1'],
    ['(float)1e-3', '(float)0.001'],
    ['(float).5 (FLOAT) 1.5 (float)5.', '(float)0.5 (float)1.5 (float)5'],
    ['(float)−2 –3 +4 (int)5', '(float)-2 -3 4 5'],
    ['[1,5] (float)1.5,2 (float)1, 5', '[1 5] (float)1.5 2 (float)1 5'],
    ['k_27[1]{"a//b"}// c\r12', 'k_27 [ 1 ] { "a//b" } 12'],
    ['"a\\nb"', '"a\\\\nb"'],
    ['"a\\\rb\\\n"', '(escaped)"a\\x0Db\\x0A"'],
  ])('understands %j', (pasted, plain) => {
    expect(toHex(tokenFile(pasted))).toBe(toHex(tokenFile(plain)));
  });

  test.each([
    ['...', 'omitted-lines'],
    ['…', 'omitted-lines'],
    ['(float)1,5', 'decimal-comma', '(float)1.5'],
    ['(f16)-0,25', 'decimal-comma', '(f16)-0.25'],
    ['(float)1.234,5', 'decimal-comma', '(float)1234.5'],
    ['1.5', 'bare-fraction', '(float)1.5'],
    ['(flaot)2', 'unknown-cast', '(float)2'],
    ['(f8)(f16)1', 'two-casts'],
    ['(byte)256', 'out-of-range'],
    ['(f8)16', 'out-of-range'],
    ['2147483648', 'out-of-range'],
    ['(float)1e39', 'out-of-range'],
    ['(byte)1.5', 'not-whole'],
    ['(float)', 'bad-number'],
    ['(float)1.2.3', 'bad-number'],
    ['k_05', 'bad-keyword'],
    ['"open', 'open-string'],
    ['"€"', 'bad-character'],
    ["'a'", 'bad-quotes'],
    ['/*', 'bad-comment'],
    ['speed', 'unknown-word'],
  ])('reports the error in %s', (typed, code, replacement?) => {
    const { errors } = parseTokens('a.txt', `k_27\r\n  ${typed}\r\n12`);
    expect(errors.map((each) => [each.code, each.line, each.column, each.fix?.insert])).toEqual([
      [code, 2, 3, replacement],
    ]);
  });

  test('of any kind gives tokens or errors, and never throws', async () => {
    const piece = fc.constantFrom(
      ...'{}[](),"\\/ \n.-5',
      'k_',
      '2C',
      'float',
      'f8',
      'escaped',
      '(comma)',
      '“',
      '\0',
      '\uD800',
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const { bytes, report } = compileTokens('A.RAB', pieces.join(''), new Uint8Array());
        expect(bytes === undefined).toBe(report.isDraft);
        if (bytes) expect(read(bytes).damage).toBeUndefined();
      }),
      { numRuns: 1000 },
    );
  });
});
