// Cafeteria patches in a game's list of mods.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configFrom, valueAt } from '../../../core/games/raiders/config';
import { menuOf } from '../../../core/games/raiders/menu/menu-tree';
import { collectProblems } from '../../../core/problem';
import { changeMods, listMods, previewMods } from '../../../main/mods/manage';
import { archiveContents } from '../../support/archive-contents';
import { wadOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { SMALL_CONFIG } from '../../support/configs';
import { readFiles, ROOT, writeFiles } from '../../support/folders';
import { writePackage } from '../../support/mods';
import { patchOf } from '../../support/patches';
import { scratch } from '../../support/scratch';
import { withTools } from '../../support/tools';

const CONFIG = 'LegoRR1.wad/Lego.cfg';
const GAME = {
  'LegoRR0.wad': wadOf({ 'Art/a.bmp': 'zero' }),
  'LegoRR1.wad': wadOf({ 'Lego.cfg': SMALL_CONFIG, 'Art/a.bmp': 'one' }),
  'Data/Lego.cfg': 'Lego* { }',
  'Data/art/A.BMP': 'loose',
};

const set = (key: string, value: string | number) => `CFG:SetProperty Lego*/Stats/Bat/${key} ${value}`;
const add = (key: string, value: string | number) => `CFG:AddProperty Lego*/Stats/Bat/ ${key} ${value}`;
const needs = (name: string) => ({ dependency: `TEST.${name}` });

function modded() {
  const [downloads, folder] = [scratch(), scratch(GAME)];
  const fileOf = (...args: Parameters<typeof patchOf>) =>
    join(writeFiles(downloads, { 'a.wadp': patchOf(...args) }), 'a.wadp');
  const change = (wanted, winner?: string) =>
    withTools((tools) =>
      changeMods({ folder, change: wanted, winners: winner ? { [CONFIG]: winner } : {} }, tools),
    );
  return {
    folder,
    downloads,
    fileOf,
    change,
    install: (...args: Parameters<typeof patchOf>) => change({ kind: 'install', from: fileOf(...args) }),
    bat(...keys: string[]) {
      const { properties } = configFrom('', archiveContents(join(folder, 'LegoRR1.wad'))['Lego.cfg']);
      return keys.map((key) => valueAt(properties, 'Stats', 'Bat', key));
    },
    /** The problems for which some work is refused, which must leave the game and the list as they were. */
    refusal(work: () => unknown) {
      const before = [readFiles(folder), listMods(folder)];
      const problems = collectProblems(() => (work(), []));
      expect([readFiles(folder), listMods(folder)]).toEqual(before);
      return problems;
    },
  };
}

test('a dry run shows the keys and files, an install changes the copies that the game reads, and uninstalling undoes it', () => {
  const { folder, fileOf, bat } = modded();
  const lines = [
    set('CanScare', 'FALSE'),
    set('None', 1),
    'WAD:RemoveFile ART/a.bmp',
    'WAD:AddFile b.txt New/b.txt',
  ];
  const [from, before] = [fileOf('Calm bats', lines, {}, { 'b.txt': 'b' }), readFiles(folder)];
  const run = (...args: string[]) => brickyard(folder, ['mod', ...args]);

  const { stdout, stderr } = run('install', from, '.', '--dry-run');
  expect(stdout.split(/\r?\n/)).toEqual([
    `edited   ${CONFIG}`,
    '  ~ Stats::Bat::CanScare  TRUE → FALSE',
    'added    Data/New/b.txt',
    'removed  Data/art/A.BMP',
    'removed  LegoRR0.wad/Art/a.bmp',
    'removed  LegoRR1.wad/Art/a.bmp',
    'It changes 1 key, adds 1 file and removes 3 files. Nothing was written.',
    '',
  ]);
  expect(stderr).toContain(
    'script.txt:3:1: note: This did nothing: there is no key Lego*\\Stats\\Bat\\None.',
  );
  expect(readFiles(folder)).toEqual(before);

  expect(run('install', from, '.', '--json').json.mods).toMatchObject([
    { name: 'Calm bats', version: '1.2', uid: 'test.Calm bats', priority: '1', files: 3 },
  ]);
  expect([bat('CanScare'), archiveContents(join(folder, 'LegoRR0.wad'))]).toEqual([['FALSE'], {}]);
  expect(run('uninstall', 'calm bats', '.').status).toBe(0);
  expect(readFiles(folder)).toEqual(before);
});

test('a bad line after good ones changes nothing', () => {
  const { install, refusal } = modded();
  const work = () => install('a', [set('Levels', 2), 'CFG:Save', 'WAD:RenameFile a b']);
  expect(refusal(work)).toMatchObject([{ code: 'unknown-command', line: 4 }]);
});

describe('patches that know nothing of each other', () => {
  test('merge, clash only on one key, and follow the order or the chosen winner', () => {
    const { install, change, fileOf, bat, refusal } = modded();
    install('a', [set('RouteSpeed', 5), add('A', 1)]);
    const b = { kind: 'install', from: fileOf('b', [set('RouteSpeed', 6), add('B', 2)]) };
    expect(refusal(() => change(b))).toMatchObject([
      { code: 'clash', message: expect.stringMatching(/1 place.*Stats::Bat::RouteSpeed.*6.*5/) },
    ]);
    change(b, 'b');
    expect(bat('RouteSpeed', 'A', 'B')).toEqual(['6', '1', '2']);
    change({ kind: 'move', name: 'b', to: 0 });
    expect(bat('RouteSpeed', 'A', 'B')).toEqual(['5', '1', '2']);
    change({ kind: 'rebuild' }, 'b');
    expect(bat('RouteSpeed')).toEqual(['6']);
  });

  test.each([
    ['a', 'FALSE'],
    ['b', 'TRUE'],
  ])('clash if one sets a key to its original value, and %s can win', (winner, value) => {
    const { install, change, fileOf, bat, refusal } = modded();
    install('a', [set('CanScare', 'FALSE')]);
    const b = { kind: 'install', from: fileOf('b', [set('CanScare', 'TRUE')]) };
    expect(refusal(() => change(b))).toMatchObject([{ code: 'clash' }]);
    change(b, winner);
    change({ kind: 'rebuild' });
    expect(bat('CanScare')).toEqual([value]);
  });

  test('find the keys and files that an earlier mod of any kind has added, and no longer once it is later', () => {
    const { folder, downloads, install, change, bat, refusal } = modded();
    const config = SMALL_CONFIG.replace('CanScare', 'New 1\n\t\t\tGone 1\n\t\t\tCanScare').replace(
      'RouteSpeed\t4',
      'RouteSpeed\t5',
    );
    change({
      kind: 'install',
      from: writePackage(downloads, 'a', { 'Data/Lego.cfg': config, 'Data/a.txt': 'a' }),
    });
    install('b', [set('New', 2), 'CFG:RemoveProperty Lego*/Stats/Bat/Gone', 'WAD:RemoveFile a.txt']);
    const state = () => [...bat('New', 'Gone', 'RouteSpeed'), readFiles(folder)['Data/a.txt']];
    expect(state()).toEqual(['2', undefined, '5', undefined]);
    expect(refusal(() => install('c', [set('New', 3)]))).toMatchObject([
      { message: expect.stringMatching(/^b and c clash/) },
    ]);
    change({ kind: 'move', name: 'b', to: 0 });
    expect(state()).toEqual(['1', '1', '5', 'a']);
  });
});

describe('a dependency', () => {
  test('is overridden without a clash, in keys and in files, and down a chain', () => {
    const { folder, install, change, bat } = modded();
    const file = (text: string) => ({ 'f.bin': `\0${text}` });
    install(
      'a',
      [set('RouteSpeed', 5), set('Levels', 2), add('New', 1), 'WAD:AddFile f.bin f.bin'],
      {},
      file('a'),
    );
    install('b', [set('RouteSpeed', 4), set('New', 2), 'WAD:AddFile f.bin f.bin'], needs('a'), file('b'));
    install('c', [set('New', 3), set('Levels', 3)], needs('b'));
    const state = () => [...bat('RouteSpeed', 'Levels', 'New'), readFiles(folder)['Data/f.bin']];
    expect(state()).toEqual(['4', '3', '3', '\0b']);
    expect(listMods(folder).overlaps.map(({ clashes }) => clashes)).toEqual([0, 0]);
    for (const name of ['c', 'b']) change({ kind: 'uninstall', name });
    expect(state()).toEqual(['5', '2', '1', '\0a']);
  });

  test('keeps its own clashes, and two patches that depend on it clash with each other', () => {
    const { install, change, fileOf, bat, refusal } = modded();
    install('a', [set('RouteSpeed', 5), add('New', 1)]);
    change({ kind: 'install', from: fileOf('other', [set('RouteSpeed', 6)]) }, 'other');
    install('b', [set('New', 2)], needs('a'));
    expect(bat('RouteSpeed', 'New')).toEqual(['6', '2']);
    change({ kind: 'rebuild' }, 'a');
    expect(bat('RouteSpeed', 'New')).toEqual(['5', '2']);
    expect(refusal(() => install('c', [set('New', 3)], needs('a')))).toMatchObject([
      { message: expect.stringMatching(/^b and c clash in 1 place/) },
    ]);
  });

  test('must be there, on and earlier, for as long as the patch is on', () => {
    const { install, change, refusal } = modded();
    const codeOf = (work: () => unknown) =>
      refusal(work)
        .map(({ code }) => code)
        .join();
    const turn = (name: string, enabled: boolean) => change({ kind: 'switch', name, enabled });
    const installB = () => install('b', [add('B', 1)], needs('a'));
    expect(codeOf(installB)).toBe('missing-dependency');
    install('a', [add('A', 1)]);
    installB();
    expect(codeOf(() => change({ kind: 'uninstall', name: 'a' }))).toBe('still-needed');
    expect(codeOf(() => turn('a', false))).toBe('still-needed');
    expect(codeOf(() => install('a', [add('A', 2)], { uid: 'another' }))).toBe('still-needed');
    expect(codeOf(() => change({ kind: 'move', name: 'a', to: 1 }))).toBe('dependency-order');
    turn('b', false);
    turn('a', false);
    expect(codeOf(() => turn('b', true))).toBe('missing-dependency');
  });
});

test.each([
  [{ incompatible: 'test.b' }, {}],
  [{}, { incompatible: 'test.a' }],
])('an incompatibility holds, whichever patch names it', (ofA, ofB) => {
  const { install, change, refusal } = modded();
  install('a', [add('A', 1)], ofA);
  expect(refusal(() => install('b', [add('B', 1)], ofB))).toMatchObject([{ code: 'incompatible' }]);
  change({ kind: 'switch', name: 'a', enabled: false });
  install('b', [add('B', 1)], ofB);
  expect(refusal(() => change({ kind: 'switch', name: 'a', enabled: true }))).toMatchObject([
    { code: 'incompatible' },
  ]);
});

test('a new version replaces the patch of its uid, in its place, even under another name', () => {
  const { install, bat } = modded();
  install('a', [add('Old', 1)]);
  install('b', [add('B', 1)], needs('a'));
  const { mods } = install('Renamed', [add('New', 1)], { uid: 'test.a' });
  expect([mods.map(({ name }) => name), bat('Old', 'New', 'B')]).toEqual([
    ['Renamed', 'b'],
    [undefined, '1', '1'],
  ]);
});

test('a patch for a game that is not there is refused', () => {
  const [{ fileOf }, folder] = [modded(), scratch({ 'a.txt': 'a' })];
  const change = { kind: 'install', from: fileOf('a', [set('Levels', 2)]) } as const;
  const work = () => withTools((tools) => previewMods({ folder, change }, tools)).notes;
  expect(collectProblems(work)).toMatchObject([{ code: 'wrong-game' }]);
});

test('two exported missions are both in the menu of a fresh game, with their files', () => {
  const config = fs.readFileSync(join(ROOT, 'resources/demo/Data/Lego.cfg'), 'latin1');
  const files = { 'LegoRR1.wad': wadOf({ 'Lego.cfg': config }) };
  const [fresh, downloads] = [scratch(files), scratch()];
  const made = ['Lake', 'Lava'].map((name) => {
    const game = scratch(files);
    brickyard(game, ['level', 'new', '.', name, '--size', '12x12']);
    const flags = ['-o', `${name}.wadp`, '--name', `The ${name}`, '--author', 'Sam'];
    expect(brickyard(downloads, ['mod', 'create', fresh, game, ...flags]).stderr).toBe('');
    expect(archiveContents(join(downloads, `${name}.wadp`))).not.toHaveProperty(['Lego.cfg']);
    return readFiles(game);
  });
  for (const name of ['Lake', 'Lava']) {
    const change = { kind: 'install', from: join(downloads, `${name}.wadp`) } as const;
    withTools((tools) => changeMods({ folder: fresh, change }, tools));
  }

  expect(listMods(fresh).mods.map(({ patch }) => patch.uid)).toEqual(['sam.the-lake', 'sam.the-lava']);
  expect(readFiles(fresh)).toEqual({ ...made[0], ...made[1], 'LegoRR1.wad': expect.any(String) });
  const { missions } = menuOf(configFrom('', archiveContents(join(fresh, 'LegoRR1.wad'))['Lego.cfg']));
  expect(missions.shown.map(({ level }) => level.name)).toEqual(expect.arrayContaining(['Lake', 'Lava']));
});
