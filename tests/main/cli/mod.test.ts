import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { writeProgram } from '../../../core/games/raiders/nerp/bytecode';
import { archiveContents } from '../../support/archive-contents';
import { jamOf, wadOf } from '../../support/archives';
import { BRICKYARD, brickyard } from '../../support/command';
import { corpusPath, hasCorpus } from '../../support/corpus';
import { readFiles, sha256 } from '../../support/folders';
import {
  inJam,
  latin1,
  PACKED,
  RACERS_GAME,
  rpmPackage,
  SURFACES,
  surfaces,
  TITLES,
  titles,
  writePackage,
} from '../../support/mods';
import { scratch } from '../../support/scratch';
import { compiled } from '../../support/scripts';
import { zipOf, zipOfEntries } from '../../support/zip-builder';

function desk(files = {}, installed = RACERS_GAME) {
  const [folder, game] = [scratch(files), scratch(installed)];
  const run = (...args: string[]) => brickyard(folder, args);
  const install = (from: string, ...flags: string[]) => run('mod', 'install', from, game, '--json', ...flags);
  const names = () => run('mod', 'list', game, '--json').json.mods.map(({ name }) => name);
  return { folder, game, run, install, names, before: readFiles(game) };
}

const codes = ({ json }) => json.problems.map(({ code }) => code);

describe('create', () => {
  const changed = { [SURFACES]: surfaces({ road: 1 }), [TITLES]: PACKED[TITLES], 'GAMEDATA/NEW.DAT': 'new' };
  const files = { 'OLD.JAM': jamOf(PACKED), 'NEW.JAM': jamOf(changed) };

  test('packs only what changed, with the hash of each original, and that installs', () => {
    const { folder, game, run, install } = desk(files);
    run('mod', 'create', 'OLD.JAM', 'NEW.JAM', '-o', 'grip.zip');
    const { 'package.json': manifest, ...rest } = archiveContents(join(folder, 'grip.zip'));
    expect(Object.keys(rest).sort()).toEqual([SURFACES, 'GAMEDATA/NEW.DAT']);
    expect(JSON.parse(manifest)).toMatchObject({ name: 'grip', version: '1.0.0' });
    expect(manifest).toContain(sha256(surfaces()));
    expect(install('grip.zip').json.mods).toMatchObject([{ name: 'grip', version: '1.0.0' }]);
    expect(inJam(game)).toEqual(archiveContents(join(folder, 'NEW.JAM')));
  });

  test('writes a MOD.JAM, and says what that cannot do', () => {
    const { folder, run } = desk(files);
    expect(run('mod', 'create', 'OLD.JAM', 'NEW.JAM', '-o', 'MOD.JAM').stderr).toMatch(/cannot delete/);
    expect(Object.keys(archiveContents(join(folder, 'MOD.JAM'))).sort()).toEqual([
      SURFACES,
      'GAMEDATA/NEW.DAT',
    ]);
  });

  test('a mod from another release is flagged', () => {
    const other = { ...RACERS_GAME, 'LEGO.JAM': jamOf({ ...PACKED, [SURFACES]: surfaces({ sand: 9 }) }) };
    const { run, install } = desk(files, other);
    run('mod', 'create', 'OLD.JAM', 'NEW.JAM', '-o', 'grip.zip');
    expect(codes(install('grip.zip'))).toContain('other-release');
  });
});

test('two mods of one file are merged, and either can go', () => {
  const { folder, game, run, install, before } = desk();
  install(
    writePackage(folder, 'road', { [SURFACES]: surfaces({ road: 1 }), [TITLES]: titles('OVEN', 'DUNES') }),
  );
  install(
    writePackage(folder, 'sand', { [SURFACES]: surfaces({ sand: 2 }), [TITLES]: titles('KILN', 'BEACH') }),
  );
  expect(inJam(game)).toMatchObject({
    [SURFACES]: latin1(surfaces({ road: 1, sand: 2 })),
    [TITLES]: latin1(titles('OVEN', 'BEACH')),
  });
  run('mod', 'uninstall', 'Road', game);
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ sand: 2 })));
  run('mod', 'uninstall', 'sand', game);
  expect(readFiles(game)).toEqual(before);
});

test('a clash writes nothing until it is resolved, and the order decides it afterwards', () => {
  const { folder, game, run, install, names } = desk();
  install(writePackage(folder, 'one', { [SURFACES]: surfaces({ road: 1 }) }));
  const two = writePackage(folder, 'two', { [SURFACES]: surfaces({ road: 2, sand: 2 }) });
  const modded = readFiles(game);
  const refused = install(two);
  expect([refused.status, codes(refused), readFiles(game), names()]).toEqual([1, ['clash'], modded, ['one']]);

  install(two, '--prefer', 'two');
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 2, sand: 2 })));
  run('mod', 'move', 'two', game, '--to', '1');
  expect([names(), inJam(game)[SURFACES]]).toEqual([['two', 'one'], latin1(surfaces({ road: 1, sand: 2 }))]);
});

