import { describe, expect, test } from 'vitest';
import { designOfShape, SHAPES } from '../../../../../core/games/racers/design/editor/shapes';
import { withPoint } from '../../../../../core/games/racers/design/edits';
import { shapeOf, withBridges } from '../../../../../core/games/racers/design/checks/checks';
import { range } from '../../../../../core/lists';
import { designOf, FLAT_EIGHT, ring, WITH_SHORTCUT } from '../../../../support/designs';

const found = (design) => shapeOf(design).findings.map(({ severity, code }) => `${severity} ${code}`);
const changed = (change) => withPoint(designOf(ring(400)), { index: 3 }, change);

test.each(Object.keys(SHAPES))('the shape "%s" has nothing wrong', (shape) => {
  expect(found(designOfShape('New', shape))).toEqual([]);
});

describe('warnings have the point and its place on the map', () => {
  test.each([
    ['too-narrow', { width: 30 }],
    ['too-steep', { bank: 28 }],
  ])('%s', (code, change) => {
    const [finding, ...others] = shapeOf(changed(change)).findings;
    expect([finding, others]).toMatchObject([{ severity: 'warning', code, point: { index: 3 } }, []]);
    expect(finding.message).toContain('point 3 (x -283, y 283)');
    expect(Math.hypot(finding.at[0] + 283, finding.at[1] - 283)).toBeLessThan(20);
  });
});

test.each([
  ['a radius of 85', designOf(ring(85)), []],
  ['a radius of 70', designOf(ring(70)), ['warning too-tight']],
  ['a radius under half the width', designOf(ring(45, 8, { width: 100 })), ['error road-folds']],
  ['a width of 40', changed({ width: 40 }), []],
  ['25° of banking', changed({ bank: 25 }), []],
  ['70° of banking', changed({ bank: 70 }), ['error too-steep']],
  ['a height of 330', designOf(ring(400, 8, { z: 330 })), []],
  ['a height of 345', designOf(ring(400, 8, { z: 345 })), ['warning out-of-range']],
  ['a height of -255', designOf(ring(400, 8, { z: -255 })), ['warning out-of-range']],
  ['an edge at 1,020', designOf(ring(990)), []],
  ['an edge at 1,030', designOf(ring(1000)), Array(4).fill('warning out-of-range')],
  ['a lap of 150', designOf(ring(24, 8, { width: 12 })), ['error too-short']],
  ['a lap of 90,000', designOf(ring(15_000)), ['error too-long']],
  ['a shortcut', WITH_SHORTCUT, []],
  ['a shortcut past the line', { ...WITH_SHORTCUT, start: 3 }, ['error bad-shortcut']],
])('%s', (_, design, expected) => expect(found(design)).toEqual(expected));

test('more than 60 bricks in a layout are too many', () => {
  const withRows = (count: number) =>
    designOf(ring(400), {
      trialBricks: range(1, count).map((row) => ({ at: row / 3, colours: ['red', 'red', 'red', 'red'] })),
    });
  expect([found(withRows(15)), found(withRows(16))]).toEqual([[], ['warning too-many-events']]);
});

test('too few points, and two at one place, are named', () => {
  const messages = (points) => shapeOf(designOf(points)).findings.map(({ message }) => message);
  expect(messages(ring(400, 2))).toEqual([
    'A track needs at least three points, and this has only point 0 (x 400, y 0) and point 1 (x -400, y 0).',
  ]);
  expect(messages(ring(400, 4).toSpliced(2, 0, { x: 0, y: 400, z: 30 }))).toEqual([
    'Point 2 (x 0, y 400) is at the same place on the map as the point before it.',
  ]);
});

describe('a crossing', () => {
  const apart = (z: number) => withPoint(FLAT_EIGHT, { index: 4 }, { z });

  test('is refused at one height, with the points on both roads', () => {
    expect(shapeOf(FLAT_EIGHT).findings).toMatchObject([{ severity: 'error', code: 'road-crosses-itself' }]);
    const { message } = shapeOf(FLAT_EIGHT).findings[0];
    expect(message.match(/point \d/g).sort()).toEqual(['point 1', 'point 4']);
    expect(message).toMatch(/at one height\.$/);
  });

  test('needs headroom', () => {
    expect([8, 14, 22].map((z) => found(apart(z)))).toEqual([
      ['error road-crosses-itself'],
      ['warning low-headroom'],
      [],
    ]);
  });

  test('that no bridge can repair says so', () => {
    const twice = designOf([...ring(400, 4), ...ring(410, 4)]);
    const level = { ...WITH_SHORTCUT, shortcuts: [...WITH_SHORTCUT.shortcuts, ...WITH_SHORTCUT.shortcuts] };
    for (const design of [twice, level])
      expect(shapeOf(design).findings.at(-1).repair).toThrow('No bridge fits');
  });

  test('is repaired by a bridge', () => {
    expect(found(shapeOf(FLAT_EIGHT).findings[0].repair())).toEqual([]);
    expect(withBridges(apart(30))).toEqual(apart(30));
  });
});
