// The ground of one tile, as shapes for the map.
import type { Face, Layer, Segment, Shape } from '../../../drawing/drawing';
import type { Box } from '../../../geometry/vector';
import { getOrInsert } from '../../../lists';
import type { Colour } from '../../../pictures/picture';
import { type Area, cellsIn } from '../terrain/areas';
import { type Grid, heightAt, positionOf } from '../terrain/grid';
import { startOf } from '../terrain/rock';
import { colourAt, type GroundStyle, isShownAsFloor, marksAt } from './cell-looks';
import { SHADOW } from './colours';
import { addFan, boxOfArea, FLAT } from './places';

/** The width of the dark band where a wall meets the floor, in cells. */
const EDGE = 0.12;

const boxOf = (x: number, y: number, width: number, height: number): Box =>
  boxOfArea({ x, y, width, height });

/** Each run of one colour in a row is one box. */
function colourBoxes(grid: Grid, area: Area, style: GroundStyle): Shape[] {
  const [start, byColour] = [startOf(grid), new Map<Colour, Box[]>()];
  for (let y = area.y; y < area.y + area.height; y++) {
    const colours = Array.from({ length: area.width }, (_, x) =>
      colourAt(grid, start, y * grid.width + area.x + x, style),
    );
    let first = 0;
    colours.forEach((colour, x) => {
      if (colours[x + 1] === colour) return;
      getOrInsert(byColour, colour, () => []).push(boxOf(area.x + first, y, x + 1 - first, 1));
      first = x + 1;
    });
  }
  return Array.from(byColour, ([colour, boxes]) => ({ kind: 'boxes', boxes, colour }));
}

/** Where the ground passes from one height to the next. Each line joins the middles of two sides of a cell. */
function contoursAt(grid: Grid, cell: number): Segment[] {
  const { x, y } = positionOf(grid, cell);
  const [a, b, c, d] = [
    heightAt(grid, cell),
    heightAt(grid, cell + 1),
    heightAt(grid, cell + grid.width),
    heightAt(grid, cell + grid.width + 1),
  ];
  if (a === b && a === c && a === d) return [];
  const middle = FLAT(x + 0.5, y + 0.5);
  const crossings = [
    ...(a === b ? [] : [FLAT(x + 0.5, y)]),
    ...(b === d ? [] : [FLAT(x + 1, y + 0.5)]),
    ...(c === d ? [] : [FLAT(x + 0.5, y + 1)]),
    ...(a === c ? [] : [FLAT(x, y + 0.5)]),
  ];
  const [first, second] = crossings;
  return first && second && crossings.length === 2
    ? [[first, second]]
    : crossings.map((end) => [end, middle]);
}

export function groundLayer(grid: Grid, area: Area, style: GroundStyle): Layer {
  const start = startOf(grid);
  const isFloor = (cell: number): boolean => isShownAsFloor(start, cell, style);
  const [edges, walls, contours, faces]: [Box[], Box[], Segment[], Face[]] = [[], [], [], []];
  for (const cell of cellsIn(grid, area)) {
    const { x, y } = positionOf(grid, cell);
    for (const { points, colour } of marksAt(grid, start, cell, style))
      addFan(
        faces,
        points.map(([right, down]) => FLAT(x + right, y + down)),
        colour,
      );
    if (isFloor(cell)) {
      if (!style.hidden.has('contours')) contours.push(...contoursAt(grid, cell));
      continue;
    }
    if (style.heights) walls.push(boxOf(x, y, 1, 1));
    if (isFloor(cell - grid.width)) edges.push(boxOf(x, y, 1, EDGE));
    if (isFloor(cell + grid.width)) edges.push(boxOf(x, y + 1 - EDGE, 1, EDGE));
    if (isFloor(cell - 1)) edges.push(boxOf(x, y, EDGE, 1));
    if (isFloor(cell + 1)) edges.push(boxOf(x + 1 - EDGE, y, EDGE, 1));
  }
  return [
    ...colourBoxes(grid, area, style),
    { kind: 'boxes', boxes: walls, colour: SHADOW, opacity: 0.35 },
    { kind: 'lines', segments: contours, paint: SHADOW, width: 1, opacity: 0.22 },
    { kind: 'boxes', boxes: edges, colour: SHADOW },
    { kind: 'faces', faces },
  ];
}
