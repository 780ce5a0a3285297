import * as fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { writeGameBmp } from '../../../../core/games/racers/pictures/game-bmp';
import { packBlock, unpackBlock } from '../../../../core/games/racers/pictures/lz';
import { readPicture } from '../../../../core/games/racers/pictures/read';
import { colourAt, fromIndices } from '../../../../core/pictures/picture';
import { writeTga } from '../../../../core/pictures/tga';
import { writeWindowsBmp } from '../../../../core/pictures/windows-bmp';
import { ignoreRefusal } from '../../../../core/problem';
import { NO_PROGRESS } from '../../../../core/progress';
import { filesOf } from '../../../../core/source/tree-files';
import { joined, u32 } from '../../../support/archives';
import { damaged } from '../../../support/damage';
import { checkFile, convert } from '../../../support/formats';
import { gradient, pictureOf, pngOf } from '../../../support/media';
import { fromHex, toHex, tokenFile } from '../../../support/tokens';

const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const coloursIn = ({ rgba }) => Array.from({ length: rgba.length / 4 }, (_, pixel) => colourAt(rgba, pixel));
const codesOf = (name, bytes) => checkFile(name, fromBytes(bytes), NO_PROGRESS).map(({ code }) => code);

const WRITERS = [
  ['A.BMP', writeGameBmp],
  ['A.BMP', writeWindowsBmp],
  ['A.TGA', writeTga],
];

const arbitraryFile = fc
  .tuple(
    fc.constantFrom(...WRITERS),
    fc.constantFrom(4, 8, 24, 32),
    fc.integer({ min: 1, max: 45 }),
    fc.integer({ min: 1, max: 30 }),
    fc.uint8Array({ minLength: 1 }),
  )
  .map(([[name, write], bits, width, height, noise]) => {
    const at = (x, y) => noise[(x * y + (x >> 2)) % noise.length];
    const palette = Array.from({ length: 2 ** Math.min(bits, 8) }, (_, index) => index * 0x010305);
    const indices = Uint8Array.from({ length: width * height }, (_, pixel) => at(pixel, 1) % palette.length);
    const picture =
      bits <= 8
        ? fromIndices(width, height, palette, indices)
        : pictureOf(width, height, (x, y) => [at(x, y) * 0x010305, bits === 32 ? at(y, x) : 255]);
    return { name, picture, bytes: write(picture, bits) };
  });

test('every form is read back as it was written, and the game accepts it', async () => {
  await fc.assert(
    fc.property(arbitraryFile, ({ name, picture, bytes }) => {
      expect(toHex(readPicture(name, bytes).rgba)).toBe(toHex(picture.rgba));
      expect(codesOf(name, bytes)).toEqual([]);
    }),
  );
});

test('a damaged picture gives pixels or a problem', async () => {
  const files = fc.oneof(
    arbitraryFile.map(({ bytes }) => bytes),
    fc.constant(pngOf(gradient(4))),
  );
  await fc.assert(
    fc.property(fc.constantFrom('A.BMP', 'A.TGA'), damaged(files), (name, bytes) => {
      const picture = ignoreRefusal(() => readPicture(name, bytes));
      expect(picture?.rgba.length).toBe(picture && 4 * picture.width * picture.height);
    }),
    { numRuns: 400 },
  );
});

describe("the game's compression", () => {
  test("gives the specification's examples", () => {
    const text = Buffer.from('ABABABABABAB' + 'C'.repeat(24));
    expect(toHex(packBlock(text))).toBe('41 58 42 08 02 43 00 01 05 00 00');
    const picture = fromIndices(
      8,
      4,
      [RED, BLUE],
      Uint8Array.from({ length: 32 }, (_, at) => (at < 24 ? at % 2 : 1)),
    );
    expect(toHex(writeGameBmp(picture, 4))).toBe(
      '04 01 08 00 04 00 00 00 FF FF 00 00 10 00 09 00 01 B0 07 01 11 0F 01 00 00',
    );
  });

  test.each([
    ['41 80 0F 02', 'refers to before its own start'],
    ['41 80 01 01', 'unpacks to more than its size'],
    ['41 80 00 00', 'unpacks to less than its size'],
    ['41 80 0F 01', 'has no end mark'],
  ])('refuses %s', (hex, why) => {
    expect(unpackBlock(fromHex(hex), new Uint8Array(4))).toBe(why);
  });

  test('shows the rows before a cut, and says where that is', () => {
    const picture = readPicture('A.BMP', writeGameBmp(gradient(), 24).subarray(0, 1500));
    expect(picture.damage).toMatchObject({ code: 'past-end', offset: 1038 });
    expect(picture.rgba.subarray(0, 1280)).toEqual(gradient().rgba.subarray(0, 1280));
  });
});

