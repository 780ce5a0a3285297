import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLayer } from '../../../../core/games/raiders/map';
import { saveCave } from '../../../../core/games/raiders/mission/saving';
import { writeProgram } from '../../../../core/games/raiders/nerp/bytecode';
import { colourAt } from '../../../../core/pictures/picture';
import { readPng } from '../../../../core/pictures/png';
import { GROUND_COLOURS } from '../../../../core/games/raiders/terrain/ground';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { readFiles } from '../../../support/folders';
import { anyLevelEdit, edited } from '../../../support/level-edits';
import { BASE, MINE_FOLDER, mineGame, mineIn, objectList } from '../../../support/raiders';
import { scratch } from '../../../support/scratch';
import { compiled, layerOf } from '../../../support/scripts';
import { openWorkbench } from '../../../support/workbench';

const gameOnDisk = (options, more = {}) => scratch({ ...Object.fromEntries(mineGame(options)), ...more });
const codesOf = (problems) => problems.map(({ code }) => code);

describe('in the app', () => {
  async function openMine(options, more) {
    const game = gameOnDisk(options, more);
    const bench = await openWorkbench(game);
    const replace = async (path, from, to) => bench.write(path, (await bench.text(path)).replace(from, to));
    return { game, before: readFiles(game), replace, ...bench };
  }

  test('undoing any run of edits gives the first bytes, and redoing it the last', async () => {
    const { call, edit, contents } = await openMine();
    const first = await contents();
    const asBytes = (texts) =>
      new Map(
        Object.entries(texts).flatMap(([path, text]) =>
          path.endsWith('/') ? [] : [[path, Buffer.from(text, 'latin1')]],
        ),
      );
    const run = fc.asyncProperty(fc.array(anyLevelEdit, { minLength: 4, maxLength: 8 }), async (edits) => {
      const files = asBytes(first);
      let steps = 0;
      for (const each of edits) {
        const mission = mineIn(files);
        const changes = [...saveCave(mission, '', edited(mission, each)).files];
        if (changes.length === 0) continue;
        for (const [path, bytes] of changes) files.set(path, Buffer.from(bytes));
        await edit('put', { label: each.kind, files: changes.map(([path, bytes]) => ({ path, bytes })) });
        steps++;
      }
      const go = async (method) => {
        for (let step = 0; step < steps; step++) await call(method);
        return contents();
      };
      expect(await go('undo')).toEqual(first);
      expect(asBytes(await go('redo'))).toEqual(files);
      await go('undo');
    });
    await fc.assert(run, { numRuns: 8 });
  });

  test.each([
    ['a stray brace', 'Data/Lego.cfg', 'BlockSize', '} BlockSize', /Lego\.cfg/],
    ['an unknown type', `${MINE_FOLDER}/Mine.ol`, 'Toolstation', 'Shed', /Mine\.ol/],
    ['a goal that cannot be reached', `${MINE_FOLDER}/Mine.nrn`, '> 4', '> 40', /Mine\.nrn/],
    ['a path that names nothing', 'Data/Lego.cfg', /Levels\\Mine\\/g, 'Levels\\Gone\\', /Lego\.cfg/],
  ])('%s stops Apply, with nothing written', async (_what, path, from, to, file) => {
    const { game, before, replace, call, refusal } = await openMine();
    await replace(path, from, to);
    for (const problems of [await call('review'), await refusal('apply')])
      expect(problems[0]).toMatchObject({
        severity: 'error',
        file: expect.stringMatching(file),
        line: expect.any(Number),
        stopsApply: true,
      });
    expect(readFiles(game)).toEqual(before);
  });

  test('deleting a required map stops Apply, and deleting an optional one asks first', async () => {
    const { edit, call, refusal } = await openMine({ cells: { path: [[4, 4, 1]] } });
    await edit('delete', { paths: [`${MINE_FOLDER}/Path.map`] });
    expect(codesOf(await call('review'))).toEqual(['optional-file-missing']);
    await edit('delete', { paths: [`${MINE_FOLDER}/Dugg.map`] });
    expect(codesOf(await refusal('apply'))).toEqual(['level-file-missing']);
  });

  test.each(['added', 'modified'])(
    'bytecode that the project has %s follows its edited source, also after Restore',
    async (kind) => {
      const { game, edit, call, replace, state } = await openMine();
      const stem = `${MINE_FOLDER}/${kind === 'added' ? 'Other' : 'Mine'}`;
      const onDisk = () => brickyard(game, ['nerp', 'decompile', `${stem}.npl`]).stdout;
      const files = [
        { path: `${stem}.npl`, bytes: writeProgram(compiled('TRUE ? SetLevelCompleted').program) },
        { path: `${stem}.nrn`, bytes: Buffer.from('TRUE ? SetLevelCompleted') },
      ];
      await edit('put', { label: 'Add a script', files });
      await replace(`${stem}.nrn`, 'TRUE', 'TRUE ? SetR5 7\r\nTRUE');
      for (let round = 0; round < 2; round++) {
        await call('apply');
        expect(onDisk()).toContain('SetR5 7');
        expect((await state()).changes.filter(({ pending }) => pending)).toEqual([]);
        await call('restore');
      }
    },
  );

  test('errors that the game had already do not stop Apply', async () => {
    const { game, replace, call } = await openMine({
      keys: { PTLFile: undefined },
      objects: [...BASE, ['Shed', 4, 4]],
    });
    await replace(`${MINE_FOLDER}/Mine.ol`, 'Lego* {', '; moved down\r\nLego* {');
    await replace('Data/Lego.cfg', 'My_Mine', 'Our_Mine');
    expect(await call('review')).toEqual([]);
    await call('apply');
    expect(readFiles(game)['Data/Lego.cfg']).toContain('Our_Mine');
  });

  test('after Apply has put an overridden file in the patch WAD, the level is still read from the edited copy', async () => {
    const list = `${MINE_FOLDER}/Mine.ol`;
    const { game, replace, call, refusal } = await openMine(
      {},
      { 'LegoRR1.wad': wadOf({ 'Levels/Mine/Mine.ol': objectList(BASE) }) },
    );
    await replace(list, '6.5', '5.5');
    await call('apply');
    expect(brickyard(game, ['level', 'report', '.', 'Mine', '--json']).json.objects[0]).toEqual([
      'TVCamera',
      4,
      5,
      0,
      false,
    ]);
    await replace(list, 'Toolstation', 'Shed');
    expect((await refusal('apply'))[0].file).toBe(list);
  });
});

