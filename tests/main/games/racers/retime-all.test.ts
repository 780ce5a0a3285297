import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { timesOf } from '../../../../core/games/racers/paths/path';
import { readRrb } from '../../../../core/games/racers/paths/rrb';
import { archiveContents } from '../../../support/archive-contents';
import { jamOf } from '../../../support/archives';
import { gameOf } from '../../../support/circuits';
import { brickyard } from '../../../support/command';
import { readFiles, writeFiles } from '../../../support/folders';
import { scratch } from '../../../support/scratch';
import { wholeTrackOf } from '../../../support/whole-track';

const game = gameOf(wholeTrackOf().track);
const BOSS = 'GAMEDATA/NORTH/R1_F_0.RRB';

function inFolder(more = {}) {
  const folder = writeFiles(scratch(), { ...game, 'LEGO.JAM': jamOf(game), ...more });
  return {
    folder,
    retime: (source, output) =>
      brickyard(folder, ['path', 'retime', source, '--speed', '1.25', '-o', output, '--json']),
    contentsOf: (name) => (/JAM$/.test(name) ? archiveContents : readFiles)(join(folder, name)),
  };
}

function expectRetimed(before, after) {
  const totalOf = (contents) => timesOf(readRrb('A.RRB', Buffer.from(contents, 'latin1')).path).at(-1);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  for (const path of Object.keys(before)) {
    if (/RRB$/.test(path)) expect(totalOf(after[path]) / totalOf(before[path])).toBeCloseTo(0.8, 3);
    else expect(after[path]).toBe(before[path]);
  }
}

test.each([
  ['GAMEDATA/NORTH', 'out', 'GAMEDATA/NORTH', 2],
  ['GAMEDATA', 'out', 'GAMEDATA', 8],
  ['GAMEDATA/NORTH', 'GAMEDATA/NORTH', 'GAMEDATA/NORTH', 2],
  ['lego.jam/gamedata/north', 'out', 'GAMEDATA/NORTH', 2],
  ['LEGO.JAM', 'FAST.JAM', 'LEGO.JAM', 8],
  ['LEGO.JAM', 'LEGO.JAM', 'LEGO.JAM', 8],
])('retime %s -o %s changes every path, and nothing else', (source, output, like, paths) => {
  const { retime, contentsOf } = inFolder();
  const before = contentsOf(like);
  expect(retime(source, output)).toMatchObject({ status: 0, json: { output, paths } });
  expectRetimed(before, contentsOf(output));
});

test.each([
  ['MENUDATA', 'out', 'no-paths'],
  ['EMPTY.JAM', 'out.jam', 'no-paths'],
  ['GAMEDATA/NORTH/GHOST.GHB', 'out', 'not-a-path'],
  ['LEGO.JAM', 'out', 'wrong-output'],
  ['GAMEDATA', 'out.jam', 'wrong-output'],
  ['GAMEDATA', 'GAMEDATA/out', 'wrong-output'],
])('retime %s -o %s is refused as %s', (source, output, code) => {
  const { folder, retime } = inFolder({ 'EMPTY.JAM': jamOf({ 'A.TXT': Uint8Array.of(1) }) });
  expect(retime(source, output)).toMatchObject({ status: 1, json: { problems: [{ code }] } });
  expect(fs.existsSync(join(folder, output))).toBe(false);
});

test('one damaged path is named, and nothing is written', () => {
  const { folder, retime } = inFolder({ [BOSS]: game[BOSS].slice(0, 300) });
  expect(retime('GAMEDATA', 'out')).toMatchObject({ status: 1, json: { problems: [{ file: BOSS }] } });
  expect(fs.existsSync(join(folder, 'out'))).toBe(false);
});
