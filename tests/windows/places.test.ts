// The same work in each kind of place that Windows treats differently.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, type TestContext, test } from 'vitest';
import { removeTree } from '../../main/disk/removing';
import { startGame } from '../../main/workbench/launch-game';
import { BRICKYARD, brickyard } from '../support/command';
import { hashOfFile, readFiles, writeFiles } from '../support/folders';
import { inJam, RACERS_GAME, writePackage } from '../support/mods';
import { scratch } from '../support/scratch';
import { ON_WINDOWS } from '../support/windows';
import { openWorkbench } from '../support/workbench';

/**
 * The root of the drive or share that the variable names. What the test adds to it is removed afterwards.
 * There is one of each, and test files run side by side, so every test that needs one is in this file.
 */
function emptyRoot({ skip }: TestContext, variable: 'BRICKYARD_DRIVE' | 'BRICKYARD_SHARE'): string {
  const root = process.env[variable];
  skip(!ON_WINDOWS || !root, `It needs Windows, with ${variable} set.`);
  if (fs.readdirSync(root).length > 0) throw new Error(`${variable} must be empty, and ${root} is not.`);
  onTestFinished(() => fs.readdirSync(root).forEach((name) => removeTree(join(root, name))));
  return root;
}

const PLACES: Record<string, (context: TestContext) => string> = {
  'a path with accents': () => join(scratch(), 'Jeux vidéo', 'Größe 競走'),
  'a path over 260 characters': () => join(scratch(), ...Array(6).fill('a long name '.repeat(4).trim())),
  "a drive's root": (context) => emptyRoot(context, 'BRICKYARD_DRIVE'),
  "a network share's root": (context) => emptyRoot(context, 'BRICKYARD_SHARE'),
};

function succeed(...args: string[]) {
  const { status, stderr } = brickyard(scratch(), args);
  expect(status, stderr).toBe(0);
}

describe.each(Object.entries(PLACES))('in %s', (_name, placeFor) => {
  test('a game is edited, applied and restored, and its project saved beside it', async (context) => {
    const game = writeFiles(placeFor(context), RACERS_GAME);
    const before = readFiles(game);
    const first = await openWorkbench(game);
    expect((await first.state()).title).not.toBe('');
    await first.write('LEGO.JAM/GAMEDATA/A.DAT', 'modded');
    await first.edit('delete', { paths: ['theme.tun'] });
    await first.call('apply');
    expect(inJam(game)['GAMEDATA/A.DAT']).toBe('modded');
    expect(fs.existsSync(join(game, 'theme.tun'))).toBe(false);
    expect(fs.readdirSync(join(game, '.brickyard'))).not.toContain('lock');

    const project = join(game, 'my mod.brickyard');
    await first.call('saveProjectAs', { to: project });
    await first.close();
    const second = await openWorkbench(project, first.home);
    await second.call('restore');
    expect(await second.text('LEGO.JAM/GAMEDATA/A.DAT')).toBe('modded');
    await second.close();
    fs.unlinkSync(project);
    expect(readFiles(game)).toEqual(before);
  });

  test('a mod is installed and uninstalled', (context) => {
    const game = writeFiles(placeFor(context), RACERS_GAME);
    const before = readFiles(game);
    succeed('mod', 'install', writePackage(scratch(), 'a', { 'GAMEDATA/A.DAT': 'modded' }), game);
    expect(inJam(game)['GAMEDATA/A.DAT']).toBe('modded');
    succeed('mod', 'uninstall', 'a', game);
    expect(readFiles(game)).toEqual(before);
  });

  test('an archive is extracted, and packed to the same bytes', (context) => {
    const place = placeFor(context);
    const jam = join(scratch(RACERS_GAME), 'LEGO.JAM');
    succeed('extract', jam, place);
    succeed('pack', place, join(place, 'AGAIN.JAM'));
    expect(hashOfFile(join(place, 'AGAIN.JAM'))).toBe(hashOfFile(jam));
  });
});

test('the data folder may be on a path over 260 characters', async (context) => {
  const home = PLACES['a path over 260 characters'](context);
  const { call, write } = await openWorkbench(scratch({ 'a.txt': 'a' }), home);
  await write('a.txt', 'needle');
  expect((await call('search', { text: 'needle' })).matches).toMatchObject([{ file: 'a.txt' }]);
});

test('a quoted folder or drive may end in a backslash, as the terminal completes it', (context) => {
  const drive = writeFiles(emptyRoot(context, 'BRICKYARD_DRIVE'), { 'a.txt': 'a', 'my mod/b.txt': 'b' });
  function filesIn(folder: string): number {
    const args = [`"${BRICKYARD}"`, 'info', '--json', `"${folder}"`];
    const options = { argv0: 'node', cwd: join(drive, 'my mod'), windowsVerbatimArguments: true };
    return JSON.parse(String(spawnSync(process.execPath, args, options).stdout)).files;
  }
  expect([filesIn(drive), filesIn(join(drive, 'my mod/'))]).toEqual([2, 1]);
});

test.for(['BRICKYARD_DRIVE', 'BRICKYARD_SHARE'] as const)(
  "the play command runs in the game's folder on %s",
  async (variable, context) => {
    const game = writeFiles(join(emptyRoot(context, variable), 'Größe & 100%'), {
      'Start game.bat': 'echo %1> played.txt\r\n',
    });
    await startGame('"Start game.bat" -window', game);
    const played = () => fs.readFileSync(join(game, 'played.txt'), 'latin1');
    await expect.poll(played, { timeout: 20_000 }).toBe('-window\r\n');
  },
);

test('a play command that fails on a network share is reported', async (context) => {
  const game = emptyRoot(context, 'BRICKYARD_SHARE');
  await expect(startGame('missing.exe', game)).rejects.toThrow(/ended at once/);
});
