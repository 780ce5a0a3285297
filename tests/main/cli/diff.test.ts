import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildShipped } from '../../../core/games/battlefield/build/build';
import { writeGameBmp } from '../../../core/games/racers/pictures/game-bmp';
import { fromIndices } from '../../../core/pictures/picture';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { PACKED, SURFACES, surfaces, TITLES, titles } from '../../support/mods';
import { gridMesh } from '../../support/navmeshes';
import { replayBytes } from '../../support/replays';
import { scratch } from '../../support/scratch';
import { fromHex } from '../../support/tokens';
import { SAMPLE_TRACK } from '../../support/tracks';

function differenceOf(name: string, before, after) {
  const folder = scratch({ [`a/${name}`]: before, [`b/${name}`]: after });
  return brickyard(folder, ['diff', `a/${name}`, `b/${name}`, '--json']).json.files[0];
}

test('an archive is compared with a folder, whatever the case of their names', () => {
  const folder = scratch({
    'A.JAM': jamOf(PACKED),
    [`b/${SURFACES.toLowerCase()}`]: surfaces({ sand: 2 }),
    [`b/${TITLES}`]: PACKED[TITLES],
    'b/new.txt': 'new',
  });
  const { status, json } = brickyard(folder, ['diff', 'A.JAM', 'b/', '--json']);
  expect(status).toBe(0);
  expect(json.files.map(({ path, status: kind }) => `${kind} ${path.toUpperCase()}`)).toEqual([
    'removed GAMEDATA/A.DAT',
    `modified ${SURFACES}`,
    'added NEW.TXT',
  ]);
  expect(brickyard(folder, ['diff', 'A.JAM', 'b']).stdout).toMatch(/- .*\(float\)0\.5\n.*\+ .*\(float\)2/);
  expect(brickyard(folder, ['diff', 'A.JAM', 'A.JAM', '--json']).json).toEqual({ files: [] });
});

test('a change of packing alone is reported as just that', () => {
  const [run, flat] = [fromHex('2D 05 14 0200 0C 01 02 06'), fromHex('2D 05 0C 01 0C 02 06')];
  expect(differenceOf('A.GDB', run, flat)).toMatchObject({
    status: 'repacked',
    summary: expect.stringMatching(/packing/),
  });
});

test('strings differ by row', () => {
  expect(differenceOf('A.SRF', titles('A', 'B'), titles('A', 'C')).changes).toEqual([
    { line: 1, newLine: 1, before: ['B'], after: ['C'] },
  ]);
});

test('pictures differ by pixel', () => {
  const picture = (...pixels) => writeGameBmp(fromIndices(2, 2, [0, 0xff8800], Uint8Array.from(pixels)), 4);
  expect(differenceOf('A.BMP', picture(0, 1, 1, 0), picture(0, 1, 1, 1)).summary).toMatch(
    /\b1 (of 4 )?pixel/,
  );
});

test('paths differ by their times', () => {
  const folder = scratch({ 'A.RRB': fs.readFileSync(join(SAMPLE_TRACK, 'R1_F_0.RRB')) });
  brickyard(folder, ['path', 'retime', 'A.RRB', '--speed', '2', '-o', 'B.RRB']);
  const [{ summary }] = brickyard(folder, ['diff', 'A.RRB', 'B.RRB', '--json']).json.files;
  const [before, after] = summary
    .match(/\d+\.\d+/g)
    .slice(-2)
    .map(Number);
  expect(before / after).toBeCloseTo(2, 1);
});

test('replays differ by lane', () => {
  const { lanes } = differenceOf('a.roa', replayBytes(['10J20j30A40a']), replayBytes(['10J25j30A40a']));
  expect(lanes).toMatchObject([{ slot: 1, lane: 'Jump', spans: [{ from: 20 }] }]);
});

test('meshes differ by face', () => {
  const qtr = (mesh) => buildShipped('', mesh, []).qtr;
  const changed = gridMesh(3, 1, (column) => [0, 3, 1][column]);
  expect(differenceOf('Infantry.qtr', qtr(gridMesh(3, 1)), qtr(changed)).faces).toEqual({
    added: [],
    removed: [0, 1],
    repainted: [0, 1],
  });
});

test('a damaged file still differs, as bytes', () => {
  expect(differenceOf('A.TMB', surfaces(), surfaces().slice(0, 9))).toMatchObject({ status: 'modified' });
});
