import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jamOf, wadOf } from '../../support/archives';
import { RACERS_INSTALL } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { openWorkbench, startWorkbench } from '../../support/workbench';
import { zipOf } from '../../support/zip-builder';

test('archives open in place in a folder, and a file that is only named like one stays a file', async () => {
  const files = {
    'mods/a.wadp': wadOf({ 'x.txt': 'x' }),
    'b.ZIP': zipOf({ 'y.txt': 'y' }),
    'c.jam': 'not one',
  };
  const { contents, state } = await openWorkbench(scratch(files));
  expect(await contents()).toMatchObject({
    'mods/a.wadp/x.txt': 'x',
    'b.ZIP/y.txt': 'y',
    'c.jam': 'not one',
  });
  expect((await state()).problems).toMatchObject([{ code: 'not-an-archive', file: 'c.jam' }]);
});

test('a lone archive is known by its content, whatever it is called', async () => {
  const { state } = await openWorkbench(join(scratch({ 'LEGO.bak': jamOf({ A: 'a' }) }), 'LEGO.bak'));
  expect(await state()).toMatchObject({ root: 'LEGO.bak', description: 'LEGO Racers JAM archive' });
});

test('a loose file is edited and applied without its neighbours', async () => {
  const folder = scratch({ 'a.txt': 'a', 'b.txt': 'b' });
  const { paths, write, call } = await openWorkbench(join(folder, 'a.txt'));
  await write('a.txt', 'new');
  await call('apply');
  expect([await paths(), fs.readFileSync(join(folder, 'a.txt'), 'utf8')]).toEqual([['a.txt'], 'new']);
});

test('a game is recognised, and a loose file that it would never read is pointed out', async () => {
  const game = scratch({ ...RACERS_INSTALL, 'lego.jam': jamOf({ 'DATA/A.BMP': 'a' }), 'data/a.bmp': 'b' });
  const { state } = await openWorkbench(game);
  expect(await state()).toMatchObject({
    description: 'LEGO Racers',
    problems: [{ code: 'shadowed', file: 'data/a.bmp' }],
  });
});

test('a path into an archive, pasted in quotes and in another case, shows that file', async () => {
  const folder = scratch({ 'L.JAM': jamOf({ 'DATA/A.TXT': 'a' }) });
  const { state, events } = await openWorkbench(` "${join(folder, 'l.jam/data/a.txt')}" `);
  await state();
  expect(events).toContainEqual({ kind: 'reveal', path: 'L.JAM/DATA/A.TXT' });
});

test('a project has one writer, and can be opened by its own name', async () => {
  const folder = scratch({ 'a.txt': 'a' });
  const first = await openWorkbench(folder);
  await first.write('a.txt', 'edited');
  const { project } = await first.state();
  const second = startWorkbench(first.home);
  expect(await second.refusal('open', { from: folder })).toMatchObject([{ code: 'project-in-use' }]);

  await first.close();
  await second.open(project);
  expect(await second.text('a.txt')).toBe('edited');
});

test('a failed open leaves what was open as it was', async () => {
  const folder = scratch({ 'a.txt': 'a' });
  const { refusal, state } = await openWorkbench(folder);
  expect(await refusal('open', { from: join(folder, 'missing.jam') })).toMatchObject([{ code: 'not-found' }]);
  expect((await state()).location).toBe(folder);
});

test('the demo is copied once, and keeps what was applied to it', async () => {
  const { call, write, text } = startWorkbench();
  const path = 'LEGO.JAM/GAMEDATA/KILN/TRACK.TXT';
  await call('openDemo');
  await write(path, 'mine');
  await call('apply');
  await call('close');
  await call('openDemo');
  expect(await text(path)).toBe('mine');
});

test('unreadable preferences are reset', async () => {
  const { call } = startWorkbench(scratch({ 'preferences.json': '{ "recent": [' }));
  expect(await call('state')).toMatchObject({ recent: [], settings: { theme: 'system' } });
});

test.each([
  ['toString', {}],
  ['open', { from: 7 }],
  ['edit', { kind: 'write', path: 'a', bytes: 'text' }],
])('the malformed request %s is refused', async (method, request) => {
  expect(await startWorkbench().refusal(method, request)).toMatchObject([{ code: 'bad-request' }]);
});
