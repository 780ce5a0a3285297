import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { ALL_HEIGHTS, fitToBox, LIGHT } from '../../../../core/drawing/drawing';
import { drawingAsSvg } from '../../../../core/drawing/svg';
import { checkTrack } from '../../../../core/games/racers/checks/checks';
import { boxOfTrack, layersOf, SPEED_RAMP } from '../../../../core/games/racers/map/drawing';
import { objectsOn, pick } from '../../../../core/games/racers/map/picking';
import { lapsOf } from '../../../../core/games/racers/paths/laps';
import { positionsOf } from '../../../../core/games/racers/paths/path';
import { readPicture } from '../../../../core/games/racers/pictures/read';
import { readTokens } from '../../../../core/games/racers/tokens/read';
import { printTokens } from '../../../../core/games/racers/tokens/text/print';
import { newPath } from '../../../../core/games/racers/track/edits';
import { withBounds, withEdgesMoved } from '../../../../core/games/racers/track/minimap';
import { overFloor } from '../../../../core/games/racers/track/object-heights';
import { unusedRacingLine } from '../../../../core/games/racers/track/racing-line';
import { closestPoints } from '../../../../core/geometry/polyline';
import { distance, flatDistance, add, lerp } from '../../../../core/geometry/vector';
import { minBy } from '../../../../core/lists';
import { upsideDown } from '../../../../core/pictures/picture';
import { writePng } from '../../../../core/pictures/png';
import { NO_PROGRESS } from '../../../../core/progress';
import { corpusPath, hasCorpus } from '../../../support/corpus';
import { checkFile, convert } from '../../../support/formats';
import { tokenFile } from '../../../support/tokens';
import { after, filesIn, routeIn, SAMPLE_TRACK, trackOf } from '../../../support/tracks';

const sample = trackOf(filesIn(SAMPLE_TRACK));

const problemsOf = (track) => checkTrack(track).map(({ problem }) => problem);
const thingIn = (track, title: RegExp) => objectsOn(track, 0).find((object) => title.test(object.title));
const lapTimes = (track) => lapsOf(routeIn(track, 'R1_F_0.RRB').value.path, track.course.line).times;
const retyped = (track, name: string, from, to: string) => {
  const text = printTokens(name, readTokens(name, track.files.read(name)).tokens);
  expect(text).toMatch(from);
  return after(track, { files: [[name, tokenFile(text.replace(from, to))]] });
};
/** As the editor does with "Keep on floor". */
function moved(track, title: RegExp, to, angle = 0) {
  const object = thingIn(track, title);
  return after(track, object.move(overFloor(track.course, object.layer, object.position, to), angle));
}
const checked = (track, path: string) =>
  checkFile(path, fromBytes(track.files.read(path)), NO_PROGRESS, { files: track.files, path });

describe.each([
  ['a brick', /^Brick/, 'POWERUP.PWB', 3.75],
  ['a start slot', /^Start slot 0/, 'STARTPOS.SPB', 0],
  ['a checkpoint', /^Checkpoint 3/, 'RACE.CPB', 3],
])('%s', (_, title, file, height) => {
  const [NOWHERE, HILL] = [
    [0, -600, 0],
    [270, 440, 0],
  ];
  const own = (track) =>
    problemsOf(track).filter((problem) => problem.file === file && /floor/.test(problem.code));

  test('that is moved off the floor is reported, and stands on it again wherever it comes back', () => {
    const away = moved(sample, title, NOWHERE);
    expect(own(away)).toMatchObject([{ code: 'no-floor' }]);
    expect(checked(away, file).filter(({ code }) => code === 'no-floor')).toMatchObject([
      { offset: expect.any(Number) },
    ]);

    const back = moved(away, title, HILL);
    const [floor] = sample.course.ground.floorsAt(HILL);
    expect([floor.z > 50, own(back)]).toEqual([true, []]);
    expect(thingIn(back, title).position[2]).toBeCloseTo(floor.z + height, 1);
  });

  test.each([40, -6])('that is %i units off the floor is reported, and can be put on it', (by) => {
    const object = thingIn(sample, title);
    const lifted = after(sample, object.move(add(object.position, [0, 0, by]), 0));
    const found = checkTrack(lifted).find(
      ({ problem }) => problem.file === file && problem.code === 'off-floor',
    );
    expect(found.problem.message).toMatch(by > 0 ? /above the floor/ : /under the floor/);
    const repaired = after(lifted, found.repair());
    expect([
      distance(thingIn(repaired, title).position, object.position) < 0.1,
      problemsOf(repaired),
    ]).toEqual([true, []]);
  });
});

