// A command that goes on without a damaged file says so.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildShipped } from '../../../core/games/battlefield/build/build';
import { brickyard } from '../../support/command';
import { copyFolder, ROOT } from '../../support/folders';
import { surfaces } from '../../support/mods';
import { gridMesh } from '../../support/navmeshes';
import { scratch } from '../../support/scratch';

test('convert warns of a damaged --like', () => {
  const folder = scratch({ 'A.TMB': surfaces(), 'CUT.TMB': surfaces().slice(0, 9) });
  const run = (...args: string[]) => brickyard(folder, ['convert', ...args, '--json']);
  run('A.TMB', 'a.txt');
  expect(run('a.txt', 'B.TMB', '--like', 'A.TMB').json.problems).toEqual([]);
  expect(run('a.txt', 'C.TMB', '--like', 'CUT.TMB')).toMatchObject({
    status: 0,
    json: { problems: [{ severity: 'warning', file: 'CUT.TMB' }] },
  });
});

test('diff says why it compares bytes', () => {
  const { qtr } = buildShipped('', gridMesh(2, 2), []);
  const folder = scratch({ 'a.qtr': qtr, 'cut.qtr': qtr.slice(0, 60) });
  expect(brickyard(folder, ['diff', 'a.qtr', 'cut.qtr']).stdout).toContain('a version cannot be read');
});

test.each([
  ['LEGO.JAM/GAMEDATA/KILN', 'R3_M_0.RRB'],
  ['Data/Levels/ClayPit', 'Path.map'],
])('info of %s warns of a cut %s', (path, file) => {
  const folder = scratch();
  copyFolder(join(ROOT, 'resources/demo', path), folder);
  const info = () => brickyard(folder, ['info', '.', '--json']).json;
  expect(info().problems).toBeUndefined();
  fs.truncateSync(join(folder, file), 9);
  expect(info().problems).toMatchObject([{ severity: 'warning', file }]);
});

test('nerp run warns of a map that it plays without', () => {
  const folder = scratch();
  copyFolder(join(ROOT, 'resources/demo/Data/Levels/ClayPit'), folder);
  fs.truncateSync(join(folder, 'Path.map'), 9);
  expect(brickyard(folder, ['nerp', 'run', 'ClayPit.npl', '--ticks', '1', '--json'])).toMatchObject({
    status: 0,
    json: { problems: [{ severity: 'warning', file: 'Path.map' }] },
  });
});