describe('an ordinary BMP that the game refuses is read, reported and converted', () => {
  function bmp({ header = 40, height = 2, bits, compression = 0, extra = '', palette = [], data }) {
    const info = joined(
      u32(header, 2, height >>> 0, 1 | (bits << 16), compression, 0, 0, 0, palette.length, 0),
      fromHex(extra),
    );
    const head = joined(info, new Uint8Array(Math.max(0, header - info.length)), u32(...palette));
    return joined('BM', u32(0, 0, 14 + head.length), head, fromHex(data));
  }
  const palette = [RED, GREEN, BLUE];

  test.each([
    ['a new header', { header: 124, bits: 24, data: 'FF0000 0000FF 0000 0000FF 00FF00 0000' }],
    ['top first', { height: -2, bits: 24, data: '0000FF 00FF00 0000 FF0000 0000FF 0000' }],
    ['two bits', { bits: 2, palette, data: '80000000 10000000' }],
    ['runs of bytes', { bits: 8, compression: 1, palette, data: '0102 0100 0000 0003 000100 00 0001' }],
    ['runs of nibbles', { bits: 4, compression: 2, palette, data: '0220 0000 0201 0001' }],
    ['5-6-5', { bits: 16, compression: 3, extra: '00F80000 E0070000 1F000000', data: '1F00 00F8 00F8 E007' }],
    ['unused alpha', { header: 108, bits: 32, data: 'FF000000 0000FF00 0000FF00 00FF0000' }],
  ])('%s', (_, fields) => {
    const file = bmp(fields);
    expect(codesOf('A.BMP', file)).toEqual(['picture-refused']);
    expect(codesOf('LegoRR0.wad/A.BMP', file)).toEqual([]);
    const { bytes } = convert('A.BMP', file, { name: 'A.BMP', like: file });
    expect(codesOf('A.BMP', bytes)).toEqual([]);
    expect(readPicture('A.BMP', bytes).rgba).toEqual(
      pictureOf(2, 2, (x, y) => [RED, GREEN, BLUE, RED][2 * y + x]).rgba,
    );
  });
});

test('a TGA shows as the game reads it, and is imported as its header says', () => {
  const topFirst = fromHex('000002 0000000000 00000000 0100 0200 20 28  0000FFFF FF0000FF');
  expect(coloursIn(readPicture('A.TGA', topFirst))).toEqual([BLUE, RED]);
  expect(codesOf('A.TGA', topFirst)).toEqual(['picture-flipped']);
  expect(toHex(convert('a.tga', topFirst, { name: 'A.TGA' }).bytes)).toBe(
    toHex(fromHex('000002 0000000000 00000000 0100 0200 20 08  FF0000FF 0000FFFF')),
  );
  const runs = fromHex('00000A 0000000000 00000000 0300 0100 18 00  81 0000FF 00 00FF00');
  expect([coloursIn(readPicture('A.TGA', runs)), codesOf('A.TGA', runs)]).toEqual([
    [RED, RED, GREEN],
    ['picture-refused'],
  ]);
  expect(codesOf('A.TGA', fromHex('000002 0000000000 00000000 0100 0200 18 00  0000FF FF0000'))).toEqual([
    'picture-refused',
  ]);
});

test.each([
  ['grey of 2 bits', { data: Uint8Array.of(0b0111_0000), depth: 2, channels: 1 }, '55 55 55 FF FF FF FF FF'],
  ['grey with alpha', { data: Uint8Array.of(1, 2, 3, 4), channels: 2 }, '01 01 01 02 03 03 03 04'],
  [
    '16 bits',
    { data: Uint16Array.of(65535, 0, 257, 0, 32896, 0), depth: 16, channels: 3 },
    'FF 00 01 FF 00 80 00 FF',
  ],
  [
    'a palette with alpha',
    {
      data: Uint8Array.of(1, 0),
      channels: 1,
      palette: [
        [1, 2, 3, 0],
        [4, 5, 6, 255],
      ],
    },
    '04 05 06 FF 01 02 03 00',
  ],
])('reads a PNG in %s', (_, fields, expected) => {
  expect(toHex(readPicture('a.png', encode({ width: 2, height: 1, ...fields })).rgba)).toBe(expected);
});

describe('importing over a picture with a palette', () => {
  const like = writeGameBmp(fromIndices(2, 1, [GREEN, RED, BLUE], Uint8Array.of(1, 2)), 8);
  const imported = (picture, target = {}) => {
    const { bytes, notes } = convert('a.png', pngOf(picture), { name: 'ROAD.BMP', like, ...target });
    return {
      ...readPicture('ROAD.BMP', bytes),
      codes: notes.map(({ code }) => code).filter((code) => code !== 'resized'),
    };
  };

  test('keeps its kind, depth and palette if they are sufficient', () => {
    expect(imported(pictureOf(3, 1, () => BLUE))).toMatchObject({
      container: 'bmp-game',
      bitsPerPixel: 8,
      indexed: { palette: [GREEN, RED, BLUE] },
      codes: [],
    });
  });

  test('reduces colours closely, and says so; or keeps them all if asked', () => {
    const { rgba, codes } = imported(gradient());
    expect(codes).toEqual(['colours-reduced']);
    expect(Math.max(...gradient().rgba.map((level, at) => Math.abs(level - rgba[at])))).toBeLessThan(16);
    expect(imported(gradient(), { keepsAll: true })).toMatchObject({
      bitsPerPixel: 24,
      rgba: gradient().rgba,
      codes: [],
    });
  });

  test('gives transparent pixels, and only those, the transparent colour from the texture list', () => {
    const list = tokenFile('k_27 [1] { k_27 "road" { k_2A k_2C 0 0 90 } }');
    const site = { files: filesOf(['A.TDB', 'ROAD.BMP'], () => list), path: 'ROAD.BMP' };
    const picture = pictureOf(32, 32, (x, y) => [
      colourAt(gradient().rgba, 32 * y + x) + 1,
      x === 31 ? 0 : 255,
    ]);
    const isTransparent = coloursIn(imported(picture, { site })).map((colour) => colour === 90);
    expect(isTransparent).toEqual(Array.from({ length: 32 * 32 }, (_, pixel) => pixel % 32 === 31));
  });
});

test('a renamed PNG or JPEG is reported, and a huge size is refused before memory is allocated', () => {
  expect(codesOf('A.BMP', pngOf(gradient(2)))).toEqual(['picture-refused']);
  expect(codesOf('A.BMP', fromHex('FFD8FFE0'))).toEqual(['not-a-picture']);
  expect(codesOf('A.BMP', fromHex('98 00 FFFF FFFF'))).toEqual(['bad-dimensions']);
  expect(codesOf('A.BMP', fromHex('98 00 0010 0010'))).toEqual(['bad-dimensions']);
});