test('restore switches every mod off, and they can be switched on again', () => {
  const { folder, game, run, install, before } = desk();
  install(
    writePackage(folder, 'tunes', { 'THEME.TUN': 'new tune', 'extra.tun': 'extra', 'gamedata/x/b.dat': 'b' }),
  );
  const modded = readFiles(game);
  expect([modded['theme.tun'], modded['extra.tun'], inJam(game)['GAMEDATA/X/B.DAT']]).toEqual([
    'new tune',
    'extra',
    'b',
  ]);
  run('restore', game);
  expect(readFiles(game)).toEqual(before);
  expect(run('mod', 'list', game, '--json').json.mods).toMatchObject([{ enabled: false }]);
  run('mod', 'enable', 'tunes', game);
  expect(readFiles(game)).toEqual(modded);
});

test('two mods of one script give bytecode with both changes', () => {
  const script = (first: number, second: number) => {
    const text = `TRUE ? SetR0 ${first}\r\nTRUE ? SetR1 ${second}\r\n`;
    return { 'Data/Levels/a.nrn': text, 'Data/Levels/a.npl': latin1(writeProgram(compiled(text).program)) };
  };
  const asBytes = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text, 'latin1')]));
  const { folder, game, install } = desk({}, { ...asBytes(script(1, 2)), 'LegoRR0.wad': wadOf({ x: 'x' }) });
  install(writePackage(folder, 'first', asBytes(script(7, 2))));
  install(writePackage(folder, 'second', asBytes(script(1, 8))));
  expect(readFiles(game)).toMatchObject(script(7, 8));
});

test('scripts that merge but would then not compile are a clash', () => {
  const script = (text: string) => ({ 'Data/a.nrn': text });
  const { folder, game, install } = desk({}, { ...script('Old:\nStop\n'), 'LegoRR0.wad': wadOf({ x: 'x' }) });
  expect(codes(install(writePackage(folder, 'rename', script('New:\nStop\n'))))).toEqual(['uncompiled']);
  const jump = writePackage(folder, 'jump', script('Old:\nStop\n:Old\n'));
  expect(install(jump).json.problems).toMatchObject([
    { code: 'clash', message: expect.stringMatching(/no label/) },
  ]);
  expect(install(jump, '--prefer', 'rename').status).toBe(0);
  expect(readFiles(game)).toMatchObject(script('New:\nStop\n'));
});

test('a winner that was chosen against the order stays through reordering', () => {
  const { folder, game, run, install } = desk();
  install(writePackage(folder, 'one', { [SURFACES]: surfaces({ road: 1 }) }));
  install(writePackage(folder, 'two', { [SURFACES]: surfaces({ road: 2 }) }), '--prefer', 'one');
  for (const place of ['1', '2']) expect(run('mod', 'move', 'two', game, '--to', place).status).toBe(0);
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1 })));
});

test('a damaged game file, and a mod that is replaced, are reported beforehand', () => {
  const { folder, install } = desk();
  install(writePackage(folder, 'a', { [SURFACES]: surfaces({ road: 1 }) }));
  const { problems } = install(
    writePackage(folder, 'a', { [SURFACES]: surfaces().slice(0, -1) }),
    '--dry-run',
  ).json;
  expect(problems).toMatchObject([{ code: 'replaces-mod' }, { severity: 'warning', file: SURFACES }]);
});

