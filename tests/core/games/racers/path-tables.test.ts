import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTrack } from '../../../../core/games/racers/checks/checks';
import { checkPath } from '../../../../core/games/racers/checks/path-checks';
import { lapsOf } from '../../../../core/games/racers/paths/laps';
import { positionsOf, speedAt, timesOf } from '../../../../core/games/racers/paths/path';
import { readRrb } from '../../../../core/games/racers/paths/rrb';
import { closestPoints } from '../../../../core/geometry/polyline';
import { range } from '../../../../core/lists';
import { convert } from '../../../support/formats';
import { after, filesIn, routeIn, SAMPLE_TRACK, trackOf } from '../../../support/tracks';

function imported(text: string, name = 'a.csv') {
  const { bytes, notes } = convert(name, Buffer.from(text), { name: 'A.RRB' });
  const value = readRrb('A.RRB', bytes);
  return {
    bytes,
    notes,
    path: value.path,
    messages: checkPath({ path: 'A.RRB', value }).map(({ problem }) => problem.message),
  };
}
const tableOf = (places) => ['x,y,z', ...places.map((place) => place.join())].join('\n');

describe('a table of only x, y and z', () => {
  const sample = trackOf(filesIn(SAMPLE_TRACK));
  const { path: boss } = routeIn(sample, 'R1_F_0.RRB').value;
  const places = positionsOf(boss);
  const lap = places.length - 1 - boss.loop.index;

  test.each([
    ['three laps', places, []],
    ['one lap, from the grid to the line', places.slice(0, -2 * lap), ['lap-repeated']],
  ])('of %s gives a race like that of the path it came from', (_, rows, codes) => {
    const { bytes, path, notes } = imported(tableOf(rows));
    expect([notes.map(({ code }) => code), positionsOf(path).slice(0, rows.length)]).toEqual([codes, rows]);
    const [own, wanted] = [path, boss].map((each) => lapsOf(each, sample.course.line).times);
    expect(own.map((time, each) => time / wanted[each])).toEqual(Array(3).fill(expect.closeTo(1.04, 1)));
    expect(checkTrack(after(sample, { files: [['R1_F_0.RRB', bytes]] }))).toEqual([]);
  });

  test('of any ring, closed or not, sparse or dense, passes each place in both laps at a pace that a car could drive', async () => {
    const aRing = fc.record({
      count: fc.integer({ min: 4, max: 900 }),
      radius: fc.integer({ min: 60, max: 500 }),
      isClosed: fc.boolean(),
    });
    await fc.assert(
      fc.property(aRing, ({ count, radius, isClosed }) => {
        const ring = range(0, isClosed ? count : count - 1)
          .map((step) => (2 * Math.PI * step) / count)
          .map((angle) =>
            [radius * Math.cos(angle), radius * Math.sin(angle), 0].map((value) => +value.toFixed(2)),
          );
        const { path, messages } = imported(tableOf(ring));
        const repeated = positionsOf(path).slice(path.loop.index);
        const misses = ring.map((place) =>
          Math.min(...closestPoints(repeated, place).map(({ distance }) => distance)),
        );
        const speeds = range(path.loop.index + 1, path.points.length - 1).map((index) =>
          speedAt(path, index),
        );
        expect([messages, Math.max(...misses) < 0.3]).toEqual([[], true]);
        expect(Math.min(...speeds)).toBeGreaterThan(35);
      }),
      { numRuns: 40 },
    );
  });

  test('may be JSON, and a row that is put in among timed ones fits between them', () => {
    const json = {
      startPosition: [0, 0, 0],
      nodes: [
        [90, 0, 0],
        [90, 90, 0],
        [0, 90, 0],
      ].map((position) => ({ position })),
    };
    expect(imported(JSON.stringify(json), 'a.json').bytes).toEqual(
      imported('x,y,z\n0,0,0\n90,0,0\n90,90,0\n0,90,0').bytes,
    );

    const { path } = imported('x,y,z,timeMs\n0,0,0,0\n50,0,0,1024\n50,25,0,\n50,50,0,2048\n50,0,0,3072');
    expect(timesOf(path)).toEqual([0, 1024, expect.closeTo(1536, -2.5), 2048, 3072]);
  });
});

