import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { jam, longNameJam } from '../../../../core/games/racers/archives/jam';
import { readArchive } from '../../../../core/registry/archives';
import { arbitraryJam, JAM15, jamOf, joined, patched, u32 } from '../../../support/archives';
import {
  build,
  codesOf,
  draftOf,
  open,
  pathsOf,
  rebuilt,
  refusalOf,
  repacked,
  textOf,
  textsOf,
} from '../../archive/workbench';

const field = (name: string) => name.padEnd(12, '\0');
const ONE_FILE = joined('LJAM', u32(1), field('A.TXT'), u32(32, 2, 0), 'hi');

describe('reading a JAM', () => {
  it('reads the examples of the format page', () => {
    const standIn = joined(
      'LJAM',
      u32(0, 2),
      field('GAMEDATA'),
      u32(0x2c),
      field('MENUDATA'),
      u32(0x34, 0, 0, 0, 0),
    );
    expect(textsOf(open(ONE_FILE))).toEqual([['A.TXT', 'hi']]);
    expect(open(standIn).folders.map((folder) => folder.path)).toEqual(['GAMEDATA', 'MENUDATA']);
    expect(open(joined('LJAM', u32(0, 0)))).toMatchObject({ files: [], folders: [], damage: [] });
  });

  it('lists the folders depth-first', async () => {
    await fc.assert(
      fc.property(arbitraryJam, ({ bytes, folders }) => {
        expect(open(bytes).folders.map((folder) => folder.storedPath)).toEqual(folders);
      }),
    );
  });

  it('of two names that differ in case, gives the plain path to the one that the game finds', () => {
    expect(textsOf(open(jamOf({ 'a.txt': 'lost', 'A.TXT': 'found' })))).toEqual([
      ['a~2.txt', 'lost'],
      ['A.TXT', 'found'],
    ]);
  });

  it('reads tables, not data', () => {
    const bytes = jamOf({ 'D/BIG': new Uint8Array(2 ** 20) });
    let bytesRead = 0;
    function read(offset: number, length: number) {
      bytesRead += length;
      return bytes.subarray(offset, offset + length);
    }
    expect(pathsOf(readArchive('TEST', { size: bytes.length, read }))).toEqual(['D/BIG']);
    expect(bytesRead).toBeLessThan(10_000);
  });

  it('warns of names that the game cannot reach', () => {
    const deep = `${'TWELVE_CHARS/'.repeat(19)}TWELVE_CHARS`;
    const bytes = patched(jamOf({ A: '', B: '', 'bat.bmp': '', 'X\\Y': '', [deep]: '' }), 28, 'A');
    expect(open(bytes).check()).toMatchObject([
      { code: 'duplicate-name', file: 'TEST/A~2' },
      { code: 'lower-case-name', fix: { newName: 'BAT.BMP' } },
      { code: 'unreachable-name' },
      { code: 'path-too-long' },
    ]);
  });

  it('finds nothing wrong with a file and a folder of one name', () => {
    expect(open(jamOf({ A: 'file', 'A/B': 'inside' })).check()).toEqual([]);
  });
});

describe('a damaged JAM', () => {
  // The root's records: A at 8, BAD at 32, GOOD at 48. The table of BAD is at 64.
  const bytes = jamOf({ A: 'a', 'BAD/B': 'b', 'GOOD/C': 'c' });

  it.each([
    ['a table in the file header', 44, 3, 'bad-offset', 32],
    ['a table past the end', 44, 2 ** 32 - 1, 'past-end', 32],
    ['a folder that holds the root', 44, 4, 'table-cycle', 32],
    ['a huge file count', 64, 2 ** 32 - 1, 'bad-count', 64],
    ['data past the end', 80, 2 ** 31, 'past-end', 2 ** 31],
    ['a huge size', 84, 2 ** 32 - 1, 'past-end', 121],
  ])('with %s still lists the rest', (_damage, at, value, code, offset) => {
    const archive = open(patched(bytes, at, u32(value)));
    expect(archive.damage).toMatchObject([{ code, offset, file: 'TEST' }]);
    expect(textsOf(archive)).toEqual([
      ['A', 'a'],
      ['GOOD/C', 'c'],
    ]);
  });

  it('keeps the files of a table whose subfolder count is huge', () => {
    const archive = open(patched(bytes, 28, u32(2 ** 31)));
    expect(archive.damage).toMatchObject([{ code: 'bad-count', offset: 28 }]);
    expect(pathsOf(archive)).toEqual(['A']);
  });

  it('does not follow shared tables, which double the listing at each level', () => {
    const level = (_, index) =>
      joined(u32(0, 2), field('A'), u32(44 + 40 * index), field('B'), u32(44 + 40 * index));
    const archive = open(joined('LJAM', ...Array.from({ length: 60 }, level), u32(0, 0)));
    expect(archive.folders).toHaveLength(60);
    expect(codesOf(archive.damage)).toEqual([...Array(20).fill('table-cycle'), 'more']);
  });

  it('does not follow tables that overlap many times over', () => {
    // Each word of the filler is a count, a name, an offset and a size, so a table starts at any of them.
    const records = Array.from({ length: 1000 }, (_, index) =>
      joined(field(`D${index}`), u32(16_012 + 4 * index)),
    );
    const archive = open(joined('LJAM', u32(0, 1000), ...records, u32(...Array(10_000).fill(1000))));
    expect(archive.damage).not.toEqual([]);
    expect(archive.files.length).toBeLessThan(20_000);
  });

  it('stops at the limit of depth, long before the stack does', () => {
    const chain = Array.from({ length: 10_000 }, (_, index) =>
      joined(u32(0, 1), field('D'), u32(28 + 24 * index)),
    );
    expect(codesOf(open(joined('LJAM', ...chain, u32(0, 0))).damage)).toEqual(['too-deep']);
  });

  it('rejects more files in a folder than the game reads', () => {
    const archive = open(joined('LJAM', u32(100_001), new Uint8Array(100_001 * 20 + 4)));
    expect(archive.damage).toMatchObject([
      { code: 'bad-count', message: expect.stringContaining('100,000') },
    ]);
  });
});

