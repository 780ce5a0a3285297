import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTrack } from '../../../../core/games/racers/checks/checks';
import { readBvb, writeBvb } from '../../../../core/games/racers/collision/bvb';
import { paintMinimap, replaceMinimap } from '../../../../core/games/racers/map/paint-minimap';
import { lapsOf } from '../../../../core/games/racers/paths/laps';
import { drag } from '../../../../core/games/racers/paths/move-points';
import { speedAt } from '../../../../core/games/racers/paths/path';
import { writeRrb } from '../../../../core/games/racers/paths/rrb';
import { readTokens } from '../../../../core/games/racers/tokens/read';
import { printTokens } from '../../../../core/games/racers/tokens/text/print';
import {
  gateOf,
  signedDistanceTo,
  moveCheckpoint,
  withGate,
  withLinks,
  withPlane,
} from '../../../../core/games/racers/track/checkpoints';
import { lineThrough } from '../../../../core/games/racers/track/drawn-lap';
import {
  copyPath,
  deletePath,
  moveSlot,
  newPath,
  pathOfGhost,
  reassignPath,
  slotOf,
} from '../../../../core/games/racers/track/edits';
import { pixelAt } from '../../../../core/games/racers/track/minimap';
import {
  readPwb,
  withBrickAt,
  withBrickColour,
  withNewBrick,
  withoutBrick,
} from '../../../../core/games/racers/track/objects';
import { racersOf, standingsAt } from '../../../../core/games/racers/track/race';
import { nearestPath } from '../../../../core/games/racers/track/variants';
import { triangleOf } from '../../../../core/geometry/surface';
import {
  add,
  cross,
  distance,
  dot,
  flatDistance,
  lengthOf,
  scaleAndAdd,
  subtract,
} from '../../../../core/geometry/vector';
import { colourAt } from '../../../../core/pictures/picture';
import { damaged } from '../../../support/damage';
import { tokenFile } from '../../../support/tokens';
import { after, filesIn, routeIn, SAMPLE_TRACK, trackOf } from '../../../support/tracks';

const track = trackOf(filesIn(SAMPLE_TRACK));
const { checkpoints, gates, line } = track.course;
const boss = routeIn(track, 'R1_F_0.RRB');

const codesOf = (edited) => checkTrack(edited).map(({ problem }) => problem.code);
const withFile = (name: string, bytes?: Uint8Array) => after(track, { files: [[name, bytes]] });
function retyped(name: string, from, to: string) {
  const text = printTokens(name, readTokens(name, track.files.read(name)).tokens);
  expect(text).toMatch(from);
  return withFile(name, tokenFile(text.replace(from, to)));
}
const namesOf = ({ routes }) => routes.map(({ path }) => path.slice(0, -4));

test('the sample has five opponents, a hill and a shortcut, and no problems', () => {
  const heights = boss.value.path.points.map(({ position }) => position[2]);
  expect([
    track.routes.length,
    Math.max(...heights) > 50,
    checkpoints.value.all.length - checkpoints.value.mainRoute.length,
  ]).toEqual([5, true, 1]);
  expect(codesOf(track)).toEqual([]);
});

test('a missing or damaged file costs only its layer', () => {
  const spoilt = after(track, {
    files: [
      ['COLLIDE.BVB', undefined],
      ['POWERUP.PWB', Uint8Array.of(3)],
    ],
  });
  expect([spoilt.course.ground, spoilt.course.bricks[0], spoilt.routes.length]).toEqual([
    undefined,
    undefined,
    5,
  ]);
  expect(codesOf(spoilt)).toEqual(['missing-file', 'past-end']);
});

test('with any one file damaged, the track opens and is checked', async () => {
  const names = track.files
    .list('')
    .filter((name) => /\.(RAB|WDB|CPB|SPB|PWB|TMB|HZB|TRB|GHB|TDB)$|GATES.BVB/.test(name));
  const one = fc
    .constantFrom(...names)
    .chain((name) => damaged(fc.constant(track.files.read(name))).map((bytes) => [name, bytes]));
  await fc.assert(
    fc.property(one, ([name, bytes]) => {
      const spoilt = withFile(name, bytes);
      expect(checkTrack(spoilt).every(({ problem }) => problem.message !== '')).toBe(true);
      expect(standingsAt(racersOf(spoilt), spoilt.course, 50_000).length).toBeGreaterThanOrEqual(5);
    }),
    { numRuns: 100 },
  );
}, 60_000);

