import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPicture } from '../../../core/games/racers/pictures/read';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { hashOfFile, RACERS_INSTALL, readFiles, writeFiles } from '../../support/folders';
import { pictureOf, pngOf } from '../../support/media';
import { RACERS_DATA } from '../../support/racers-data';
import { scratch } from '../../support/scratch';
import { fromHex, toHex, tokenFile } from '../../support/tokens';

const KILN = 'LEGO.JAM/GAMEDATA/KILN';

function game(more = {}) {
  const folder = scratch({ 'LEGO.JAM': jamOf({ ...RACERS_DATA, ...more }) });
  const edit = (path: string, from: string, to: string) =>
    writeFiles(folder, { [path]: fs.readFileSync(join(folder, path), 'utf8').replace(from, to) });
  return { folder, edit, run: (...args: string[]) => brickyard(folder, args) };
}

test('convert goes both ways, from inside an archive, flat or like another file', () => {
  const { folder, edit, run } = game();
  expect(run('convert', `${KILN}/box.gdb`, 'box.txt', '--json').json).toMatchObject({
    output: 'box.txt',
    problems: [],
  });
  edit('box.txt', '125', '9');
  run('convert', 'box.txt', 'FLAT.GDB');
  run('convert', 'box.txt', 'LIKE.GDB', '--like', `${KILN}/BOX.GDB`);
  expect(['FLAT.GDB', 'LIKE.GDB'].map((name) => toHex(fs.readFileSync(join(folder, name))))).toEqual([
    '2D 07 0C 01 08 05 0C 00 0C 01 0C 09 06',
    '2D 07 0C 01 08 05 14 03 00 0C 00 01 09 06',
  ]);
});

test('convert writes nothing from text that does not parse, and warns of what would stop the game', () => {
  const folder = scratch({ 'bad.txt': 'k_27\n(float)1,5', 'odd.txt': 'k_27 [2] { }', 'A.TMB': 'mine' });
  const refused = brickyard(folder, ['convert', 'bad.txt', 'A.TMB']);
  expect([refused.status, readFiles(folder)['A.TMB']]).toEqual([1, 'mine']);
  expect(refused.stderr).toMatch(/^bad.txt:2:1: error: 1,5 has a decimal comma/);
  const warned = brickyard(folder, ['convert', 'odd.txt', 'A.TMB']);
  expect([warned.status, warned.stderr]).toEqual([
    0,
    expect.stringMatching(/^odd.txt:1:7: warning: The count says 2/),
  ]);
  expect(brickyard(folder, ['convert', 'A.TMB', 'a.png']).stderr).toMatch(/Convert it to \.txt\.$/m);
});

test('convert keeps the original of what it replaces in a game', () => {
  const folder = scratch({
    ...RACERS_INSTALL,
    'theme.tun': 'old music',
    'horn.pcm': RACERS_DATA['GAMEDATA/KILN/HORN.PCM'],
  });
  brickyard(folder, ['convert', 'horn.pcm', 'theme.tun']);
  expect(readFiles(folder)['theme.tun']).toMatch(/^ALP /);
  brickyard(folder, ['restore', '.']);
  expect(readFiles(folder)['theme.tun']).toBe('old music');
});

const ODD_FILES = {
  'GAMEDATA/CUT.GDB': fromHex('27 03 00'),
  'GAMEDATA/TAIL.GDB': fromHex('27 00 AA'),
  'GAMEDATA/ODD.PCM': 'no header, odd length',
  'GAMEDATA/UP.TGA': fromHex('000002 0000000000 00000000 0100 0200 20 28  0000FFFF FF0000FF'),
  'GAMEDATA/A.GDB': fromHex('27'),
  'GAMEDATA/A.GDB.TXT': 'a real entry',
};

test('what extract --convert wrote packs to the same bytes', () => {
  const { folder, run } = game(ODD_FILES);
  const { status, stderr } = run('extract', 'LEGO.JAM', 'out', '--convert');
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^GAMEDATA\/CUT.GDB at 0x2: warning: .* extracted as it is/),
  ]);
  expect(fs.readdirSync(join(folder, 'out/GAMEDATA/KILN'))).toEqual([
    'BOX.GDB.txt',
    'HORN.PCM.wav',
    'KILN.SBK',
    'KILN.TDB.txt',
    'KILN.TMB.txt',
    'ROAD.BMP.png',
  ]);
  expect(run('pack', 'out', 'BACK.JAM').stderr).toBe('');
  expect(hashOfFile(join(folder, 'BACK.JAM'))).toBe(hashOfFile(join(folder, 'LEGO.JAM')));
});

