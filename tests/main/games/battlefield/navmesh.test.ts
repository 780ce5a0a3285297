import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildIntermediates } from '../../../../core/games/battlefield/build/build';
import { writeNavmeshObj } from '../../../../core/games/battlefield/files/obj';
import { battlefieldFiles } from '../../../../scripts/demo/battlefield';
import { brickyard } from '../../../support/command';
import { readFiles } from '../../../support/folders';
import { gridMesh } from '../../../support/navmeshes';
import { scratch } from '../../../support/scratch';
import { zipOf } from '../../../support/zip-builder';

const LEVEL = battlefieldFiles();
const without = (pattern: RegExp) =>
  zipOf(Object.fromEntries(Object.entries(LEVEL).filter(([path]) => !pattern.test(path))));

function levels(more = {}) {
  const folder = scratch({ 'Quarry/server.zip': zipOf(LEVEL), ...more });
  return { folder, run: (...args: string[]) => brickyard(folder, args) };
}

test('recover takes a level, its archive or one file of it; and build takes the result back', () => {
  const { run } = levels();
  const recovered = (level: string) => run('navmesh', 'recover', level, 'objs', '--json').json.files;
  expect(recovered('Quarry/')).toEqual(['Infantry.obj', 'Vehicle.obj', 'materials.mtl']);
  expect(recovered('Quarry/server.zip')).toHaveLength(3);
  expect(recovered('Quarry/server.zip/aipathfinding/vehicle.clb')).toEqual(['Vehicle.obj', 'materials.mtl']);

  expect(
    run('navmesh', 'build', 'objs/Vehicle.obj', 'built', '--map', 'vehicle', '--json').json,
  ).toMatchObject({ files: ['Vehicle.qtr', 'Vehicle.clb'], problems: [{ code: 'untried' }] });
  const { polygonsByMaterial, planArea } = run('info', 'Quarry', '--json').json.meshes.Vehicle.qtr;
  expect(run('info', 'built/Vehicle.qtr', '--json').json).toMatchObject({
    format: 'qtr',
    polygonsByMaterial,
    planArea,
  });
  expect(run('check', 'built').status).toBe(0);
  expect(
    run('navmesh', 'build', 'objs/Vehicle.obj', 'built', '--map', 'Vehicle', '--intermediate').stdout,
  ).toContain('Vehicle.qti and Vehicle.cls');
});

test('build refuses what would stop the game, naming the faces, unless it is to repair it', () => {
  const { run, folder } = levels();
  run('convert', 'Quarry/server.zip', 'Infantry.obj');
  const build = (...flags: string[]) =>
    run('navmesh', 'build', 'Infantry.obj', 'built', '--map', 'Infantry', ...flags);
  expect(build()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /Infantry.obj:\d+:1: error: 1 island .* The faces on lines \d+, .*--repair/,
    ),
  });
  expect(fs.readdirSync(folder).sort()).toEqual(['Infantry.obj', 'Quarry', 'materials.mtl']);
  expect(build('--repair')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Removed 60 faces on islands.'),
  });
});

test('a mirrored mesh is detected from its level, and can be mirrored back', () => {
  const { run } = levels();
  run('navmesh', 'recover', 'Quarry', '.', '--mirror');
  const codes = (...flags: string[]) =>
    run(
      'navmesh',
      'build',
      'Vehicle.obj',
      'built',
      '--map',
      'Vehicle',
      '--level',
      'Quarry',
      '--json',
      ...flags,
    ).json.problems.map(({ code }) => code);
  expect([codes(), codes('--mirror', 'z')]).toEqual([
    ['mirrored', 'untried'],
    ['replaced', 'replaced', 'untried'],
  ]);
});

test('original triangles that are older than a rebuilt mesh are not recovered in its place', () => {
  const { run, folder } = levels({
    'Old/server.zip': zipOf({
      ...LEVEL,
      'GTSData/output/Vehicle.qti': buildIntermediates('', gridMesh(1, 1)).qti,
    }),
  });
  run('navmesh', 'recover', 'Old', 'objs');
  expect(fs.readFileSync(join(folder, 'objs/Vehicle.obj'), 'utf8').match(/^f /gm).length).toBeGreaterThan(
    1000,
  );
});

