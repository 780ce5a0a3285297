import { describe, expect, it } from 'vitest';
import { wad } from '../../../../core/games/raiders/wad';
import { bytesOf, patched, u32, wadOf, wadOfEntries } from '../../../support/archives';
import { rncOf } from '../../../support/rnc-builder';
import {
  build,
  codesOf,
  open,
  pathsOf,
  rebuilt,
  refusalOf,
  repacked,
  textsOf,
} from '../../archive/workbench';

const entry = (name: string, text: string, fields = {}) => ({ name, content: bytesOf(text), ...fields });
const wadWith = (...entries) => wadOfEntries(entries).bytes;

describe('reading a WAD', () => {
  it('makes one folder of those that differ in case, as the game does', () => {
    const archive = open(wadOf({ 'Levels/a': '1', 'LEVELS/Deep/b': '2' }));
    expect(pathsOf(archive)).toEqual(['Levels/a', 'Levels/Deep/b']);
    expect(archive.folders.map((folder) => folder.path)).toEqual(['Levels', 'Levels/Deep']);
  });

  it('escapes paths that lead out of the target', () => {
    const archive = open(wadOf({ '../up': '', 'C:/drive': '', '/top': '' }));
    expect(pathsOf(archive)).toEqual(['.%2E/up', 'C%3A/drive', '%00/top']);
  });

  it('warns of entries that the game cannot open', () => {
    expect(open(wadOf({ a: '1', A: '2', empty: '' })).check()).toMatchObject([
      { code: 'duplicate-name', file: 'TEST/A~2' },
      { code: 'empty-entry', file: 'TEST/empty' },
    ]);
  });
});

describe('a damaged WAD', () => {
  // The records are at 16 and 32, and the data at 48.
  const bytes = wadOf({ A: 'RNC', B: '\x01\0\0\0\x05 and so on' });

  it.each([
    ['a wild size', 20, 2 ** 32 - 1, 'past-end'],
    ['a wild offset', 28, 2 ** 31, 'past-end'],
    ['a packed entry too short for its header', 16, 2, 'bad-rnc'],
  ])('with %s still lists the rest', (_damage, at, value, code) => {
    const archive = open(patched(bytes, at, u32(value)));
    expect(archive.damage).toMatchObject([{ code, file: 'TEST', offset: expect.any(Number) }]);
    expect(pathsOf(archive)).toEqual(['B']);
  });

  it('names the entry that is marked as packed and is not', () => {
    const archive = open(wadWith(entry('Odd.bmp', 'not packed, and long enough', { flags: 2 })));
    expect(archive.damage).toMatchObject([{ code: 'bad-rnc', message: expect.stringContaining('Odd.bmp') }]);
  });

  it('rejects a wild count', () => {
    expect(open(patched(bytes, 4, u32(2 ** 32 - 1))).damage).toMatchObject([
      { code: 'bad-count', offset: 4 },
    ]);
  });

  it('rejects a path without end', () => {
    expect(open(wadOf({ ['x'.repeat(5000)]: '' })).damage).toMatchObject([
      { code: 'endless-text', offset: 8 },
    ]);
  });

  it('leaves out only the entry that is nested too deep', () => {
    const archive = open(wadOf({ [`${'d/'.repeat(200)}a`]: '', b: '' }));
    expect([codesOf(archive.damage), pathsOf(archive)]).toEqual([['too-deep'], ['b']]);
  });
});

describe('writing a new WAD', () => {
  it('sorts by the lower-cased path as it is stored, and keeps the case', () => {
    expect(build(wad, { b: '4', 'A/z': '2', A1: '1', a_: '3', 'Empty/': '' })).toEqual(
      wadOf({ A1: '1', 'A/z': '2', a_: '3', b: '4' }),
    );
  });

  it('refuses names beyond Latin-1, and paths too long to read back', () => {
    const problems = refusalOf(() => build(wad, { Ж: '', [`${'x'.repeat(200)}/`.repeat(21) + 'a']: '' }));
    expect(codesOf(problems)).toEqual(['bad-name', 'path-too-long']);
  });
});

describe.each([
  ['rebuilding', rebuilt],
  ['extracting and packing', repacked],
])('%s a WAD', (_how, write) => {
  const packed = {
    name: 'P',
    origin: 'D:\\p',
    flags: 2,
    sizeField: 99,
    content: rncOf(bytesOf('aaaaaa'), 2),
  };

  it('keeps the origin and flags of a changed entry, and corrects its size', () => {
    const kept = { origin: 'C:\\Dev\\a', flags: 5 };
    const archive = open(wadWith(entry('A', 'old', { ...kept, sizeField: 7 })));
    expect(write(archive, { A: 'longer' })).toEqual(wadWith(entry('A', 'longer', kept)));
  });

  it('keeps a packed entry packed when another is added', () => {
    expect(write(open(wadWith(packed)), { 'd/new': 'n' })).toEqual(wadWith(packed, entry('d\\new', 'n')));
  });

  it('stores a packed entry that has changed', () => {
    expect(write(open(wadWith(packed)), { P: 'bbbbbb' })).toEqual(
      wadWith(entry('P', 'bbbbbb', { origin: 'D:\\p' })),
    );
  });

  it('keeps the stored name of an escaped entry whose folder changes case', () => {
    const bytes = write(open(wadOf({ 'dir/a?': 'x' })), { 'dir/a%3F': null, 'DIR/a%3F': 'x' });
    expect(open(bytes).files.map((file) => file.storedPath)).toEqual(['DIR/a?']);
  });

  it('adds a file to an escaped folder, rather than to a new one of the escaped name', () => {
    const archive = open(write(open(wadOf({ 'Aux/old': '1' })), { '%41ux/new': '2' }));
    expect(archive.files.map((file) => file.storedPath)).toEqual(['Aux/old', 'Aux/new']);
  });
});

it('replaces a packed entry that cannot be unpacked', () => {
  const broken = { name: 'P', flags: 2, content: rncOf(bytesOf('abc'), 0).subarray(0, 19) };
  expect(textsOf(open(rebuilt(open(wadWith(broken)), { P: 'xyz' })))).toEqual([['P', 'xyz']]);
});
