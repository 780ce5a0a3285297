import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
import { checkTrack } from '../../../../core/games/racers/checks/checks';
import { objectsOn } from '../../../../core/games/racers/map/picking';
import { lapsOf } from '../../../../core/games/racers/paths/laps';
import { drag } from '../../../../core/games/racers/paths/move-points';
import { arcsOf, positionsOf } from '../../../../core/games/racers/paths/path';
import { redraw } from '../../../../core/games/racers/paths/redraw';
import { directionOf, passesBy, weightsOf } from '../../../../core/games/racers/paths/stretches';
import { closesLap, lineThrough } from '../../../../core/games/racers/track/drawn-lap';
import { editPaths, newPath } from '../../../../core/games/racers/track/edits';
import { brickPlace, onVisibleFloor, overFloor } from '../../../../core/games/racers/track/object-heights';
import { unusedRacingLine } from '../../../../core/games/racers/track/racing-line';
import { dot, flatDistance, leftOf, add, scale, withZ } from '../../../../core/geometry/vector';
import { range } from '../../../../core/lists';
import { anEight, eightOf, worstHeight } from '../../../support/figure-of-eight';
import { after, filesIn, routeIn, SAMPLE_TRACK, trackOf } from '../../../support/tracks';

const ALL_LAPS = { isWanted: () => true, inAllLaps: true };
const RUNS = { numRuns: Number(process.env.BRICKYARD_RUNS ?? 12) };
const aDeck = fc.constantFrom('lower', 'upper');

const flat = (place) => withZ(place, 0);
const crossingOn = ({ centre }, deck) => (deck === 'lower' ? 0 : Math.round(centre.length / 2));
/** A height filter that shows one deck of the crossing. */
const showing = ({ base, bridge }, deck) =>
  deck === 'lower' ? [ALL_HEIGHTS[0], base + bridge / 2] : [base + bridge / 2, ALL_HEIGHTS[1]];
const lapChange = ({ track, path }, edited) =>
  lapsOf(edited, track.course.line).times.map(
    (time, lap) => time / lapsOf(path, track.course.line).times[lap],
  );