describe('a start slot', () => {
  const SLOT = /^Start slot 1/;
  const { position } = thingIn(sample, SLOT);

  test.each([
    ['slot-backwards', position, Math.PI],
    ['slot-backwards', position, -1.6],
    ['slot-past-line', add(position, [40, 0, 0]), 0],
  ])('is reported as %s, and the fix repairs it', (code, to, angle) => {
    const spoilt = moved(sample, SLOT, to, angle);
    expect(checked(spoilt, 'STARTPOS.SPB').map((problem) => problem.code)).toEqual([code]);
    const found = checkTrack(spoilt).find(({ problem }) => problem.code === code);
    expect(problemsOf(after(spoilt, found.repair()))).toEqual([]);
  });

  test('is past the line anywhere in the first half of the lap, and behind it in the second', () => {
    const codesAt = (place, angle) =>
      checked(moved(sample, SLOT, place, angle), 'STARTPOS.SPB').map(({ code }) => code);
    expect([codesAt([220, -115, 0], Math.PI), codesAt([-565, -30, 0], -Math.PI / 2)]).toEqual([
      ['slot-past-line'],
      [],
    ]);
  });
});

describe('laps', () => {
  const withoutEvents = retyped(sample, 'KILN.RAB', /"startfin"\s+k_2C[^"]*"events.evf"/, '""');

  test.each([
    ['by its events', sample],
    ['at the loop node, if a track has none', withoutEvents],
  ])('are timed %s, wherever checkpoint 0 is', (_, track) => {
    const checkpoint = thingIn(track, /^Checkpoint 0$/);
    const edited = moved(track, /^Checkpoint 0/, add(checkpoint.position, [90, 0, 0]));
    expect([lapTimes(edited), problemsOf(edited)]).toEqual([lapTimes(track), []]);
    expect(lapTimes(track)).toHaveLength(3);
  });

  test('take about the same time with and without events', () => {
    expect(lapTimes(withoutEvents)).toEqual(lapTimes(sample).map((time) => expect.closeTo(time, -1.6)));
  });

  test('end where the line is moved to', () => {
    const later = retyped(
      sample,
      'COLLIDE.WDB',
      /("startfin"[^}]*k_40[^}]*2[^}]*)\}/,
      '$1 k_31 (float)60 (float)0 (float)0 }',
    );
    expect(flatDistance(later.course.line.position, sample.course.line.position)).toBeCloseTo(60);
    expect(lapTimes(later)[0] - lapTimes(sample)[0]).toBeCloseTo(500, -2);
  });

  test('can be ended by a trigger, which fires as the car enters it', () => {
    const bySphere = retyped(
      retyped(sample, 'KILN.TMB', /k_2A[^}]*11/, ''),
      'TRIGGERS.TRB',
      /-1\b(?!\d|\.)/,
      '11',
    );
    expect(lapTimes(sample)[0] - lapTimes(bySphere)[0]).toBeCloseTo(500, -2.3);
    expect([lapTimes(bySphere)[1], problemsOf(bySphere)]).toEqual([
      expect.closeTo(lapTimes(sample)[1], -1.6),
      [],
    ]);
  });

  test('do not count for a car that misses a zone, or on a track where nothing fires one', () => {
    const outOfReach = retyped(sample, 'TRIGGERS.TRB', /\(float\)60(?=[^}]*k_2B[^}]*\b12\b)/, '(float)0.01');
    expect([lapTimes(outOfReach), problemsOf(outOfReach)[0].code]).toEqual([[], 'never-finishes']);
    const unfired = retyped(sample, 'EVENTS.EVB', /\b13\b/, '14');
    expect(checked(unfired, 'KILN.RAB').filter(({ code }) => code === 'no-lap-event')).toMatchObject([
      { message: expect.stringContaining('the rest of the lap') },
    ]);
  });

  test.skipIf(!hasCorpus).each([
    ['models/GAMEDATA/KIDNEY', [0, -448.4], [1, 0]],
    ['track/GAMEDATA/HILLLOOP', [368, 222.6], [0, 1]],
  ])('of %s end at its own line, with the grid behind that', (folder, place, forward) => {
    const track = trackOf(filesIn(corpusPath('racers', folder)));
    const { line } = track.course;
    expect([line.position.slice(0, 2), line.forward.slice(0, 2)]).toEqual(
      [place, forward].map((vector) => vector.map((value) => expect.closeTo(value, 1))),
    );
    expect([lapTimes(track).length, problemsOf(track)]).toEqual([3, []]);
  });
});

test('every generated line is clear of the paths that the track has', () => {
  let track = after(sample, { files: sample.routes.map(({ path }) => [path, undefined]) });
  for (const slot of [0, 1, 1, 2, 3])
    track = after(track, newPath(track, { slot, letter: 'F' }, unusedRacingLine(track, slot, false), 112));
  const lines = track.routes.map(({ value }) => positionsOf(value.path));
  expect(lines).toHaveLength(5);
  const apart = (one, other) => {
    const lap = one
      .slice(-200)
      .map((place) => Math.min(...closestPoints(other, place).map((each) => each.distance)));
    return lap.reduce((total, each) => total + each) / lap.length;
  };
  expect(
    Math.min(...lines.flatMap((one, index) => lines.slice(0, index).map((other) => apart(one, other)))),
  ).toBeGreaterThan(2);
  expect(problemsOf(track).filter(({ code }) => code !== 'empty-slot')).toEqual([]);
}, 60_000);

