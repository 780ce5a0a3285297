import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { decodeAdpcm } from '../../../../core/games/racers/sound/adpcm';
import { readAlp, readSound, writeAlp } from '../../../../core/games/racers/sound/alp';
import { ignoreRefusal } from '../../../../core/problem';
import { NO_PROGRESS } from '../../../../core/progress';
import { resample } from '../../../../core/sound/resample';
import { readWav, writeWav } from '../../../../core/sound/wav';
import { filesOf } from '../../../../core/source/tree-files';
import { bytesOf, joined, u32 } from '../../../support/archives';
import { damaged } from '../../../support/damage';
import { checkFile, convert } from '../../../support/formats';
import { tone } from '../../../support/media';
import { fromHex, toHex } from '../../../support/tokens';

/** Leaves out both ends, where a coder and a filter settle. */
function signalToNoise(ideal, actual): number {
  const power = (levelAt) =>
    ideal.samples.slice(200, -200).reduce((sum, _, at) => sum + levelAt(at + 200) ** 2, 0);
  return (
    10 * Math.log10(power((at) => ideal.samples[at]) / power((at) => ideal.samples[at] - actual.samples[at]))
  );
}

const codesOf = (name, bytes, site?) =>
  checkFile(name, fromBytes(bytesOf(bytes)), NO_PROGRESS, site).map(({ code }) => code);

test("decodes the specification's example, and stereo by whole bytes", () => {
  expect([...decodeAdpcm(fromHex('07 70 F8 8F'), 1)]).toEqual([0, 12, 40, 40, -14, -14, -14, -110]);
  expect([...decodeAdpcm(fromHex('07 0F 70 F0 55'), 2)]).toEqual([0, 0, 12, -12, 40, -40, 40, -40]);
});

test('music is made at 22,050 Hz in stereo, and an effect in mono, padded to eight samples', () => {
  const wav = writeWav(tone(48_000, 220, 0.2501, 2));
  const [music, effect] = ['A.TUN', 'A.PCM'].map((name) => convert('a.wav', wav, { name }).bytes);
  expect(toHex(music.subarray(0, 16))).toBe('41 4C 50 20 08 00 00 00 41 44 50 43 4D 00 00 02');
  expect(signalToNoise(tone(22_050, 220, 0.25, 2), readAlp('A.TUN', music))).toBeGreaterThan(35);
  expect(toHex(effect.subarray(0, 20))).toBe('41 4C 50 20 0C 00 00 00 41 44 50 43 4D 00 00 01 44 AC 00 00');
  expect(effect.length % 4).toBe(0);
});

test('an effect takes the sample rate of the one that it replaces', () => {
  const like = writeAlp('A.PCM', tone(5512, 100));
  const { bytes, notes } = convert('a.wav', writeWav(tone(44_100, 100)), { name: 'A.PCM', like });
  expect(notes[0].message).toBe('The sound was 44,100 Hz mono, and is now 5,512 Hz mono.');
  expect(signalToNoise(tone(5512, 100), readAlp('A.PCM', bytes))).toBeGreaterThan(30);
});

test('resampling keeps what the new rate can hold, and drops the rest', () => {
  expect(signalToNoise(tone(11_025, 1000), resample(tone(48_000, 1000), 11_025))).toBeGreaterThan(60);
  expect(signalToNoise(tone(44_100, 1000), resample(tone(8000, 1000), 44_100))).toBeGreaterThan(55);
  expect(Math.max(...resample(tone(48_000, 9000), 11_025).samples.slice(100, -100))).toBeLessThan(20);
});

const wavOf = (tag: number, bits: number, data: string, extension = '') =>
  joined(
    'RIFF',
    u32(0),
    'WAVELIST',
    u32(1),
    'x\0',
    'fmt ',
    u32(16 + extension.length / 2, tag | (1 << 16), 8000, 0, bits << 16),
    fromHex(extension),
    'data',
    u32(0xffffffff),
    fromHex(data),
  );

test.each([
  ['8 bits', wavOf(1, 8, 'C0 00')],
  ['24 bits', wavOf(1, 24, '000040 000080')],
  ['32 bits', wavOf(1, 32, '00000040 00000080')],
  ['floats, too loud', wavOf(3, 32, '0000003F 000000C0')],
  ['the extensible form', wavOf(0xfffe, 16, '0040 0080', `16001000040000000100${'00'.repeat(14)}`)],
])('reads a WAV in %s, past an odd chunk and with no size', (_, bytes) => {
  expect([...readWav('a.wav', bytes).samples]).toEqual([16_384, -32_768]);
});

test('a compressed WAV is refused, and one under the name of an effect is reported', () => {
  expect(() => readWav('a.wav', wavOf(2, 4, '00'))).toThrow(/a.wav at 0x1E: .*compressed.*16-bit PCM/);
  expect(codesOf('A.PCM', writeWav(tone(8000, 100)))).toEqual(['sound-misplayed']);
  expect(codesOf('A.PCM', writeAlp('A.PCM', tone(11_025, 100, 0.1, 2)))).toEqual(['sound-misplayed']);
  expect(codesOf('A.TUN', writeAlp('A.PCM', tone(11_025, 100)))).toEqual(['sound-misplayed']);
});

test('a damaged sound gives whole frames or a problem', async () => {
  let decoded = 0;
  const short = tone(8000, 440, 0.005, 2);
  const files = fc.constantFrom(writeWav(short), writeAlp('A.PCM', short), writeAlp('A.TUN', short));
  await fc.assert(
    fc.property(fc.constantFrom('A.PCM', 'A.TUN', 'a.wav'), damaged(files), (name, bytes) => {
      const sound = ignoreRefusal(() => readSound(name, bytes));
      if (!sound) return;
      decoded++;
      expect(sound.samples.length % sound.channels).toBe(0);
    }),
    { numRuns: 500 },
  );
  expect(decoded).toBeGreaterThan(0);
});

test.each([
  ['A.SBK', '\r\n1\r\nGo.pcm\r\n\r\n', []],
  ['A.SBK', 'G\n1\no.pcm', []],
  ['A.SBK', '\n2\ngo.pcm\nstop.pcm', ['missing-file']],
  ['A.SBK', '\n2\ngo.pcm', ['wrong-count']],
  ['A.SBK', '1\ngo.pcm', ['wrong-count']],
  ['LEGOMSC', '\n1\ntheme.tun', []],
  ['LEGOMSC', '\n1\ntheme', ['bad-name']],
])('the list %s with %j has %j', (path, text, codes) => {
  expect(codesOf(path, text, { files: filesOf([path, 'GO.PCM']), path })).toEqual(codes);
});
