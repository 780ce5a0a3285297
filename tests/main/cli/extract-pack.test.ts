import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_PROGRESS } from '../../../core/progress';
import { Reader } from '../../../main/disk/reading';
import { extractArchive } from '../../../main/operations/extract';
import { locatePart } from '../../../main/operations/locate';
import { packFolder } from '../../../main/operations/pack';
import { archiveContents } from '../../support/archive-contents';
import {
  arbitraryJam,
  arbitraryLongNameJam,
  arbitraryWad,
  jamOf,
  joined,
  u32,
  wadOf,
} from '../../support/archives';
import { brickyard } from '../../support/command';
import { hashOfFile, RACERS_INSTALL, readFiles, sha256, writeFiles } from '../../support/folders';
import { romOf } from '../../support/rom-builder';
import { scratch } from '../../support/scratch';

const FILES = { 'Z.TXT': 'z', 'DATA/R1.RRB': 'r', 'DATA/SUB/A.BMP': 'a', 'MENU/B.BMP': 'b' };
const JAM = jamOf(FILES);
const LAYOUT = '.brickyard-layout.json';

const extractedFiles = (folder: string) =>
  Object.keys(readFiles(folder))
    .filter((path) => !path.endsWith('/') && path !== LAYOUT)
    .sort();

test.each([
  ['a.jam', arbitraryJam],
  ['long.jam', arbitraryLongNameJam],
  ['a.wad', arbitraryWad],
])('any valid %s goes through a real folder and comes back the same', (name, arbitrary) => {
  const law = fc.asyncProperty(arbitrary, async ({ bytes }) => {
    const folder = scratch({ [name]: bytes });
    const tools = { reader: new Reader(), progress: NO_PROGRESS };
    const { archive } = locatePart(tools.reader, join(folder, name));
    await extractArchive(archive, join(folder, 'out'), undefined, tools);
    expect(fs.readdirSync(folder).sort()).toEqual([name, 'out'].sort());
    await packFolder(join(folder, 'out'), join(folder, `again-${name}`), tools);
    expect(hashOfFile(join(folder, `again-${name}`))).toBe(sha256(bytes));
  });
  return fc.assert(law, { numRuns: 60 });
});

