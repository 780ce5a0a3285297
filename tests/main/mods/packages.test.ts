// Mods in the forms that people publish them in.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromBytes, readAll } from '../../../core/binary/byte-source';
import { readManifest } from '../../../core/mods/manifest';
import { filesOfArchive, unpackMod } from '../../../core/mods/unpack';
import { wadOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { readFiles } from '../../support/folders';
import { latin1, rpmPackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { zipOf } from '../../support/zip-builder';

const TEXT = 'Levels/Pond/Pond.txt';
const GAME = { 'Data/Lego.cfg': 'Lego* { }', [`Data/${TEXT}`]: 'old' };
const UNNAMED = { name: 'mod', version: '1.0.0', author: '', description: '' };

const under = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

const packed = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, content: fromBytes(Buffer.from(content)) }));

function unpacked(files) {
  const { mod, notes } = unpackMod('mod', packed(files), UNNAMED);
  const contents = mod.files.map(({ home, path, content }) => [`${home}:${path}`, latin1(readAll(content))]);
  return { mod, notes, contents: Object.fromEntries(contents) };
}

function install(from: string, files) {
  const [folder, game] = [scratch(files), scratch(GAME)];
  const run = (...args: string[]) => brickyard(folder, ['mod', ...args, '--json']);
  return { game, folder, run, before: readFiles(game), result: run('install', from, game) };
}

describe('folders that WADs were unpacked to', () => {
  const FILES = { [`LEGORR1/${TEXT}`]: 'one', [`legorr0/${TEXT}`]: 'zero', 'legorr0/New.txt': 'new' };

  test.each([
    ['mod', under('mod', FILES)],
    ['mod.zip', { 'mod.zip': zipOf(under('Duck Pond v2', { ...FILES, 'Readme.txt': 'hello' })) }],
    ['mod.zip', { 'mod.zip': rpmPackage('mod', FILES) }],
  ])('%s installs where the game reads, and uninstalls', (from, files) => {
    const { game, run, before, result } = install(from, files);
    expect([result.status, result.json.problems.filter(({ severity }) => severity !== 'note')]).toEqual([
      0,
      [],
    ]);
    expect(readFiles(game)).toEqual({ ...before, [`Data/${TEXT}`]: 'one', 'Data/New.txt': 'new' });
    run('uninstall', 'mod', game);
    expect(readFiles(game)).toEqual(before);
  });

  test('a higher number overrides a lower, a folder overrides its own WAD, and Data comes last, in any order', () => {
    const copies = Object.entries({
      'LegoRR9/a.txt': 'folder 9',
      'LegoRR9.wad': wadOf({ 'a.txt': 'wad 9' }),
      'LegoRR2/Data/a.txt': 'folder 2',
      'LegoRR1.wad': wadOf({ 'a.txt': 'wad 1' }),
      'LegoRR0/a.txt': 'folder 0',
      'Data/a.txt': 'data',
    });
    ['folder 9', 'wad 9', 'folder 2', 'wad 1', 'folder 0', 'data'].forEach((winner, index) => {
      for (const rest of [copies.slice(index), copies.slice(index).reverse()]) {
        const { contents, notes } = unpacked(Object.fromEntries(rest));
        expect(contents).toEqual({ 'data:a.txt': winner });
        expect(notes.map(({ code }) => code)).toEqual(Array(rest.length - 1).fill('shadowed'));
      }
    });
  });

  test.each(['Data/LegoRR1', 'Pond/data/legorr1/Data', 'LegoRR1/LegoRR1', 'LegoRR1/Data/LegoRR1'])(
    '%s is such a folder too',
    (folder) => {
      expect(unpacked({ [`${folder}/${TEXT}`]: 'new' }).contents).toEqual({ [`data:${TEXT}`]: 'new' });
    },
  );

  test('there is no LegoRR10', () => {
    expect(unpacked({ 'LegoRR10/a.txt': 'a' }).mod.files).toMatchObject([{ path: 'LegoRR10/a.txt' }]);
  });

  test('a package that is made from two such folders has the paths that the game asks for', () => {
    const folder = scratch({ [`old/LegoRR1/${TEXT}`]: 'old', [`new/LegoRR1/${TEXT}`]: 'new' });
    expect(brickyard(folder, ['mod', 'create', 'old', 'new', '-o', 'a.zip', '--json']).json.files).toEqual([
      TEXT,
    ]);
  });
});

