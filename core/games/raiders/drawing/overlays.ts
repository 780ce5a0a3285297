// What is drawn over the ground: objects, block pointers, monsters and the areas within reach.
import {
  circle,
  dashed,
  type Face,
  type Layer,
  type Segment,
  segmentsAlong,
  SELECTION_COLOUR,
  type Shape,
} from '../../../drawing/drawing';
import { toRadians } from '../../../geometry/vector';
import { range, runsOf } from '../../../lists';
import { type Colour, mixColours } from '../../../pictures/picture';
import { type Cave, isHiddenObject } from '../mission/mission';
import type { ObjectKind } from '../mission/object-types';
import { footprintOf, type PlacedObject } from '../mission/objects';
import { looseResourceOf } from '../mission/resources';
import { type Area, cellsIn, visibleArea } from '../terrain/areas';
import { exitsOf, monsterGroupsOf, pointerCellsOf } from '../terrain/encodings';
import { cellAt, cellsWhere, type Grid, positionOf, type Size } from '../terrain/grid';
import type { ReachMode } from '../terrain/reach';
import { type Mark, regularPolygon } from './cell-looks';
import { HIGHLIGHT, MARK_COLOURS, OBJECT_COLOURS, REACH_COLOURS, SHADOW } from './colours';
import { addFan, boxOfArea, cornersOfArea, FLAT, middleOf, outlineOfCells, squaresOf } from './places';

/** Each faces the top, so that its point shows its heading. */
const OUTLINES: Readonly<Record<ObjectKind, Mark['points']>> = {
  building: [
    [0.5, 0.24],
    [0.7, 0.66],
    [0.3, 0.66],
  ],
  vehicle: [
    [0.5, 0.08],
    [0.78, 0.36],
    [0.78, 0.86],
    [0.22, 0.86],
    [0.22, 0.36],
  ],
  raider: [[0.5, 0.2], ...regularPolygon(8, 0.2).slice(1)],
  creature: [
    [0.5, 0.16],
    [0.76, 0.56],
    [0.5, 0.78],
    [0.24, 0.56],
  ],
  item: regularPolygon(4, 0.17),
  camera: [
    [0.5, 0.58],
    [0.3, 0.18],
    [0.7, 0.18],
  ],
};
const DRAWING_ORDER: readonly ObjectKind[] = ['building', 'item', 'vehicle', 'creature', 'raider', 'camera'];
const RIM = 1.3;

export function colourOfObject({ type }: Pick<PlacedObject, 'type'>): Colour {
  const resource = looseResourceOf(type.name);
  return resource ? MARK_COLOURS[resource] : OBJECT_COLOURS[type.kind];
}

function facesOfObject(object: PlacedObject, surface = FLAT): Face[] {
  const [faces, colour]: [Face[], Colour] = [[], colourOfObject(object)];
  const isBuilding = object.type.kind === 'building';
  for (const { x, y, kind } of footprintOf(object)) {
    const square = (inset: number) =>
      cornersOfArea({ x: x + inset, y: y + inset, width: 1 - 2 * inset, height: 1 - 2 * inset }, surface);
    addFan(faces, square(kind === 'body' ? 0.03 : 0.12), kind === 'body' ? SHADOW : colour);
    addFan(
      faces,
      square(kind === 'body' ? 0.09 : 0.2),
      kind === 'body' ? colour : mixColours(colour, HIGHLIGHT, 0.75),
    );
  }
  const [sine, cosine] = [Math.sin(toRadians(object.heading)), Math.cos(toRadians(object.heading))];
  const [middleX, middleY] = isBuilding
    ? [Math.trunc(object.x) + 0.5, Math.trunc(object.y) + 0.5]
    : [object.x, object.y];
  const outline = (size: number) =>
    OUTLINES[object.type.kind].map(([x, y]) => {
      const [right, down] = [(x - 0.5) * size, (y - 0.5) * size];
      return surface(middleX + right * cosine - down * sine, middleY + right * sine + down * cosine);
    });
  if (!isBuilding)
    addFan(
      faces,
      outline(RIM),
      object.type.kind === 'item' || object.type.kind === 'vehicle' ? SHADOW : HIGHLIGHT,
    );
  addFan(faces, outline(1), isBuilding ? HIGHLIGHT : colour);
  return faces;
}

export const objectShape = (object: PlacedObject, opacity: number, surface = FLAT): Shape => ({
  kind: 'faces',
  faces: facesOfObject(object, surface),
  opacity,
});

