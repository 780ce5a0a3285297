import fs from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { checkTrack } from '../../../../core/games/racers/checks/checks';
import { readBvb } from '../../../../core/games/racers/collision/bvb';
import { ghostPoseAt, readGhb, writeGhb } from '../../../../core/games/racers/paths/ghost';
import { pathFromGhost } from '../../../../core/games/racers/paths/ghost-paths';
import { timesOf } from '../../../../core/games/racers/paths/path';
import { poseAt } from '../../../../core/games/racers/paths/playback';
import { quantize, waypointsOf } from '../../../../core/games/racers/paths/quantize';
import { forwardOf } from '../../../../core/games/racers/paths/rotation';
import { mirrorPath, readRrb, rowsOf, writeRrb } from '../../../../core/games/racers/paths/rrb';
import { readTokens } from '../../../../core/games/racers/tokens/read';
import { writeLike } from '../../../../core/games/racers/tokens/write';
import { newPath } from '../../../../core/games/racers/track/edits';
import { pixelAt } from '../../../../core/games/racers/track/minimap';
import { readPwb } from '../../../../core/games/racers/track/objects';
import { racingLine } from '../../../../core/games/racers/track/racing-line';
import { Surface } from '../../../../core/geometry/surface';
import { distance } from '../../../../core/geometry/vector';
import { NO_PROGRESS } from '../../../../core/progress';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { checkFile, convert, formatOf } from '../../../support/formats';
import { after, filesIn, trackOf } from '../../../support/tracks';

/** Every number within the corpus's tolerance. */
function near(value) {
  if (typeof value === 'number') return expect.closeTo(value, 2.7);
  if (Array.isArray(value)) return value.map(near);
  return typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, near(each)]))
    : value;
}

/** A loop over an empty list would check nothing. */
function nonEmpty(items) {
  expect(items.length).toBeGreaterThan(0);
  return items;
}