describe('extract', () => {
  test('escapes hostile names, says so, and records them', () => {
    const wad = wadOf({ '../up.txt': '1', 'C:/x.txt': '2', CON: '3', 'twin.txt': '4', 'TWIN.TXT': '5' });
    const folder = scratch({ 'a.wad': wad });
    const { stderr } = brickyard(folder, ['extract', 'a.wad', 'deep/out']);

    expect(fs.readdirSync(join(folder, 'deep'))).toEqual(['out']);
    expect(extractedFiles(join(folder, 'deep/out'))).toEqual([
      '%43ON',
      '.%2E/up.txt',
      'C%3A/x.txt',
      'TWIN~2.TXT',
      'twin.txt',
    ]);
    expect(stderr).toContain('The archive calls it "CON"');
    const { escaped } = JSON.parse(fs.readFileSync(join(folder, 'deep/out', LAYOUT), 'utf8'));
    expect(escaped).toContainEqual({ path: '%43ON', storedPath: 'CON' });
  });

  test.each([
    [
      ['a.jam', 'out', '*.bmp'],
      ['DATA/SUB/A.BMP', 'MENU/B.BMP'],
    ],
    [
      ['a.jam', 'out/', 'data\\sub\\', 'z.txt'],
      ['DATA/SUB/A.BMP', 'Z.TXT'],
    ],
    [['a.jam', 'out', 'DATA/*.RRB'], ['DATA/R1.RRB']],
    [['a.jam/menu', 'out'], ['MENU/B.BMP']],
  ])('%j picks its entries', (args, expected) => {
    const folder = scratch({ 'a.jam': JAM });
    brickyard(folder, ['extract', ...args]);
    expect(extractedFiles(join(folder, 'out'))).toEqual(expected);
  });

  test('refuses a pattern that matches nothing', () => {
    const { status, stderr } = brickyard(scratch({ 'a.jam': JAM }), [
      'extract',
      'a.jam',
      'out',
      '*.BMP',
      '*.PNG',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Nothing matches "*.PNG"')]);
  });

  test("overwrites only with --force, and leaves the folder's other files", () => {
    const folder = scratch({ 'a.jam': JAM, 'out/Z.TXT': 'mine', 'out/own.txt': 'own' });
    const before = readFiles(folder);
    expect(brickyard(folder, ['extract', 'a.jam', 'out'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFiles(folder)).toEqual(before);

    brickyard(folder, ['extract', 'a.jam', 'out', '--force']);
    expect(readFiles(join(folder, 'out'))).toMatchObject({ ...FILES, 'own.txt': 'own' });
  });

  test('never writes through a link', ({ skip }) => {
    skip(process.platform === 'win32', 'Windows makes links only for administrators, and Wine makes none.');
    const folder = scratch({ 'a.jam': JAM, 'out/': '', 'elsewhere/': '' });
    fs.symlinkSync('../elsewhere', join(folder, 'out/DATA'));
    expect(brickyard(folder, ['extract', 'a.jam', 'out', '--force']).status).toBe(1);
    expect(fs.readdirSync(join(folder, 'elsewhere'))).toEqual([]);
  });

  test('salvages the intact entries of a damaged archive when asked', () => {
    const folder = scratch({ 'a.jam': JAM.subarray(0, -1) });
    expect(brickyard(folder, ['extract', 'a.jam', 'out', '--salvage']).status).toBe(0);
    expect(extractedFiles(join(folder, 'out'))).toEqual(['DATA/R1.RRB', 'DATA/SUB/A.BMP', 'Z.TXT']);
  });

  test('refuses a bomb of entries that share their data, in a small heap', () => {
    const records = Array.from({ length: 5000 }, (_, index) =>
      joined(`F${index}`.padEnd(12, '\0'), u32(0, 100_000)),
    );
    const folder = scratch({ 'a.jam': joined('LJAM', u32(records.length), ...records, u32(0)) });
    const { status, stderr } = brickyard(folder, ['extract', 'a.jam', 'out'], {
      NODE_OPTIONS: '--max-old-space-size=48',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('would unpack to 500.0 MB')]);
  });

  test('takes the JAM out of a ROM', () => {
    const folder = scratch({ 'game.n64': romOf(JAM, 4) });
    brickyard(folder, ['extract', 'game.n64', 'out']);
    brickyard(folder, ['pack', 'out', 'a.jam']);
    expect(hashOfFile(join(folder, 'a.jam'))).toBe(sha256(JAM));
  });
});

describe('pack', () => {
  test('keeps the order of the rest after files are changed, added and removed', () => {
    const folder = scratch({ 'a.jam': jamOf({ Z: 'z', 'm.bmp': 'm', GONE: 'g', 'Thumbs.db': 't', A: 'a' }) });
    brickyard(folder, ['extract', 'a.jam', 'out']);
    fs.rmSync(join(folder, 'out/GONE'));
    writeFiles(join(folder, 'out'), { Z: 'longer', 'b.txt': 'b', '.DS_Store': '' });

    expect(brickyard(folder, ['pack', 'out/', 'b.jam']).stderr).toMatch(/^out\/\.DS_Store: note: Left out/);
    const expected = { Z: 'longer', 'm.bmp': 'm', 'Thumbs.db': 't', A: 'a', 'B.TXT': 'b' };
    expect(Object.entries(archiveContents(join(folder, 'b.jam')))).toEqual(Object.entries(expected));
  });

  test('lists every name that is too long in one refusal, and writes nothing', () => {
    const folder = scratch({ 'in/thirteen.char': '', 'in/a long folder/A': '', 'in/fine.txt': '' });
    const { status, json } = brickyard(folder, ['pack', 'in', 'a.jam', '--json']);
    expect([status, json.problems.map(({ file }) => file)]).toEqual([
      1,
      ['a.jam/a long folder', 'a.jam/thirteen.char'],
    ]);
    expect(fs.readdirSync(folder)).toEqual(['in']);
  });

  test.each(['b.wad', 'b.WADP', 'b.zip'])(
    'picks the format by the extension of %s, whatever was extracted',
    (name) => {
      const folder = scratch({ 'a.jam': JAM });
      brickyard(folder, ['extract', 'a.jam', 'out']);
      brickyard(folder, ['pack', 'out', name]);
      expect(archiveContents(join(folder, name))).toEqual(FILES);
      expect(brickyard(folder, ['info', name, '--json']).json.format).toBe(name.slice(2, 5).toLowerCase());
    },
  );

  test('keeps the archive that it replaces even outside a game, if files would be lost', () => {
    const folder = scratch({ 'a.jam': JAM });
    brickyard(folder, ['extract', 'a.jam', 'part', '*.RRB']);
    const { stderr } = brickyard(folder, ['pack', 'part', 'a.jam', '--force']);
    expect(stderr).toMatch(/warning: 3 files of the extracted archive.*\n.*note: The original is kept/);

    brickyard(folder, ['restore', 'a.jam']);
    expect(hashOfFile(join(folder, 'a.jam'))).toBe(sha256(JAM));
  });

  test.each(['{', '{"version":1}', '{"version":1,"paths":{"LEGO.JAM":null}}', '{"version":2,"paths":{}}'])(
    'writes nothing to a game whose record of originals is %s',
    (record) => {
      const game = scratch({ ...RACERS_INSTALL, 'LEGO.JAM': JAM, '.brickyard/originals.json': record });
      const { json } = brickyard(game, ['pack', scratch({ A: 'a' }), 'LEGO.JAM', '--force', '--json']);
      expect([json.problems, hashOfFile(join(game, 'LEGO.JAM'))]).toMatchObject([
        [{ code: 'bad-vault' }],
        sha256(JAM),
      ]);
    },
  );

  test('does not pack its own output', () => {
    const folder = scratch({ A: 'a' });
    for (let time = 0; time < 2; time++)
      expect(brickyard(folder, ['pack', '.', 'a.jam', '--force']).status).toBe(0);
    expect(archiveContents(join(folder, 'a.jam'))).toEqual({ A: 'a' });
  });

  test('refuses a damaged layout rather than guess', () => {
    const { status, stderr } = brickyard(scratch({ [`in/${LAYOUT}`]: '{' }), ['pack', 'in', 'a.jam']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/layout\.json: error: .*delete it/)]);
  });

  test('overwrites only with --force, and in a game keeps the original for restore', () => {
    const game = scratch({ ...RACERS_INSTALL, 'LEGO.JAM': JAM });
    const mod = scratch({ A: 'a' });
    const before = readFiles(game);
    expect(brickyard(game, ['restore', '.'])).toMatchObject({ status: 0, stdout: 'Nothing to restore.\n' });
    expect(brickyard(game, ['pack', mod, 'LEGO.JAM']).status).toBe(1);
    expect(readFiles(game)).toEqual(before);

    for (const name of ['LEGO.JAM', 'LEGO.JAM', 'MOD.JAM']) brickyard(game, ['pack', mod, name, '--force']);
    expect(archiveContents(join(game, 'LEGO.JAM'))).toEqual({ A: 'a' });
    expect(brickyard(game, ['restore', '.']).stdout).toBe('Restored 1 original, and removed 1 added file.\n');
    expect(readFiles(game)).toEqual(before);
  });
});