describe('on a figure of eight', () => {
  test('a drawn lap keeps to its decks, from any first click and in either direction', async () => {
    const aStart = fc.oneof(aDeck, fc.nat(400));
    await fc.assert(
      fc.property(anEight, aStart, fc.boolean(), (shape, from, isBackwards) => {
        const eight = eightOf(shape);
        const { track, centre, at } = eight;
        const first = typeof from === 'number' ? from : crossingOn(eight, from);
        const clicks = range(0, 23)
          .map((click) => at(first + (isBackwards ? -1 : 1) * Math.round((click * centre.length) / 24)))
          .map((place) => onVisibleFloor(track.course.ground, flat(place), ALL_HEIGHTS));
        expect(closesLap(clicks, track.course)).toBe(true);
        if (typeof from !== 'number') expect(closesLap(clicks.slice(0, 12), track.course)).toBe(false);

        const made = after(
          track,
          newPath(track, { slot: 1, letter: 'F' }, lineThrough(clicks, track.course), 112),
        );
        const { path } = routeIn(made, 'R1_F_1.RRB').value;
        expect(worstHeight(eight, positionsOf(path))).toBeLessThan(1.5);
        expect(lapChange(eight, path)).toEqual(Array(3).fill(expect.closeTo(1, 0.7)));
        expect(checkTrack(made).filter(({ problem }) => problem.code !== 'empty-slot')).toEqual([]);
      }),
      RUNS,
    );
  }, 120_000);

  test('a short stroke at the crossing changes only its own pass, in every lap', async () => {
    const aStroke = fc.record({
      deck: aDeck,
      from: fc.integer({ min: -10, max: 2 }),
      steps: fc.integer({ min: 4, max: 10 }),
      aside: fc.integer({ min: -8, max: 8 }),
      isBackwards: fc.boolean(),
      isFiltered: fc.boolean(),
    });
    await fc.assert(
      fc.property(anEight, aStroke, (shape, { deck, from, steps, aside, isBackwards, isFiltered }) => {
        const eight = eightOf(shape);
        const { track, path, at } = eight;
        const placeAt = (step) =>
          at(crossingOn(eight, deck) + from + step, aside * Math.sin((Math.PI * step) / steps));
        const stroke = range(0, steps).map(placeAt).map(flat);
        const heights = isFiltered && shape.bridge > 0 ? showing(shape, deck) : ALL_HEIGHTS;
        const edited = redraw(
          path,
          isBackwards ? stroke.toReversed() : stroke,
          ALL_LAPS,
          track.course.ground,
          heights,
        ).path;

        expect(lapChange(eight, edited)).toEqual(Array(3).fill(expect.closeTo(1, 1.3)));
        expect(worstHeight(eight, positionsOf(edited))).toBeLessThan(1.5);
        // The stroke is smoothed, which flattens a short bulge a little.
        const middle = steps >> 1;
        const goesItsWay = (pass) =>
          dot(directionOf(edited, pass), eight.forwardAt(crossingOn(eight, deck))) > 0.8;
        const passes = passesBy(edited, placeAt(middle), 1 + 0.7 * Math.abs(aside), goesItsWay);
        expect(passes.length).toBeGreaterThanOrEqual(3);
      }),
      RUNS,
    );
  }, 120_000);

  test('a node that is dragged at the crossing keeps to its deck, and takes only its own pass of each lap along', async () => {
    const aDrag = fc.record({
      deck: aDeck,
      aside: fc.integer({ min: -60, max: 60 }),
      falloff: fc.constantFrom(0, 60, 120),
    });
    await fc.assert(
      fc.property(anEight, aDrag, (shape, { deck, aside, falloff }) => {
        const eight = eightOf(shape);
        const { track, path, at, forwardAt } = eight;
        const crossing = crossingOn(eight, deck);
        const goesItsWay = (index) =>
          dot(directionOf(path, { index: Math.max(1, index) }), forwardAt(crossing)) > 0.85;
        const isAtCrossing = (index) => flatDistance(path.points[index].position, at(crossing)) < 10;
        const nodes = range(20, path.points.length - 1).filter(isAtCrossing);
        const node = nodes.find(goesItsWay);
        const weights = weightsOf(path, [node], { falloff, inAllLaps: true });
        expect(nodes.filter((index) => !goesItsWay(index) && weights[index] > 0)).toEqual([]);

        const by = scale(leftOf(forwardAt(crossing)), aside);
        const { path: edited, selection } = drag(path, [node], weights, by, track.course.ground);
        const height = edited.points[selection[0]].position[2] - at(crossing)[2];
        // A stretch that is pulled off a bridge may come down to the ground, or to the road beneath.
        expect(deck === 'lower' ? Math.abs(height) : height).toBeLessThan(3);
        if (Math.abs(aside) < shape.halfWidth - 4) expect(Math.abs(height)).toBeLessThan(1.5);
        const found = checkTrack(after(track, editPaths('', [[track.routes[0], edited]])));
        expect(found.filter(({ problem }) => /under the floor/.test(problem.message))).toEqual([]);
      }),
      RUNS,
    );
  }, 120_000);

  test('a generated line starts at the finish line, and keeps to its decks', async () => {
    await fc.assert(
      fc.property(anEight, (shape) => {
        // With ground all round, the shortest way between two checkpoints is not the road.
        const eight = eightOf({ ...shape, hasTerrain: false });
        const { track } = eight;
        const made = after(
          track,
          newPath(track, { slot: 1, letter: 'F' }, unusedRacingLine(track, 1, false), 112),
        );
        const { path } = routeIn(made, 'R1_F_1.RRB').value;
        expect(worstHeight(eight, positionsOf(path))).toBeLessThan(2);
        expect(lapChange(eight, path)).toEqual(Array(3).fill(expect.closeTo(1, 0.3)));
        expect(checkTrack(made).filter(({ problem }) => problem.code !== 'empty-slot')).toEqual([]);
      }),
      { numRuns: RUNS.numRuns / 4 },
    );
  }, 120_000);

  test('a brick keeps to its deck through the crossing, and is added to the visible one', async () => {
    await fc.assert(
      fc.property(anEight, aDeck, fc.integer({ min: 1, max: 14 }), (shape, deck, back) => {
        fc.pre(shape.bridge > 0);
        const eight = eightOf(shape);
        const { course } = eight.track;
        const crossing = crossingOn(eight, deck);
        const [from, wanted] = [eight.at(crossing - back, 0, 3.75), eight.at(crossing, 0, 3.75)];
        expect(overFloor(course, 'bricks', from, flat(wanted))[2]).toBeCloseTo(wanted[2], 0);
        expect(brickPlace(course, flat(wanted), showing(shape, deck))[2]).toBeCloseTo(wanted[2], 0);
      }),
      RUNS,
    );
  }, 120_000);
});

