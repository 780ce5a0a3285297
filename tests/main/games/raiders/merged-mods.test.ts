import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configFrom } from '../../../../core/games/raiders/config';
import { checkMenu } from '../../../../core/games/raiders/menu/menu-checks';
import { menuOf } from '../../../../core/games/raiders/menu/menu-tree';
import { writeProgram } from '../../../../core/games/raiders/nerp/bytecode';
import { archiveContents } from '../../../support/archive-contents';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { readFiles, ROOT, writeFiles } from '../../../support/folders';
import { latin1, writePackage } from '../../../support/mods';
import { scratch } from '../../../support/scratch';
import { compiled } from '../../../support/scripts';
import { openWorkbench } from '../../../support/workbench';

const CONFIG = fs.readFileSync(join(ROOT, 'resources/demo/Data/Lego.cfg'), 'latin1');

const BLANKS_SAVES = { severity: 'warning', code: 'saved-games', remedy: expect.stringContaining('Saves') };

const built = (text: string) => Buffer.from(writeProgram(compiled(text).program));

/** A folder with the original and a game to install into. `copy` makes a changed copy beside them. */
function desk(files) {
  const folder = scratch();
  const copy = (name: string, changes = {}) => writeFiles(join(folder, name), { ...files, ...changes });
  const run = (...args: string[]) => brickyard(folder, [...args, '--json']);
  copy('original');
  const create = (name: string) => run('mod', 'create', 'original', name, '-o', `${name}.zip`);
  const install = (name: string) => run('mod', 'install', `${name}.zip`, 'game');
  return { folder, game: copy('game'), copy, run, create, install };
}

test("two mods' missions and the user's own are all in the menu, and uninstalling one leaves the others", () => {
  const { game, copy, run, create, install } = desk({ 'LegoRR1.wad': wadOf({ 'Lego.cfg': CONFIG }) });
  function menu() {
    const config = configFrom('Lego.cfg', archiveContents(join(game, 'LegoRR1.wad'))['Lego.cfg']);
    expect(checkMenu(config)).toEqual([]);
    return menuOf(config).missions.chain.map(({ level }) => level.name);
  }
  const own = menu();
  run('level', 'new', 'game', 'Mine', '--size', '12');
  for (const name of ['Ice', 'Lava']) {
    run('level', 'new', copy(name), name, '--size', '12');
    create(name);
    expect(install(name).json.problems.filter(({ severity }) => severity !== 'note')).toMatchObject([
      BLANKS_SAVES,
    ]);
  }
  expect(menu()).toEqual([...own, 'Ice', 'Lava', 'Mine']);
  expect(run('mod', 'uninstall', 'Ice', 'game').json.problems).toMatchObject([
    BLANKS_SAVES,
    { message: 'This removes the mission Ice.' },
  ]);
  expect(menu()).toEqual([...own, 'Lava', 'Mine']);
});

test('diff and a clash name the key and its values', () => {
  const config = (speed: number) =>
    `Lego* {\r\n\tStats {\r\n\t\tBat {\r\n\t\t\tSpeed\t${speed}\r\n\t\t}\r\n\t}\r\n}\r\n`;
  const { folder, copy, run, install } = desk({ 'Data/Lego.cfg': config(1) });
  copy('changed', { 'Data/Lego.cfg': config(2) });
  expect(brickyard(folder, ['diff', 'original', 'changed']).stdout).toContain('~ Stats::Bat::Speed  1 → 2');
  expect(run('diff', 'original', 'changed').json.files).toMatchObject([
    { keys: [{ key: 'Stats::Bat::Speed', before: '1', after: '2' }], changes: [{ line: 4 }] },
  ]);

  for (const speed of [2, 3]) writePackage(folder, `speed${speed}`, { 'Data/Lego.cfg': config(speed) });
  install('speed2');
  expect(install('speed3')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('In Stats::Bat::Speed, speed3 has 3 instead of 2.'),
  });
});

const [HEADER, SOURCE, BYTECODE] = ['nerpnrn.h', 'A/a.nrn', 'A/a.npl'].map((name) => `Data/Levels/${name}`);
const script = (factor: string) => `#include <nerpnrn.h>\nTRUE ? SetR0 ${factor}`;
const SCRIPTS = {
  'LegoRR0.wad': wadOf({ x: 'x' }),
  [HEADER]: '#define ONE 1\n#define TWO 2',
  [SOURCE]: script('ONE'),
  [BYTECODE]: built('TRUE ? SetR0 1'),
};
const NEW_HEADER = '#define ONE 10\n#define TWO 20';
const runs = (game: string, value: number) =>
  expect(readFiles(game)[BYTECODE]).toBe(latin1(built(`TRUE ? SetR0 ${value}`)));

test("mod create compiles, and one mod's script is compiled with another's header", () => {
  const { folder, game, copy, create, install } = desk(SCRIPTS);
  copy('header', { [HEADER]: NEW_HEADER });
  copy('script', { [SOURCE]: script('TWO') });
  expect(create('header').json.files).toEqual(['Levels/A/a.npl', 'Levels/nerpnrn.h']);
  create('script');
  install('header');
  runs(game, 10);
  expect(install('script').status).toBe(0);
  runs(game, 20);

  // Bytecode with no source cannot be made again, and must not be lost in silence.
  writePackage(folder, 'bare', { [BYTECODE]: built('TRUE ? SetR0 7') });
  expect(install('bare').json.problems).toMatchObject([{ code: 'clash' }]);
});

test("a mod's script is compiled with the user's header, and without it once it is uninstalled", async () => {
  const { folder, game, run, install } = desk(SCRIPTS);
  const { write, call, close } = await openWorkbench(game);
  await write(HEADER, NEW_HEADER);
  await call('apply');
  await close();
  writePackage(folder, 'script', { [SOURCE]: script('TWO'), [BYTECODE]: built('TRUE ? SetR0 2') });
  expect(install('script').json.problems).toEqual([]);
  runs(game, 20);
  run('mod', 'uninstall', 'script', 'game');
  runs(game, 10);
});

test('mod create says what did not compile, and packs the rest', () => {
  const { copy, create } = desk(SCRIPTS);
  copy('broken', { [HEADER]: '' });
  expect(create('broken').json).toMatchObject({
    files: ['Levels/nerpnrn.h'],
    problems: [
      { severity: 'warning', code: 'unknown-name', file: SOURCE, line: 2 },
      { code: 'not-built' },
      { code: 'uncompiled' },
    ],
  });
});

test('mod create and pack say when the game will still see a deleted file', () => {
  const { folder, copy, run, create } = desk({
    'Data/a.txt': 'a',
    'LegoRR0.wad': wadOf({ 'a.txt': 'a', b: 'b' }),
  });
  fs.rmSync(join(copy('less'), 'Data/a.txt'));
  expect(create('less').json.problems).toMatchObject([
    { code: 'empty-mod', remedy: 'Delete the copy in LegoRR0.wad too.' },
  ]);

  run('extract', 'game/LegoRR0.wad', 'work');
  fs.rmSync(join(folder, 'work/a.txt'));
  expect(run('pack', 'work', 'game/LegoRR0.wad', '--force').json.problems).toContainEqual(
    expect.objectContaining({ code: 'still-in-game', remedy: 'Delete the copy in Data too.' }),
  );
});