test('standings go by the gates, and end in the order of finishing', () => {
  const racers = racersOf(track);
  const order = (ms: number) => standingsAt(racers, track.course, ms).map(({ racer }) => racer.name);
  expect(order(500_000)).toEqual(
    racers.toSorted((a, b) => a.laps.ends[2] - b.laps.ends[2]).map(({ name }) => name),
  );
  // The slowest car leads once it has taken the shortcut.
  expect([order(5000)[0], order(12_000)[0]]).toEqual(['R1_F_0', 'R2_M_0']);
});

describe('each problem is found, and its fix repairs it', () => {
  const { path } = boss.value;
  const withPoint = (change) =>
    withFile(
      boss.path,
      writeRrb({ ...path, points: path.points.with(40, { ...path.points[40], ...change }) }, boss.value),
    );
  const withLoop = (change) =>
    withFile(boss.path, writeRrb({ ...path, loop: { ...path.loop, ...change } }, boss.value));
  const linked = (index: number, next: number[]) =>
    withFile('RACE.CPB', withLinks(checkpoints.value, index, [...next, 255, 255]));
  const { position, normal } = checkpoints.value.all[5];
  const last = checkpoints.value.mainRoute.at(-1);

  test.each([
    ['loop-node-outside', () => withLoop({ index: 0 })],
    ['loop-node-last', () => withLoop({ index: path.points.length - 1 })],
    ['loop-position', () => withLoop({ position: add(path.loop.position, [3, 0, 0]) })],
    ['loop-time', () => withLoop({ time: 1e6 })],
    [
      'loop-gap',
      () => withFile(boss.path, writeRrb({ ...path, points: path.points.slice(0, -1) }, boss.value)),
    ],
    ['zero-rotation', () => withPoint({ rotation: [0, 0, 0, 0] })],
    ['sideways', () => withPoint({ rotation: [0, 0, 1, 0] })],
    ['no-time', () => withPoint({ duration: 0 })],
    ['too-fast', () => withPoint({ duration: 32 })],
    ['off-floor', () => withPoint({ position: add(path.points[40].position, [0, 0, 4]) })],
    ['off-grid', () => withFile('R2_M_1.RRB', boss.value.file.bytes)],
    ['numbering-gap', () => withFile('R1_F_2.RRB', boss.value.file.bytes)],
    ['bad-link', () => linked(5, [99, 255])],
    ['open-route', () => linked(last, [3, 255])],
    ['lost-branch', () => linked(last + 1, [0, 255])],
    ['empty-branch', () => linked(5, [6, 7])],
    [
      'reversed-checkpoint',
      () =>
        withFile(
          'RACE.CPB',
          withPlane(checkpoints.value, 5, subtract([0, 0, 0], normal), position, position),
        ),
    ],
    [
      'gate-off-plane',
      () =>
        withFile(
          'RACE.CPB',
          withPlane(checkpoints.value, 5, normal, scaleAndAdd(position, normal, 20), position),
        ),
    ],
    [
      'one-sided-gate',
      () =>
        withFile(
          'GATES.BVB',
          withGate(
            gates,
            5,
            gateOf(gates, 5).filter((each) => dot(each.normal, normal) > 0),
          ),
        ),
    ],
  ])('%s', (code, spoil) => {
    const spoilt = spoil();
    const found = checkTrack(spoilt).find(({ problem }) => problem.code === code);
    expect(codesOf(after(spoilt, found.repair()))).not.toContain(code);
  });

  test.each([
    [
      'missed-checkpoint',
      () => after(track, moveCheckpoint(checkpoints, gates, 5, add(position, [0, 0, 100]), 0)),
    ],
    [
      'no-floor',
      () =>
        withFile(
          boss.path,
          writeRrb(
            drag(
              path,
              [30],
              path.points.map((_, index) => +(index === 30)),
              [0, -90, 0],
            ).path,
          ),
        ),
    ],
    ['no-gate', () => retyped('GATES.BVB', `"${last + 1}"`, '"other"')],
    ['unplayed-path', () => withFile('R1_X_0.RRB', boss.value.file.bytes)],
    ['empty-slot', () => withFile('R4_S_0.RRB', undefined)],
    ['missing-entity', () => retyped('KILN.RAB', '"collide"', '"Collide"')],
    ['bad-mesh', () => retyped('GATES.BVB', '(ushort)0', '(ushort)9999')],
  ])('%s has no fix', (code, spoil) => {
    const found = checkTrack(spoil()).find(({ problem }) => problem.code === code);
    expect([found?.problem.code, found?.repair]).toEqual([code, undefined]);
  });
});

