// A script that no play wins, and mods that break levels, are told of wherever the user looks.
import { expect, test } from 'vitest';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { writeFiles } from '../../../support/folders';
import { patchOf } from '../../../support/patches';
import { MINE_FOLDER, mineGame } from '../../../support/raiders';
import { scratch } from '../../../support/scratch';
import { openWorkbench } from '../../../support/workbench';

const SOURCE = `${MINE_FOLDER}/Mine.nrn`;
const STUCK = 'GetR0 != 4 ? Stop\nGetCrystalsCurrentlyStored > 4 ? SetLevelCompleted';

const gameWith = (options = {}) =>
  scratch({ ...Object.fromEntries(mineGame(options)), 'LegoRR0.wad': wadOf({ x: 'x' }) });

test('level report does not call a mission winnable whose script is stuck', () => {
  const { stdout, stderr } = brickyard(gameWith({ script: STUCK }), ['level', 'report', '.', 'Mine']);
  expect(stdout).toContain('Its script cannot be won.');
  expect(stderr).toMatch(/Mine\.nrn:1:.*cannot be won.*R0 is never 4/);
  expect(brickyard(gameWith(), ['level', 'report', '.', 'Mine']).stdout).toContain('Can be won');
});

test('Apply warns of an edit that makes a mission impossible, once', async () => {
  const { write, call, close } = await openWorkbench(gameWith());
  await write(SOURCE, STUCK);
  expect(await call('review')).toMatchObject([
    { severity: 'warning', code: 'cannot-be-won', file: SOURCE, line: 1 },
  ]);
  await call('apply');
  await write(SOURCE, `${STUCK}\n`);
  expect(await call('review')).toEqual([]);
  await close();
});

test('a line that cannot be got to is refused by the name that was typed', () => {
  const folder = scratch({ 'a.nrn': '// Nothing\nStop' });
  expect(
    brickyard(folder, ['nerp', 'solve', 'a.nrn', '--goal', 'line:1', '--json']).json.problems,
  ).toMatchObject([{ code: 'no-statement', file: 'a.nrn', line: 1 }]);
});

test('a patch that breaks a level says so, is installed all the same, and has its idle commands counted', () => {
  const game = gameWith();
  const idle = Array.from({ length: 9 }, (_, index) => `CFG:SetProperty Lego*/None${index} 1`);
  const patch = patchOf('Broken', ['CFG:SetProperty Lego*/Levels/Mine/TerrainMap Levels/None.map', ...idle]);
  const from = `${writeFiles(scratch(), { 'a.wadp': patch })}/a.wadp`;
  const run = (...args: string[]) => brickyard(game, ['mod', ...args, '.', '--json']);
  expect(run('install', from)).toMatchObject({
    status: 0,
    json: {
      problems: [
        { severity: 'warning', code: 'breaks-game', message: expect.stringContaining('None.map') },
        { code: 'idle-command', message: '9 commands did nothing.' },
      ],
    },
  });
  expect(run('uninstall', 'Broken').json.problems).toEqual([]);
});
