import { crc32, deflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { contentOf } from '../../../core/archive/content';
import { concatenate, readAll } from '../../../core/binary/byte-source';
import { readArchive } from '../../../core/registry/archives';
import { zip } from '../../../core/zip/zip';
import { bytesOf, joined, patched, u32 } from '../../support/archives';
import { u16, ZIP_DATE, zipOf, zipOfEntries } from '../../support/zip-builder';
import {
  build,
  codesOf,
  contentsOf,
  draftOf,
  open,
  pathsOf,
  rebuilt,
  refusalOf,
  repacked,
  sha256,
  textOf,
  textsOf,
} from '../archive/workbench';

const TEXT = 'brick '.repeat(50);
const FILES = { 'z.txt': TEXT, 'd/a.txt': 'a', 'd/empty': '' };
const entriesWith = (fields: object) =>
  Object.entries(FILES).map(([name, content]) => ({ name, content, ...fields }));
const byFflate = (files: object, level: 0 | 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), {
    level,
  });
const unzipped = (bytes: Uint8Array) =>
  Object.entries(unzipSync(bytes)).map(([name, content]) => [name, textOf(content)]);

describe.each([
  ['stored by fflate', byFflate(FILES, 0)],
  ['deflated by fflate', byFflate(FILES, 6)],
  ['with descriptors', zipOfEntries(entriesWith({ flags: 8 }))],
  ['with ZIP64 fields', zipOfEntries(entriesWith({}), { zip64: true })],
  ['split into one part', zipOfEntries(entriesWith({}), { marker: 'PK\x07\x08' })],
  ['that needed no splitting', zipOfEntries(entriesWith({}), { marker: 'PK00' })],
  ['whose offsets leave out its marker', joined('PK00', zipOf(FILES))],
])('a ZIP %s', (_kind, bytes) => {
  it('is read', () => {
    expect(open(bytes).damage).toEqual([]);
    expect(textsOf(open(bytes))).toEqual(Object.entries(FILES));
  });

  it.each([rebuilt, repacked])('keeps the rest, in order, when it is edited', (write) => {
    const result = write(open(bytes), { 'd/a.txt': 'changed', 'd/empty': null, 'b.txt': 'new' });
    const expected = [
      ['z.txt', TEXT],
      ['d/a.txt', 'changed'],
      ['b.txt', 'new'],
    ];
    expect(unzipped(result)).toEqual(expected);
    expect(textsOf(open(result))).toEqual(expected);
  });
});

describe('reading a ZIP', () => {
  it.each([
    ['code page 437', 'caf\x82 \x9b\xff.txt', 0, 'café ¢\u00a0.txt'],
    ['UTF-8', 'caf\xc3\xa9', 0x800, 'café'],
    ['UTF-8 without its flag', 'caf\xc3\xa9', 0, 'café'],
    ['UTF-8 with a replacement character', 'a\xef\xbf\xbd', 0x800, 'a\ufffd'],
    ['backslashes', 'd\\e\\a', 0, 'd/e/a'],
    ['a leading ./', './d/a', 0, 'd/a'],
    ['a way out of the target', '../a', 0, '.%2E/a'],
    ['a leading slash', '/a', 0, 'a'],
    ['leading backslashes', '\\\\d\\a', 0, 'd/a'],
    ['a way out after a leading slash', '/../a', 0, '.%2E/a'],
  ])('understands a name in or with %s, and writes it back', (_kind, name, flags, path) => {
    const archive = open(zipOfEntries([{ name, flags, content: 'x' }]));
    expect(pathsOf(archive)).toEqual([path]);
    expect(textOf(rebuilt(archive, { [path]: 'y' }))).toContain(name);
    expect(textsOf(open(rebuilt(archive, { [path]: 'y' })))).toEqual([[path, 'y']]);
  });

  it('is not misled by a comment that holds the signature of the end', () => {
    const bytes = zipOfEntries(entriesWith({}), { comment: 'PK\x05\x06'.padEnd(40, '\0') });
    expect(textsOf(open(bytes))).toEqual(Object.entries(FILES));
  });

  it('ignores bytes after the end', () => {
    expect(textsOf(open(joined(zipOf(FILES), 'padding')))).toEqual(Object.entries(FILES));
  });

  it('lists every record when the count is too low, as it is once it has wrapped', () => {
    const bytes = zipOf(FILES);
    expect(pathsOf(open(patched(bytes, bytes.length - 14, u16(1, 1))))).toEqual(Object.keys(FILES));
  });

  it.each([0, 1, 9])('inflates a large entry of level %i', (level) => {
    const content = Uint8Array.from({ length: 2 ** 21 }, (_, index) =>
      index & 0x40000 ? 0 : Math.sin(index) * 1e6,
    );
    const archive = open(zipOfEntries([{ name: 'a', content, stored: deflateRawSync(content, { level }) }]));
    expect(sha256(contentsOf(archive)[0].content)).toBe(sha256(content));
  });
});

