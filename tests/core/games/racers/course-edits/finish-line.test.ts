import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTrack } from '../../../../../core/games/racers/checks/checks';
import { writeBvb } from '../../../../../core/games/racers/collision/bvb';
import { lapOf } from '../../../../../core/games/racers/course-edits/lap';
import {
  lineAcrossRoad,
  moveFinishLine,
} from '../../../../../core/games/racers/course-edits/move-finish-line';
import { objectsOn } from '../../../../../core/games/racers/map/picking';
import { mapCorners } from '../../../../../core/games/racers/track/wdb';
import { racersOf } from '../../../../../core/games/racers/track/race';
import {
  add,
  distance,
  dot,
  flatDistance,
  headingOf,
  scaleAndAdd,
  subtract,
  withZ,
} from '../../../../../core/geometry/vector';
import { range } from '../../../../../core/lists';
import { corpusPath, hasCorpus } from '../../../../support/corpus';
import { after, filesIn, trackOf } from '../../../../support/tracks';
import { EIGHT, LAP_COUNTERS, wholeTrackOf } from '../../../../support/whole-track';

const eight = wholeTrackOf();

const problemsOf = (track) =>
  checkTrack(track).flatMap(({ problem }) => (problem.severity === 'note' ? [] : problem));
const messagesOf = (track) => problemsOf(track).map(({ message }) => message);
const lapsIn = (track) => racersOf(track).map(({ laps }) => laps.times);
const moved = (track, to, angle = 0) => after(track, moveFinishLine(track, to, angle));

function expectSameRace(track, original, place) {
  const { line, checkpoints, grid } = track.course;
  const pastLine = ({ position }) => dot(subtract(position, line.position), line.forward);
  expect(messagesOf(track)).toEqual(messagesOf(original));
  expect(distance(line.position, place)).toBeLessThan(2);
  expect(pastLine(checkpoints.value.all[0])).toBeGreaterThanOrEqual(-0.5);
  expect(distance(checkpoints.value.all[0].position, place)).toBeLessThan(70);
  expect(Math.max(...grid.value.all.map(pastLine))).toBeLessThan(0);
  for (const [racer, times] of lapsIn(track).entries()) {
    const flying = lapsIn(original)[racer][2];
    expect(times).toHaveLength(3);
    expect(Math.abs(times[2] - flying)).toBeLessThan(0.01 * flying);
    // The first lap has a standing start.
    expect(Math.abs(times[0] - flying - 1500)).toBeLessThan(3500);
  }
}

test.each(LAP_COUNTERS)(
  'a line of %s can be moved anywhere, again and again, and counts the same laps',
  (counter) => {
    const { track: original, at, centre } = wholeTrackOf(EIGHT, counter);
    // A sphere at the crossing reaches both decks.
    const aStop = fc
      .nat(centre.length - 1)
      .filter((stop) => counter !== 'spheres' || flatDistance(at(stop), at(0)) > 70);
    return fc.assert(
      fc.property(fc.array(aStop, { minLength: 1, maxLength: 3 }), (stops) => {
        const track = stops.reduce((each, stop) => moved(each, at(stop)), original);
        expectSameRace(track, original, at(stops.at(-1)));
      }),
      { numRuns: 8 },
    );
  },
);

test('a line that is put on another lap zone pushes that away', () => {
  for (const zone of eight.track.course.line.zones.slice(1)) {
    const [[a, , c]] = zone.sheets.triangles.map(({ corners }) => corners);
    const { position } = lineAcrossRoad(eight.track, withZ(scaleAndAdd(a, subtract(c, a), 0.5), a[2]));
    expectSameRace(moved(eight.track, position), eight.track, position);
  }
});

test('a nudge moves only the line, and a far move takes the opening camera along', () => {
  const { line } = eight.track.course;
  const nudge = moveFinishLine(eight.track, scaleAndAdd(line.position, line.forward, 2));
  expect([...nudge.files.keys()]).toEqual(['GATES.BVB']);
  expect(headingOf(after(eight.track, nudge).course.line.forward)).toBeCloseTo(headingOf(line.forward), 1);

  const toCamera = ({ course }) =>
    distance(course.manifest.value.top.child(0x35).vector(0x29), course.line.position);
  expect(toCamera(moved(eight.track, eight.at(eight.first + 90)))).toBeCloseTo(toCamera(eight.track), 0);
});

test('the line is turned, but not along the road, nor put off it', () => {
  const { position, forward } = eight.track.course.line;
  expect(headingOf(moved(eight.track, position, 0.2).course.line.forward)).toBeCloseTo(
    headingOf(forward) + 0.2,
  );
  expect(() => moved(eight.track, position, Math.PI)).toThrow(/must lie across it/);
  expect(() => moved(eight.track, [2000, 0, 0])).toThrow(/no road there/);
});

test('a ghost that is left behind is reported', () => {
  const edit = moveFinishLine(eight.track, eight.at(eight.first + 90));
  const track = after(eight.track, { files: [...edit.files].filter(([path]) => path !== 'GHOST.GHB') });
  expect(problemsOf(track)).toMatchObject([{ code: 'ghost-off-grid' }]);
});

describe('laps', () => {
  const [[first, second]] = lapsIn(eight.track);
  const withLineCorners = (change) => {
    const { materials, triangles } = eight.track.course.gates.mesh.value;
    const all = triangles.map((each) =>
      materials[each.material] === 'line' ? mapCorners(each, change) : each,
    );
    return after(eight.track, { files: [['GATES.BVB', writeBvb('GATES.BVB', materials, all)]] });
  };
  const { position, forward } = eight.track.course.line;

  test('are counted by the corners of a car, 3.5 above the floor', () => {
    const between = (low, high) =>
      withLineCorners((corner) => withZ(corner, position[2] + (corner[2] < position[2] ? low : high)));
    expect([lapsIn(between(-3, 3))[0], lapsIn(between(3, 4))[0]]).toEqual([[], lapsIn(eight.track)[0]]);
  });

  test('begin at the first crossing, so a car that starts past the line drives one more', () => {
    const [times] = lapsIn(withLineCorners((corner) => scaleAndAdd(corner, forward, -45)));
    expect(times).toHaveLength(3);
    expect(Math.abs(times[0] - first - second)).toBeLessThan(1000);
  });

  test('are not counted by a sheet whose trigger has been dragged away', () => {
    const { track } = wholeTrackOf(EIGHT, 'entity');
    const trigger = objectsOn(track, 0).find(({ layer }) => layer === 'triggers');
    const spoilt = after(track, trigger.move(add(trigger.position, [0, 200, 0]), 0));
    expect(problemsOf(spoilt).map(({ code }) => code)).toContain('never-finishes');
  });

  test('are reported if only the main mesh counts them, which opponents never touch', () => {
    expect(problemsOf(wholeTrackOf(EIGHT, 'main').track).map(({ code }) => code)).toEqual(
      Array(3).fill('player-only-lap-event'),
    );
  });
});

test.skipIf(!hasCorpus).each(['track/GAMEDATA/HILLLOOP', 'models/GAMEDATA/KIDNEY'])(
  'the line of %s goes anywhere that all cars pass',
  (folder) => {
    const original = trackOf(filesIn(corpusPath('racers', folder)));
    const lap = lapOf(original);
    for (const arc of range(0, 8).map((ninth) => ((ninth + 0.3) * lap.length) / 9)) {
      const { position } = lineAcrossRoad(original, lap.at(arc).position);
      if (lap.bypassOf(arc)) expect(() => moved(original, position)).toThrow(/two routes/);
      else expectSameRace(moved(original, position), original, position);
    }
  },
);
