import fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { brickyard } from '../support/command';
import { readFiles } from '../support/folders';
import { inJam, RACERS_GAME, writePackage } from '../support/mods';
import { scratch } from '../support/scratch';
import { holdExclusively, holdOpen, needsWindows } from '../support/windows';
import { openWorkbench, upload } from '../support/workbench';

beforeEach(needsWindows);

const HELD = expect.stringMatching(/^(in-use|no-permission)$/);

describe.each([
  ['a running game has open', holdOpen],
  ['another program has to itself', holdExclusively],
])('a file that %s', (_how, hold) => {
  test.each(['LEGO.JAM', 'theme.tun'])('stops Apply, which names %s and changes nothing', async (name) => {
    const game = scratch(RACERS_GAME);
    const before = readFiles(game);
    const { call, refusal, write } = await openWorkbench(game);
    await write('LEGO.JAM/GAMEDATA/A.DAT', 'modded');
    await write('theme.tun', 'new tune');
    const release = hold(join(game, name));
    expect(await refusal('apply')).toMatchObject([{ code: HELD, file: expect.stringContaining(name) }]);
    release();
    expect(readFiles(game)).toEqual(before);

    await call('apply');
    expect([inJam(game)['GAMEDATA/A.DAT'], readFiles(game)['theme.tun']]).toEqual(['modded', 'new tune']);
  });

  test('stops restore, which works once it is closed', () => {
    const game = scratch(RACERS_GAME);
    const before = readFiles(game);
    brickyard(game, ['mod', 'install', writePackage(scratch(), 'a', { 'GAMEDATA/A.DAT': 'modded' }), '.']);
    const release = hold(join(game, 'LEGO.JAM'));
    const refused = brickyard(game, ['restore', '.', '--json']);
    expect([refused.status, refused.json.problems]).toMatchObject([1, [{ code: HELD }]]);
    release();
    expect(inJam(game)['GAMEDATA/A.DAT']).toBe('modded');

    expect(brickyard(game, ['restore', '.']).status).toBe(0);
    expect(readFiles(game)).toEqual(before);
  });
});

test('pack names the input that is locked, not the archive that it was writing', () => {
  const folder = scratch({ 'in/A.TXT': 'a', 'in/B.TXT': 'b' });
  holdExclusively(join(folder, 'in/B.TXT'));
  const { problems } = brickyard(folder, ['pack', 'in', 'A.JAM', '--json']).json;
  expect(problems).toMatchObject([{ code: HELD, file: join(folder, 'in/B.TXT') }]);
  expect(fs.readdirSync(folder)).toEqual(['in']);
});

test('a folder opens although its archive is locked, and says so', async () => {
  const game = scratch(RACERS_GAME);
  holdExclusively(join(game, 'LEGO.JAM'));
  const { state, text } = await openWorkbench(game);
  expect(await text('theme.tun')).toBe('old tune');
  expect((await state()).problems).toContainEqual(expect.objectContaining({ code: HELD, file: 'LEGO.JAM' }));
});

describe('a folder that cannot be listed', () => {
  const LEFT_OUT = expect.objectContaining({
    file: expect.stringMatching(/SHUT$/),
    message: expect.stringContaining('cannot be listed'),
  });

  function withShutFolder(): string {
    const folder = scratch({ 'in/A.TXT': 'a', 'in/SHUT/B.TXT': 'b', 'in/Z/C.TXT': 'c', 'other/A.TXT': 'a' });
    holdExclusively(join(folder, 'in/SHUT'));
    return folder;
  }

  test('is named, and the rest opens and can be applied', async () => {
    const folder = join(withShutFolder(), 'in');
    const { call, paths, state, write } = await openWorkbench(folder);
    expect(await paths()).toEqual(['A.TXT', 'Z', 'Z/C.TXT']);
    expect((await state()).problems).toEqual([LEFT_OUT]);
    await write('Z/C.TXT', 'modded');
    await call('apply');
    expect(readFiles(join(folder, 'Z'))).toEqual({ 'C.TXT': 'modded' });
  });

  test('still gets its originals back', async () => {
    const game = scratch({ ...RACERS_GAME, 'SHUT/a.tun': 'a' });
    const before = readFiles(game);
    const { call, edit, write, close } = await openWorkbench(game);
    await write('SHUT/a.tun', 'modded');
    await edit('upload', { folder: 'SHUT', files: upload({ 'added.tun': 'added' }) });
    await call('apply');
    await close();

    const release = holdExclusively(join(game, 'SHUT'));
    const { status } = brickyard(game, ['restore', '.']);
    release();
    expect([status, readFiles(game)]).toEqual([0, before]);
  });

  test.each([
    [['pack', 'in', 'A.JAM'], 1],
    [['diff', 'other', 'in'], 1],
    [['mod', 'create', 'other', 'in', '-o', 'a.zip'], 1],
    [['check', 'in'], 1],
    [['info', 'in'], 0],
    [['restore', 'in'], 0],
    [['search', 'in', 'c'], 0],
  ])('is named by %j, which ends with %i', (args, status) => {
    const folder = withShutFolder();
    expect(brickyard(folder, args)).toMatchObject({
      status,
      stderr: expect.stringMatching(/SHUT: \w+: This folder cannot be listed/),
    });
    expect(fs.readdirSync(folder)).toEqual(['in', 'other']);
  });
});
