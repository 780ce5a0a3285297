import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPath } from '../../../../core/games/racers/checks/path-checks';
import { checkPathOn } from '../../../../core/games/racers/checks/placement-checks';
import { lapsOf } from '../../../../core/games/racers/paths/laps';
import { drag, smooth } from '../../../../core/games/racers/paths/move-points';
import { arcsOf, speedAt, timesOf } from '../../../../core/games/racers/paths/path';
import { poseAt } from '../../../../core/games/racers/paths/playback';
import { insert, remove, simplify } from '../../../../core/games/racers/paths/point-edits';
import { redraw } from '../../../../core/games/racers/paths/redraw';
import { readRrb, rowsOf, writeRrb } from '../../../../core/games/racers/paths/rrb';
import { factorForLap, retime } from '../../../../core/games/racers/paths/speed';
import { arcsInEachLap, weightsOf } from '../../../../core/games/racers/paths/stretches';
import { add, distance, flatDistance } from '../../../../core/geometry/vector';
import { range } from '../../../../core/lists';
import { ignoreRefusal, isError } from '../../../../core/problem';
import { damaged } from '../../../support/damage';
import { convert } from '../../../support/formats';
import { anEdit, applyEdit } from '../../../support/path-edits';
import { filesIn, routeIn, SAMPLE_TRACK, trackOf } from '../../../support/tracks';

const track = trackOf(filesIn(SAMPLE_TRACK));
const { ground, line } = track.course;
const boss = routeIn(track, 'R1_F_0.RRB').value;
const { path } = boss;

const saved = (edited) => ({ path: 'R1_F_0.RRB', value: readRrb('A.RRB', writeRrb(edited, boss)) });
const codesOf = (edited) =>
  [...checkPath(saved(edited)), ...checkPathOn(saved(edited), track.course)].map(
    ({ problem }) => problem.code,
  );
const dragged = (selection, by, reach = {}) =>
  drag(path, selection, weightsOf(path, selection, { falloff: 120, inAllLaps: false, ...reach }), by, ground);
const positions = ({ points }) => points.map(({ position }) => position);

describe('after any edits', () => {
  test('the saved path is what was shown, with a valid loop, and can be mirrored', async () => {
    await fc.assert(
      fc.property(fc.array(anEdit, { minLength: 1, maxLength: 5 }), (edits) => {
        let file = boss;
        for (const edit of edits) {
          const shown = applyEdit(file.path, ground, edit);
          file = readRrb('A.RRB', writeRrb(shown, file));
          const errors = shown.points.flatMap(({ position }, index) =>
            position.map(
              (value, axis) =>
                Math.abs(value - file.path.points[index].position[axis]) * [512, 512, 32][axis],
            ),
          );
          expect([
            file.path.points.length,
            timesOf(file.path).at(-1),
            errors.every((error) => error <= 1),
          ]).toEqual([shown.points.length, timesOf(shown).at(-1), true]);

          const { points, loop } = file.path;
          expect(distance(points.at(-1).position, points[loop.index].position)).toBe(0);
          expect(distance(loop.position, points[loop.index].position)).toBeLessThan(1 / 512);
          const errorsFound = checkPath({ path: 'A.RRB', value: file }).filter(
            ({ problem }) => isError(problem) || /loop|no-time|unmirrorable/.test(problem.code),
          );
          expect(errorsFound.map(({ problem }) => problem.message)).toEqual([]);
        }
      }),
    );
  }, 60_000);
});

