// Random edits of a level, as the editor's tools make them.
import * as fc from 'fast-check';
import { clearArea, copyArea, moved, pasted, turned } from '../../core/games/raiders/editor/clips';
import { HEIGHT_MODES, withHeights } from '../../core/games/raiders/editor/heights';
import { withExit, withTrigger } from '../../core/games/raiders/editor/monsters';
import { withChanged, withDriver, without, withPlaced } from '../../core/games/raiders/mission/object-edits';
import {
  erosionPaint,
  fillCells,
  landslidePaint,
  PALETTE,
  painted,
  pointerPaint,
  SLUG_HOLE,
} from '../../core/games/raiders/editor/paints';
import { resized } from '../../core/games/raiders/editor/resize';
import {
  areaBetween,
  cellsIn,
  overlapOf,
  strokeCells,
  visibleArea,
} from '../../core/games/raiders/terrain/areas';
import { cellAt } from '../../core/games/raiders/terrain/grid';
import { ignoreRefusal } from '../../core/problem';

const PAINTS = [
  ...Object.values(PALETTE).flat(),
  SLUG_HOLE,
  pointerPaint(7),
  erosionPaint({ speed: 2, startsAtOnce: true }),
  landslidePaint({ interval: 3, spreads: false }),
];
const TURNS = ['rotate', 'flip across', 'flip down'];
const pick = (items, number) => items[number % items.length];

/** Each is given the level, two places on it, the area between them, and a number to choose by. */
const EDITS = {
  stroke: ({ grid }, { a, b, n }) => ({
    grid: painted(grid, strokeCells(grid, a, b, 1 + (n % 3)), pick(PAINTS, n)),
  }),
  rectangle: ({ grid }, { area, n }) => ({ grid: painted(grid, cellsIn(grid, area), pick(PAINTS, n)) }),
  fill: ({ grid }, { a, n }) => ({ grid: painted(grid, fillCells(grid, cellAt(grid, a)), pick(PAINTS, n)) }),
  heights: ({ grid }, { area, n }) => ({
    grid: withHeights(grid, grid, cellsIn(grid, area), pick(HEIGHT_MODES, n), 3),
  }),
  trigger: ({ grid }, { a, n }) => ({ grid: withTrigger(grid, cellAt(grid, a), n % 3) }),
  exit: ({ grid }, { a, n }) => ({ grid: withExit(grid, cellAt(grid, a), n % 3) }),
  place: ({ objects, types }, { a, n }) => ({
    objects: withPlaced(objects, pick(types.offered, n), { x: a.x + 0.25, y: a.y + 0.5 }, 45 * n)[0],
  }),
  change: ({ objects }, { b, n }) =>
    objects.length && {
      objects: withChanged(objects, pick(objects, n), {
        x: b.x + 0.5,
        heading: 15 * n,
        health: n % 2 ? n : undefined,
      }),
    },
  driver({ objects, types }, { n }) {
    const vehicle = objects.find(({ type }) => type.kind === 'vehicle');
    return vehicle && { objects: withDriver(objects, vehicle, n % 2 ? types.named('Pilot') : undefined) };
  },
  delete: ({ objects }, { n }) => ({ objects: without(objects, (each) => each === pick(objects, n)) }),
  clear: (cave, { area }) => clearArea(cave, area),
  move: (cave, { area, b, n }) => moved(cave, area, b, [undefined, ...TURNS][n % 4]),
  paste: (cave, { area, b, n }) => pasted(cave, turned(copyArea(cave, area), pick(TURNS, n)), b),
  resize: (cave, { a, b }) =>
    resized(cave, { left: (a.x % 5) - 2, top: (a.y % 5) - 2, right: (b.x % 5) - 2, bottom: (b.y % 5) - 2 }),
};

const place = fc.record({ x: fc.nat(30), y: fc.nat(30) });

export const anyLevelEdit = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  a: place,
  b: place,
  n: fc.nat(99),
});

/** The level as the edit leaves it. An edit that is refused leaves it as it was. */
export function edited(mission, { kind, n, ...places }) {
  const { grid, objects } = mission;
  const [a, b] = [places.a, places.b].map(({ x, y }) => ({
    x: x % (grid.width - 1),
    y: y % (grid.height - 1),
  }));
  const area = overlapOf(areaBetween(a, b), visibleArea(grid));
  return { grid, objects, ...ignoreRefusal(() => EDITS[kind](mission, { a, b, area, n })) };
}
