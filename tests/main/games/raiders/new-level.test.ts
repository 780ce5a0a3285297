import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { readFiles, ROOT } from '../../../support/folders';
import { scratch } from '../../../support/scratch';

const CONFIG = fs.readFileSync(join(ROOT, 'resources/demo/Data/Lego.cfg'), 'latin1');

test('level new makes missions that can be won, and restore undoes them', () => {
  const game = scratch({ 'LegoRR1.wad': wadOf({ 'Lego.cfg': CONFIG }) });
  const before = readFiles(game);
  const levelNew = (...args: string[]) => brickyard(game, ['level', 'new', '.', ...args, '--json']);

  expect(levelNew('Deep Lake', '--size', '30×20', '--seed', '3', '--goal', '7').json).toEqual({
    name: 'DeepLake',
    files: expect.arrayContaining(['Data/Levels/DeepLake/DeepLake.npl', 'LegoRR1.wad/Lego.cfg']),
    problems: [expect.objectContaining({ severity: 'warning', code: 'saved-games' })],
  });
  expect(levelNew('Twin', '--from', 'deeplake', '--training').json.problems).toEqual([]);
  const run = 'nerp run Data/Levels/Twin/Twin.npl --ticks 9 --set GetCrystalsCurrentlyStored=7 --json';
  expect(brickyard(game, run.split(' ')).json.outcome).toBe('won');

  const made = readFiles(game);
  expect(levelNew('Other', '--after', 'Twim')).toMatchObject({
    status: 1,
    json: { problems: [{ remedy: 'Did you mean Twin?' }] },
  });
  expect(levelNew('Other', '--from', 'Twin', '--size', '20').status).toBe(2);
  expect(readFiles(game)).toEqual(made);

  brickyard(game, ['restore', '.']);
  expect(readFiles(game)).toEqual(before);
  expect(fs.existsSync(join(game, 'Data'))).toBe(false);
});
