// What a command's output does to the file that is in its place, and to the game that it lands in.
import fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { battlefieldFiles } from '../../../scripts/demo/battlefield';
import { archiveContents } from '../../support/archive-contents';
import { jamOf, wadOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { type Files, makeTemporaryFolder, readFiles, writeFiles } from '../../support/folders';
import { sampleGame } from '../../support/models';
import { RACERS_GAME } from '../../support/mods';
import { replayBytes } from '../../support/replays';
import { scratch } from '../../support/scratch';
import { zipOf } from '../../support/zip-builder';

const PATH = 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB';
let inputs: Files;

beforeAll(() => {
  const folder = writeFiles(makeTemporaryFolder(), { 'm.nrn': 'TRUE ? SetR0 1\n' });
  brickyard(folder, ['nerp', 'compile', 'm.nrn']);
  inputs = {
    'LEGO.JAM': jamOf(sampleGame()),
    'm.npl': fs.readFileSync(join(folder, 'm.npl')),
    'with.nrn': '#include "own.h"\nTRUE ? SetR0 ONE\n',
    'own.h': '#define ONE 1\n',
    'A.JAM': jamOf({ 'GAMEDATA/A.DAT': 'a' }),
    'B.JAM': jamOf({ 'GAMEDATA/A.DAT': 'b' }),
    'self.jam': jamOf({ 'self.jam': 'inner' }),
    'replays/a.roa': replayBytes(['1Z124zy', undefined]),
    'Quarry/server.zip': zipOf(battlefieldFiles()),
  };
  fs.rmSync(folder, { recursive: true });
});

function inFolder(files: Files) {
  const [folder, home] = [scratch(files), scratch()];
  const run = (line: string) => brickyard(folder, [...line.split(' '), '--json'], { BRICKYARD_HOME: home });
  return { folder, home, run };
}

describe('an output', () => {
  test.each([
    ['m.nrn', 'nerp decompile m.npl -o m.nrn'],
    ['with.npl', 'nerp compile with.nrn'],
    ['all.zip', 'replay find replays --zip all.zip'],
    ['objs/Infantry.obj', 'navmesh recover Quarry objs'],
    ['Vehicle.obj', 'convert Quarry Vehicle.obj'],
    ['fast.rrb', `path retime ${PATH} --speed 2 -o fast.rrb`],
    ['path.csv', `convert ${PATH} path.csv`],
    ['mod.zip', 'mod create A.JAM B.JAM -o mod.zip'],
    ['all.jam', 'pack replays all.jam --force'],
    ['out/GAMEDATA/A.DAT', 'extract A.JAM out --force'],
  ])('replaces %s, keeps it and says where: %s', (name, line) => {
    const { folder, home, run } = inFolder({ ...inputs, [name]: 'by hand' });
    const { status, json, stderr } = run(line);
    const { keptAt } = json.problems.find(({ code }) => code === 'replaced');
    expect([status, fs.readFileSync(keptAt, 'utf8'), keptAt.startsWith(home)]).toEqual([0, 'by hand', true]);
    expect(stderr).toContain(keptAt);
    expect(readFiles(folder)[name]).not.toBe('by hand');
  });

  test('keeps no copy of a file that it leaves the same', () => {
    const { run, home } = inFolder(inputs);
    run('nerp compile with.nrn');
    expect([run('nerp compile with.nrn').json.problems, readFiles(home)]).toEqual([[], {}]);
  });

  test.each([
    'mod create A.JAM B.JAM -o A.JAM',
    'mod create A.JAM B.JAM -o B.JAM',
    'mod create old new -o new/LEGO.JAM',
    'nerp compile with.nrn -o own.h',
    'nerp decompile m.npl -o m.npl',
    `path retime ${PATH} --speed 2 -o LEGO.JAM`,
    'replay find replays --zip replays/a.roa',
    'replay anonymise z.zip/a.roa z.zip',
    'extract self.jam . --force',
  ])('is refused if it would destroy an input of another kind: %s', (line) => {
    const { folder, run } = inFolder({
      ...inputs,
      'old/LEGO.JAM': inputs['A.JAM'],
      'new/LEGO.JAM': inputs['B.JAM'],
      'z.zip': zipOf({ 'a.roa': inputs['replays/a.roa'] }),
    });
    const before = readFiles(folder);
    expect(run(line)).toMatchObject({ status: 1, json: { problems: [{ code: 'same-file' }] } });
    expect(readFiles(folder)).toEqual(before);
  });

  test('may take the place of an input of its own kind', () => {
    const { folder, run } = inFolder(inputs);
    run(`path retime ${PATH} --speed 1 -o a.rrb`);
    const before = readFiles(folder)['a.rrb'];
    const { problems } = run('path retime a.rrb --speed 2 -o a.rrb').json;
    expect(fs.readFileSync(problems[0].keptAt, 'latin1')).toBe(before);
    expect(readFiles(folder)['a.rrb']).not.toBe(before);
    expect(run('restore a.rrb').json.problems).toMatchObject([{ keptAt: problems[0].keptAt }]);
  });

  test('replaces nothing if no copy can be kept', () => {
    const folder = scratch({ ...inputs, 'm.nrn': 'by hand' });
    const BRICKYARD_HOME = join(folder, 'own.h');
    const { status, stderr } = brickyard(folder, 'nerp decompile m.npl -o m.nrn'.split(' '), {
      BRICKYARD_HOME,
    });
    expect([status, readFiles(folder)['m.nrn']]).toEqual([1, 'by hand']);
    expect(stderr).toContain('no copy could be kept');
  });

  test('may not go among the kept originals', () => {
    const { run } = inFolder(inputs);
    expect(run('pack replays .brickyard/originals/LEGO.JAM').json.problems).toMatchObject([
      { code: 'in-vault' },
    ]);
  });
});

describe("in a game's folder", () => {
  const under = (top: string, files: Files): Files =>
    Object.fromEntries(Object.entries(files).map(([path, content]) => [`${top}/${path}`, content]));

  test('exports outlast Restore, however often they are written, and stay out of the next mod', () => {
    const { folder, run } = inFolder({
      ...inputs,
      ...under('game', RACERS_GAME),
      ...under('was', RACERS_GAME),
    });
    for (const line of [
      'mod create A.JAM B.JAM -o game/mod.zip',
      'mod create B.JAM A.JAM -o game/mod.zip',
      'pack replays game/LEGO-copy.JAM',
      `convert ${PATH} game/GAMEDATA/KILN/path.csv`,
      `path retime ${PATH} --speed 2 -o game/fast.rrb`,
      'extract A.JAM game/LEGO',
      'extract B.JAM game/LEGO --force',
      'replay export replays -o game',
    ])
      expect([line, run(line).status]).toEqual([line, 0]);
    const before = readFiles(join(folder, 'game'));
    expect(run('restore game').json).toEqual({ restored: [], removed: [], problems: [] });
    expect(readFiles(join(folder, 'game'))).toEqual(before);

    fs.writeFileSync(join(folder, 'game/theme.tun'), 'new tune');
    const { files, problems } = run('mod create was game -o game/mod.zip').json;
    expect(files).toEqual(['theme.tun']);
    expect(problems).toContainEqual(expect.objectContaining({ code: 'left-out', file: 'LEGO-copy.JAM' }));
  });

  test.each([
    [RACERS_GAME, 'pack replays game/MOD.JAM', 'MOD.JAM'],
    [RACERS_GAME, 'extract LEGO.JAM game', 'GAMEDATA/KILN/TRACK.TXT'],
    [RACERS_GAME, 'extract A.JAM game', 'GAMEDATA/A.DAT'],
    [RACERS_GAME, 'extract self.jam game/GAMEDATA/NEW', undefined],
    [{ 'LegoRR0.wad': wadOf({}) }, 'extract A.JAM game/Data', 'Data/GAMEDATA/A.DAT'],
    [{ 'LegoRR0.wad': wadOf({}) }, 'nerp compile with.nrn -o game/Data/Levels/a.npl', 'Data/Levels/a.npl'],
  ])('only a file that it reads is a change, which Restore names and keeps: %#', (game, line, added) => {
    const { folder, run } = inFolder({ ...inputs, ...under('game', game) });
    const before = readFiles(join(folder, 'game'));
    expect(run(line).status).toBe(0);
    const written = readFiles(join(folder, 'game'));
    if (added === undefined) return expect(run('restore game').json.removed).toEqual([]);

    const file = join(folder, 'game', added);
    expect(run('restore game --dry-run').json.removed).toContain(file);
    expect(readFiles(join(folder, 'game'))).toEqual(written);
    const { removed, problems } = run('restore game').json;
    expect(removed).toContain(file);
    expect(fs.readFileSync(problems.find((each) => each.file === file).keptAt, 'latin1')).toBe(
      written[added],
    );
    expect(readFiles(join(folder, 'game'))).toEqual(before);
  });

  test("what a command has written over a game's file is kept when it is replaced in turn", () => {
    const { run } = inFolder({ ...under('game', RACERS_GAME), 'first/A': 'first', 'second/A': 'second' });
    const kept = (line: string) =>
      archiveContents(run(line).json.problems.find(({ code }) => code === 'replaced').keptAt);
    run('pack first game/LEGO.JAM --force');
    expect(kept('pack second game/LEGO.JAM --force')).toEqual({ A: 'first' });
    expect(kept('restore game')).toEqual({ A: 'second' });
  });
});

test("mod create leaves out its own earlier output, and editors' backups", () => {
  const { run } = inFolder({ 'old/A.DAT': 'a', 'new/A.DAT': 'b', 'new/A.DAT.bak': 'a' });
  for (let time = 0; time < 2; time++)
    expect(run('mod create old new -o new/mod.zip').json.files).toEqual(['A.DAT']);
});

test("pack leaves out editors' backups, unless the archive had them", () => {
  const { folder, run } = inFolder({ 'a.jam': jamOf({ A: 'a', 'OLD.BAK': 'kept' }) });
  run('extract a.jam out');
  writeFiles(join(folder, 'out'), { 'A.bak': '1', 'B.BAK': '2', 'A~': '3', 'A.orig': '4', '.A.swp': '5' });
  expect(run('pack out b.jam').json.problems.map(({ code }) => code)).toEqual(Array(5).fill('litter'));
  expect(archiveContents(join(folder, 'b.jam'))).toEqual({ A: 'a', 'OLD.BAK': 'kept' });
});

test('extracting again names the files that the archive no longer has', () => {
  const { folder, run } = inFolder({
    'old.jam': jamOf({ A: 'a', 'D/GONE': 'g', DELETED: 'd' }),
    'new.jam': jamOf({ A: 'a' }),
  });
  run('extract old.jam out');
  fs.rmSync(join(folder, 'out/DELETED'));
  const warnings = run('extract new.jam out --force').json.problems.filter(
    ({ severity }) => severity === 'warning',
  );
  expect(warnings).toMatchObject([{ code: 'left-over', file: join('out', 'D', 'GONE') }]);
});

test('many replaced files get one note, and keep their folders', () => {
  const files = (content: string) =>
    Object.fromEntries(Array.from('ABCDEF', (name) => [`${name}/X`, content]));
  const { run } = inFolder({ 'old.jam': jamOf(files('old')), 'new.jam': jamOf(files('new')) });
  run('extract old.jam out');
  const { problems } = run('extract new.jam out --force').json;
  expect(problems).toMatchObject([{ code: 'replaced', message: expect.stringContaining('6 files') }]);
  expect(readFiles(problems[0].keptAt)).toMatchObject(files('old'));
});

test('pack refuses a folder that an interrupted write has left with no journal', () => {
  const { run } = inFolder({ 'out/D/A': 'new', 'out/D/.brickyard-12-abc.tmp': 'old' });
  expect(run('pack out a.jam').json.problems).toMatchObject([{ code: 'half-written' }]);
});