describe('a drag', () => {
  const CORNER = 115;

  test('takes the point where it is put, on the floor, and leaves the bytes of the nodes outside its falloff', () => {
    const { path: edited, selection } = dragged([CORNER], [6, -5, 0]);
    const { position } = edited.points[selection[0]];
    expect(flatDistance(position, add(path.points[CORNER].position, [6, -5, 0]))).toBeLessThan(1 / 256);
    expect(position[2]).toBeCloseTo(ground.floorAt(position).z + 0.2, 1);
    expect(rowsOf(edited).slice(0, CORNER - 12)).toEqual(rowsOf(path).slice(0, CORNER - 12));
    expect(rowsOf(edited).slice(CORNER + 12)).toEqual(rowsOf(path).slice(CORNER + 12));
    expect(codesOf(edited)).toEqual([]);
  });

  test('keeps the speed, so that a detour takes longer', () => {
    const edited = dragged([30], [0, 80, 0], { falloff: 200 }).path;
    const [added, speeds] = [
      arcsOf(edited).at(-1) - arcsOf(path).at(-1),
      range(18, 42).map((index) => speedAt(edited, index) / speedAt(path, index)),
    ];
    expect(added).toBeGreaterThan(20);
    expect(
      Math.abs(timesOf(edited).at(-1) - timesOf(path).at(-1) - (1000 * added) / speedAt(path, 30)),
    ).toBeLessThan(50);
    expect(Math.max(...speeds.map((ratio) => Math.abs(ratio - 1)))).toBeLessThan(0.04);
    expect(codesOf(edited)).toContain('through-wall');
  });

  test('moves the same corner of every lap, or of only one', () => {
    const moved = (inAllLaps) => {
      const edited = dragged([CORNER], [8, 0, 0], { inAllLaps }).path;
      return arcsInEachLap(path, arcsOf(path)[CORNER])
        .sort((a, b) => a - b)
        .map((arc) => {
          const index = arcsOf(path).findIndex((each) => each >= arc - 1);
          return distance(edited.points[index].position, path.points[index].position) > 5;
        });
    };
    expect([moved(true), moved(false)]).toEqual([
      [true, true, true],
      [true, false, false],
    ]);
  });

  test('near the line leaves the start on the grid, and takes the end of the path along with the loop point', () => {
    const edited = dragged([path.loop.index], [0, 9, 0], { inAllLaps: true }).path;
    expect(edited.points[0]).toEqual(path.points[0]);
    expect(edited.points.at(-1).position[1]).toBeCloseTo(path.points.at(-1).position[1] + 9, 2);
  });

  test('that is too far or too steep for one step gets more', () => {
    const edited = drag(
      path,
      [50],
      weightsOf(path, [50], { falloff: 0, inAllLaps: false }),
      [0, 400, 40],
      undefined,
    ).path;
    expect(edited.points.length).toBeGreaterThanOrEqual(path.points.length + 8);
    expect(positions(saved(edited).value.path).slice(-400)).toEqual(positions(path).slice(-400));
  });
});

describe('speed', () => {
  test.each([0.1, 0.8, 1.1, 1.25, 10])(
    'times %f is at the same places in that fraction of the time',
    (factor) => {
      const edited = saved(retime(path, factor).path).value.path;
      expect(Math.abs(timesOf(edited).at(-1) - timesOf(path).at(-1) / factor)).toBeLessThanOrEqual(16);
      const apart = range(0, 200).map((step) =>
        distance(poseAt(edited, (500 * step) / factor).position, poseAt(path, 500 * step).position),
      );
      expect(Math.max(...apart)).toBeLessThan(2.5 * Math.max(1, factor));
    },
  );

  test('does not flutter from node to node', () => {
    const edited = retime(path, 1.1).path;
    expect(
      Math.max(
        ...range(25, 40).map((index) => Math.abs(speedAt(edited, index) / speedAt(path, index) - 1.1)),
      ),
    ).toBeLessThan(0.02);
  });

  test('reaches a lap time, by the whole path or by one stretch', () => {
    const wanted = lapsOf(path, line).times[2] - 1500;
    const weights = weightsOf(path, range(20, 80), { falloff: 60, inAllLaps: true });
    for (const weighting of [undefined, weights]) {
      const edited = retime(path, factorForLap(path, line, wanted, weighting), weighting).path;
      expect(Math.abs(lapsOf(edited, line).times[2] - wanted)).toBeLessThanOrEqual(40);
    }
  });
});

test('simplifying drops nodes and keeps the race as it was', () => {
  const edited = simplify(path, [], [...path.points.keys()]).path;
  expect(edited.points.length).toBeLessThan(0.7 * path.points.length);
  expect(
    Math.max(
      ...range(0, 1200).map((step) =>
        distance(poseAt(edited, 100 * step).position, poseAt(path, 100 * step).position),
      ),
    ),
  ).toBeLessThan(0.8);
});

test('an inserted node changes nothing of the race', () => {
  const { path: edited, selection } = insert(path, [arcsOf(path)[60] + 8]);
  expect([edited.points.length, edited.loop.index, selection]).toEqual([
    path.points.length + 1,
    path.loop.index + 1,
    [61],
  ]);
  expect(distance(edited.points[61].position, poseAt(path, timesOf(edited)[61]).position)).toBeLessThan(0.04);
});

