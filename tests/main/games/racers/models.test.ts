import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPicture } from '../../../../core/games/racers/pictures/read';
import { readPng } from '../../../../core/pictures/png';
import { writeWindowsBmp } from '../../../../core/pictures/windows-bmp';
import { jamOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { gradient } from '../../../support/media';
import { contentsOf, gltfOf, sampleGame, square, validatorErrors } from '../../../support/models';
import { scratch } from '../../../support/scratch';
import { openWorkbench } from '../../../support/workbench';

const KILN = 'LEGO.JAM/GAMEDATA/KILN';
const DRIVERS = 'LEGO.JAM/GAMEDATA/COMMON/DRIVERS.DDB';

function game(more = {}) {
  const folder = scratch({ 'LEGO.JAM': jamOf(sampleGame()), ...more });
  return {
    folder,
    run: (...args: string[]) => brickyard(folder, [...args, '--json']),
    read: (name: string) => fs.readFileSync(join(folder, name)),
  };
}

test("a track's folder in an archive becomes glTF with named nodes, and its model comes back with a tree", async () => {
  const { folder, run, read } = game();
  expect(run('convert', KILN, 'out/kiln.gltf').json).toMatchObject({
    output: 'out/kiln.gltf',
    files: expect.arrayContaining(['kiln.bin', 'kiln-road.png']),
    problems: [],
  });
  expect(
    await validatorErrors({ 'kiln.gltf': read('out/kiln.gltf'), ...contentsOf(join(folder, 'out')) }),
  ).toEqual([]);
  const names = JSON.parse(read('out/kiln.gltf').toString()).nodes.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      'TRACK.GDB',
      'Collision',
      'COLLIDE.BVB',
      'Paths',
      'R1_F_0',
      'Objects',
      'Checkpoint 0',
      'sails',
    ]),
  );

  const { json } = run('convert', 'out/kiln.gltf', 'new/ROAD.GDB', '--like', `${KILN}/TRACK.GDB`);
  expect(json.files).toEqual(
    expect.arrayContaining(['ROAD.GDB', 'ROAD.BDB', 'ROAD.MDB', 'ROAD.TDB', 'GRASS.BMP']),
  );
  const [before, now] = [`${KILN}/TRACK.GDB`, 'new/ROAD.GDB'].map((path) => run('info', path).json);
  expect([now.drawnTriangles, now.bounds]).toEqual([before.drawnTriangles, before.bounds]);
});

test("an extracted track's folder takes an import, and an archive says to extract it", () => {
  const { run } = game({ 'a.obj': 'v 0 0 0\nv 900 0 0\nv 0 0 -900\nf 1 2 3' });
  expect(run('convert', 'a.obj', `${KILN}/OVEN.GDB`).json.problems[0].remedy).toContain('extract it');
  run('extract', 'LEGO.JAM', 'LEGO');
  expect(run('convert', 'a.obj', 'LEGO/GAMEDATA/KILN').json.files).toEqual(
    expect.arrayContaining(['TRACK.GDB', 'TRACK.BDB']),
  );
});

test('model render draws the chosen driver at the chosen size', () => {
  const { run, read } = game();
  function reddest(driver: string): number {
    expect(
      run('model', 'render', DRIVERS, '--driver', driver, '--size', '80x60', '-o', 'a.png').json,
    ).toMatchObject({ width: 80, height: 60 });
    const { rgba } = readPng('a.png', read('a.png'));
    return rgba.reduce((sum, level, at) => sum + level * [1, 0, -1, 0][at % 4], 0);
  }
  expect([reddest('EM') > 20_000, reddest('slate') < -20_000]).toEqual([true, true]);
});

test.each([
  ['unknown-driver', ['model', 'render', DRIVERS, '--driver', 'XX', '-o', 'a.png']],
  ['nothing-to-draw', ['convert', `${KILN}/LOCAL.WDB`, 'a.glb']],
  ['not-a-file', ['convert', 'LEGO.JAM/MENUDATA', 'a.glb']],
  ['not-a-model', ['model', 'render', `${KILN}/ROAD.BMP`, '-o', 'a.png']],
  ['no-conversion', ['model', 'render', `${KILN}/OVEN.GDB`, '--driver', 'EM', '-o', 'a.png']],
  ['no-conversion', ['convert', `${KILN}/OVEN.GDB`, 'a.glb', '--up', 'z']],
])('%s is refused, and nothing is written', (code, args) => {
  const { folder, run } = game();
  const { status, json } = run(...args);
  expect([status, json.problems[0].code, fs.readdirSync(folder)]).toEqual([1, code, ['LEGO.JAM']]);
});

