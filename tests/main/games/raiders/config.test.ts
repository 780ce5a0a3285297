import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveContents } from '../../../support/archive-contents';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { SMALL_CONFIG } from '../../../support/configs';
import { readFiles } from '../../../support/folders';
import { scratch } from '../../../support/scratch';
import { openWorkbench } from '../../../support/workbench';

const PACKED = SMALL_CONFIG.replaceAll('\n', '\r\n');
const LOOSE = SMALL_CONFIG.replace('The_Pond', 'Loose');
const newGame = () =>
  scratch({ 'LegoRR1.wad': wadOf({ 'Lego.cfg': PACKED }), 'Data/Lego.cfg': LOOSE, 'Data/a.txt': 'a' });
const SPEED = 'Stats::Bat::RouteSpeed';

test('get and set use the copy that the game reads, and restore undoes them', () => {
  const game = newGame();
  const before = readFiles(game);
  const config = (...args: string[]) => brickyard(game, ['config', args[0], '.', ...args.slice(1)]);
  expect(config('get', 'levels::pond::fullname', '--json').json).toEqual({
    path: 'Levels::Pond::FullName',
    value: 'The_Pond',
  });
  expect(config('get', 'Levels::Lake').stdout).toBe('Ripples\t2\n');
  expect(config('set', SPEED, '4').stdout).toContain('already');
  expect(config('set', SPEED, '{')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Lego.cfg:28:15'),
  });
  expect(config('set', SPEED, '--jsno').status).toBe(2);
  expect(readFiles(game)).toEqual(before);

  expect(config('set', SPEED, '-1:-2', '--json').json).toEqual({ path: SPEED, value: '-1:-2' });
  expect(config('set', 'Levels::Lake::FullName', 'Big Lake').stdout).toContain('Added');
  expect(archiveContents(join(game, 'LegoRR1.wad'))['Lego.cfg']).toBe(
    PACKED.replace('RouteSpeed\t4', 'RouteSpeed\t-1:-2').replace(
      'Ripples\t2',
      '$&\r\n\t\t\tFullName\tBig_Lake',
    ),
  );
  brickyard(game, ['restore', '.']);
  expect(readFiles(game)).toEqual(before);
});

test('with a patch WAD, the game reads the new value, and a later Apply keeps it', async () => {
  const game = newGame();
  const { write, edit, call } = await openWorkbench(game);
  const edited = LOOSE.replace('Loose', 'Mine');
  await write('Data/Lego.cfg', edited);
  await call('apply');
  expect(brickyard(game, ['config', 'set', '.', SPEED, '7']).status).toBe(0);
  const expected = edited.replace('RouteSpeed\t4', 'RouteSpeed\t7');
  const both = () => [
    readFiles(game)['Data/Lego.cfg'],
    archiveContents(join(game, 'LegoRR2.wad'))['Lego.cfg'],
  ];
  expect(both()).toEqual([expected, expected]);

  await call('refresh');
  // To the project that holds an edit of this file, the command is another program.
  await edit('takeTheirs', { paths: ['Data/Lego.cfg'] });
  await write('Data/a.txt', 'b');
  await call('apply');
  expect(both()).toEqual([expected, expected]);
});

test('search lists the copy that the game reads first', async () => {
  const game = newGame();
  const expected = ['LegoRR1.wad/Lego.cfg', 'Data/Lego.cfg'];
  const filesOf = ({ matches }) => matches.map(({ file }) => file);
  expect(filesOf(brickyard(game, ['search', '.', 'Snorkel', '--json']).json)).toEqual(expected);
  const { call } = await openWorkbench(game);
  expect(filesOf(await call('search', { text: 'Snorkel' }))).toEqual(expected);
});

test('check finds a slip inside a WAD, and get says that it may be why a key is missing', () => {
  const game = scratch({ 'LegoRR1.wad': wadOf({ 'Lego.cfg': PACKED.replace('The_Pond', 'The Pond') }) });
  const slip = { code: 'space-in-value', file: expect.stringMatching(/LegoRR1.wad.Lego.cfg/), line: 34 };
  expect(brickyard(game, ['check', '.', '--json'])).toMatchObject({
    status: 1,
    json: { problems: expect.arrayContaining([expect.objectContaining(slip)]) },
  });
  expect(
    brickyard(game, ['config', 'get', '.', 'Levels::Pond::BlockSize', '--json']).json.problems,
  ).toMatchObject([{ code: 'unknown-key' }, slip]);
});