test('smoothing takes out a kink', () => {
  const kinked = dragged([30], [0, 8, 0], { falloff: 0 }).path;
  const edited = smooth(kinked, [], range(26, 34), ground).path;
  expect(Math.abs(edited.points[30].position[1] - path.points[30].position[1])).toBeLessThan(3);
});

test('a stroke through the shortcut, drawn either way, makes every lap quicker and breaks no rule', () => {
  const stroke = [
    [230, -296, 0],
    [300, -285, 0],
    [372, -240, 0],
    [372, -160, 0],
    [300, -112, 0],
    [230, -112, 0],
  ];
  for (const way of [stroke, stroke.toReversed()]) {
    const edited = redraw(path, way, { isWanted: () => true, inAllLaps: true }, ground).path;
    expect(lapsOf(edited, line).times).toHaveLength(3);
    lapsOf(edited, line).times.forEach((time, lap) =>
      expect(time).toBeLessThan(lapsOf(path, line).times[lap] - 1000),
    );
    expect(codesOf(edited)).toEqual([]);
  }
  expect(() =>
    redraw(
      path,
      [
        [2000, 0, 0],
        [2100, 0, 0],
      ],
      { isWanted: () => true, inAllLaps: true },
      ground,
    ),
  ).toThrow(/begin and end on/);
});

describe('a table', () => {
  const imported = (text: string, name = 'a.csv') => convert(name, Buffer.from(text), { name: 'A.RRB' });

  test('needs only places and speeds, as a spreadsheet saves them', () => {
    const { bytes, notes } = imported(
      'X;Y;Z;Speed;Loop\n0;0;0,2;;\n32;0;0,2;100;1\n32;32;0,2;50;\n32;0;0,2;50;',
    );
    const { points, loop } = readRrb('A.RRB', bytes).path;
    expect([points.map(({ duration }) => duration), loop.index, notes]).toEqual([[0, 320, 640, 640], 1, []]);
  });

  test('says when it closes a loop, or goes by times and not by speeds', () => {
    const { notes } = imported(
      'x,y,z,timeMs,speed,loop\n0,0,0,0,,\n32,0,0,320,999,1\n32,32,0,640,,\n30,0,0,960,,',
    );
    expect(notes).toMatchObject([{ code: 'speed-ignored', line: 3 }, { code: 'loop-closed' }]);
  });

  test.each([
    ['x,y,z,speed\n0,0,0,1\n1,one,0,1\n2,0,0,1', /a.csv:3:1: .*y is "one"/],
    ['x,y,z,speed\n0,0,0,1\n1,5,0,0,1\n2,0,0,1', /a.csv:3:1: .*more cells/],
    ['x,y,z,timeMs\n0,0,0,0\n1,0,0,64\n2,0,0,32', /a.csv:4:1: .*before that of/],
    ['x,y,z,speed\n0,0,0,\n1,0,0,0\n2,0,0,1', /a.csv:3:1: .*never gets here/],
    ['x,y,z,speed,loop\n0,0,0,1,\n1,0,0,1,\n2,0,0,1,1', /The loop node is 1/],
    ['x,y,z,speed\n0,0,0,1\n1e9,0,0,1\n2,0,0,1', /a.csv: .*far outside any track/],
  ])('refuses case %#', (text, message) => {
    expect(() => imported(text)).toThrow(message);
  });
});

test('a damaged path is refused, or plays and can be repaired', async () => {
  const small = writeRrb(remove(path, range(8, path.points.length)).path);
  await fc.assert(
    fc.property(damaged(fc.constant(small)), (bytes) => {
      const value = ignoreRefusal(() => readRrb('A.RRB', bytes));
      if (!value) return;
      expect(poseAt(value.path, 1e7).position.every(Number.isFinite)).toBe(true);
      for (const { repair, problem } of checkPath({ path: 'A.RRB', value })) {
        const repaired = ignoreRefusal(() => repair().files.get('A.RRB'));
        const left = repaired ? checkPath({ path: 'A.RRB', value: readRrb('A.RRB', repaired) }) : [];
        expect(
          left.filter((other) => isError(other.problem) && other.problem.message === problem.message),
        ).toEqual([]);
      }
    }),
    { numRuns: 400 },
  );
}, 60_000);

test('a path that has lost its laps is reported as never finishing', () => {
  expect(codesOf(remove(path, [...path.points.keys()]).path)).toContain('never-finishes');
});