test('a level with no navmesh, or half a pair, says so and gives what it has', () => {
  const { run } = levels({
    'None/server.zip': without(/AIPathFinding/),
    'Half/server.zip': without(/Infantry.qtr/),
  });
  expect(run('navmesh', 'recover', 'None', 'objs')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has no navmesh'),
  });
  expect(run('check', 'None', '--json')).toMatchObject({
    status: 0,
    json: { problems: [{ code: 'no-navmesh' }] },
  });
  expect(run('info', 'None/server.zip', '--json').json).toMatchObject({ worldSize: 256, meshes: {} });
  expect(run('navmesh', 'recover', 'Half', 'objs', '--json').json).toMatchObject({
    files: ['Vehicle.obj', 'materials.mtl'],
    problems: [{ code: 'half-pair' }],
  });
  expect(run('check', 'Half').status).toBe(1);
});

test('build keeps what it replaces in an unpacked level, so that restore brings it back', () => {
  const folder = scratch(LEVEL);
  const before = readFiles(folder);
  const obj = join(scratch({ 'a.obj': writeNavmeshObj(gridMesh(3, 3)) }), 'a.obj');
  expect(brickyard(folder, ['navmesh', 'build', obj, 'AIPathFinding', '--map', 'Infantry']).status).toBe(0);
  expect(readFiles(folder)).not.toEqual(before);
  brickyard(folder, ['restore', '.']);
  expect(readFiles(folder)).toEqual(before);
});

test.each([
  ['z-up', (obj) => obj.replace(/^v (\S+) (\S+) (\S+)/gm, 'v $1 $3 $2'), []],
  ['unknown-material', (obj) => obj.replace(/^g .*/gm, '').replace('usemtl ground', 'usemtl Grass'), []],
  ['misfit', (obj) => obj.replace(/^v (\S+) \S+/gm, 'v $1 900'), ['--level', 'Quarry']],
  ['unknown-unit', (obj) => obj, ['--units', 'Tnak']],
])('build reports the mistake: %s', (code, spoil, flags) => {
  const { run } = levels({ 'a.obj': spoil(Buffer.from(writeNavmeshObj(gridMesh(3, 3))).toString()) });
  const { problems } = run('navmesh', 'build', 'a.obj', 'out', '--map', 'Infantry', '--json', ...flags).json;
  expect(problems[0].code).toBe(code);
});

test('a heightmap that is cut short is reported with the level', () => {
  const { run } = levels({ 'Cut/server.zip': zipOf({ ...LEVEL, 'HeightmapPrimary.raw': 'short' }) });
  expect(run('check', 'Cut').stderr).toMatch(/HeightmapPrimary\.raw/);
});

describe('a damaged mesh', () => {
  const [QTR, QTI] = ['AIPathFinding/Vehicle.qtr', 'GTSData/output/Vehicle.qti'];
  const WHOLE = { ...LEVEL, [QTI]: buildIntermediates('', gridMesh(1, 1)).qti };
  const cutting = (path: string, files = WHOLE) =>
    levels({ 'Cut/server.zip': zipOf({ ...files, [path]: files[path].slice(0, 60) }) });

  test.each([QTR, QTI])('%s is an error, though the other file is recovered in its place', (path) => {
    const { run, folder } = cutting(path);
    for (const command of [
      ['navmesh', 'recover', 'Cut', 'objs'],
      ['convert', 'Cut', 'Vehicle.obj'],
      ['info', 'Cut'],
    ]) {
      const { status, json } = run(...command, '--json');
      const errors = json.problems.filter(({ severity }) => severity === 'error');
      expect([status, errors.map(({ file }) => file)]).toEqual([1, [join('Cut/server.zip', path)]]);
    }
    expect(fs.existsSync(join(folder, 'objs/Vehicle.obj'))).toBe(true);
    expect(run('convert', 'Cut', 'Infantry.obj').status).toBe(0);
  });

  test("is not replaced by the level's other one", () => {
    const { run, folder } = cutting(QTR, LEVEL);
    expect(run('convert', 'Cut', 'Vehicle.obj').status).toBe(1);
    expect(fs.existsSync(join(folder, 'Vehicle.obj'))).toBe(false);
  });
});

test('build warns of a damaged file of the level, and of a repair that removes much', () => {
  const { run } = levels({
    'Cut/server.zip': zipOf({ ...LEVEL, 'HeightmapPrimary.raw': 'short' }),
    'a.obj': writeNavmeshObj(gridMesh(5, 1, (column) => (column === 3 ? 0 : 1))),
  });
  const { status, json } = run(
    'navmesh',
    'build',
    'a.obj',
    'out',
    '--map',
    'Vehicle',
    '--level',
    'Cut',
    '--repair',
    '--json',
  );
  expect([status, json.problems.filter(({ severity }) => severity === 'warning')]).toMatchObject([
    0,
    [{ code: 'bad-terrain' }, { code: 'large-removal', message: expect.stringContaining('25%') }],
  ]);
});