describe('the minimap', () => {
  const { manifest, minimap } = sample.course;
  const box = (west, south, east, north) => ({ min: [west, south, 0], max: [east, north, 0] });

  test('goes in flipped if asked, and a south-up track says when it was not', () => {
    const southUp = retyped(sample, 'IGD_MAP.TDB', /k_28/, '');
    const png = writePng({ ...minimap.picture, rgba: minimap.picture.rgba.with(0, 99), indexed: undefined });
    const imported = (track, flips) =>
      convert('map.png', png, {
        name: minimap.path,
        site: { files: track.files, path: minimap.path },
        flips,
      });
    const [flipped, plain] = [true, false].map((flips) => imported(southUp, flips));
    expect(upsideDown(readPicture('A.BMP', flipped.bytes)).rgba).toEqual(
      readPicture('A.BMP', plain.bytes).rgba,
    );
    expect(flipped.bytes).not.toEqual(plain.bytes);
    expect([flipped.notes, plain.notes, imported(sample, false).notes]).toMatchObject([
      [],
      [{ code: 'south-up-minimap' }],
      [],
    ]);
    expect(() => convert('A.RRB', sample.files.read('R1_F_0.RRB'), { name: 'a.csv', flips: true })).toThrow(
      /Leave out --flip/,
    );
  });

  test('has bounds that cannot be typed equal or reversed, nor dragged so', () => {
    expect(() => withBounds(manifest.value, box(5, 0, 5, 9))).toThrow(
      /west edge, 5, must be less than its east edge, 5/,
    );
    expect(() => withBounds(manifest.value, box(0, 9, 5, -9))).toThrow(
      /south edge, 9, must be less than its north/,
    );
    const west = [
      [true, false],
      [false, false],
    ];
    expect(withEdgesMoved(box(0, 0, 100, 50), west, [500, 7, 0])).toEqual(box(90, 0, 100, 50));
    expect(withEdgesMoved(box(0, 0, 100, 50), [[], []], [500, 7, 0])).toEqual(box(500, 7, 600, 57));
  });

  test('with reversed bounds in its file is reported', () => {
    const reversed = retyped(sample, 'KILN.RAB', /k_46[^(]*\(float\)\S+/, 'k_46 (float)5000');
    expect(checked(reversed, 'KILN.RAB').map(({ code }) => code)).toContain('bad-map-bounds');
  });

  test('is within the fitted view', () => {
    const wide = after(sample, {
      files: [[manifest.path, withBounds(manifest.value, box(-2000, -50, 50, 1500))]],
    });
    const [withMap, without] = [boxOfTrack(wide), boxOfTrack(wide, false)];
    expect([withMap.min, withMap.max]).toEqual([
      [-2000, without.min[1], without.min[2]],
      [without.max[0], 1500, without.max[2]],
    ]);
  });
});

test('an exported view has its labels over all else', () => {
  const style = { colouring: 'racer', ramp: SPEED_RAMP, colours: LIGHT } as const;
  const size = { width: 800, height: 600, isMirrored: false, heights: ALL_HEIGHTS };
  const frame = { ...fitToBox(boxOfTrack(sample), 800, 600, 0), ...size };
  const svg = drawingAsSvg('', layersOf(sample, { style, hidden: new Set(), layout: 0 }), frame, LIGHT);
  expect(svg).toContain('<path');
  expect(svg.indexOf('<text')).toBeGreaterThan(svg.lastIndexOf('<path'));
});

test('where a path crosses a checkpoint, the checkpoint is picked only once it is selected', () => {
  const gate = thingIn(sample, /^Checkpoint 2/);
  const [route] = sample.routes;
  const places = Array.from({ length: 201 }, (_, step) => lerp(...gate.ends, step / 200));
  const crossing = minBy(places, (place) =>
    Math.min(...closestPoints(positionsOf(route.value.path), place).map((each) => each.distance)),
  );
  const view = {
    style: { lap: -1 },
    hidden: new Set(['bricks']),
    active: route.path,
    scale: 4,
    heights: ALL_HEIGHTS,
  };
  const pickWith = (selectedObject?: string) =>
    pick(sample, objectsOn(sample, 0), crossing, { ...view, selectedObject });
  expect(pickWith().route.path).toBe(route.path);
  expect(pickWith(gate.id).object.id).toBe(gate.id);
});
