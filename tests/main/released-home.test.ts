// The data folder and the projects of version 0.1.0.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { UserData } from '../../main/workbench/user-data';
import { breakpointsOn, openAnnotated } from '../support/annotations';
import { copyFolder, ROOT } from '../support/folders';
import { scratch } from '../support/scratch';
import { startWorkbench } from '../support/workbench';

const PROJECT = 'mixed-5a79019eb468.brickyard';

function copyOf(name: string): string {
  const folder = scratch();
  copyFolder(join(ROOT, 'tests/fixtures/0.1.0'), folder);
  return join(folder, name);
}

test('its preferences are read, and its project is found under the same name', async () => {
  const home = copyOf('home');
  const user = new UserData(home);
  expect(user.preferences).toMatchObject(JSON.parse(fs.readFileSync(join(home, 'preferences.json'), 'utf8')));
  expect(basename(user.projectFor('/games/mixed'))).toBe(PROJECT);
  expect((await startWorkbench(home).call('state')).settings).toMatchObject({ theme: 'dark', zoom: 1.25 });
});

test('its unnamed project is offered for the moved game, and has its memos, note, edit and history', async () => {
  const { state, call, memo, text, changes } = await openAnnotated(copyOf('mixed'), copyOf('home'));
  expect((await state()).movedProject).toMatchObject({ edits: 1, notes: 1 });
  const original = await text('count.nrn');
  await call('adoptProject');
  expect(await memo('count.nrn')).toEqual({
    lines: [{ line: 2, condition: 'R0 > 3', hits: 1, onlyIfFiring: true }],
    registers: [0],
    calls: ['SetLevelCompleted'],
    onOutcome: true,
    scenario: 'scenario 1\n\nat tick 10 set GetCrystalsCurrentlyStored = 3\n',
  });
  expect(await memo('match.roa')).toEqual({
    markers: [{ frame: 130, name: 'First jump' }],
    video: '/videos/match.mp4',
    anchors: [{ frame: 130, seconds: 4.5 }],
    windows: {},
    showsUnused: false,
    panel: 'match',
  });
  expect((await state()).notes).toMatchObject([
    { path: 'match.roa', place: { frame: 130, slot: 1 }, text: 'Too early' },
  ]);
  expect(await changes()).toEqual(['modified count.nrn']);
  await call('undo');
  expect([await text('count.nrn'), await changes()]).toEqual([original, []]);
});

// In it, a.nrn got a breakpoint and a note, and was renamed b.nrn, edited, and renamed c.nrn.
test('a file that it renamed gets back the memo that was left behind, and can be reverted', async () => {
  const { call, edit, memo, notePaths, contents } = await openAnnotated(copyOf('Renamed.brickyard'));
  await call('repoint', { to: scratch({ 'a.nrn': 'Stop\r\n' }) });
  async function expectAt(path: string, text: string) {
    expect(await contents()).toEqual({ [path]: text });
    expect([await memo(path), await notePaths()]).toEqual([breakpointsOn(1), { Why: path }]);
  }
  await expectAt('c.nrn', 'Stop\r\nStop\r\n');
  await edit('revert', { paths: ['c.nrn'] });
  await expectAt('a.nrn', 'Stop\r\n');
  await call('undo');
  await call('undo');
  await expectAt('b.nrn', 'Stop\r\nStop\r\n');
  await call('undo');
  await call('undo');
  await expectAt('a.nrn', 'Stop\r\n');
});
