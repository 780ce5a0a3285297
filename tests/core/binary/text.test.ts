import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  changedSpan,
  decodeText,
  encodeText,
  looksLikeText,
  rewriteText,
  textIn,
  unstorableCharacter,
  defaultLineEnd,
  withText,
} from '../../../core/text/text';
import { bytesOf, joined } from '../../support/archives';
import { textOf } from '../archive/workbench';

const textFrom = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 20, size: 'max' });
const edited = (before: string, text: string) =>
  textOf(encodeText(withText(decodeText(bytesOf(before)), text)));

const ENCODERS = {
  'utf-8': (text: string) => joined(Buffer.from(text)),
  'utf-16le': (text: string) => joined(Buffer.from(text, 'utf16le')),
  'utf-16be': (text: string) => joined(Buffer.from(text, 'utf16le').swap16()),
};

describe('decoding text', () => {
  it('loses nothing of any bytes', async () => {
    const awkward = textFrom(
      '\r',
      '\n',
      '\0',
      'a',
      'a\0',
      '\0a',
      '\xff\xfe',
      '\xfe\xff',
      '\xef\xbb\xbf',
      '\xc3\xa9',
      '\xd8',
      '\x91',
    );
    await fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), awkward.map(bytesOf)), (bytes) => {
        const file = decodeText(bytes);
        expect(encodeText(file)).toEqual(bytes);
        expect(textIn(bytes, file.encoding)).toBe(file.text);
      }),
      { numRuns: 2000 },
    );
  });

  it('gives back 8-bit text that looks like UTF-8, if told its encoding', () => {
    expect(textIn(bytesOf('caf\xc3\xa9\r\n'), 'latin-1')).toBe('cafÃ©\n');
  });

  it('loses nothing of any byte value, or of broken Unicode after any BOM', async () => {
    const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const start = fc.constantFrom('', '\xef\xbb\xbf', '\xff\xfe', '\xfe\xff', 't\0e\0x\0t\0', '\0t\0e\0x\0t');
    const surrogates = ['\x3d\xd8', '\0\xde', '\xd8\x3d', '\xde\0', '\xed\xa0\x80'];
    const marks = ['\xef\xbb\xbf', '\xff\xfe', '\xfe\xff', '\xef\xbf\xbd'];
    const badUtf8 = ['\xc0\x80', '\xe2\x82', '\xf4\x90\x80\x80'];
    const piece = fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...surrogates, ...marks, ...badUtf8, 'a', '\r\0\n\0') },
      { weight: 1, arbitrary: fc.constant(textOf(everyByte)) },
    );
    // The library decodes long texts in another way than short ones.
    const times = fc.constantFrom(1, 1, 40);
    await fc.assert(
      fc.property(start, fc.array(piece, { maxLength: 4 }), times, (head, pieces, count) => {
        const raw = head + pieces.join('').repeat(count);
        expect(textOf(encodeText(decodeText(bytesOf(raw))))).toBe(raw);
      }),
      { numRuns: 3000 },
    );
  });

  it.each([
    ['', 'ascii', false, ''],
    ['a\r\nb\rc\n', 'ascii', false, 'a\nb\nc\n'],
    ['caf\x91', 'latin-1', false, 'caf‘'],
    ['\x80\x81\x8d\x8f\x90\x9d', 'latin-1', false, '€\x81\x8d\x8f\x90\x9d'],
    ['\xff\xfea', 'latin-1', false, 'ÿþa'],
    ['\xff\xfe\0\xd8', 'latin-1', false, 'ÿþ\0Ø'],
    ['caf\xc3\xa9', 'utf-8', false, 'café'],
    ['\xef\xbb\xbfa', 'utf-8', true, 'a'],
    ['\xff\xfea\0', 'utf-16le', true, 'a'],
    ['\xfe\xff\0a', 'utf-16be', true, 'a'],
    ['t\0e\0x\0t\0', 'utf-16le', false, 'text'],
    ['\0t\0e\0x\0t', 'utf-16be', false, 'text'],
  ])('takes %j for %s', (raw, encoding, bom, text) => {
    expect(decodeText(bytesOf(raw))).toMatchObject({ encoding, bom, text });
  });

  it.each([
    ['', true],
    ['tab\tand end of file\x1a', true],
    ['\xff\xfea\0b\0', true],
    ['a\0b', false],
    ['\x01\x02\x03', false],
  ])('judges whether %j is text', (raw, verdict) => {
    expect(looksLikeText(bytesOf(raw))).toBe(verdict);
  });
});