test('pack converts back edited and new files, and changes no other', () => {
  const { folder, edit, run } = game();
  run('extract', 'LEGO.JAM', 'out', '--convert');
  edit('out/GAMEDATA/KILN/BOX.GDB.txt', '125', '9');
  edit('out/MENUDATA/FRENCH/CIRCUIT.SRF.json', 'FOUR', 'FEU');
  const picture = pictureOf(3, 3, (x) => x);
  writeFiles(folder, { 'out/GAMEDATA/new.bmp.png': pngOf(picture) });
  run('pack', 'out', 'MOD.JAM');
  const [before, after] = ['LEGO.JAM', 'MOD.JAM'].map((name) => archiveContents(join(folder, name)));
  expect(
    Object.keys(after)
      .filter((path) => after[path] !== before[path])
      .sort(),
  ).toEqual(['GAMEDATA/KILN/BOX.GDB', 'GAMEDATA/NEW.BMP', 'MENUDATA/FRENCH/CIRCUIT.SRF']);
  expect(after['GAMEDATA/KILN/BOX.GDB']).toBe(before['GAMEDATA/KILN/BOX.GDB'].replace('}', '\t'));
  expect(readPicture('A.BMP', Buffer.from(after['GAMEDATA/NEW.BMP'], 'latin1')).rgba).toEqual(picture.rgba);
});

test('pack lists every file that cannot be converted back, and writes nothing', () => {
  const { folder, edit, run } = game();
  run('extract', 'LEGO.JAM', 'out', '--convert');
  edit('out/GAMEDATA/KILN/BOX.GDB.txt', '125', '925');
  writeFiles(folder, { 'out/GAMEDATA/KILN/ROAD.BMP': 'both' });
  const { status, json } = run('pack', 'out', 'MOD.JAM', '--json');
  expect([status, json.problems.map(({ code }) => code)]).toEqual([1, ['out-of-range', 'name-collision']]);
  expect(fs.existsSync(join(folder, 'MOD.JAM'))).toBe(false);
});

test('search finds names and decoded contents', () => {
  const { run } = game();
  expect(run('search', 'LEGO.JAM', 'road', '--json').json.matches).toMatchObject([
    { file: `${KILN}/KILN.TDB`, line: 5, text: '"road"' },
    { file: `${KILN}/KILN.TMB`, line: 5, text: '"road"' },
    { file: `${KILN}/ROAD.BMP`, line: 0, text: 'ROAD.BMP' },
    { file: 'LEGO.JAM/MENUDATA/ENGLISH/CIRCUIT.SRF', line: 2, text: 'OFFROAD RALLY' },
  ]);
  expect(run('search', '.', 'forêt').stdout).toBe('LEGO.JAM/MENUDATA/FRENCH/CIRCUIT.SRF:2: RALLYE FORÊT\n');
  expect(run('search', `${KILN}`, 'a.*', '--json')).toMatchObject({ status: 0, json: { matches: [] } });
  expect(run('search', 'LEGO.JAM', ' ').status).toBe(2);
});

test('check looks into every kind, and for the files that they name', () => {
  expect(game().run('check', 'LEGO.JAM', '--json').json).toEqual({ problems: [] });
  const { run } = game({
    'GAMEDATA/KILN/KILN.TMB': tokenFile('k_27 [1] { k_27 "road" { k_33 1 } }'),
    'GAMEDATA/KILN/KILN.TDB': tokenFile('k_27 [1] { k_27 "road" { } }'),
    'GAMEDATA/KILN/WALL.BMP': pngOf(pictureOf(1, 1, () => 0)),
  });
  const { status, json } = run('check', 'LEGO.JAM', '--json');
  expect(status).toBe(1);
  expect(json.problems.map(({ file, code, offset }) => [file, code, offset]).sort()).toEqual([
    [`${KILN}/KILN.TDB`, 'missing-file', 10],
    [`${KILN}/KILN.TMB`, 'expected-float', 18],
    [`${KILN}/WALL.BMP`, 'picture-refused', 0],
  ]);
});