describe('variants', () => {
  const twice = [1, 2].reduce(
    (before) => after(before, copyPath(before, routeIn(before, 'R3_M_0.RRB'), { slot: 1, letter: 'F' })),
    track,
  );

  test('are numbered on, and start from their own slot', () => {
    expect([namesOf(twice).slice(0, 3), codesOf(twice)]).toEqual([['R1_F_0', 'R1_F_1', 'R1_F_2'], []]);
  });

  test('close up when one is deleted or given to another racer', () => {
    const deleted = after(twice, deletePath(twice, 'R1_F_0.RRB'));
    expect([namesOf(deleted).slice(0, 3), deleted.files.read('R1_F_0.RRB')]).toEqual([
      ['R1_F_0', 'R1_F_1', 'R2_M_0'],
      twice.files.read('R1_F_1.RRB'),
    ]);
    const given = after(twice, reassignPath(twice, routeIn(twice, 'R1_F_0.RRB'), { slot: 5, letter: 'S' }));
    expect([namesOf(given).filter((name) => /R[15]/.test(name)), codesOf(given)]).toEqual([
      ['R1_F_0', 'R1_F_1', 'R5_S_0', 'R5_S_1'],
      [],
    ]);
  });

  test('say so when a racer loses its only one', () => {
    const given = (from, group) => reassignPath(twice, routeIn(twice, from), group).label;
    expect([
      deletePath(twice, 'R1_F_0.RRB').label,
      deletePath(twice, 'R2_M_0.RRB').label,
      given('R1_F_0.RRB', { slot: 5, letter: 'S' }),
      given('R2_M_0.RRB', { slot: 1, letter: 'F' }),
      given('R2_M_0.RRB', { slot: 2, letter: 'F' }),
    ]).toEqual([
      'Delete R1_F_0.RRB',
      "Delete R2_M_0.RRB (Racer 2's only path)",
      'Give R1_F_0.RRB to Racer 5, as R5_S_1.RRB',
      "Give R2_M_0.RRB (Racer 2's only path) to Boss, as R1_F_3.RRB",
      'Rename R2_M_0.RRB to R2_F_0.RRB',
    ]);
  });

  test.each([
    ['R1_F_1.RRB', 'R1_F_1.RRB'],
    ['R1_F_3.RRB', 'R1_F_2.RRB'],
    ['r3_f_0.rrb', 'R3_M_0.RRB'],
    ['R5_S_4.RRB', 'R5_S_0.RRB'],
    ['R0_F_0.RRB', 'R1_F_0.RRB'],
  ])('in place of %s, %s is shown', (wanted, shown) => {
    expect(nearestPath(twice.routes, wanted).path).toBe(shown);
  });

  test('can come from the ghost', () => {
    expect(codesOf(after(track, pathOfGhost(track, track.ghost, { slot: 2, letter: 'F' })))).toEqual([]);
  });

  test('can come from clicks, in either direction and from anywhere, keeping to the bridge and slowing for corners', () => {
    const clicks = boss.value.path.points
      .slice(20, boss.value.path.loop.index / 2 + 20)
      .filter((_, index) => index % 7 === 0)
      .map(({ position: [x, y] }) => [x, y, 0]);
    for (const order of [clicks, clicks.toReversed()]) {
      const made = after(
        track,
        newPath(track, { slot: 2, letter: 'F' }, lineThrough(order, track.course), 140),
      );
      const { path } = routeIn(made, 'R2_F_0.RRB').value;
      const speeds = path.points.slice(40).map((_, index) => speedAt(path, index + 40));
      expect([
        codesOf(made),
        lapsOf(path, line).times.length,
        Math.max(...speeds) < 145,
        Math.min(...speeds) < 115,
      ]).toEqual([[], 3, true, true]);
    }
  });
});

test("a slot's paths follow it, and rejoin their line", () => {
  const slot = slotOf(track.course, 1);
  const moved = after(track, moveSlot(track, slot, add(slot.position, [-60, 4, 0]), 0.1));
  const { points } = routeIn(moved, boss.path).value.path;
  expect(flatDistance(points[0].position, slotOf(moved.course, 1).position)).toBeLessThan(0.01);
  expect(distance(points.at(-100).position, boss.value.path.points.at(-100).position)).toBeLessThan(0.001);
  expect([codesOf(moved), moved.files.read('R2_M_0.RRB')]).toEqual([[], track.files.read('R2_M_0.RRB')]);
});