describe('the decimal mark', () => {
  const table = (delimiter: string, x: string, y: string, time = '960') =>
    [
      ['timeMs', 'x', 'y', 'z'],
      ['0', x, y, '0'],
      [time, '1250', y, '0'],
      ['1920', '1250', '50', '0'],
      ['2880', '1250', y, '0'],
    ]
      .map((row) => row.map((cell) => `"${cell}"`).join(delimiter))
      .join('\n');

  test.each([
    [',', '1,200', '0.5', 1200],
    [';', '1,200', '0.5', 1200],
    [';', '1.200', '0,5', 1200],
    [',', '1.250', '0.500', 1.25],
    [';', '1,250', '0,500', 1.25],
    ['\t', '1,200.5', '1', 1200.5],
    [';', '1.200,5', '1', 1200.5],
    [';', '1\u00a0200,5', '1', 1200.5],
    [';', "1'200.5", '1', 1200.5],
    [',', '-1,200', '2.25', -1200],
    [',', '1.250', '1', 1.25],
    [';', '1,5', '0.5', 1.5],
  ])('between %j, makes %s beside %s the number %f', (delimiter, x, y, wanted) => {
    const { path, notes } = imported(table(delimiter, x, y));
    expect([path.points[0].position[0], notes]).toEqual([wanted, []]);
  });

  test('holds for every column', () => {
    expect(imported(table(',', '1,200', '0.5', '1,024')).bytes).toEqual(
      imported(table(',', '1200', '0.5', '1024')).bytes,
    );
  });

  test.each([
    [',', '1,200', 1200],
    [';', '1,250', 1.25],
    [';', '1.250', 1.25],
  ])('that nothing between %j settles is reported as a guess', (delimiter, x, wanted) => {
    const { path, notes } = imported(table(delimiter, x, '1'));
    expect([path.points[0].position[0], notes]).toMatchObject([
      wanted,
      [{ code: 'ambiguous-number', line: 2 }],
    ]);
  });

  test('of two kinds makes an ambiguous number an error', () => {
    expect(() => imported(table(';', '1,200', '0.5', '960,0'))).toThrow(
      /a.csv:2:1: .*"1,200" could have thousands or decimals/,
    );
  });
});

test('each column or field that is not used is named', () => {
  const rows = [
    '0,0,0,0,50,1,7,,1',
    '2000,50,0,0,50,1,7,,1',
    '4000,50,50,0,50,1,7,a,1',
    '6000,50,0,0,50,1,7,,1',
  ];
  const { notes } = imported(['My path', 'Time,x,y,z,speed,room_right,X,,qz', ...rows].join('\n'));
  expect(notes.map(({ code, line, message, remedy }) => `${code} ${line} ${message} ${remedy}`)).toEqual([
    'unused-column 2 The column "Time" was not used. Did you mean timeMs?',
    'unused-column 2 The column "room_right" was not used. Did you mean roomRight?',
    'unused-column 2 The second column "X" was not used. Remove one of the two.',
    expect.stringMatching(
      /^unused-column 2 Column 8 has no name, and was not used. The known names are node, timeMs/,
    ),
    expect.stringMatching(/^unused-column 3 Only qz of a rotation is given/),
  ]);

  const nodes = [
    [50, 0, 0],
    [50, 50, 0],
    [50, 0, 0],
  ].map((position) => ({ position, speed: 50, time: 1 }));
  const json = imported(JSON.stringify({ startPosition: [0, 0, 0], loop: 0, nodes }), 'a.json');
  expect(json.notes.map(({ message, remedy }) => `${message} ${remedy}`)).toEqual([
    'The field "loop" was not used. Did you mean loopIndex?',
    'The field "time" was not used. Did you mean timeMs?',
  ]);
});
