// The rules of docs/formats/racers-new-track.md, read back from the files of a build.
import { describe, expect, test } from 'vitest';
import { insertCheckpoint } from '../../../../../core/games/racers/course-edits/add-checkpoint';
import { moveFinishLine } from '../../../../../core/games/racers/course-edits/move-finish-line';
import { chooseDonor, readDonor } from '../../../../../core/games/racers/design/build/donor';
import { designOfShape } from '../../../../../core/games/racers/design/editor/shapes';
import { withPoint } from '../../../../../core/games/racers/design/edits';
import { layoutOf } from '../../../../../core/games/racers/design/road/layout';
import { timesOf } from '../../../../../core/games/racers/paths/path';
import { poseAt } from '../../../../../core/games/racers/paths/playback';
import { readPicture } from '../../../../../core/games/racers/pictures/read';
import { readEntries, writeTokens } from '../../../../../core/games/racers/tokens/entries';
import { readPwb } from '../../../../../core/games/racers/track/objects';
import { Surface } from '../../../../../core/geometry/surface';
import { distance, dot, flatDistance, lerp } from '../../../../../core/geometry/vector';
import { range } from '../../../../../core/lists';
import { designOf, FLAT_EIGHT, FOLDER, Game, ring, WITH_SHORTCUT } from '../../../../support/designs';
import { donorFiles, gameFiles } from '../../../../support/racers-game';
import { expectCleanCheck } from '../../../../support/sound-track';
import { toHex } from '../../../../support/tokens';

function built(design, game = new Game()) {
  const { problems } = game.build({ ...design, scatter: false });
  const top = (name: string) => readEntries(name, game.read(name)).top;
  return { game, top, track: game.track, codes: problems.map(({ code }) => code) };
}

describe('a figure of eight', () => {
  const { game, top, track, codes } = built(designOfShape('Eight', 'eight'));
  const manifest = top('NEW.RAB').child(0x35);

  test('has every file of a race, under names that a JAM can hold', () => {
    const fixed = `NEW.RAB R1_F_0.RRB R2_M_0.RRB R3_M_0.RRB R4_S_0.RRB R5_S_0.RRB LOADSCRN.LSB LOADSCRN.IDB
      LOADSCRN.BMP POWERUP.PWB POWERUP2.PWB GHOST.GHB IGD_MAP.BMP TRACK.BDB SKY.SKB TUNES TRACK.JSON`;
    expect(game.names).toEqual(expect.arrayContaining(fixed.split(/\s+/)));
    expect(game.names.filter((name) => !/^[A-Z\d_.]{1,12}$/.test(name))).toEqual([]);
    expect(codes).toEqual([]);
  });

  test("keeps the donor's shared names and caption, and drops its camera and sounds", () => {
    const strings = (key: number) => manifest.child(key)?.strings;
    expect([0x40, 0x2d, 0x2f, 0x3c, 0x3d, 0x30].flatMap(strings)).toEqual(
      'shared.wdf letters.fdf hud.idf noises.sbk voices tunes'.split(' '),
    );
    expect([0x3a, 0x33, 0x49, 0x3f].map(strings)).toEqual([
      ['sparks.emf', 'local.emf'],
      ['powerup.pwf', 'power.maf', 'power.wdf'],
      undefined,
      undefined,
    ]);
    expect(top('LOADSCRN.LSB').child(0x27).number(0x2a)).toBe(7);
  });

  test('avoids what stops or crashes the game', () => {
    for (const name of 'RACER.TRB PLAIN.TRB TIMERS.TIB HAZARDS.HZB LOCAL.EMB LOADSCRN.IDB'.split(' '))
      expect(toHex(game.read(name))).toBe('27 07 0C 00 08 05 06');
    for (const name of game.names.filter((each) => /MDB$|TMB$|CPB$/.test(each)))
      expect(top(name).records(0x27).length, name).toBeGreaterThan(0);
    expect(top('TRACK.WDB').records(0x30)).toHaveLength(1);
    expect(
      top('COLLIDE.WDB')
        .records(0x41)
        .map(({ name }) => name),
    ).toEqual([manifest.string(0x2b, 1), manifest.string(0x48, 1)]);
    expect(
      top('SURFACE.TMB')
        .records(0x27)
        .filter((entry) => entry.child(0x31)),
    ).toEqual([]);
    expect(top('LOADSCRN.LSB').child(0x27).child(0x29)).toBeUndefined();
    expect(readPicture('LOADSCRN.BMP', game.read('LOADSCRN.BMP'))).toMatchObject({
      width: 640,
      height: 480,
    });
  });

  test('has walls that face the road and are higher than a car', () => {
    const { triangles } = track.course.ground.collision;
    const mesh = new Surface(triangles);
    for (const { position, normal } of track.course.checkpoints.value.all)
      for (const side of [1, -1]) {
        const from = [position[0], position[1], position[2] + 4.5] as const;
        const way = [-side * normal[1], side * normal[0], 0] as const;
        const [hit] = mesh.crossed(from, [from[0] + 40 * way[0], from[1] + 40 * way[1], from[2]]);
        expect(dot(hit.triangle.normal, way)).toBeLessThan(-0.9);
      }
  });

  test('lets a warp fly over the road', () => {
    const { checkpoints, ground } = track.course;
    const stops = checkpoints.value.all.map(({ position }) => position);
    for (const [index, from] of stops.entries()) {
      const middle = lerp(from, stops[(index + 1) % stops.length], 0.5);
      expect(middle[2] - ground.floorAt(middle, 0).z).toBeLessThan(6);
    }
  });

  test('has opponents on lines of their own, the first of them the fastest', () => {
    const paths = track.routes.map(({ value }) => value.path);
    const onLine = paths.map((path) => poseAt(path, path.loop.time).position);
    for (const [index, place] of onLine.entries())
      for (const other of onLine.slice(index + 1)) expect(flatDistance(place, other)).toBeGreaterThan(5);
    const laps = paths.map((path) => timesOf(path).at(-1) - path.loop.time);
    expect(laps).toEqual(laps.toSorted((a, b) => a - b));
    expect(new Set(laps).size).toBe(5);
  });

  test('has bricks 3 above the road, in both layouts', () => {
    for (const name of ['POWERUP.PWB', 'POWERUP2.PWB']) {
      const { all } = readPwb(name, game.read(name));
      expect(all.length).toBeGreaterThan(6);
      expect(all.length).toBeLessThanOrEqual(60);
      for (const { position } of all)
        expect(position[2] - track.course.ground.floorAt(position, 0).z).toBeCloseTo(3, 1);
    }
  });
});