describe('a broken or hostile package', () => {
  const file = { 'GAMEDATA/A.DAT': 'x' };
  const listing = (path: string) => ({
    brickyard: { version: 1, files: [{ path, home: 'folder', deleted: true }] },
  });
  const manifest = { name: 'package.json', content: '{"name": "a", "version": "1.0.0"}' };

  test.each([
    ['unsafe-name', rpmPackage('a', { '../evil.txt': 'x' })],
    ['unsafe-name', rpmPackage('a', { 'GAMEDATA\\..\\..\\evil.txt': 'x' })],
    ['unsafe-name', rpmPackage('a', { '/evil.txt': 'x' })],
    ['unsafe-name', rpmPackage('a', { 'C:/evil.txt': 'x' })],
    ['unsafe-name', rpmPackage('a', { '.brickyard/originals/LEGO.JAM': 'x' })],
    ['unsafe-name', rpmPackage('a', file, listing('../outside.txt'))],
    ['unsafe-name', rpmPackage('a', { ...file, 'gamedata/a.dat': 'twin' })],
    ['bad-mod-name', rpmPackage('../a', file)],
    ['bad-mod-version', rpmPackage('a', file, { version: 'one' })],
    ['bad-manifest', zipOf({ 'package.json': '[]', ...file })],
    ['newer-package', rpmPackage('a', file, { brickyard: { version: 2 } })],
    ['bad-name', rpmPackage('a', { 'GAMEDATA/FAR_TOO_LONG_A_NAME.BMP': 'x' })],
    ['wrong-game', rpmPackage('a', { 'Data/Lego.cfg': 'x' })],
    ['empty-mod', rpmPackage('a', { 'GolDP.dll': 'evil', 'run.bat': 'evil' })],
    ['bomb', zipOfEntries([manifest, { name: 'GAMEDATA/A.DAT', content: 'x', method: 8, size: 2 ** 31 }])],
  ])('is refused before any write: %s', (code, bytes) => {
    const { game, install, before } = desk({ 'a.zip': bytes });
    const refused = install('a.zip');
    expect([refused.status, codes(refused)[0]]).toEqual([1, code]);
    expect([readFiles(game), fs.existsSync(join(game, '.brickyard'))]).toEqual([before, false]);
  });

  test('never brings a program', () => {
    const { game, install } = desk({ 'a.zip': rpmPackage('a', { ...file, 'GolDP.dll': 'evil' }) });
    expect(codes(install('a.zip'))).toContain('program');
    expect(readFiles(game)['GolDP.dll']).toBe('MZ');
  });
});

test('a PatchIt! 1.1 archive is refused with how to unpack it, and then installs', () => {
  const patch = '// PatchIt! PiP file format V1.1\n[PiA]\nA.PiA\n[General]\nSome Mod\n1.0\nan author\n';
  const { folder, install, names } = desk({ 'm/A.PiP': patch, 'm/A.PiA': 'xz' });
  expect(install('m/A.PiP').json.problems[0].remedy).toMatch(/7-Zip/);
  fs.mkdirSync(join(folder, 'm/GAMEDATA'));
  fs.writeFileSync(join(folder, 'm/GAMEDATA/A.DAT'), 'x');
  install('m');
  expect(names()).toEqual(['Some Mod']);
});

test('processes that install at once all succeed', async () => {
  const { folder, game, names } = desk();
  const mods = ['a', 'b', 'c', 'd'];
  const packages = mods.map((name) => writePackage(folder, name, { [`GAMEDATA/${name}.NEW`]: name }));
  await Promise.all(
    packages.map((from) => promisify(execFile)(process.execPath, [BRICKYARD, 'mod', 'install', from, game])),
  );
  expect(names().sort()).toEqual(mods);
  expect(mods.map((name) => inJam(game)[`GAMEDATA/${name.toUpperCase()}.NEW`])).toEqual(mods);
});

describe.skipIf(!hasCorpus)('the corpus', () => {
  const real = (path: string) => corpusPath('racers/containers/real', path);

  test.each([
    ['valid', 0, /^$|warning/],
    ['invalid-json', 1, /package\.json.*JSON/],
    ['missing-json', 1, /no package\.json/],
  ])('the rpm package "%s" gets its verdict', (name, status, words) => {
    const { run, game } = desk();
    expect(run('mod', 'install', real(`rpm/rock-racers-${name}.zip`), game)).toMatchObject({
      status,
      stderr: expect.stringMatching(words),
    });
  });

  test.each(['m/Nyan.PiP', 'm/Nyan Cat-Athon1.1.zip', 'm', 'download.zip'])(
    'nyan-cat-athon installs from %s',
    (from) => {
      const given = Object.entries(readFiles(real('nyan-cat-athon'))).filter(([path]) => !path.endsWith('/'));
      const archive = zipOf(
        Object.fromEntries(given.map(([path, text]) => [path, Buffer.from(text, 'latin1')])),
      );
      const both = {
        'm/Nyan.PiP': fs.readFileSync(real('nyan-cat-athon.PiP')),
        'm/Nyan Cat-Athon1.1.zip': archive,
      };
      const { game, run, install, before } = desk({ ...both, 'download.zip': zipOf(both) });
      const [{ name }] = install(from).json.mods;
      const { 'WITCH.TUN': tune, ...packed } = Object.fromEntries(
        given.map(([path, text]) => [path.toUpperCase(), text]),
      );
      expect(inJam(game)).toMatchObject(packed);
      expect(readFiles(game)['witch.tun']).toBe(tune);
      run('mod', 'uninstall', name, game);
      expect(readFiles(game)).toEqual(before);
    },
  );
});
