import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { staticObjectsOf, templateFiles } from '../../../../scripts/demo/buildings';
import { archiveContents } from '../../../support/archive-contents';
import { brickyard } from '../../../support/command';
import { readFiles, writeFiles } from '../../../support/folders';
import { FLAT, madeUpLevel, TEMPLATES } from '../../../support/made-up-levels';
import { validatorErrors } from '../../../support/models';
import { scratch } from '../../../support/scratch';
import { zipOf } from '../../../support/zip-builder';

const LEVEL = 'game/mods/mine/Levels/Hill';
const AREA = '--area=-30/-30,30/30';
const houseAt = (x: number) => [{ template: 'house', position: [x, FLAT, 10], yaw: 90 }];

/** The level's templates are in its mod, and a copy of it is outside the game. */
function game() {
  const all = madeUpLevel({
    size: 256,
    placed: houseAt(10),
    flags: [
      [-20, -20],
      [20, -20],
    ],
  });
  const server = zipOf(
    Object.fromEntries(Object.entries(all).filter(([path]) => !path.startsWith('Objects/'))),
  );
  const folder = scratch({
    [`${LEVEL}/server.zip`]: server,
    'Hill/server.zip': server,
    'game/mods/mine/ServerArchives.con': 'fileManager.mountArchive Objects_server.zip Objects',
    'game/mods/mine/Objects_server.zip': zipOf(templateFiles('Things', TEMPLATES)),
  });
  return { folder, run: (...args: string[]) => brickyard(folder, args) };
}
const codesOf = ({ status, json }) => [status, ...json.problems.map(({ code }) => code)];

test('objects lists and exports what a level places, and info knows the mod', async () => {
  const { folder, run } = game();
  const listed = {
    placed: 1,
    found: 1,
    missing: [],
    problems: [],
    objects: [
      {
        template: 'house',
        position: [10, FLAT, 10],
        triangles: 84,
        min: [6.5, 9, 5.5],
        max: [13.5, 15.6, 14.5],
      },
    ],
  };
  expect(run('navmesh', 'objects', LEVEL, '--json').json).toEqual(listed);
  expect(run('navmesh', 'objects', 'Hill/server.zip', '--json').json).toMatchObject({
    found: 0,
    missing: ['house'],
    problems: [{ code: 'missing-object', file: join('Hill/server.zip/StaticObjects.con'), line: 1 }],
  });
  expect(run('navmesh', 'objects', 'Hill', '--game', 'game', '-o', 'hill.glb').stdout).toContain(
    '32,854 triangles',
  );
  expect(await validatorErrors({ 'a.glb': fs.readFileSync(join(folder, 'hill.glb')) })).toEqual([]);
  expect(codesOf(run('navmesh', 'objects', 'Hill', '--game', 'Hill', '--json'))).toEqual([1, 'not-a-game']);
  expect(codesOf(run('navmesh', 'objects', 'game', '--json'))).toEqual([1, 'not-a-level']);
  expect(run('info', 'game/mods/mine', '--json').json).toMatchObject({
    title: 'Battlefield 2 mod',
    levels: 1,
    archives: 1,
    missingArchives: 0,
  });
});

test('generate refuses missing objects, and writes the same files on threads each time', () => {
  const { folder, run } = game();
  expect(codesOf(run('navmesh', 'generate', 'Hill', 'out', '--json'))).toEqual([1, 'missing-objects']);
  expect(run('navmesh', 'generate', 'Hill', 'out', '--area', '1,5/2,3/4').stderr).toContain(
    '"1" is not a place',
  );
  expect(fs.existsSync(join(folder, 'out'))).toBe(false);
  const allowed = run(
    'navmesh',
    'generate',
    'Hill',
    'bare',
    '--allow-missing',
    '--map',
    'vehicle',
    '--area',
    '-30/-30,30/30',
    '--seed',
    '-5/-5',
    '--exclude',
    '0/0,10/10',
    '--json',
  );
  expect(allowed.json).toMatchObject({
    folder: 'bare',
    files: ['Vehicle.qtr', 'Vehicle.clb', 'Vehicle.obj', 'materials.mtl'],
    meshes: [{ area: 3500 }],
  });
  expect(codesOf(allowed)).toEqual([0, 'missing-objects', 'untried']);

  const [one, other] = ['a', 'b'].map((to) => run('navmesh', 'generate', LEVEL, to, '--json').json);
  expect([one.files.length, one.faces, readFiles(join(folder, 'a'))]).toEqual([
    8,
    other.faces,
    readFiles(join(folder, 'b')),
  ]);
  expect(codesOf(run('check', 'a', '--json'))).toEqual([0]);
});

test('bots changes a level in place, regenerate follows a house that has moved, and restore undoes both', () => {
  const { folder, run } = game();
  const [level, zip] = [join(folder, LEVEL), join(folder, LEVEL, 'server.zip')];
  const original = readFiles(level);
  expect(codesOf(run('navmesh', 'regenerate', LEVEL, AREA, '--json'))).toEqual([1, 'no-navmesh']);
  const added = run('navmesh', 'bots', zip, '--size', '32', AREA, '--json');
  expect([codesOf(added), added.json.files]).toEqual([
    [0, 'untried'],
    expect.arrayContaining(['server.zip/GameModes/gpm_coop/32/ai/StrategicAreas.ai', 'Info/Hill.desc']),
  ]);
  expect(run('check', LEVEL, '--json').json.problems).toEqual([]);
  expect(run('navmesh', 'bots', LEVEL, '--json').json).toEqual({ files: [], problems: [] });
  expect(codesOf(run('navmesh', 'regenerate', LEVEL, '--json'))).toEqual([1, 'nothing-changed']);

  const before = archiveContents(zip);
  run('extract', zip, 'unpacked');
  writeFiles(join(folder, 'unpacked'), { 'StaticObjects.con': staticObjectsOf(houseAt(-10)) });
  run('pack', 'unpacked', zip, '--force');
  expect(run('navmesh', 'regenerate', LEVEL).stdout).toContain('Regenerated 2 places');
  const after = archiveContents(zip);
  expect(
    Object.keys(after).filter((path) => after[path] !== before[path] && path.startsWith('AIPathFinding')),
  ).toHaveLength(4);

  expect(run('restore', 'game').status).toBe(0);
  expect(Object.entries(readFiles(level)).filter(([path]) => !path.startsWith('.brickyard'))).toEqual(
    Object.entries(original),
  );
});

test('check reports the strategic areas of a level, and of their script alone', () => {
  const strategy = 'GameModes/gpm_coop/16/ai/StrategicAreas.ai';
  const level = madeUpLevel({ flags: [[0, 0]] });
  const folder = scratch({
    ...level,
    'GameModes/gpm_coop/16/GamePlayObjects.con': level['GameModes/gpm_cq/16/GamePlayObjects.con'],
    [strategy]: 'aiStrategicArea.createFromControlPoint A 1 50\naiStrategicArea.addNeighbour B',
  });
  for (const address of ['.', strategy])
    expect(
      brickyard(folder, ['check', address, '--json']).json.problems.filter(
        ({ severity }) => severity !== 'note',
      ),
    ).toMatchObject([
      { code: 'unknown-neighbour', line: 2, file: expect.stringMatching(/StrategicAreas\.ai$/) },
    ]);
});
