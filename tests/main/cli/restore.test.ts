import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { copyFolder, readFiles, renameInCase, ROOT, writeFiles } from '../../support/folders';
import { latin1, PACKED, RACERS_GAME, SURFACES, surfaces, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';

const NEWER = jamOf({ ...PACKED, 'GAMEDATA/A.DAT': 'of the newer release' });
const GRIP = { [SURFACES]: surfaces({ road: 3 }), 'theme.tun': 'new tune' };

function moddedGame(files = GRIP) {
  const game = scratch(RACERS_GAME);
  const before = readFiles(game);
  const run = (...args: string[]) => brickyard(game, [...args, '.', '--json']);
  const mod = writePackage(scratch(), 'grip', files);
  const install = () => expect(run('mod', 'install', mod).status).toBe(0);
  install();
  return { game, before, run, install, vault: (path: string) => join(game, '.brickyard', path) };
}

describe('a newer release that is put in place', () => {
  test.each([[['restore']], [['mod', 'uninstall', 'grip']]])(
    'after %j is the original from then on',
    (undo) => {
      const { game, before, run, install, vault } = moddedGame();
      run(...undo);
      writeFiles(game, { 'LEGO.JAM': NEWER });
      const newer = readFiles(game);
      expect(run('restore').json).toMatchObject({ restored: [], problems: [{ code: 'new-original' }] });

      install();
      expect(readFiles(game)['LEGO.JAM']).not.toBe(latin1(NEWER));
      run('restore');
      expect(readFiles(game)).toEqual(newer);
      expect(Object.values(readFiles(vault('set-aside')))).toContain(before['LEGO.JAM']);
    },
  );

  test('after the user has put the old one back by hand, and restored, is too', () => {
    const { game, run, install } = moddedGame();
    writeFiles(game, RACERS_GAME);
    run('restore');
    writeFiles(game, { 'LEGO.JAM': NEWER });
    install();
    run('restore');
    expect(readFiles(game)['LEGO.JAM']).toBe(latin1(NEWER));
  });
});

describe('without originals.json', () => {
  test('everything comes back, and added files go', () => {
    const { game, before, run, vault } = moddedGame({ ...GRIP, 'GAMEDATA/NEW.DAT': 'n' });
    brickyard(game, ['pack', scratch({ A: 'a' }), 'MOD.JAM']);
    fs.rmSync(vault('originals.json'));
    expect(run('restore').json.removed).toEqual([join(game, 'MOD.JAM')]);
    expect(readFiles(game)).toEqual(before);
  });

  test('or its spare copy, the originals come back, with a warning', () => {
    const game = scratch();
    copyFolder(join(ROOT, 'tests/fixtures/0.1.0/modded'), game);
    fs.rmSync(join(game, '.brickyard/originals.json'));
    const { problems } = brickyard(game, ['restore', '.', '--json']).json;
    expect(problems[0]).toMatchObject({ code: 'lost-record', severity: 'warning' });
    expect(readFiles(game)).toEqual({ 'LEGO.JAM': latin1(RACERS_GAME['LEGO.JAM']), 'theme.tun': 'old tune' });
  });
});

test.each([[['restore']], [['mod', 'uninstall', 'grip']], [['mod', 'disable', 'grip']]])(
  '%j follows files that the user has renamed in letter case',
  (undo) => {
    const { game, before, run } = moddedGame();
    renameInCase(join(game, 'LEGO.JAM'), join(game, 'Lego.jam'));
    renameInCase(join(game, 'theme.tun'), join(game, 'THEME.TUN'));
    expect(run(...undo).json.problems).toEqual([]);
    const { 'LEGO.JAM': jam, 'theme.tun': tune, ...others } = before;
    expect(readFiles(game)).toEqual({ ...others, 'Lego.jam': jam, 'THEME.TUN': tune });
  },
);

describe.each([
  ['damaged', (file: string) => fs.writeFileSync(file, 'bad tune')],
  ['missing', (file: string) => fs.rmSync(file)],
])('a kept original that is %s', (_how, spoil) => {
  test('keeps only its own file from coming back, until it is repaired', () => {
    const { game, before, run, vault } = moddedGame();
    spoil(vault('originals/theme.tun'));
    expect(run('restore')).toMatchObject({
      status: 1,
      json: { restored: [join(game, 'LEGO.JAM')], problems: [{ code: 'bad-original' }] },
    });
    expect(readFiles(game)).toEqual({ ...before, 'theme.tun': 'new tune' });
    expect(run('mod', 'list').json.mods).toMatchObject([{ enabled: true }]);

    fs.writeFileSync(vault('originals/theme.tun'), 'old tune');
    expect(run('restore').status).toBe(0);
    expect([readFiles(game), run('mod', 'list').json.mods]).toMatchObject([before, [{ enabled: false }]]);
  });

  test('stops only the mods that change its file', () => {
    const { game, run, vault } = moddedGame({ [SURFACES]: surfaces({ road: 3 }) });
    brickyard(game, [
      'extract',
      join(scratch({ 'a.jam': jamOf({ 'theme.tun': 'mine' }) }), 'a.jam'),
      '.',
      '--force',
    ]);
    spoil(vault('originals/theme.tun'));
    expect(run('mod', 'uninstall', 'grip').status).toBe(0);
    const tunes = writePackage(scratch(), 'tunes', { 'theme.tun': 'new tune' });
    expect(run('mod', 'install', tunes).json.problems).toMatchObject([{ code: 'bad-original' }]);
  });
});

test.each([
  '{"version":1}',
  '',
  'null',
  '{"version":1,"stage":"switching","steps":[null]}',
  '{"version":1,"stage":"done","steps":[{"action":"remove","target":"a","backup":"GolDP.dll"}]}',
])('a journal of %j stops other work with a remedy, and Restore gets past it', (journal) => {
  const { game, before, run, vault } = moddedGame();
  fs.writeFileSync(vault('journal.json'), journal);
  expect(run('mod', 'uninstall', 'grip').json.problems).toMatchObject([
    { code: 'bad-vault', file: vault('journal.json'), remedy: expect.stringContaining('restore') },
  ]);
  expect(run('restore')).toMatchObject({ status: 0, json: { problems: [{ code: 'damaged-journal' }] } });
  expect(readFiles(game)).toEqual(before);
});

test('a journal from a newer Brickyard is left untouched', () => {
  const { run, vault } = moddedGame();
  fs.writeFileSync(vault('journal.json'), '{"version":2}');
  expect(run('restore').json.problems).toMatchObject([{ code: 'bad-vault', remedy: 'Update Brickyard.' }]);
  expect(fs.readFileSync(vault('journal.json'), 'utf8')).toBe('{"version":2}');
});

test('a version that was put in place under a mod is named by the Restore that goes back past it', () => {
  const { game, before, run, install } = moddedGame();
  writeFiles(game, { 'LEGO.JAM': NEWER });
  install();
  const { problems } = run('restore').json;
  expect([readFiles(game), problems]).toMatchObject([before, [{ code: 'older-original' }]]);
  expect(fs.readFileSync(problems[0].keptAt, 'latin1')).toBe(latin1(NEWER));
});

test('with every copy and record gone, a mod is not listed as disabled', () => {
  const { run, vault } = moddedGame();
  for (const name of ['originals', 'originals.json', 'originals.spare.json'])
    fs.rmSync(vault(name), { recursive: true });
  expect(run('restore')).toMatchObject({ status: 1, json: { problems: [{ code: 'bad-original' }] } });
  expect(run('mod', 'list').json.mods).toMatchObject([{ enabled: true }]);
});

test("uninstalling says that a mod's file stays if the user has changed it", () => {
  const { game, run } = moddedGame({ 'added.tun': 'of the mod' });
  writeFiles(game, { 'added.tun': 'mine' });
  expect(run('mod', 'uninstall', 'grip').json.problems).toMatchObject([{ code: 'edited-file-stays' }]);
  expect(readFiles(game)['added.tun']).toBe('mine');
});
