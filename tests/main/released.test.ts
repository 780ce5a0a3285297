// What each release has stored must open whole. These files are never made again: a new version adds a folder.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { brickyard } from '../support/command';
import { copyFolder, hashOfFile, readFiles, ROOT } from '../support/folders';
import { inJam, latin1, RACERS_GAME, SURFACES, surfaces } from '../support/mods';
import { scratch } from '../support/scratch';
import { openWorkbench } from '../support/workbench';

describe.each(['0.1.0'])('from version %s', (version) => {
  function copy() {
    const folder = scratch();
    copyFolder(join(ROOT, 'tests/fixtures', version), folder);
    const game = scratch({ 'LEGO.JAM': fs.readFileSync(join(folder, 'LEGO.JAM')), 'theme.tun': 'old tune' });
    return { folder, game, run: (...args: string[]) => brickyard(folder, args) };
  }

  function expectModded(game: string) {
    expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 3 })));
    expect([inJam(game)['GAMEDATA/A.DAT'], readFiles(game)['theme.tun']]).toEqual([undefined, 'new tune']);
  }

  test('a project has its edits, typed text, history, snapshot, note and memo', async () => {
    const { folder, game } = copy();
    const path = `LEGO.JAM/${SURFACES}`;
    const { call, state, edit, text } = await openWorkbench(join(folder, 'Grip.brickyard'));
    await call('repoint', { to: game });
    await call('apply');
    expectModded(game);
    expect(Buffer.from((await call('tokens', { path })).document.text).toString()).toContain('// slippery');
    expect((await state()).notes).toMatchObject([
      { path, place: { line: 2 }, text: 'Too slow', tags: ['todo'] },
    ]);
    expect(await call('memo', { path })).toEqual({ kept: true });
    await call('undo');
    expect(await text('theme.tun')).toBe('old tune');
    await edit('goBack', { point: { kind: 'snapshot', id: 1 } });
    expect(await text(path)).toBe(latin1(surfaces({ road: 1 })));
  });

  test('a package installs', () => {
    const { game, run } = copy();
    expect(run('mod', 'install', 'grip.zip', game, '--json').json.mods).toMatchObject([
      { name: 'grip', version: '1.2.3', description: 'More grip', otherRelease: false },
    ]);
    expectModded(game);
  });

  test("a modded game's originals come back, and its mod can be switched on again", () => {
    const { folder, game, run } = copy();
    run('restore', 'modded');
    expect(readFiles(join(folder, 'modded'))).toEqual(readFiles(game));
    run('mod', 'enable', 'grip', 'modded');
    expectModded(join(folder, 'modded'));
  });

  test('a write that was interrupted is rolled back', () => {
    const { folder, run } = copy();
    expect(run('mod', 'list', 'interrupted', '--json').json.mods).toEqual([]);
    expect(readFiles(join(folder, 'interrupted'))).toEqual(readFiles(scratch(RACERS_GAME)));
  });

  test('an export that was recorded as an added file is no change, and outlasts Restore', async () => {
    const game = join(copy().folder, 'exported');
    const before = readFiles(game);
    const { changes, call } = await openWorkbench(game);
    expect(await changes()).toEqual([
      'added music (applied)',
      'added music/extra.tun (applied)',
      'modified theme.tun (applied)',
    ]);
    await call('restore');
    expect(readFiles(game)).toEqual({ ...readFiles(scratch(RACERS_GAME)), 'tunes.zip': before['tunes.zip'] });
    expect(Object.values(readFiles(join(game, '.brickyard/set-aside')))).toContain('their tune');
  });

  test('a folder that was extracted as text gives its archive again', () => {
    const { folder, run } = copy();
    run('pack', 'converted', 'AGAIN.JAM');
    expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'LEGO.JAM')));
  });

  test("a dataset's tables are known to the next export, which keeps those that it removes", () => {
    const { folder, run } = copy();
    const table = join(folder, 'dataset/1.4.1/train/match.p1.csv');
    const before = hashOfFile(table);
    const { problems } = run('replay', 'export', 'mixed', '-o', 'dataset', '--format', 'npy', '--json').json;
    expect(fs.existsSync(table)).toBe(false);
    expect(hashOfFile(problems.find(({ file }) => file === table).keptAt)).toBe(before);
  });

  test('a scenario passes', () => {
    expect(copy().run('nerp', 'test', 'count.scenario', '--json').json.scenarios).toMatchObject([
      { passed: true },
    ]);
  });

  test('a layout file gives its archive again', () => {
    const { folder, run } = copy();
    run('pack', 'extracted', 'AGAIN.JAM');
    expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'ODD.JAM')));
  });
});