describe('editing text', () => {
  it.each(Object.entries(ENCODERS))('keeps %s, its BOM and its line ends', (_encoding, encode) => {
    const file = withText(decodeText(encode('\ufeffone\r\ntwo')), 'one\né😀\ntwo');
    expect(encodeText(file)).toEqual(encode('\ufeffone\r\né😀\r\ntwo'));
  });

  it.each([
    ['lets ASCII grow into Latin-1', 'cafe', 'café', 'caf\xe9'],
    ['stores typed characters as Windows-1252', 'caf\xe9', 'café It’s €', 'caf\xe9 It\x92s \x80'],
    ['gives a first line end CRLF', 'a', 'a\nb', 'a\r\nb'],
    ['gives a new line the default end', 'a\nb\nc\r\n', 'a\nb\nc\nd\n', 'a\nb\nc\r\nd\n'],
    ['keeps the end of a changed line', 'a\nb\r\nc\n', 'a\nB\nc\n', 'a\nB\r\nc\n'],
    ['removes the end of a removed line', 'a\nb\r\nc\r', 'a\nc\n', 'a\nc\r'],
    ['keeps the ends between two edits', 'a\nb\r\nc\nd', 'new\na\nb\nc\nD', 'new\na\nb\r\nc\nD'],
    ['moves the end with a moved line', 'a\r\nb\nc\n', 'b\nc\na\n', 'b\nc\na\r\n'],
    ['takes pasted line ends for new lines', 'a\n', 'a\nb\r\nc', 'a\nb\nc'],
  ])('%s', (_behaviour, before, text, after) => {
    expect(edited(before, text)).toBe(after);
  });

  it('reads back as it was typed, however the line ends are mixed', async () => {
    await fc.assert(
      fc.property(textFrom('a', 'b', '\r', '\n', '\r\n'), textFrom('a', 'b', '\n'), (before, text) => {
        expect(decodeText(bytesOf(edited(before, text))).text).toBe(text);
      }),
      { numRuns: 1000 },
    );
  });

  it('prefers CRLF when line ends are tied', () => {
    expect(defaultLineEnd(decodeText(bytesOf('a\nb\r\n')))).toBe('\r\n');
  });

  it.each([
    ['é€Ω', 'ascii', 'Ω'],
    ['It’s €5?\x81', 'latin-1', undefined],
    ['a\x80', 'latin-1', '\x80'],
    ['é😀', 'latin-1', '😀'],
    ['é😀', 'utf-8', undefined],
    ['a\ud83d', 'utf-16le', '\ud83d'],
  ])('finds what of %j cannot be stored in %s', (text, encoding, character) => {
    expect(unstorableCharacter(text, encoding)).toBe(character);
  });
});

describe('the changed span', () => {
  it('leaves out what both texts start and end with', () => {
    expect(changedSpan('one two three', 'one 2 three')).toEqual({ from: 4, to: 7, insert: '2' });
  });

  it.each([0, 63, 64, 4095, 4096, 5000])('is found at %i in a long text', (at) => {
    const before = 'a'.repeat(9000);
    const after = `${before.slice(0, at)}b${before.slice(at + 1)}`;
    expect(changedSpan(before, after)).toEqual({ from: at, to: at + 1, insert: 'b' });
  });

  it('turns one text into the other, without cutting a character in two', async () => {
    const texts = textFrom('a', '\u{1F600}', '\u{1F601}', '\u{1FA00}');
    await fc.assert(
      fc.property(texts, texts, (before, after) => {
        const { from, to, insert } = changedSpan(before, after);
        const parts = [before.slice(0, from), insert, before.slice(to)];
        expect(parts.map((part) => part.toWellFormed()).join('')).toBe(after);
      }),
    );
  });
});

it('rewriting only the changed part gives the bytes that encoding all of it does', async () => {
  const around = fc.constantFrom('', 'a line\r\n'.repeat(700));
  const old = fc.tuple(
    around,
    textFrom('a', 'b', '\xe9', '\x91', '\r\n', '\n'),
    fc.constantFrom('', '', '\r'),
    around,
  );
  await fc.assert(
    fc.property(
      old,
      fc.nat(20),
      fc.nat(2),
      textFrom('a', 'a', 'a', 'a', '€', '\n').map((text) => text.slice(0, 2)),
      (parts, offset, length, typed) => {
        const bytes = bytesOf(parts.join(''));
        const file = decodeText(bytes);
        const from = parts[0].replaceAll('\r', '').length + offset;
        const text = file.text.slice(0, from) + typed + file.text.slice(from + length);
        const rewritten = rewriteText(file, bytes, text);
        expect(rewritten.file.text).toBe(text);
        expect(textOf(rewritten.bytes)).toBe(textOf(encodeText(rewritten.file)));
        expect(rewritten.file.lineEnds.toSorted()).toEqual(withText(file, text).lineEnds.toSorted());
      },
    ),
  );
});