test('the opponents are spread out, whichever has the inside lane', () => {
  for (const points of [ring(360, 4), ring(360, 4).reverse()]) {
    const laps = built(designOf(points)).track.routes.map(
      ({ value: { path } }) => timesOf(path).at(-1) - path.loop.time,
    );
    for (const [index, lap] of laps.slice(1).entries()) expect(lap - laps[index]).toBeGreaterThan(400);
  }
});

test('opponents slow for a bend', () => {
  const side = [-400, -200, 0, 200, 400];
  const stadium = [
    ...side.map((x) => ({ x, y: -90 })),
    { x: 490, y: 0 },
    ...side.map((x) => ({ x: -x, y: 90 })),
    { x: -490, y: 0 },
  ];
  const { path } = built(designOf(stadium, { start: 2 })).track.routes[0].value;
  const speedNear = (place) => {
    const times = range(0, 300).map((step) => path.loop.time + 100 * step);
    const gapAt = (ms: number) => distance(poseAt(path, ms).position, place);
    const [ms] = times.sort((a, b) => gapAt(a) - gapAt(b));
    return 2 * distance(poseAt(path, ms - 250).position, poseAt(path, ms + 250).position);
  };
  expect(speedNear([0, 90, 0])).toBeGreaterThan(100);
  expect(speedNear([490, 0, 0])).toBeLessThan(88);
});

test('a stretch has its own surface, grip and walls', () => {
  const design = withPoint(designOf(ring(400)), { index: 2 }, { surface: 'ice', grip: 20, walls: 'left' });
  const { top, track } = built(design);
  const { collision } = track.course.ground;
  const mesh = new Surface(collision.triangles);
  const metOn = (from, to) =>
    mesh.crossed(from, to).map(({ triangle }) => collision.materials[triangle.material]);
  expect(metOn([-153, 370, 5], [-153, 370, -5])).toEqual(['ice20']);
  expect(metOn([153, 370, 5], [153, 370, -5])).toEqual(['road']);
  expect(metOn([-153, 370, 3.5], [-115, 278, 3.5])).toEqual(['wall']);
  expect(metOn([-153, 370, 3.5], [-191, 462, 3.5])).toEqual([]);
  const ice = top('SURFACE.TMB')
    .records(0x27)
    .find(({ name }) => name === 'ice20');
  expect([ice.number(0x33), ice.number(0x34)]).toEqual([expect.closeTo(0.05), expect.closeTo(0.6)]);
});