describe('the Unicode path field', () => {
  function field(name: string | Uint8Array, { version = 1, of = '?.txt' } = {}) {
    const data = joined(Uint8Array.of(version), u32(crc32(of)), Buffer.from(name));
    return joined(u16(0x7075, data.length), data);
  }
  const zipWith = (extra: Uint8Array) => zipOfEntries([{ name: '?.txt', content: 'x', extra }]);

  it.each([
    ['names the entry', field('Ж/ü.txt'), 'Ж/ü.txt'],
    ['cannot lead out of the target', field('/../..\\a'), '.%2E/.%2E/a'],
    ['is ignored once the entry has been renamed', field('Ж.txt', { of: 'old.txt' }), '%3F.txt'],
    ['is ignored in an unknown version', field('Ж.txt', { version: 2 }), '%3F.txt'],
    ['is ignored if it is not UTF-8', field(Uint8Array.of(0xc6)), '%3F.txt'],
    ['is ignored if it is empty', field(''), '%3F.txt'],
    ['is ignored if it is cut short', joined(u16(0x7075, 2, 1)), '%3F.txt'],
  ])('%s', (_rule, extra, path) => {
    const bytes = zipWith(extra);
    expect(pathsOf(open(bytes))).toEqual([path]);
    expect(rebuilt(open(bytes))).toEqual(bytes);
  });

  it.each([rebuilt, repacked])('stays in both headers of an edited entry', (write) => {
    const result = write(open(zipWith(field('Ж.txt'))), { 'Ж.txt': 'y' });
    expect(textsOf(open(result))).toEqual([['Ж.txt', 'y']]);
    expect(Buffer.from(result).toString().match(/Ж/g)).toHaveLength(2);
  });
});

describe('an entry with no slash at its end', () => {
  it.each([
    ['the DOS attribute', 0x10],
    ['a Unix mode', 0o040755 << 16],
  ])('is a folder by %s', (_mark, attributes) => {
    const bytes = zipOfEntries([
      { name: '/', attributes },
      { name: 'd', attributes, extra: joined(u16(0x5455, 1), '\0') },
      { name: 'd/a', content: 'a' },
      { name: 'empty', attributes },
    ]);
    expect(pathsOf(open(bytes))).toEqual(['d/a']);
    expect(open(bytes).folders.map(({ path }) => path)).toEqual(['d', 'empty']);
    expect(rebuilt(open(bytes))).toEqual(bytes);
    expect(Object.keys(unzipSync(repacked(open(bytes))))).toEqual(['/', 'd', 'd/a', 'empty']);
  });

  it.each([
    ['has data', { attributes: 0x10, content: 'a' }],
    ['has the Unix mode of one', { attributes: (0o100644 << 16) | 0x10 }],
  ])('is a file if it %s', (_why, fields) => {
    expect(pathsOf(open(zipOfEntries([{ name: 'a', ...fields }])))).toEqual(['a']);
  });
});

