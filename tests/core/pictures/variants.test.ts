import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDds } from '../../../core/pictures/dds';
import { readPng } from '../../../core/pictures/png';
import { readTga } from '../../../core/pictures/tga';
import { readWindowsBmp } from '../../../core/pictures/windows-bmp';
import { joined, u32 } from '../../support/archives';
import { convert } from '../../support/formats';
import { bmpOf, ddsOf, pngFileOf, TGA_FOOTER, tgaOf } from '../../support/picture-builders';
import { fromHex } from '../../support/tokens';

/** As RRGGBBAA for each pixel. */
const pixelsOf = ({ rgba }) => Buffer.from(rgba).toString('hex').toUpperCase().match(/.{8}/g).join(' ');

describe('a PNG', () => {
  const KINDS = [
    { colourType: 0, channels: 1, depths: [1, 2, 4, 8, 16] },
    { colourType: 2, channels: 3, depths: [8, 16] },
    { colourType: 3, channels: 1, depths: [1, 2, 4, 8] },
    { colourType: 4, channels: 2, depths: [8, 16] },
    { colourType: 6, channels: 4, depths: [8, 16] },
  ].flatMap(({ depths, ...kind }) => depths.map((depth) => ({ ...kind, depth })));

  test.each(KINDS)(
    'of colour type $colourType and depth $depth is read',
    async ({ colourType, channels, depth }) => {
      const highest = 2 ** depth - 1;
      const listOf = (item, length: number) => fc.array(item, { minLength: length, maxLength: length });
      const side = fc.integer({ min: 1, max: 11 });
      const pictures = fc
        .tuple(side, side)
        .chain(([width, height]) => listOf(listOf(listOf(fc.nat(highest), channels), width), height));
      const entry = (index: number) => [index, 255 - index, 7];

      await fc.assert(
        fc.property(pictures, fc.boolean(), fc.boolean(), (pixels: number[][][], isInterlaced, hasKey) => {
          const key = pixels[0][0];
          const chunks: Record<string, Uint8Array> = {};
          if (colourType === 3)
            chunks.PLTE = Uint8Array.from(
              { length: 3 * 2 ** depth },
              (_, at) => entry(Math.floor(at / 3))[at % 3],
            );
          if (hasKey && colourType < 4)
            chunks.tRNS = Uint8Array.from(
              colourType === 3 ? [99] : key.flatMap((level) => [level >> 8, level]),
            );
          const expected = pixels.flat().flatMap((samples) => {
            if (colourType === 3) return [...entry(samples[0]), hasKey && samples[0] === 0 ? 99 : 255];
            const levels = samples.map((sample) => Math.round((255 * sample) / highest));
            const alpha = colourType >= 4 ? levels.pop() : hasKey && samples.join() === key.join() ? 0 : 255;
            return [...(levels.length === 1 ? Array(3).fill(levels[0]) : levels), alpha];
          });
          const { rgba } = readPng('a.png', pngFileOf({ pixels, colourType, depth, isInterlaced, chunks }));
          expect([...rgba]).toEqual(expected);
        }),
        { numRuns: 25 },
      );
    },
  );

  test.each([
    ['has too few rows in valid chunks', { missing: 1 }, /does not unpack to a picture of the size/],
    ['lacks its palette', { colourType: 3 }, /lacks its palette/],
    ['has a depth that its type cannot', { depth: 3 }, /colour type 0 at 3 bits/],
  ])('that %s is refused', (_, fields, message) => {
    expect(() =>
      readPng('a.png', pngFileOf({ pixels: [[[1]]], colourType: 0, depth: 8, ...fields })),
    ).toThrow(message);
  });
});