test('a shortcut can be driven, and its checkpoints branch off and join again', () => {
  const { checkpoints, ground } = built(WITH_SHORTCUT).track.course;
  const { all, mainRoute } = checkpoints.value;
  const [fork, ...others] = all.filter(({ next }) => next[1] !== 255);
  const stops = [fork, all[fork.next[1]]];
  while (!mainRoute.includes(all.indexOf(stops.at(-1)))) stops.push(all[stops.at(-1).next[0]]);
  expect([others, stops.length > 4]).toEqual([[], true]);
  expect(all.indexOf(stops.at(-1))).toBeGreaterThan(all.indexOf(fork) + 8);

  const mesh = new Surface(ground.collision.triangles);
  for (const [index, { position: to }] of stops.slice(1).entries()) {
    const from = stops[index].position;
    expect(mesh.crossed(from, to)).toEqual([]);
    for (const step of range(0, 40)) expect(ground.floorAt(lerp(from, to, step / 40))).toBeDefined();
  }
});

test('a wide road that twists and climbs has no ridges, and its opponents keep to it', () => {
  const points = ring(300, 8, { width: 130 }).map((point, step) => ({
    ...point,
    bank: step % 2 ? 28 : -28,
    z: step % 4 === 0 ? 50 : 0,
  }));
  const { game, track } = built(designOf(points));
  const { sections } = layoutOf(designOf(points)).loop;
  for (const [index, { centre }] of sections.slice(1).entries()) {
    const middle = lerp(sections[index].centre, centre, 0.5);
    expect(Math.abs(track.course.ground.floorAt(middle).z - middle[2])).toBeLessThan(1);
  }
  expectCleanCheck(game);
});

test('a built track can be edited like any other', () => {
  const { game } = built(WITH_SHORTCUT);
  game.write(insertCheckpoint(game.track.course, [190, -462, 0]).files);
  game.write(moveFinishLine(game.track, [0, -500, 0]).files);
  expect(distance(game.track.course.line.position, [0, -500, 0])).toBeLessThan(2);
  expectCleanCheck(game);
});

test("past the formats' limits, checkpoints are spaced wider and the ghost is left out", () => {
  const { game, track, codes } = built(designOf(ring(4500, 24)));
  expect(codes).toEqual(expect.arrayContaining(['wide-checkpoints', 'no-ghost']));
  expect(track.course.checkpoints.value.all.length).toBeLessThanOrEqual(254);
  expect([track.problems, game.names.includes('GHOST.GHB')]).toEqual([[], false]);
});

test('a design that makes no sound track is refused', () => {
  expect(() => new Game().plan(FLAT_EIGHT)).toThrow(/new\.track\.json.*point \d .* cuts through/);
});

describe('the donor', () => {
  test('is one that the menus list, before one that they do not', () => {
    const { files } = new Game(gameFiles());
    expect(chooseDonor('a', { files, path: 'GAMEDATA' }, undefined, []).caption).toBe(1);
  });

  test('must name what a race needs', () => {
    const { files } = new Game({ 'GAMEDATA/BARE/BARE.RAB': writeTokens('k_35 "Bare" { k_40 "a.wdf" }') });
    expect(() => readDonor({ files, path: 'GAMEDATA/BARE' })).toThrow('the shared sounds (k_3C)');
    expect(() => readDonor({ files, path: 'GAMEDATA/COMMON' })).toThrow('no track here');
  });

  test('is the one named, or else the one replaced, or else the first', () => {
    const { files } = new Game({ ...donorFiles('LATER', 2), ...donorFiles('OTHER', 3) });
    const captionOf = (like, ...preferred) =>
      chooseDonor(
        'a',
        { files, path: 'GAMEDATA' },
        like,
        preferred.map((path) => ({ files, path })),
      ).caption;
    expect([
      captionOf('other', 'GAMEDATA/LATER'),
      captionOf(undefined, FOLDER, 'GAMEDATA/LATER'),
      captionOf(undefined),
    ]).toEqual([3, 2, 7]);
  });
});

describe('scenery', () => {
  const standing = (model: string) =>
    designOf(ring(300), { scenery: [{ model, x: 30, y: 40, lift: 0, heading: 90, scale: 2 }] });

  test('stands where it is put', () => {
    const entity = built(standing('windmill')).top('TRACK.WDB').records(0x2e).at(-1);
    expect([entity.vector(0x31).slice(0, 2), entity.vector(0x32), entity.number(0x36)]).toEqual([
      [30, 40],
      [expect.closeTo(0), 1, 0],
      2,
    ]);
  });

  test('that is unknown is refused', () => {
    expect(() => new Game().plan(standing('windmil'))).toThrow('Did you mean "windmill"?');
  });
});
