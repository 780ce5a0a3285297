// Power-up bricks, in rows across the road.
import { scaleAndAdd, UP, type Vector } from '../../../geometry/vector';
import { itemAtWrapped, minBy, range } from '../../../lists';
import type { BrickColour } from '../track/objects';
import type { BrickLayout, BrickRow } from './design';
import { roundPosition } from './edits';
import { type Layout, onSurface } from './road/layout';
import { curvatureAt, distanceOf, pointAcross, positionAt, sectionAt, spacingOf, widthOf } from './road/road';

const BRICK = { above: 3, fromEdge: 6, apart: 14, leastApart: 8 };

/** Rows take turns. A time trial has nobody to shoot at, so it has turbos and the white bricks that make them stronger. */
const PLANS: Readonly<Record<BrickLayout, { every: number; rows: readonly (readonly BrickColour[])[] }>> = {
  bricks: {
    every: 380,
    rows: [
      ['red', 'yellow', 'blue', 'green'],
      ['white', 'white'],
      ['green', 'blue', 'red', 'yellow'],
      ['white'],
    ],
  },
  trialBricks: { every: 560, rows: [['white'], ['green', 'green']] },
};
/** With these, the bricks stay under the 60 events that a race can spare. */
const MAX_ROWS = 20;

/** The rows are spread round the lap, each on the straightest road near its place, off the grid and off crossings. */
export function automaticRows({ loop, overlaps }: Layout, layout: BrickLayout): BrickRow[] {
  const { every, rows } = PLANS[layout];
  const count = Math.min(MAX_ROWS, Math.max(2, Math.round(loop.length / every)));
  const share = (loop.length - 100) / count;
  const crossed = new Set(overlaps.filter(({ road }) => road === loop).map(({ index }) => index));
  return range(0, count - 1).map((row) => {
    const distanceAt = (step: number): number => 30 + share * (row + 0.5 + step / 14);
    function costOf(step: number): number {
      const index = Math.floor(distanceAt(step) / spacingOf(loop));
      return Math.abs(curvatureAt(loop, index)) + 2e-4 * Math.abs(step) + Number(crossed.has(index));
    }
    const distance = distanceAt(minBy(range(-3, 3), costOf) ?? 0);
    const room = Math.floor((widthOf(sectionAt(loop, distance)) - 2 * BRICK.fromEdge) / BRICK.leastApart) + 1;
    return {
      at: roundPosition(positionAt(loop, distance)),
      colours: itemAtWrapped(rows, row).slice(0, Math.max(1, room)),
    };
  });
}

export function bricksOf(
  { loop, driven }: Layout,
  { at, colours }: BrickRow,
): { position: Vector; colour: BrickColour }[] {
  const section = sectionAt(loop, distanceOf(loop, at));
  const room = Math.max(0, widthOf(section) - 2 * BRICK.fromEdge);
  const apart = Math.min(
    colours.length === 2 ? 2 * BRICK.apart : BRICK.apart,
    room / Math.max(1, colours.length - 1),
  );
  return colours.map((colour, index) => {
    const place = onSurface(driven, pointAcross(section, apart * ((colours.length - 1) / 2 - index)));
    return { colour, position: scaleAndAdd(place, UP, BRICK.above) };
  });
}