describe('a TGA', () => {
  const map = { length: 2, bits: 24 };
  test.each([
    ['grey', { type: 3, bits: 8 }, '10 20', '101010FF 202020FF'],
    ['black and white', { type: 3, bits: 1 }, '40', '000000FF FFFFFFFF'],
    ['grey with alpha', { type: 3, bits: 16, descriptor: 8 }, '1080 2000', '10101080 20202000'],
    ['runs of grey with alpha', { type: 11, bits: 16, descriptor: 8 }, '81 1080', '10101080 10101080'],
    ['15 bits', { bits: 15, descriptor: 1 }, '007C 1F80', 'FF0000FF 0000FFFF'],
    ['16 bits with alpha', { bits: 16, descriptor: 1 }, '007C 1F80', 'FF000000 0000FFFF'],
    ['32 bits with no alpha', { bits: 32 }, '01020300 04050600', '030201FF 060504FF'],
    ['32 bits, all transparent', { bits: 32, descriptor: 8 }, '01020300 04050600', '03020100 06050400'],
    ['rows from the right', { bits: 24, descriptor: 0x10 }, '010203 040506', '060504FF 030201FF'],
    [
      'rows from the top',
      { width: 1, height: 2, bits: 24, descriptor: 0x20 },
      '010203 040506',
      '030201FF 060504FF',
    ],
    ['a run across rows', { type: 10, width: 1, height: 2, bits: 24 }, '81 010203', '030201FF 030201FF'],
    [
      'a map that starts at 5',
      { type: 1, bits: 8, map: { ...map, first: 5 } },
      '010203 040506 06 05',
      '060504FF 030201FF',
    ],
    [
      'a map with alpha',
      { type: 1, bits: 8, map: { ...map, bits: 32 } },
      '01020380 040506FF 01 00',
      '060504FF 03020180',
    ],
    [
      'wide indices',
      { type: 1, bits: 16, map: { ...map, first: 256 } },
      '010203 040506 0101 0001',
      '060504FF 030201FF',
    ],
    ['a map that it does not use', { bits: 24, map }, 'AAAAAA BBBBBB 010203 040506', '030201FF 060504FF'],
  ])('in %s is read', (_, fields, data, expected) => {
    expect(pixelsOf(readTga('a.tga', tgaOf({ width: 2, ...fields, data: fromHex(data) })))).toBe(expected);
  });

  test('has the same pixels whatever version 2 adds, even where that is as long as padding would be', async () => {
    const side = fc.integer({ min: 1, max: 31 });
    await fc.assert(
      fc.property(side, side, fc.nat(30), (width, height, areaSize) => {
        const data = Uint8Array.from({ length: 3 * width * height }, (_, at) => at);
        const plain = tgaOf({ width, height, bits: 24, data });
        const footer = joined(u32(0, areaSize && plain.length), TGA_FOOTER.subarray(8));
        expect(readTga('a.tga', joined(plain, new Uint8Array(areaSize), footer))).toEqual(
          readTga('a.tga', plain),
        );
      }),
      {
        examples: [
          [30, 13, 0],
          [30, 13, 26],
          [30, 15, 4],
        ],
      },
    );
  });

  test('that is exported the way up that LEGO Racers shows it says so', () => {
    const file = tgaOf({
      width: 1,
      height: 2,
      bits: 32,
      descriptor: 0x28,
      data: fromHex('010203FF 040506FF'),
    });
    const exported = (name: string) => {
      const { bytes, notes } = convert(name, file, { name: 'a.png' });
      return [pixelsOf(readPng('a.png', bytes)), notes.map(({ code }) => code)];
    };
    expect(exported('A.TGA')).toEqual(['060504FF 030201FF', ['picture-flipped']]);
    expect(exported('client.zip/a.tga')).toEqual(['030201FF 060504FF', []]);
  });
});

test.each([
  [
    'the core header',
    { header: 12, bits: 1, extra: fromHex('010203 040506') },
    '40000000',
    '030201FF 060504FF',
  ],
  ["OS/2's short header", { header: 16, bits: 24 }, '010203 040506 0000', '030201FF 060504FF'],
  ['32 bits with no alpha', { bits: 32 }, '01020300 04050600', '030201FF 060504FF'],
  [
    'masks with alpha',
    { header: 124, bits: 16, compression: 3, extra: u32(0xf00, 0xf0, 0xf, 0xf000) },
    '2381 F00F',
    '11223388 FFFF0000',
  ],
  [
    'runs that skip a pixel',
    { bits: 8, compression: 1, extra: u32(1, 2) },
    '00020100 0101 0001',
    '000001FF 000002FF',
  ],
])('a BMP with %s is read', (_, fields, data, expected) => {
  expect(pixelsOf(readWindowsBmp('a.bmp', bmpOf({ ...fields, data: fromHex(data) })))).toBe(expected);
});