describe('a damaged ZIP', () => {
  it.each([
    ['claims too few bytes', { size: 10 }, 'bad-zip'],
    ['claims too many bytes', { size: 10_000 }, 'bad-zip'],
    ['is stored and claims too many bytes', { method: 0, size: 10_000 }, 'bad-zip'],
    ['has a wrong checksum', { crc: 1 }, 'bad-zip'],
    ['is not deflate', { stored: bytesOf('\xff\xff\xff') }, 'bad-zip'],
    ['is encrypted', { flags: 1 }, 'unsupported-zip'],
    ['uses another method', { method: 14 }, 'unsupported-zip'],
  ])('refuses only the entry that %s', (_fault, fields, code) => {
    const archive = open(
      zipOfEntries([
        { name: 'bad', content: TEXT, ...fields },
        { name: 'good', content: 'g' },
      ]),
    );
    expect(refusalOf(() => contentsOf(archive))).toMatchObject([{ code, file: 'TEST/bad' }]);
    expect(textOf(readAll(contentOf(archive, archive.files[1])))).toBe('g');
  });

  it.each([
    ['unpacks to far more than it claims', () => deflateRawSync(new Uint8Array(2 ** 26), { level: 1 })],
    [
      'goes on long after its stream has ended',
      () => joined(deflateRawSync('short'), new Uint8Array(2 ** 21)),
    ],
  ])('gives up early on an entry that %s', (_fault, stored) => {
    const bytes = zipOfEntries([{ name: 'a', stored: stored(), size: 100 }]);
    let bytesRead = 0;
    function read(offset: number, length: number) {
      bytesRead += length;
      return bytes.subarray(offset, offset + length);
    }
    const archive = readArchive('TEST', { size: bytes.length, read });
    expect(codesOf(refusalOf(() => contentsOf(archive)))).toEqual(['bad-zip']);
    expect(bytesRead).toBeLessThan(bytes.length / 2);
  });

  it('rejects a wild count, and still lists what is there', () => {
    const bytes = zipOf(FILES);
    const archive = open(patched(bytes, bytes.length - 14, u16(9999, 9999)));
    expect(codesOf(archive.damage)).toEqual(['bad-count']);
    expect(textsOf(archive)).toEqual(Object.entries(FILES));
  });

  it('says that it may be one part of several, and lists what is there', () => {
    const bytes = zipOfEntries(entriesWith({}), { marker: 'PK\x07\x08' });
    const archive = open(bytes.subarray(0, -30));
    expect(archive.damage).toMatchObject([{ message: expect.stringContaining('first of several parts') }]);
    expect(textsOf(archive)).toEqual(Object.entries(FILES));
  });

  it('leaves out only the entry that is nested too deep', () => {
    const archive = open(zipOf({ [`${'d/'.repeat(200)}a`]: '', b: '' }));
    expect([codesOf(archive.damage), pathsOf(archive)]).toEqual([['too-deep'], ['b']]);
  });
});

describe('writing a ZIP', () => {
  it('gives fflate back any files', async () => {
    const paths = fc.constantFrom('a', 'd/b', 'd/e/Ж', 'É');
    await fc.assert(
      fc.property(fc.dictionary(paths, fc.uint8Array({ max: 3, maxLength: 200, size: 'max' })), (files) => {
        expect(unzipSync(build(zip, files))).toEqual({ ...files });
      }),
    );
  });

  it('gives a folder an entry only if it had one, or is empty', () => {
    const bytes = rebuilt(open(zipOf({ 'had/': '', 'had/a': 'a' })), { 'implied/b': 'b', 'new/empty/': '' });
    expect(Object.keys(unzipSync(bytes))).toEqual(['had/', 'had/a', 'implied/b', 'new/empty/']);
  });

  it('keeps the very bytes of untouched entries, even those it cannot read', () => {
    const extra = joined(u16(0x9901, 3), 'AES');
    const entries = [
      { name: 'locked', flags: 1, method: 99, content: 'cipher', extra },
      ...entriesWith({ flags: 8 }),
    ];
    const bytes = zipOfEntries(entries, { comment: 'made elsewhere' });
    expect(rebuilt(open(bytes))).toEqual(bytes);
  });

  it('keeps the date of a changed entry, so that the same edit gives the same archive', () => {
    expect(rebuilt(open(zipOf({ a: 'old' })), { a: 'new' }).subarray(10, 14)).toEqual(u32(ZIP_DATE));
  });

  it('renames an unchanged entry whose case alone differs', () => {
    const archive = open(zipOf({ a: 'kept', b: '' }));
    const files = draftOf(archive).files.map((file) => ({ ...file, path: file.path.replace('a', 'A') }));
    expect(unzipped(concatenate(archive.rebuild('TEST', { files, folders: [] })))).toEqual([
      ['A', 'kept'],
      ['b', ''],
    ]);
  });

  it('refuses to keep an entry whose size needs ZIP64', () => {
    const archive = open(zipOfEntries([{ name: 'a', size: 2 ** 33 }], { zip64: true }));
    expect(codesOf(refusalOf(() => rebuilt(archive)))).toEqual(['too-large']);
  });
});