describe('check', () => {
  const check = (game, path = '.') => brickyard(game, ['check', path, '--json']);

  test("gives each of a level's problems once, from the game, the config or one of its maps", () => {
    const game = gameOnDisk({ cells: { cryOre: [[2, 3, 21]] }, objects: [...BASE, ['Pilot', 1, 1]] });
    for (const path of ['.', 'Data/Lego.cfg', `${MINE_FOLDER}/High.map`]) {
      const { status, json } = check(game, path);
      expect([
        status,
        json.problems.map(({ code, file, cell, line }) => [code, file.replaceAll('\\', '/'), cell ?? line]),
      ]).toEqual([
        1,
        [
          ['map-value-overflows', `${MINE_FOLDER}/Cror.map`, [2, 3]],
          ['object-in-rock', `${MINE_FOLDER}/Mine.ol`, 14],
        ],
      ]);
    }
  });

  test('a config that is out of step gives that one error, and not one for each key that it loses', () => {
    const { json } = check(gameOnDisk({ keys: { FullName: 'My Mine' } }));
    expect(json.problems).toMatchObject([{ severity: 'error', file: 'Data/Lego.cfg' }]);
  });

  test('a level without its config is checked by itself, and a backup is passed over', () => {
    const own = [
      ...mineGame({ cells: { terrain: [[2, 2, 7]] }, files: { 'Mine_old.ol': objectList([]) } }),
    ].slice(1);
    const { status, json } = check(
      scratch(Object.fromEntries(own.map(([path, bytes]) => [path.split('/').at(-1), bytes]))),
    );
    expect([status, codesOf(json.problems)]).toEqual([0, ['map-value-unknown']]);
  });

  test.skipIf(!hasCorpus)(
    'the partial copy in the corpus has no error, and one note for all its absent levels',
    () => {
      const { status, json } = check(corpusPath('rock-raiders/game'));
      expect(status).toBe(0);
      expect(json.problems.filter(({ message }) => /Level03|Tutorial01/.test(message))).toMatchObject([
        { code: 'levels-absent', severity: 'note' },
      ]);
      expect(codesOf(json.problems)).toContain('bad-footprint');
    },
  );
});

