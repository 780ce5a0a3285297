import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deletePoint, insertPoint, reverseDesign } from '../../../../../core/games/racers/design/edits';
import { layoutOf } from '../../../../../core/games/racers/design/road/layout';
import { distanceOf, sectionAt } from '../../../../../core/games/racers/design/road/road';
import { distance, dot } from '../../../../../core/geometry/vector';
import { designOf, ring, validDesigns, WITH_SHORTCUT } from '../../../../support/designs';

const sectionOn = (design, position: number) => {
  const { loop } = layoutOf(design);
  return sectionAt(loop, distanceOf(loop, position));
};

const marksOf = (design) =>
  [design.start, ...design.shortcuts.flatMap(({ from, to }) => [from, to]), design.bricks[0].at].map(
    (position) => sectionOn(design, position).centre,
  );

const MARKED = { ...WITH_SHORTCUT, start: 0.5, bricks: [{ at: 7.25, colours: ['red'] }] };

function expectSameMarks(edited) {
  const before = marksOf(MARKED);
  expect(Math.max(...marksOf(edited).map((mark, index) => distance(mark, before[index])))).toBeLessThan(16);
}

test('the start line, shortcuts and bricks stay where they are when a point is added, and deleted again', () =>
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 7 }), fc.integer({ min: 25, max: 75 }), (index, percent) => {
      const added = insertPoint(MARKED, layoutOf(MARKED).loop, index + percent / 100);
      expect(added.points).toHaveLength(9);
      expectSameMarks(added);
      const deleted = deletePoint(added, layoutOf(added).loop, { index: index + 1 });
      expect(deleted.points).toEqual(MARKED.points);
      expectSameMarks(deleted);
    }),
    { numRuns: 20 },
  ));

test('deleting the first point renumbers what lies on the last stretch', () => {
  const design = designOf(ring(400, 16), { start: 15.5 });
  expect(deletePoint(design, layoutOf(design).loop, { index: 0 }).start).toBeCloseTo(14.25);
});

test('a shortcut goes with its last point, and a loop keeps three', () => {
  const one = deletePoint(WITH_SHORTCUT, undefined, { shortcut: 0, index: 1 });
  expect(one.shortcuts[0].points).toHaveLength(1);
  expect(deletePoint(one, undefined, { shortcut: 0, index: 0 }).shortcuts).toEqual([]);
  expect(() => deletePoint(designOf(ring(400, 3)), undefined, { index: 0 })).toThrow('at least three points');
});

test('a reversed design has the same road, driven the other way', () =>
  fc.assert(
    fc.property(validDesigns, (design) => {
      const reversed = reverseDesign(design);
      const [before, after] = [sectionOn(design, design.start), sectionOn(reversed, reversed.start)];
      expect(distance(before.left, after.right)).toBeLessThan(0.5);
      expect(dot(before.forward, after.forward)).toBeLessThan(-0.99);
      expect(reverseDesign(reversed).points).toEqual(design.points);
    }),
    { numRuns: 15 },
  ));