describe.skipIf(!hasCorpus)('the corpus track', () => {
  const all = hasCorpus ? Object.entries(corpusJson('racers/track/expected.json')) : [];
  const validFiles = (pattern: RegExp) =>
    all.filter(([path]) => pattern.test(path) && !path.startsWith('invalid/'));
  const expectedOf = (name: string) => all.find(([path]) => basename(path) === name)[1];
  const bytesOf = (path: string) => new Uint8Array(fs.readFileSync(corpusPath('racers/track', path)));
  const track = hasCorpus && trackOf(filesIn(corpusPath('racers/track/GAMEDATA/HILLLOOP')));

  test.each(validFiles(/B$/))(
    '%s has any expected facts, and is written back unchanged',
    (path, expected) => {
      const file = readTokens(path, bytesOf(path));
      expect(writeLike(file.tokens, file)).toEqual(file.bytes);
      const source = fromBytes(file.bytes);
      const shared = Object.entries(formatOf(path, source).describe(path, source)).filter(
        ([key]) => key in expected,
      );
      // The corpus has facts under our names only for paths, ghosts and meshes.
      expect(shared.length > 0).toBe(/(RRB|GHB|BVB)$/.test(path));
      expect(expected).toMatchObject(near(Object.fromEntries(shared)));
    },
  );

  test.each(validFiles(/RRB$/))('%s has its nodes, and plays as the engine plays it', (name, expected) => {
    const file = readRrb(name, bytesOf(name));
    const { path } = file;
    for (const [node, values] of nonEmpty(Object.entries(expected.nodes))) {
      const { position, rotation } = path.points[+node + 1];
      expect({
        raw: rowsOf(path)[node],
        timeMs: timesOf(path)[+node + 1],
        position,
        forward: forwardOf(rotation),
      }).toEqual(near(values));
    }
    for (const [played, moments] of [
      [path, expected.playback],
      [mirrorPath(path), expected.mirroredPlayback],
    ]) {
      for (const moment of nonEmpty(moments)) {
        const { position, rotation, right, left, wheels, toward } = poseAt(played, moment.ms);
        expect({
          ms: moment.ms,
          position,
          forward: forwardOf(rotation),
          roomRight: right,
          roomLeft: left,
          wheels,
          towardNode: toward - 1,
        }).toEqual(near(moment));
      }
    }
    expect(writeRrb(quantize(waypointsOf(path), path).path, file)).toEqual(file.file.bytes);
  });

  test.each(validFiles(/RRB$/))('%s comes back from CSV and JSON', (path) => {
    const like = bytesOf(path);
    for (const name of ['a.csv', 'a.json']) {
      const table = convert(path, like, { name }).bytes;
      expect(convert(name, table, { name: path, like })).toEqual({ bytes: like, notes: [] });
      if (!path.includes('extremes'))
        expect(rowsOf(readRrb(path, convert(name, table, { name: path }).bytes).path)).toEqual(
          rowsOf(readRrb(path, like).path),
        );
    }
  });

  test('a new path is packed as retail ones are', () => {
    const bytes = bytesOf('GAMEDATA/HILLLOOP/R3_M_0.RRB');
    expect(writeRrb(readRrb('A.RRB', bytes).path)).toEqual(bytes);
  });

  test('the ghost has its samples, is rewritten byte for byte, and becomes the path that the specification gives', () => {
    const { ghost, file } = track.ghost.value;
    for (const [sample, { position, forward }] of nonEmpty(Object.entries(expectedOf('GHOST.GHB').samples))) {
      expect([ghost.samples[sample].position, forwardOf(ghost.samples[sample].rotation)]).toEqual(
        near([position, forward]),
      );
    }
    expect(writeGhb('A.GHB', ghost)).toEqual(file.bytes);

    const path = pathFromGhost('A.GHB', ghost, track.course.ground);
    expect([path.points.length - 1, path.loop.index - 1]).toEqual([707, 474]);
    const apart = Array.from({ length: 880 }, (_, step) =>
      distance(poseAt(path, 100 * step).position, ghostPoseAt(ghost, 100 * step).position),
    );
    expect(Math.max(...apart)).toBeLessThan(1.25);
    const back = readGhb('A.GHB', convert('A.RRB', writeRrb(path), { name: 'A.GHB' }).bytes).ghost;
    back.lapTimes.forEach((time, lap) => expect(Math.abs(time - ghost.lapTimes[lap])).toBeLessThan(150));
  });

  test('floors are found where the engine finds them', () => {
    const { materials, triangles } = readBvb('A.BVB', bytesOf('GAMEDATA/HILLLOOP/COLLIDE.BVB'));
    const upward = new Surface(triangles.filter(({ normal }) => normal[2] > 0.001));
    for (const { x, y, floors } of nonEmpty(expectedOf('COLLIDE.BVB').floorProbes)) {
      const found = upward
        .over(x, y)
        .map(({ z, triangle }) => ({ z, material: materials[triangle.material] }));
      expect(found).toEqual(floors.map(({ z, material }) => ({ z: expect.closeTo(z, 1.7), material })));
    }
  });

  test('everything on it is where it should be', () => {
    const { ground, checkpoints, grid, triggers, hazards, minimap, props } = track.course;
    expect(ground.materials.map(({ name, isSolid, isSlow }) => [name, isSolid, isSlow])).toEqual([
      ['road', true, false],
      ['grass', true, true],
      ['wall', true, false],
      ['go_thru', false, false],
    ]);
    const { all: stops, fractions } = checkpoints.value;
    expect(
      stops.map(({ normal, offset, position, next }, index) => ({
        normal,
        d: offset,
        position,
        next,
        fraction: fractions[index],
      })),
    ).toEqual(near(expectedOf('RACE.CPB').checkpoints));
    expect(grid.value.all).toMatchObject(near(expectedOf('STARTPOS.SPB').slots));
    expect(triggers[0].value.all).toMatchObject(
      near(expectedOf('TRIGGERS.TRB').entries.map(({ centre, radius }) => ({ position: centre, radius }))),
    );
    const launcher = expectedOf('HAZARDS.HZB').entries[1];
    expect(hazards[0].value.all.slice(0, 2)).toMatchObject(
      near([
        { position: launcher['37'], target: launcher['38'] },
        { position: launcher['39'], radius: launcher['3A'] },
      ]),
    );
    expect(hazards[1].value.all[0].position).toEqual(near(expectedOf('HILLLOOP.TGB').entries[0].position));
    // The start line is moved, and turned to lie along X.
    expect(props[0].flatMap(({ corners }) => corners.map(([, y]) => y))).toEqual(near(Array(12).fill(222.6)));
    for (const { x, y, column, row, paletteIndex } of nonEmpty(expectedOf('IGD_MAP.BMP').worldToPixel)) {
      expect(pixelAt(minimap.bounds, minimap.picture, minimap.isNorthUp, [x, y, 0])).toEqual({ column, row });
      expect(minimap.picture.indexed.indices[128 * row + column]).toBe(paletteIndex);
    }
  });

  test.each(validFiles(/PWB$/))('%s has its bricks', (path, { coloured, white }) => {
    expect(readPwb(path, bytesOf(path)).all).toMatchObject(
      near([...coloured, ...white.map((position) => ({ position, colour: 'white' }))]),
    );
  });

  test('it has no problems, nor has a racing line that is generated on it', () => {
    const ring = racingLine(track.course, { takesBranches: false, lean: 0 });
    expect(
      checkTrack(after(track, newPath(track, { slot: 3, letter: 'F' }, ring, 112))).map(
        ({ problem }) => problem.message,
      ),
    ).toEqual([]);
  });

  test.each([
    ['962-samples.GHB', 'list-too-long'],
    ['count-too-high.RRB', 'wrong-count'],
    ['float-for-integer.RRB', 'expected-int'],
    ['loop-index-last.RRB', 'loop-node-last'],
    ['loop-index-past-end.RRB', 'loop-node-outside'],
    ['truncated.RRB', 'past-end'],
  ])('%s is %s, and costs no other file of its track', (name, code) => {
    const bytes = bytesOf(`invalid/${name}`);
    expect(checkFile(name, fromBytes(bytes), NO_PROGRESS)).toMatchObject([{ severity: 'error', code }]);
    const spoilt = after(track, { files: [[name.endsWith('GHB') ? 'GHOST.GHB' : 'R1_F_2.RRB', bytes]] });
    expect(checkTrack(spoilt).map(({ problem }) => problem.code)).toContain(code);
    expect(spoilt.routes.length).toBeGreaterThanOrEqual(6);
  });
});