describe('level report and render', () => {
  test.skipIf(!hasCorpus)('report gives the expected figures of a real level', () => {
    const expected = corpusJson('rock-raiders/levels.expected.json').levels.Level24;
    const { status, json } = brickyard(corpusPath('rock-raiders'), [
      'level',
      'report',
      'game',
      'levels::LEVEL24',
      '--json',
    ]);
    expect(status).toBe(0);
    expect(json).toMatchObject({
      ...expected,
      config: 'LegoRR1.wad/Lego.cfg',
      folder: 'Data/Levels/GameLevels/Level24',
    });
  });

  test('report says whether it can be won, exits with 1 on an error, and suggests a name', () => {
    const game = gameOnDisk({ script: 'GetCrystalsCurrentlyStored > 9 ? SetLevelCompleted' });
    expect(brickyard(game, ['level', 'report', '.', 'my mine'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Cannot be won: 2 short.'),
    });
    expect(brickyard(game, ['level', 'report', '.', 'Mien']).stderr).toContain('Did you mean Mine?');
  });

  test('render draws each cell in its colour, and names a layer that it had to leave out', () => {
    const game = gameOnDisk({ cells: { path: [[4, 4, 2]] }, files: { 'Path.map': layerOf([[2]]) } });
    const { json } = brickyard(game, ['level', 'render', '.', 'Mine', '-o', 'map.png', '--json']);
    const { width, rgba } = readPng('', fs.readFileSync(join(game, 'map.png')));
    const colourOf = (x, y) => colourAt(rgba, (32 * y + 16) * width + 32 * x + 16);
    expect([colourOf(5, 2), colourOf(4, 4), colourOf(2, 3)]).toEqual(
      ['crystal seam', 'floor', 'dirt'].map((ground) => GROUND_COLOURS[ground]),
    );
    expect(codesOf(json.problems)).toEqual(['optional-map-size']);

    brickyard(game, ['level', 'render', '.', 'Mine', '-o', 'map.svg']);
    expect(fs.readFileSync(join(game, 'map.svg'), 'utf8')).toMatch(
      /<title>My Mine<.*<g id="objects">.*>crystal seam</s,
    );
  });
});

test('convert takes a map to a table or a picture and back, and extract --convert leaves it alone', () => {
  const map = mineGame().get(`${MINE_FOLDER}/Surf.map`);
  const folder = scratch({ 'Surf.map': map, 'a.wad': wadOf({ 'Surf.map': map }) });
  for (const kind of ['csv', 'png']) {
    brickyard(folder, ['convert', 'Surf.map', `a.${kind}`]);
    expect(brickyard(folder, ['convert', `a.${kind}`, `${kind}.map`]).status).toBe(0);
    expect(fs.readFileSync(join(folder, `${kind}.map`)).equals(map)).toBe(true);
  }
  expect(fs.readFileSync(join(folder, 'a.csv'), 'utf8').split('\r\n')[2]).toBe(
    readLayer('', map).cells.subarray(24, 36).join(),
  );
  brickyard(folder, ['extract', 'a.wad', 'out', '--convert']);
  expect(fs.readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'))).toEqual(['Surf.map']);
});

test.each([
  ['NextLevel', 'Levels::Mine', /Lego\.cfg:\d+:\d+: warning: .*hangs/],
  ['TerrainMap', 'Levels\\nope.map', /Lego\.cfg:\d+:\d+: warning: .*fails to load/],
])('config set warns of a %s that breaks the game', (key, value, warning) => {
  const { status, stderr } = brickyard(gameOnDisk({}), ['config', 'set', '.', `Levels::Mine::${key}`, value]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(warning)]);
});