describe('a Cafeteria patch', () => {
  const SCRIPT = '// Ducks\r\n  CFG:Open Lego.cfg\r\n';
  const PATCH = { 'info.xml': '<patch system="1"></patch>', 'script.txt': SCRIPT, [TEXT]: 'Quack.' };

  const EDIT = { ...PATCH, 'script.txt': `${SCRIPT}WAD:AddFile ${TEXT} ${TEXT}` };

  test.each([
    ['a.wadp', { 'a.wadp': wadOf(EDIT) }],
    [
      'a.wad',
      {
        'a.wad': wadOf({ 'INFO.XML': PATCH['info.xml'], 'Script.TXT': EDIT['script.txt'], [TEXT]: 'Quack.' }),
      },
    ],
    ['a', under('a', EDIT)],
    ['a.zip', { 'a.zip': zipOf(under('Duck Pond', EDIT)) }],
    ['a.zip', { 'a.zip': zipOf({ 'Mods/b.wadp': wadOf(EDIT), 'readme.txt': 'hello' }) }],
    ['a', { 'a/b.wadp': wadOf(EDIT) }],
  ])('%s is run, and its own files stay out of the game', (from, files) => {
    const { game, before, result } = install(from, files);
    expect(result.json.mods).toMatchObject([{ name: 'a', files: 1 }]);
    expect(readFiles(game)).toEqual({ ...before, [`Data/${TEXT}`]: 'Quack.' });
  });

  test.each([
    ['no-info.wadp', { 'no-info.wadp': wadOf({ 'script.txt': SCRIPT, [TEXT]: 'Quack.' }) }],
    ['two.zip', { 'two.zip': zipOf({ 'a.wadp': wadOf(EDIT), ...under('b', EDIT) }) }],
    ['mixed', { 'mixed/a.wadp': wadOf(EDIT), 'mixed/Data/b.txt': 'b' }],
  ])('%s is refused, and the game is untouched', (from, files) => {
    const { game, before, result } = install(from, files);
    expect(result).toMatchObject({ status: 1, json: { problems: [{ code: 'cafeteria-patch' }] } });
    expect([readFiles(game), fs.existsSync(join(game, '.brickyard'))]).toEqual([before, false]);
  });

  test.each([
    { 'info.xml': '<patch/>' },
    { 'script.txt': 'Chief: Welcome to the pond.' },
    { 'Levels/script.txt': SCRIPT },
  ])('a WAD with %j is not one', (more) => {
    const { game, result } = install('a.wadp', { 'a.wadp': wadOf({ ...more, [TEXT]: 'Quack.' }) });
    expect([result.status, readFiles(game)[`Data/${TEXT}`]]).toEqual([0, 'Quack.']);
  });

  test('one that an earlier version installed is still listed, moved, switched and uninstalled', () => {
    const { game, run, before } = install('pack.wad', {
      'pack.wad': wadOf({ [TEXT]: 'Quack.' }),
      'other/Data/b.txt': 'b',
    });
    const { stored } = JSON.parse(fs.readFileSync(join(game, '.brickyard/mods/mods.json'), 'utf8')).mods[0];
    const files = Object.keys(PATCH).map((path) => ({ path, home: 'data' }));
    fs.writeFileSync(
      join(game, '.brickyard/mods', stored),
      rpmPackage('pack', PATCH, { brickyard: { version: 1, files } }),
    );
    expect(run('install', 'other', game).status).toBe(0);
    expect(readFiles(game)['Data/script.txt']).toBe(SCRIPT);
    expect(run('move', 'pack', game, '--to', '2').json.mods).toMatchObject([
      { name: 'other' },
      { name: 'pack' },
    ]);
    for (const change of ['disable', 'enable', 'uninstall']) expect(run(change, 'pack', game).status).toBe(0);
    expect(readFiles(game)).toEqual({ ...before, 'Data/b.txt': 'b' });
  });
});

describe('a manifest as people type it', () => {
  const withVersion = (version: string) =>
    unpacked({
      'package.json': `{"name": "a", "version": ${version}, "author": "b", "description": "c"}`,
      'Data/a.txt': 'a',
    });

  test.each(['1.0', '1.10', '2', '"1.0"', '"v1.2.0"', '"1.0.0-beta"'])(
    'the version %s keeps its digits, with a warning for rpm',
    (version) => {
      const { mod, notes } = withVersion(version);
      expect(mod.version).toBe(version.replaceAll('"', ''));
      expect(notes).toMatchObject([{ severity: 'warning', code: 'bad-mod-version' }]);
    },
  );

  test.each([
    ['null', /gives no version/],
    ['[1, 0, 0]', /At version: It should be text in quotes/],
    ['"latest"', /"latest" is not three whole numbers/],
  ])('the version %s is refused with the cause', (version, cause) => {
    expect(() => withVersion(version)).toThrow(cause);
  });

  test.each([
    [
      '{"Name": 2049, "VERSION": " 1.0.0 ", "author": ["Ann", {"name": "Bo"}], "description": ["One.", "Two."]}',
    ],
    ['{"name": "2049", "version": "1.0.0", "authors": ["Ann", "Bo"], "Description": "One. Two. "}'],
  ])('%s', (text) => {
    expect(readManifest('', Buffer.from(text)).details).toEqual({
      name: '2049',
      version: '1.0.0',
      author: 'Ann, Bo',
      description: 'One. Two.',
    });
  });
});

describe('a ZIP in which only some names start with a slash', () => {
  const pathsIn = (...names: string[]) =>
    filesOfArchive('a.zip', fromBytes(zipOf(Object.fromEntries(names.map((name) => [name, 'x']))))).map(
      ({ path }) => path,
    );

  test('is read without the slashes', () => {
    expect(pathsIn('package.json', '/GAMEDATA/A.DAT', '//shot.png', './MENUDATA/B.DAT')).toEqual([
      'package.json',
      'GAMEDATA/A.DAT',
      'shot.png',
      'MENUDATA/B.DAT',
    ]);
    for (const name of ['package.json', 'theme.tun', 'README.txt', 'LegoRR2.wad', 'Mod/Data/a.txt'])
      expect(pathsIn('a.txt', `/${name}`)).toEqual(['a.txt', name]);
  });

  test.each(['/GAMEDATA/../../a.txt', '/C:/GAMEDATA/A.DAT', '/GAMEDATA/A.DAT', '/etc/a.txt'])(
    'is refused with %s',
    (name) => {
      expect(() => pathsIn('GAMEDATA/A.DAT', name)).toThrow(/The name "/);
    },
  );
});