describe("on the sample's crossing", () => {
  const track = trackOf(filesIn(SAMPLE_TRACK));
  const { ground, line } = track.course;
  const { path } = routeIn(track, 'R1_F_0.RRB').value;
  const CROSSING = [-25, 64, 0];
  const [LOWER, UPPER] = [
    [-1e9, 15],
    [15, 1e9],
  ];
  const strokeTo = (x, y) => [CROSSING, [(x - 25) / 2, (y + 64) / 2, 0], [x, y, 0]];

  test.each([
    ['along the lower road', strokeTo(-70, 125), ALL_HEIGHTS],
    ['back along the lower road', strokeTo(25, 10), ALL_HEIGHTS],
    ['along the bridge', strokeTo(-100, 42), ALL_HEIGHTS],
    ['back along the bridge', strokeTo(55, 92), ALL_HEIGHTS],
    ['with only the lower road visible', strokeTo(-45, 90), LOWER],
    ['with only the bridge visible', strokeTo(-55, 55), UPPER],
  ])('a stroke %s leaves the lap as long as it was', (_, stroke, heights) => {
    const edited = redraw(path, stroke, ALL_LAPS, ground, heights).path;
    expect(Math.abs(arcsOf(edited).at(-1) - arcsOf(path).at(-1))).toBeLessThan(90);
    expect(Math.abs(lapsOf(edited, line).times[2] - lapsOf(path, line).times[2])).toBeLessThan(300);
  });

  test('a stroke on to a part that the filter hides is refused, and so is one that climbs on to the bridge', () => {
    expect(() => redraw(path, strokeTo(-130, 36), ALL_LAPS, ground, LOWER)).toThrow(/a visible part/);
    const climbing = [[50, -15, 0], CROSSING, [-130, 36, 0]];
    expect(() => redraw(path, climbing, ALL_LAPS, ground)).toThrow(/no ramp between them/);
  });

  test.each([0.45, 0.55, 0.8])(
    'a stroke that traces %f of a lap, either way, replaces just that',
    (fraction) => {
      const lap = positionsOf(path).slice(path.loop.index + 8);
      const stroke = lap.slice(0, Math.round(fraction * lap.length)).map(flat);
      for (const way of [stroke, stroke.toReversed()]) {
        const edited = redraw(path, way, ALL_LAPS, ground).path;
        expect(lapChange({ track, path }, edited)).toEqual(Array(3).fill(expect.closeTo(1, 1.3)));
      }
    },
  );

  test('a stroke across the finish line changes both its sides, with only the last lap visible too', () => {
    const stroke = [
      [-262, -296, 0],
      [-170, -320, 0],
      [-70, -320, 0],
      [7, -299, 0],
    ];
    const edited = redraw(
      path,
      stroke,
      { isWanted: (index) => index > path.loop.index, inAllLaps: false },
      ground,
    ).path;
    const lastLap = positionsOf(edited).slice(edited.loop.index);
    const missBy = (place) => Math.min(...lastLap.map((each) => flatDistance(each, place)));
    expect([missBy(stroke[1]) < 10, missBy(stroke[2]) < 10]).toEqual([true, true]);
    expect(checkTrack(after(track, editPaths('', [[track.routes[0], edited]])))).toEqual([]);
  });

  test('a checkpoint on the other deck is missed, though the car goes through its gate at another time', () => {
    const gate = objectsOn(track, 0).find(({ title }) => title === 'Checkpoint 14');
    const found = checkTrack(after(track, gate.move(withZ(gate.position, 3), 0)));
    expect(found[0].problem.message).toMatch(/misses the gate of checkpoint 14/);
  });

  test('a brick that is nudged off the lower road under the bridge, and back, stays down', () => {
    const places = [...range(1, 14).map(() => -5), ...range(1, 14).map(() => 5)].reduce(
      (all, step) => [
        ...all,
        overFloor(track.course, 'bricks', all.at(-1), add(all.at(-1), [step, step / 3, 0])),
      ],
      [brickPlace(track.course, CROSSING, LOWER)],
    );
    expect(places.some((place) => ground.floorsAt(place).every(({ z }) => z > 15))).toBe(true);
    expect(Math.max(...places.map(([, , z]) => z))).toBeLessThan(6);
  });

  test('a brick that is dragged on to the crossing takes the visible deck', () => {
    const from = brickPlace(track.course, [-150, 300, 0], ALL_HEIGHTS);
    const heightWith = (heights) => overFloor(track.course, 'bricks', from, CROSSING, heights)[2];
    expect([heightWith(ALL_HEIGHTS) < 6, heightWith([8, 1e9]) > 30]).toEqual([true, true]);
  });
});
