import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeDesign } from '../../../../core/games/racers/design/design-file';
import { jamOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { designOf, FLAT_EIGHT, ring } from '../../../support/designs';
import { contentsOf, gltfOf } from '../../../support/models';
import { gameFiles, LANGUAGES, raceIn } from '../../../support/racers-game';
import { scratch } from '../../../support/scratch';
import { inJam, RACERS_GAME } from '../../../support/mods';

const design = (name: string, radius = 200, more = {}) =>
  writeDesign(designOf(ring(radius), { name, scatter: false, ...more }));

const INSTALL = { ...RACERS_GAME, 'LEGO.JAM': jamOf(gameFiles()) };
const within = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
const LIKE = ['--like', 'game/LEGO.JAM/GAMEDATA/RACEC0R0'];

function setUp(more = {}) {
  const folder = scratch({
    ...within('game', INSTALL),
    'harbour.track.json': design('Harbour Loop'),
    ...more,
  });
  const run = (...args: string[]) => brickyard(folder, [...args, '--json']);
  const packed = (game = 'game') => inJam(join(folder, game));
  const race = (id: string, game = 'game') => raceIn(packed(game), id);
  return { folder, run, packed, race, has: (name: string) => fs.existsSync(join(folder, name)) };
}

const HARBOUR = { folder: 'HARBOURL', names: ['HARBOUR LOOP'], captions: ['HARBOUR LOOP'] };
const oldTrack = (folder: string, number: number) => ({
  folder,
  names: LANGUAGES.map((language) => `${language} TRACK ${number}`),
  captions: LANGUAGES.map((language) => `${language} TRACK ${number}`),
});

describe('track build -o', () => {
  test('writes a folder, and writes it again only where the user agrees', () => {
    const { folder, run } = setUp({ 'bigger.track.json': design('Harbour Loop', 300) });
    const { json, status } = run('track', 'build', 'harbour.track.json', '-o', 'HARBOUR', ...LIKE);
    expect([status, json]).toEqual([
      0,
      { folder: 'HARBOUR', files: fs.readdirSync(join(folder, 'HARBOUR')).sort(), problems: [] },
    ]);

    fs.copyFileSync(join(folder, 'HARBOUR/R1_F_0.RRB'), join(folder, 'HARBOUR/R1_F_1.RRB'));
    const before = contentsOf(join(folder, 'HARBOUR'));
    const again = (...flags: string[]) =>
      run('track', 'build', 'bigger.track.json', '-o', 'HARBOUR', ...flags);
    expect(again().json.problems).toMatchObject([
      { code: 'edit-conflict', file: join('HARBOUR', 'R1_F_1.RRB') },
    ]);
    expect(contentsOf(join(folder, 'HARBOUR'))).toEqual(before);
    expect(again('--keep-edits').json.problems).toMatchObject([
      { severity: 'warning', code: 'edit-kept' },
      { code: 'replaced' },
    ]);
    expect(run('track', 'build', 'harbour.track.json', '-o', 'HARBOUR').status).toBe(0);
    expect(again('--force').status).toBe(0);
    expect(fs.readdirSync(join(folder, 'HARBOUR')).sort()).toEqual(json.files);
  });

  test.each([
    ['a crossing at one height', writeDesign(FLAT_EIGHT), 'NEW', LIKE, 'road-crosses-itself'],
    ['a number that is none', '{ "points": [{ "x": NaN, "y": 0 }] }', 'NEW', LIKE, 'bad-design'],
    ['a long name for the folder', design('A'), 'LONGERNAME', LIKE, 'bad-name'],
    ['a long name for the track', design('A'), 'NEW', [...LIKE, '--name', 'A'.repeat(64)], 'bad-name'],
    ['no donor', design('A'), 'NEW', [], 'no-donor'],
  ])('refuses %s, and writes nothing', (_, content, output, flags, code) => {
    const { run, has } = setUp({ 'a.track.json': content });
    const { status, json } = run('track', 'build', 'a.track.json', '-o', output, ...flags);
    expect([status, json.problems[0].code, has(output)]).toEqual([1, code, false]);
  });

  test("into a game's loose files is a change, which restore takes out whole", () => {
    const { run, has } = setUp();
    expect(run('track', 'build', 'harbour.track.json', '-o', 'game/GAMEDATA/NEW', ...LIKE).status).toBe(0);
    expect(run('restore', 'game').status).toBe(0);
    expect(has('game/GAMEDATA/NEW')).toBe(false);
  });

  test('brings a glTF that the design names into the folder, where the stored design finds it', async () => {
    const scenery = [{ model: 'kiosk.glb', x: 0, y: 0, lift: 0, heading: 0, scale: 10 }];
    const { folder, run } = setUp({
      'a.track.json': design('A', 200, { scenery }),
      ...(await gltfOf(({ node, primitive }) => node('Kiosk', primitive()), 'kiosk.glb')),
    });
    expect(run('track', 'build', 'a.track.json', '-o', 'NEW', ...LIKE).json.files).toContain('KIOSK.GDB');
    const before = contentsOf(join(folder, 'NEW'));
    fs.rmSync(join(folder, 'kiosk.glb'));
    expect(run('track', 'build', 'NEW/TRACK.JSON', '-o', 'NEW').status).toBe(0);
    expect(contentsOf(join(folder, 'NEW'))).toEqual(before);
  });
});

describe('track build --into', () => {
  const into = (...flags: string[]) => [
    'track',
    'build',
    'harbour.track.json',
    '--into',
    'game',
    '--slot',
    ...flags,
  ];

  test('takes the place of a track and its mirror, in every language, until it is restored', () => {
    const { folder, run, race, packed } = setUp();
    expect(run(...into('racec0r1')).json.problems).toEqual([]);
    expect([race('t1'), race('t1m'), race('t2')]).toEqual([
      { ...HARBOUR, isMirrored: false },
      { ...HARBOUR, isMirrored: true },
      { ...oldTrack('RACEC0R2', 2), isMirrored: false },
    ]);
    expect(run('check', 'game/LEGO.JAM/GAMEDATA/HARBOURL').json.problems).toEqual([]);

    const before = packed();
    expect(run(...into('RACEC0R1')).json.problems).toEqual([]);
    expect(packed()).toEqual(before);
    run('restore', 'game');
    expect(new Uint8Array(fs.readFileSync(join(folder, 'game/LEGO.JAM')))).toEqual(INSTALL['LEGO.JAM']);
  });

  test('can leave the old track in its mirrored race', () => {
    const { run, race } = setUp();
    run(...into('RACEC0R1', '--keep-mirrored'));
    expect([race('t1'), race('t1m')]).toMatchObject([HARBOUR, oldTrack('RACEC0R1', 1)]);
  });

  test('can take only the mirrored race, or the test drive', () => {
    const { run, race } = setUp();
    run(...into('RACEC1R0', '--mirrored'));
    run(...into('TEST'));
    expect([race('t4m'), race('test'), race('t4')]).toMatchObject([
      { ...HARBOUR, isMirrored: false },
      HARBOUR,
      oldTrack('RACEC1R0', 4),
    ]);
    expect(
      run('track', 'slots', 'game').json.races.filter(({ folder }) => folder === 'HARBOURL'),
    ).toMatchObject([
      { id: 't4m', name: 'Harbour Loop', circuit: 4, place: 0, kind: 'mirrored' },
      { kind: 'test' },
    ]);
  });

  test('works on a JAM alone, and on loose files', () => {
    const { run, race, has } = setUp({
      'alone/LEGO.JAM': INSTALL['LEGO.JAM'],
      ...within('loose', gameFiles()),
    });
    for (const game of ['alone/LEGO.JAM', 'loose'])
      expect(run('track', 'build', 'harbour.track.json', '--into', game, '--slot', 'RACEC0R0').status).toBe(
        0,
      );
    expect([race('t0', 'alone'), has('loose/GAMEDATA/HARBOURL/HARBOURL.RAB')]).toMatchObject([HARBOUR, true]);
    run('restore', 'loose');
    expect(has('loose/GAMEDATA/HARBOURL')).toBe(false);
  });

  test('refuses a place that the menus lack', () => {
    const { run, packed } = setUp();
    const before = packed();
    expect(run(...into('RACEC9R9')).json.problems).toMatchObject([
      { code: 'unknown-slot', remedy: expect.stringContaining('RACEC0R0') },
    ]);
    expect(packed()).toEqual(before);
  });
});

test('two mods that add tracks in different places merge, and keep their designs', () => {
  const { run, race, packed } = setUp({
    ...within('one', INSTALL),
    ...within('two', INSTALL),
    'dunes.track.json': design('Dunes', 220),
  });
  run('track', 'build', 'harbour.track.json', '--into', 'one', '--slot', 'RACEC2R0', '--mirrored');
  run('track', 'build', 'dunes.track.json', '--into', 'two', '--slot', 'RACEC0R1', '--mirrored');
  for (const name of ['one', 'two']) run('mod', 'create', 'game', name, '-o', `${name}.zip`);
  run('mod', 'install', 'one.zip', 'game');
  const { status, json } = run('mod', 'install', 'two.zip', 'game');
  expect([status, json.overlaps.filter(({ clashes }) => clashes > 0)]).toEqual([0, []]);
  expect([race('t8m'), race('t1m'), race('t1')]).toMatchObject([
    HARBOUR,
    { folder: 'DUNES', names: ['DUNES'], captions: ['DUNES'] },
    oldTrack('RACEC0R1', 1),
  ]);
  expect(packed()['GAMEDATA/DUNES/TRACK.JSON']).toBe(Buffer.from(design('Dunes', 220)).toString('latin1'));
});

test('a track in a JAM survives being extracted for editing, and packed', () => {
  const { run, packed } = setUp();
  run('track', 'build', 'harbour.track.json', '--into', 'game', '--slot', 'RACEC0R0');
  run('extract', 'game/LEGO.JAM', 'out', '--convert');
  expect(run('pack', 'out', 'again/LEGO.JAM').json.problems).toEqual([]);
  expect(packed('again')).toEqual(packed());
});

test('track copy puts a copy under a new name in the menus, and leaves the track alone', () => {
  const { run, race } = setUp();
  const copy = (...flags: string[]) =>
    run('track', 'copy', 'game/LEGO.JAM/GAMEDATA/RACEC0R2', '--name', 'By Night', ...flags);
  expect(copy('--into', 'game', '--slot', 'RACEC0R2', '--mirrored').json.files).toContain('BYNIGHT.RAB');
  expect([race('t2m'), race('t2')]).toMatchObject([
    { folder: 'BYNIGHT', names: ['BY NIGHT'], captions: ['BY NIGHT'] },
    oldTrack('RACEC0R2', 2),
  ]);
  expect(copy('-o', 'NIGHT').status).toBe(0);
  expect(copy('-o', 'NIGHT').json.problems).toMatchObject([{ code: 'exists' }]);
});