describe('a DDS', () => {
  const [RED_BLUE, BLUE_RED] = ['00F8 1F00', '1F00 00F8'];
  const argb = [0xff0000, 0xff00, 0xff, 0xff000000];
  test.each([
    ['ARGB', { flags: 0x41, bits: 32, masks: argb }, '01020380 04050600', '03020180 06050400'],
    ['XRGB', { flags: 0x40, bits: 32, masks: argb }, '01020380 04050600', '030201FF 060504FF'],
    [
      '4-4-4-4',
      { flags: 0x41, bits: 16, masks: [0xf00, 0xf0, 0xf, 0xf000] },
      '2381 F00F',
      '11223388 FFFF0000',
    ],
    ['luminance', { flags: 0x20000, bits: 8, masks: [0xff, 0, 0, 0] }, '10 20', '101010FF 202020FF'],
    ['luminance with no mask', { flags: 0x20000, bits: 8 }, '10 20', '101010FF 202020FF'],
    [
      'luminance of 16 bits',
      { flags: 0x20000, bits: 16, masks: [0xffff, 0, 0, 0] },
      '1010 FFFF',
      '101010FF FFFFFFFF',
    ],
    [
      'luminance with alpha',
      { flags: 0x20001, bits: 16, masks: [0xff, 0, 0, 0xff00] },
      '1080 2000',
      '10101080 20202000',
    ],
    ['alpha alone', { flags: 2, bits: 8, masks: [0, 0, 0, 0xff] }, '10 20', '00000010 00000020'],
    [
      'a palette',
      { flags: 0x20, bits: 8 },
      `010203FF 04050680 ${'00'.repeat(1016)} 01 00`,
      '04050680 010203FF',
    ],
    ['DXT1', { fourCc: 'DXT1' }, `${RED_BLUE} 0E000000`, 'AA0055FF 5500AAFF'],
    ['DXT1 with a hole', { fourCc: 'DXT1' }, `${BLUE_RED} 0D000000`, 'FF0000FF 00000000'],
    ['DXT2', { fourCc: 'DXT2' }, 'F8000000 00000000 0040 0000 00000000', '7C000088 420000FF'],
    ['DXT3', { fourCc: 'DXT3' }, `80000000 00000000 ${BLUE_RED} 0D000000`, 'FF000000 AA005588'],
    ['DXT4', { fourCc: 'DXT4' }, 'FF88 010000000000 0040 0000 00000000', '7C000088 420000FF'],
    [
      'DXT5 in eight levels',
      { fourCc: 'DXT5' },
      `4600 3A0000000000 ${RED_BLUE} 04000000`,
      'FF00003C 0000FF0A',
    ],
    [
      'DXT5 in six levels',
      { fourCc: 'DXT5', width: 3 },
      `0032 F20100000000 ${RED_BLUE} 00000000`,
      'FF00000A FF000000 FF0000FF',
    ],
    ['BC1', { fourCc: 'DX10' }, `47000000 ${'00'.repeat(16)} ${RED_BLUE} 04000000`, 'FF0000FF 0000FFFF'],
  ])('in %s becomes a PNG', (_, fields, data, expected) => {
    const { bytes, notes } = convert('a.dds', ddsOf({ ...fields, data: fromHex(data) }), { name: 'a.png' });
    expect([pixelsOf(readPng('a.png', bytes)), notes]).toEqual([expected, []]);
  });

  test.each([{ fourCc: 'ATI2' }, { flags: 0x200, bits: 16 }])('of another kind is refused: %o', (fields) => {
    expect(() => readDds('a.dds', ddsOf({ ...fields, data: new Uint8Array(16) }))).toThrow(
      /not DXT1 to DXT5/,
    );
  });
});