test('bricks are added, moved, recoloured and removed, and keep the keys that the editor does not use', () => {
  let bricks = readPwb('A.PWB', tokenFile('k_27 [1] { k_27 { k_30 "x" 1 k_2E 500 } }'));
  const edit = (change) => (bricks = readPwb('A.PWB', change(bricks)));
  edit(() => withNewBrick(bricks, [1, 2, 3], 'white'));
  edit(() => withNewBrick(bricks, [4, 5, 6], 'red'));
  edit(() => withBrickColour(bricks, bricks.all[0], 'blue'));
  edit(() => withBrickAt(bricks, bricks.all[0], [7, 8, 9]));
  edit(() => withBrickColour(bricks, bricks.all[2], 'yellow'));
  edit(() => withoutBrick(bricks, bricks.all[1]));
  expect(bricks.file.bytes).toEqual(
    tokenFile(
      'k_27 [2] { k_27 { k_30 "x" 1 k_2E 500 k_2C k_28 (float)7 (float)8 (float)9 } k_27 { k_28 (float)1 (float)2 (float)3 k_2B } } k_2F [0] { }',
    ),
  );
});

test('a checkpoint takes its plane and its gate along', () => {
  const to = add(checkpoints.value.all[6].position, [-9, 12, 0]);
  const moved = after(track, moveCheckpoint(checkpoints, gates, 6, to, 0.2));
  const checkpoint = moved.course.checkpoints.value.all[6];
  const corners = gateOf(moved.course.gates, 6).flatMap((triangle) => triangle.corners);
  expect(distance(checkpoint.position, to)).toBeLessThan(0.001);
  expect(
    Math.max(...[to, ...corners].map((corner) => Math.abs(signedDistanceTo(checkpoint, corner)))),
  ).toBeLessThan(0.01);
  expect(codesOf(moved)).toEqual([]);
});

test('a rebuilt tree reaches every triangle, each on its own side of every plane above it', async () => {
  const corner = fc.tuple(...Array(3).fill(fc.integer({ min: -60, max: 60 }).map((value) => 5 * value)));
  const areaOf = (triangles) =>
    triangles.reduce(
      (total, { corners: [a, b, c] }) => total + lengthOf(cross(subtract(b, a), subtract(c, a))),
      0,
    );
  await fc.assert(
    fc.property(fc.array(fc.tuple(corner, corner, corner), { maxLength: 12 }), (corners) => {
      const given = [
        [
          [0, 0, 0],
          [9, 0, 0],
          [0, 9, 0],
        ],
        ...corners,
      ].map((each) => triangleOf(each, 0));
      const { triangles, top } = readBvb('A.BVB', writeBvb('A.BVB', ['a'], given));
      const numbers = top.child(0x8e).numbersInside;
      function below(node: number) {
        if (node < 0) return [];
        const [front, back, x, y, z, first, count] = numbers.slice(7 * node);
        const heights = (members) =>
          members.flatMap((each) =>
            each.corners.map(
              (place) => dot(subtract(place, triangles[first].corners[0]), [x, y, z]) / 2 ** 30,
            ),
          );
        const [own, ahead, behind] = [triangles.slice(first, first + count), below(front), below(back)];
        expect(
          Math.max(
            ...heights(own).map(Math.abs),
            ...heights(behind),
            ...heights(ahead).map((height) => -height),
          ),
        ).toBeLessThan(0.005);
        return [...own, ...ahead, ...behind];
      }
      expect(new Set(below(0)).size).toBe(triangles.length);
      expect(areaOf(triangles) / areaOf(given)).toBeCloseTo(1, 3);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['north up', track],
  ['upside down, with no see-through colour', retyped('IGD_MAP.TDB', /k_28[^}]*/, 'k_2A ')],
])('a painted minimap, %s, has the road under every node and nothing in its corners', (_, before) => {
  const { minimap } = after(
    before,
    replaceMinimap(before, paintMinimap(before, { hidden: [], isNearPathsOnly: true, fitsBounds: true })),
  ).course;
  const { picture, bounds, isNorthUp, transparentColour } = minimap;
  const colourUnder = (place) => {
    const { column, row } = pixelAt(bounds, picture, isNorthUp, place);
    return colourAt(picture.rgba, row * picture.width + column);
  };
  expect([transparentColour, colourUnder(bounds.min), picture.bitsPerPixel]).toEqual([0, 0, 8]);
  expect(boss.value.path.points.filter(({ position }) => colourUnder(position) === 0)).toEqual([]);
});
