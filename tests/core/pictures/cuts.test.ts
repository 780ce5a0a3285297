import { expect, test } from 'vitest';
import { fromBytes } from '../../../core/binary/byte-source';
import { NO_FILES } from '../../../core/files';
import { writeGameBmp } from '../../../core/games/racers/pictures/game-bmp';
import { writeAlp } from '../../../core/games/racers/sound/alp';
import { range } from '../../../core/lists';
import { readPng, writePng } from '../../../core/pictures/png';
import { readTga } from '../../../core/pictures/tga';
import { problemsOf } from '../../../core/problem';
import { NO_PROGRESS } from '../../../core/progress';
import { writeWav } from '../../../core/sound/wav';
import { joined, patched, u32 } from '../../support/archives';
import { checkFile, convert } from '../../support/formats';
import { gradient, tone } from '../../support/media';
import { bmpOf, ddsOf, pngFileOf, TGA_FOOTER, tgaOf } from '../../support/picture-builders';
import { fromHex } from '../../support/tokens';

const DAMAGE = ['past-end', 'cut-short', 'bad-png', 'bad-wav', 'bad-header', 'not-a-picture', 'bad-depth'];

/** Whether `convert` and `check` each report damage. Anything thrown but a refusal fails the test. */
function reportsDamage(name: string, bytes: Uint8Array, target: string): boolean[] {
  function converting() {
    try {
      return convert(name, bytes, { name: target }).notes;
    } catch (thrown) {
      return problemsOf(thrown);
    }
  }
  const site = { files: NO_FILES, path: name, isOneOfMany: false };
  const checking = checkFile(name, fromBytes(bytes), NO_PROGRESS, site);
  return [converting(), checking].map((problems) => problems.some(({ code }) => DAMAGE.includes(code)));
}

const wav = writeWav(tone(11_025, 440, 0.002, 2));
const tagged = patched(joined(wav, 'LIST', u32(4), 'INFO'), 4, u32(wav.length + 4));
const plainTga = tgaOf({ width: 2, height: 2, bits: 32, data: 'x'.repeat(16) });

test.each([
  [
    'a.png',
    'A.BMP',
    pngFileOf({
      pixels: [
        [[1], [2]],
        [[3], [0]],
      ],
      colourType: 0,
      depth: 2,
      isInterlaced: true,
    }),
  ],
  ['a.tga', 'a.png', plainTga],
  ['runs.tga', 'A.BMP', tgaOf({ type: 10, width: 4, bits: 24, data: fromHex('81 010203 01 040506 070809') })],
  [
    'mapped.tga',
    'a.png',
    tgaOf({ type: 1, width: 4, bits: 8, map: { length: 1, bits: 24 }, data: 'bgr\0\0\0\0' }),
  ],
  ['a.bmp', 'a.png', bmpOf({ height: 2, bits: 24, data: fromHex('010203 040506 0000'.repeat(2)) })],
  [
    'runs.bmp',
    'A.TGA',
    bmpOf({
      width: 3,
      height: 2,
      bits: 8,
      compression: 1,
      extra: u32(1, 2),
      data: fromHex('0301 0000 0003 000100 00 0001'),
    }),
  ],
  ['GAME.BMP', 'a.png', writeGameBmp(gradient(3), 24)],
  ['a.dds', 'a.png', ddsOf({ width: 4, height: 4, fourCc: 'DXT5', mipmaps: 3, data: new Uint8Array(48) })],
  ['a.wav', 'A.PCM', wav],
  ['tagged.wav', 'A.TUN', tagged],
])('%s, cut at any byte, is reported', (name, target, bytes) => {
  expect(reportsDamage(name, bytes, target)).toEqual([false, false]);
  const silent = range(0, bytes.length - 1).filter((size) =>
    reportsDamage(name, bytes.slice(0, size), target).includes(false),
  );
  expect(silent).toEqual([]);
});

test.each([
  ['footer', TGA_FOOTER],
  ['extension area', joined(fromHex('EF01'), new Uint8Array(493), TGA_FOOTER)],
])('what is left of the %s of a TGA is not taken for the padding of its rows', (_, tail) => {
  // Each row of 15 bytes would have one of padding. With one row, the picture is the same either way.
  for (const height of range(2, tail.length - 1)) {
    const plain = tgaOf({
      width: 5,
      height,
      bits: 24,
      data: Uint8Array.from({ length: 15 * height }, (_, at) => 1 + (at % 251)),
    });
    const cut = readTga('a.tga', joined(plain, tail.subarray(0, height)));
    expect([cut.cutTail?.code, Buffer.compare(cut.rgba, readTga('a.tga', plain).rgba)]).toEqual([
      'cut-short',
      0,
    ]);
  }
});

test('a TGA with padded rows that end in black is not reported as truncated', () => {
  const tga = tgaOf({ width: 1, height: 2, bits: 24, data: fromHex('010203 00 000000 00') });
  expect(readTga('a.tga', tga)).toMatchObject({ cutTail: undefined, gameProblems: [] });
});

test('a PNG that lacks only its end is read with a warning, and one that lacks pixels is refused', () => {
  const png = writePng(gradient(3));
  for (const missing of range(1, 12))
    expect(readPng('a.png', png.subarray(0, -missing))).toMatchObject({
      rgba: readPng('a.png', png).rgba,
      cutTail: { severity: 'warning', code: 'cut-short' },
    });
  expect(() => readPng('a.png', png.subarray(0, -20))).toThrow('cut short');
});

test('a TGA that is cut within its footer is reported', () => {
  const sizes = range(1, TGA_FOOTER.length - 1);
  const told = sizes.flatMap((size) =>
    reportsDamage('a.tga', joined(plainTga, TGA_FOOTER.subarray(0, size)), 'a.png'),
  );
  expect(told).not.toContain(false);
});

test.each([
  ['A.PCM', 20],
  ['A.TUN', 16],
])('%s, which has no length, is reported if it is cut before its sound', (name, headerSize) => {
  const bytes = writeAlp(name, tone(22_050, 440, 0.002));
  expect(
    range(0, headerSize).flatMap((size) => reportsDamage(name, bytes.slice(0, size), 'a.wav')),
  ).not.toContain(false);
  expect(reportsDamage(name, bytes, 'a.wav')).toEqual([false, false]);
});

test('half a WAV is converted, with a warning that says how much is left', () => {
  const whole = writeWav(tone(11_025, 440, 1));
  const { bytes, notes } = convert('a.wav', whole.subarray(0, 44 + 11_024), { name: 'A.PCM' });
  expect(bytes.length).toBe(20 + 11_024 / 4);
  expect(notes).toMatchObject([{ severity: 'warning', message: expect.stringContaining('0.50 of 1.00 s') }]);
});

test.each([0, 0x7fffffff, 0xffffffff])(
  'a WAV from a pipe, with sizes of %i, is not reported as truncated',
  (size) => {
    expect(reportsDamage('a.wav', patched(patched(wav, 4, u32(size)), 40, u32(size)), 'A.PCM')).toEqual([
      false,
      false,
    ]);
  },
);