test('exports pass `check` as models, and do not once they are cut short or lack a file', () => {
  const { folder, run } = game();
  const names = ['a.obj', 'a.glb', 'a.gltf'];
  const codes = () => names.map((name) => run('check', name).json.problems.map(({ code }) => code));
  for (const name of names) run('convert', `${KILN}/OVEN.GDB`, name);
  expect(codes()).toEqual([[], [], []]);
  expect(run('info', 'a.glb').json).toMatchObject({ format: 'glb', meshes: 1, clips: 0 });

  for (const name of ['a.obj', 'a.glb']) fs.truncateSync(join(folder, name), 500);
  fs.rmSync(join(folder, 'a.bin'));
  expect(codes()).toEqual([['bad-obj'], ['bad-gltf'], ['missing-file']]);
  expect(run('info', 'a.glb').status).toBe(0);
});

test('a faulty model is exported as far as it goes, with exit code 1', () => {
  const { run } = game({ 'A.GDB': square('[3] { #27 0 #31 0 0 3 #2D 0 2 }') });
  const { status, json } = run('convert', 'A.GDB', 'a.obj');
  expect([status, json.files, json.problems.map(({ file, code }) => `${file} ${code}`)]).toEqual([
    1,
    ['a.obj', 'a.mtl'],
    ['A.GDB slot-not-loaded', 'A.GDB unknown-material'],
  ]);
});

test('an import is one step, is seen by an export before Apply, and ships in a mod', async () => {
  const { folder, run } = game(
    await gltfOf(({ document, node, primitive }) =>
      node('a', primitive({ material: document.createMaterial('fresh') })),
    ),
  );
  const { call, state } = await openWorkbench(folder);
  const path = `${KILN}/TRACK.GDB`;
  const { files } = await call('previewModel', { path, from: join(folder, 'in.glb') });
  expect((await state()).changes).toEqual([]);
  await call('edit', { kind: 'put', label: 'Import', files });
  await call('exportFile', { path, to: join(scratch(), 'b.glb') }).then(({ summary }) =>
    expect(summary).toContain('(1 triangle,'),
  );

  const mod = join(scratch(), 'mod.zip');
  await call('exportMod', {
    to: mod,
    details: { name: 'flat', version: '1.0.0', author: '', description: '' },
  });
  expect(
    brickyard(folder, ['list', mod])
      .stdout.match(/\w+\.\wDB/g)
      .sort(),
  ).toEqual(['SCENERY.MDB', 'TRACK.BDB', 'TRACK.GDB']);
  await call('undo');
  expect((await state()).changes).toEqual([]);
  await call('redo');
  await call('apply');
  expect(run('check', 'LEGO.JAM').json.problems).toEqual([]);
});

test('a picture knows the models that show it', async () => {
  const { call } = await openWorkbench(join(game().folder, 'LEGO.JAM'));
  const using = async (name: string) =>
    (await call('modelsUsing', { path: `${KILN}/${name}` })).map((path) => path.split('/').at(-1)).sort();
  expect([await using('WALL.BMP'), await using('TREE.BMP'), await using('FENCE.BMP')]).toEqual([
    ['OVEN.GDB', 'TRACK.GDB'],
    ['TRACK.WDB'],
    [],
  ]);
});

test("another program gets the game's own kind of picture as an ordinary BMP, and its save is converted back", async () => {
  const { call, launched, text } = await openWorkbench(join(game().folder, 'LEGO.JAM'));
  const path = `${KILN}/ROAD.BMP`;
  const stored = async () => readPicture(path, Buffer.from(await text(path), 'latin1'));
  await call('editOutside', { path });
  expect(readPicture(path, fs.readFileSync(launched[0]))).toMatchObject({
    container: 'bmp-windows',
    rgba: (await stored()).rgba,
  });

  fs.writeFileSync(launched[0], writeWindowsBmp(gradient(32), 24));
  await call('refresh');
  expect(await stored()).toMatchObject({ container: 'bmp-game', rgba: gradient(32).rgba });
});