/** Objects that are hidden at the start are faint. */
export const objectLayer = ({ grid, objects }: Cave): Layer =>
  objects
    .toSorted((a, b) => DRAWING_ORDER.indexOf(a.type.kind) - DRAWING_ORDER.indexOf(b.type.kind))
    .map((object) => objectShape(object, isHiddenObject(grid, object) ? 0.65 : 1));

/** A line with a dark rim, which shows on rock and floor alike. */
export const rimmedLines = (segments: readonly Segment[], paint: Colour, width: number): Shape[] => [
  { kind: 'lines', segments, paint: SHADOW, width: width + 2, opacity: 0.6 },
  { kind: 'lines', segments, paint, width },
];

export function outlinedCells(
  size: Size,
  cells: readonly number[],
  colour: Colour,
  fill: number,
  surface = FLAT,
  inset = 0,
): Shape[] {
  const members = new Set(cells);
  return [
    { kind: 'faces', faces: fill > 0 ? squaresOf(size, members, colour, surface) : [], opacity: fill },
    ...rimmedLines(
      outlineOfCells(size, members, (cell) => members.has(cell), surface, inset),
      colour,
      1.5,
    ),
  ];
}

export function pointerLayer(grid: Grid, lit: readonly number[], surface = FLAT): Layer {
  return [...pointerCellsOf(grid)].flatMap(([pointer, cells]): Shape[] => {
    const isLit = lit.includes(pointer);
    return [
      ...outlinedCells(
        grid,
        cells,
        MARK_COLOURS[isLit ? 'lit' : 'pointer'],
        isLit ? 0.85 : 0.15,
        surface,
        0.06,
      ),
      { kind: 'label', place: middleOf(grid, cells[0] ?? 0, surface), text: String(pointer) },
    ];
  });
}

/** A trigger is a square, with a dashed line to each exit. */
export function monsterLayer(grid: Grid, chosen?: number, surface = FLAT): Layer {
  return monsterGroupsOf(grid).flatMap((group): Shape[] => {
    const isChosen = group.group === chosen;
    const colour = MARK_COLOURS[isChosen ? 'lit' : 'monster'];
    const [trigger, exits] = [
      group.cells.get(0),
      exitsOf(group).map((cell) => middleOf(grid, cell, surface)),
    ];
    const from = trigger === undefined ? undefined : middleOf(grid, trigger, surface);
    const links = from
      ? dashed(
          exits.map((to) => [from, to]),
          0.25,
        )
      : [];
    return [
      { kind: 'faces', faces: squaresOf(grid, group.ignored, colour, surface), opacity: 0.2 },
      ...outlinedCells(grid, trigger === undefined ? [] : [trigger], colour, 0.45, surface, 0.12),
      { kind: 'lines', segments: links, paint: colour, width: isChosen ? 2 : 1, opacity: isChosen ? 1 : 0.5 },
      { kind: 'dots', places: exits, colour: SHADOW, radius: 5 },
      { kind: 'dots', places: exits, colour, radius: 3.5 },
    ];
  });
}

/** Outlines what can be reached. On the map, it also dims the rest. */
export function reachLayer(size: Size, area: Uint8Array, mode: ReachMode, surface = FLAT): Layer {
  const outside = runsOf(cellsIn(size, visibleArea(size)).filter((cell) => !area[cell])).map(
    ([first, last]) => {
      const { x, y } = positionOf(size, first);
      return boxOfArea({ x, y, width: last + 1 - first, height: 1 });
    },
  );
  const outline = outlineOfCells(
    size,
    cellsWhere(size, (cell) => area[cell] === 1),
    (cell) => area[cell],
    surface,
  );
  return [
    { kind: 'boxes', boxes: outside, colour: SHADOW, opacity: 0.45 },
    ...rimmedLines(outline, REACH_COLOURS[mode], 2),
  ];
}

/** The outline of an area, which follows the ground. It may reach beyond the map. */
export function frameOf({ x, y, width, height }: Area, colour: Colour, surface = FLAT): Shape[] {
  const across = (row: number) => segmentsAlong(range(x, x + width).map((column) => surface(column, row)));
  const down = (column: number) => segmentsAlong(range(y, y + height).map((row) => surface(column, row)));
  return rimmedLines([...across(y), ...across(y + height), ...down(x), ...down(x + width)], colour, 1.5);
}

export function selectedObject(size: Size, object: PlacedObject, surface = FLAT): Shape[] {
  const cells = footprintOf(object).flatMap((cell) => cellAt(size, cell) ?? []);
  if (cells.length > 0) return outlinedCells(size, cells, SELECTION_COLOUR, 0, surface);
  return rimmedLines(segmentsAlong(circle(surface(object.x, object.y), 0.5)), SELECTION_COLOUR, 1.5);
}