describe('writing a JAM', () => {
  it('upper-cases and sorts a new archive, in the plain layout', () => {
    expect(build(jam, { 'a.txt': 'hi' })).toEqual(ONE_FILE);
    expect(build(jam, { 'm/z': 'z', 'm/_': '', 'm/s/é': 'e', 'g/': '', b: 'b' })).toEqual(
      jamOf({ B: 'b', 'G/': '', 'M/Z': 'z', 'M/_': '', 'M/S/é': 'e' }),
    );
  });

  it.each([rebuilt, repacked])(
    'upper-cases added names, and keeps the bytes of those already there',
    (write) => {
      const bytes = write(open(jamOf({ 'low\0junk': 'old', 'dir/CON': 'con' })), {
        low: 'changed',
        'dir/new.bmp': 'new',
      });
      expect(bytes).toEqual(jamOf({ 'low\0junk': 'changed', 'dir/CON': 'con', 'dir/NEW.BMP': 'new' }));
    },
  );

  it('puts a new folder after the old tables', () => {
    expect(rebuilt(open(jamOf({ 'Z/A': 'a' })), { 'n/b': 'b' })).toEqual(jamOf({ 'Z/A': 'a', 'N/B': 'b' }));
  });

  it('drops a folder that the draft lacks', () => {
    const pieces = open(jamOf({ 'GONE/': '' })).rebuild('TEST', { files: [], folders: [] });
    expect(pieces.map((piece) => textOf(piece.read(0, piece.size))).join('')).toBe(textOf(jamOf({})));
  });

  it('lists every name that it cannot store in one refusal', () => {
    const deep = `${'TWELVE_CHARS/'.repeat(19)}TWELVE_CHARS`;
    const paths = ['THIRTEENCHR.X', 'FOLDERTOOLONG/A', 'TWELVE12.BMP', 'b', 'B', 'd/X', 'D/Y', 'Ж', deep];
    const problems = refusalOf(() => build(jam, Object.fromEntries(paths.map((path) => [path, '']))));
    expect(problems.map(({ code, file }) => `${code} ${file.toUpperCase()}`)).toEqual([
      'name-collision TEST/D',
      'bad-name TEST/FOLDERTOOLONG',
      'name-collision TEST/B',
      'bad-name TEST/THIRTEENCHR.X',
      'bad-name TEST/Ж',
      `path-too-long TEST/${deep}`,
    ]);
  });

  it('treats a file as new if it moves between folders that differ only in the case of an accented letter', () => {
    const archive = open(jamOf({ 'É/TWELVE?.BMP': 'x' }));
    const move = { 'É/TWELVE%3F.BMP': null, 'é/TWELVE%3F.BMP': 'x' };
    expect(codesOf(refusalOf(() => rebuilt(archive, move)))).toEqual(['bad-name']);
  });

  it('refuses an archive that the game cannot seek in, without reading its files', () => {
    const files = [{ path: 'HUGE', content: { size: 2 ** 31, read: undefined } }];
    expect(codesOf(refusalOf(() => jam.build('TEST', { files, folders: [] })))).toEqual(['too-large']);
  });

  it('refuses more files in a folder than the game reads', () => {
    const files = Object.fromEntries(Array.from({ length: 100_001 }, (_, index) => [`F${index}`, joined()]));
    expect(codesOf(refusalOf(() => jam.build('TEST', draftOf(undefined, files))))).toEqual([
      'folder-too-full',
    ]);
  });
});

describe('the JAM with 15-byte names', () => {
  const files = { 'FIFTEEN_LETTERS/FIFTEEN_OF1.BMP': 'x' };

  it('is read and written', () => {
    expect(textsOf(open(jamOf(files, JAM15)))).toEqual(Object.entries(files));
    expect(build(longNameJam, files)).toEqual(jamOf(files, JAM15));
  });

  it('refuses a name of 16', () => {
    expect(codesOf(refusalOf(() => build(longNameJam, { SIXTEEN_LETTERS_: '' })))).toEqual(['bad-name']);
  });
});
