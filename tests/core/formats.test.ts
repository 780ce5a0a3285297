import { describe, expect, it } from 'vitest';
import { NO_PROGRESS } from '../../core/progress';
import { archiveFormatNamed, readIntactArchive } from '../../core/registry/archives';
import { bytesOf, JAM15, jamOf, wadOf } from '../support/archives';
import { checkFile, formatOf } from '../support/formats';
import { romOf } from '../support/rom-builder';
import { zipOf, zipOfEntries } from '../support/zip-builder';
import { codesOf, open, refusalOf, strictSource } from './archive/workbench';

const sourceOf = (content: string | Uint8Array) => strictSource(bytesOf(content));
const factsOf = (content: string | Uint8Array) =>
  formatOf('file', sourceOf(content)).describe('file', sourceOf(content));

describe('detecting a format', () => {
  it.each([
    ['jam', jamOf({})],
    ['jam15', jamOf({}, JAM15)],
    ['wad', wadOf({})],
    ['zip', zipOf({})],
    ['zip', zipOf({ a: 'a' })],
    ['n64-rom', romOf(jamOf({}), 2)],
  ])('knows %s by its content, whatever it is called', (id, bytes) => {
    const names = ['file', 'file.txt', 'file.jam', 'file.wad'];
    expect(names.map((name) => formatOf(name, sourceOf(bytes)).id)).toEqual([id, id, id, id]);
  });

  it.each([
    ['', 'text'],
    ['JAM', 'text'],
    ['JAM tomorrow', 'text'],
    ['PK is short for Phil Katz', 'text'],
    ['BM\0\0\0', 'binary'],
  ])('takes %j for %s', (content, id) => {
    expect(formatOf('file', sourceOf(content)).id).toBe(id);
  });

  it('opens text that is too large for the editor as binary', () => {
    expect(formatOf('file.txt', sourceOf(new Uint8Array(8 * 2 ** 20 + 1).fill(65))).editor).toBe('hex');
  });

  it('picks the format of a new archive by its extension, in any case', () => {
    const names = ['LEGO.JAM', 'mod.wadp', 'a.b.Zip', 'rom.v64', 'jam'];
    expect(names.map((name) => archiveFormatNamed(name)?.id)).toEqual([
      'jam',
      'wad',
      'zip',
      'n64-rom',
      undefined,
    ]);
  });
});

describe('opening an archive', () => {
  it.each([
    ['LEGO.JAM', '', /not a LEGO Racers JAM archive: it is empty/],
    ['notes.txt', 'words', /not a JAM, WAD or ZIP archive: it does not start like one/],
  ])('says why %s is not one', (file, content, why) => {
    expect(refusalOf(() => open(bytesOf(content), file))).toMatchObject([
      { code: 'not-an-archive', file, offset: 0, message: expect.stringMatching(why) },
    ]);
  });

  it('refuses a damaged one where it has to be intact', () => {
    const cut = sourceOf(jamOf({ A: 'aa' }).subarray(0, -1));
    expect(codesOf(refusalOf(() => readIntactArchive('TEST', cut)))).toEqual(['past-end']);
  });
});

describe('describing a file', () => {
  it('counts what an archive holds', () => {
    expect(factsOf(zipOf({ 'd/a': 'aaa', b: 'b' }))).toEqual({ files: 2, folders: 1, unpackedSize: 4 });
  });

  it('gives the encoding and line ends of text', () => {
    expect(factsOf('\xe9\r\nb\nc')).toEqual({
      encoding: 'latin-1',
      bom: false,
      lineEnds: 'CRLF and LF',
      lines: 3,
    });
  });
});

describe('checking a file', () => {
  it.each([
    ['a valid archive', jamOf({ A: 'a' }), []],
    ['a file that only has the extension', 'words', ['not-an-archive']],
    ['damage and bad names', jamOf({ a: 'a', B: 'b' }).subarray(0, -1), ['past-end', 'lower-case-name']],
    ['an error that only unpacking shows', zipOfEntries([{ name: 'a', content: 'a', crc: 1 }]), ['bad-zip']],
    ['a bomb', zipOfEntries([{ name: 'a', size: 2 ** 31 }]), ['bomb']],
  ])('reports on %s', (_kind, content, codes) => {
    expect(codesOf(checkFile('A.JAM', sourceOf(content), NO_PROGRESS))).toEqual(codes);
  });
});
