import fs from 'node:fs';
import { join } from 'node:path';
import zlib from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { onDisk } from '../../../core/source/tree';
import { withReader } from '../../../main/disk/reading';
import { inspect } from '../../../main/disk/stat';
import { describe as describeFile, readRange } from '../../../main/operations/contents';
import { ROOT } from '../../support/folders';
import { formats } from '../../support/formats';
import { scratch } from '../../support/scratch';
import { zipOfEntries } from '../../support/zip-builder';
import { addSparseFiles, capped, problemsOf } from './capped';

const HUGE = 3 * 2 ** 30;
const hugeFiles = (...names: string[]) => addSparseFiles(scratch({ 'in/': '' }), HUGE, ...names);
const refused = (code: string, file: string, more = {}) => ({
  status: 1,
  problems: [{ code, file: expect.stringContaining(file), remedy: expect.stringMatching(/./), ...more }],
});

/** 2 GiB of zeros in 2 MB, as the same block over and over. */
function deflateBomb(): Buffer {
  const block = zlib.deflateRawSync(Buffer.alloc(2 ** 22), { finishFlush: zlib.constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(512).fill(block), zlib.deflateRawSync('')]);
}

describe('a file of 3 GB', () => {
  test.each([
    ['a.bmp', 'check a.bmp'],
    ['a.nrn', 'check a.nrn'],
    ['a.txt', 'check a.txt'],
    ['a.tmb', 'info a.tmb'],
    ['a.tun', 'convert a.tun b.wav'],
    ['a.npl', 'nerp decompile a.npl'],
    ['in/a.dat', 'pack in b.zip'],
  ])('%s is refused by %s', async (name, command) => {
    expect(await problemsOf(hugeFiles(name), ...command.split(' '))).toMatchObject(
      refused('too-large', name.slice(-5)),
    );
  });

  test('is named by a check of its folder, whatever its kind', async () => {
    const read = 'bmp clb npl nrn pcm qtr rrb sbk scenario srf tga tmb tun'
      .split(' ')
      .map((kind) => `in/a.${kind}`);
    const { problems } = await problemsOf(hugeFiles(...read, 'in/film.avi'), 'check', 'in');
    expect(
      Object.fromEntries(problems.map(({ file, severity, code }) => [file, `${severity} ${code}`])),
    ).toEqual({
      ...Object.fromEntries(read.map((file) => [file, 'error too-large'])),
      'in/film.avi': 'note too-large',
    });
  });

  test('does not pass for absent when another file needs it', async () => {
    const folder = addSparseFiles(scratch({ 'a.nrn': '#include "b.h"\n' }), HUGE, 'b.h');
    expect(await problemsOf(folder, 'check', 'a.nrn')).toMatchObject(refused('too-large', 'b.h'));
  });

  test('is said to be left out of a search, and of a comparison', async () => {
    const folder = hugeFiles('in/a.txt');
    fs.writeFileSync(join(folder, 'in/b.txt'), 'word '.repeat(2e6));
    expect(await problemsOf(folder, 'search', 'in', 'word')).toMatchObject({
      status: 0,
      problems: [
        { code: 'too-large', file: 'in/a.txt' },
        { code: 'too-large', file: 'in/b.txt' },
      ],
    });
    expect((await capped(folder, ['diff', 'in/b.txt', 'in/a.txt'])).stdout).toMatch(/too large to compare/);
  });

  test('opens as bytes in the app, and no editor gets a part of it for the whole', () => {
    const file = { path: 'a.bmp', content: onDisk(inspect(join(hugeFiles('a.bmp'), 'a.bmp'))) };
    withReader((reader) => {
      expect(describeFile(file, { reader, formats })).toMatchObject({
        editor: 'hex',
        damage: { code: 'too-large' },
      });
      expect(readRange(reader, file, HUGE - 16, 4096)).toHaveLength(16);
      expect(() => readRange(reader, file, 0, Infinity)).toThrow(/over the limit/);
    });
  });
});

describe('a PNG of 4 × 4', () => {
  function chunk(type: string, ...parts: Uint8Array[]): Buffer {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), ...parts, Buffer.alloc(4)]);
    bytes.writeUInt32BE(bytes.length - 12);
    bytes.writeUInt32BE(zlib.crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  }
  const header = (side: string) => chunk('IHDR', Buffer.from(`0000${side}0000${side}0806000000`, 'hex'));
  const bomb = () => Buffer.concat([Buffer.of(0x78, 0x9c), deflateBomb(), Buffer.alloc(4)]);
  const pngOf = (...chunks: Buffer[]) =>
    scratch({
      'a.png': Buffer.concat([
        Buffer.from('89504e470d0a1a0a', 'hex'),
        header('0004'),
        ...chunks,
        chunk('IEND'),
      ]),
    });

  test.each(['convert a.png b.bmp', 'check a.png'])(
    'whose data inflates to 2 GB is refused by %s',
    async (command) => {
      expect(await problemsOf(pngOf(chunk('IDAT', bomb())), ...command.split(' '))).toMatchObject(
        refused('bad-png', 'a.png', { offset: 33 }),
      );
    },
  );

  test('cannot grow by a second header', async () => {
    const folder = pngOf(header('7fff'), chunk('IDAT', bomb()));
    expect(await problemsOf(folder, 'info', 'a.png')).toMatchObject(refused('bad-png', 'a.png'));
  });

  test('is read without its colour profile of 2 GB', async () => {
    const folder = pngOf(
      chunk('iCCP', Buffer.from('a\0\0'), bomb()),
      chunk('IDAT', zlib.deflateSync(Buffer.alloc(68))),
    );
    expect(JSON.parse((await capped(folder, ['info', 'a.png', '--json'])).stdout)).toMatchObject({
      width: 4,
    });
  });
});

test('a ZIP entry that inflates to far more than it claims is refused', async () => {
  const folder = scratch({
    'a.zip': zipOfEntries([{ name: 'a.dat', method: 8, stored: deflateBomb(), size: 100 }]),
  });
  expect(await problemsOf(folder, 'check', 'a.zip')).toMatchObject(refused('bad-zip', 'a.dat'));
});

test.each([
  ['a.obj', '\n', 6e6, 'check a.obj', 'too-large'],
  ['a.obj', '1 ', 4e7, 'check a.obj', 'bad-obj'],
  ['a.csv', ',', 4e7, 'convert a.csv b.srf', 'too-large'],
  ['a.json', '[', 4e7, 'convert a.json b.srf', 'too-large'],
])('%s of nothing but %j is refused before it is parsed', async (name, filler, size, command, code) => {
  const folder = scratch({ [name]: Buffer.alloc(size, filler) });
  expect(await problemsOf(folder, ...command.split(' '))).toMatchObject(refused(code, name));
});

test('a small replay does not become a table of 33 million rows', async () => {
  const lines = fs
    .readFileSync(join(ROOT, 'resources/demo/Replays/Wavedash practice.roa'), 'latin1')
    .split('\r\n');
  const folder = scratch({ 'a.roa': lines.with(3, '1Z1999990z').join('\r\n') });
  expect(await problemsOf(folder, 'replay', 'export', 'a.roa', '-o', 'out', '--fps', '1000')).toMatchObject(
    refused('too-large', 'a.roa'),
  );
});
