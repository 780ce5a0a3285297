// What can be painted. A paint says what a cell is to be, and sets whichever layers that takes.
import type { Colour } from '../../../pictures/picture';
import { capitalize } from '../../../units';
import { MARK_COLOURS, hiddenColourOf } from '../drawing/colours';
import {
  BURIED_AMOUNTS,
  type Buried,
  decodeBuried,
  describeBuried,
  encodeBuried,
  encodeErosion,
  encodeLandslide,
  type Erosion,
  type Landslide,
} from '../terrain/encodings';
import {
  type CellValues,
  type Grid,
  isHidden,
  isIndestructible,
  isInner,
  isLiquid,
  isOpen,
  isSlugHole,
  PATH,
  positionOf,
  PREDUG,
  TERRAIN,
  valuesAt,
  withCells,
} from '../terrain/grid';
import { type Ground, GROUND_COLOURS, groundAt } from '../terrain/ground';
import { floodFrom } from '../terrain/areas';
import { START, startOf } from '../terrain/rock';

export interface Paint {
  /** Projects store the id of the chosen paint. */
  readonly id: string;
  readonly title: string;
  readonly colour: Colour;
  /** Where it can go, for when a stroke has changed nothing. */
  readonly needs?: string;
  /** Undefined for a cell that cannot take it. */
  valuesFor(cell: CellValues): Partial<CellValues> | undefined;
}

const isCavern = ({ predug }: CellValues): boolean => isOpen(predug) || isHidden(predug);

const wall = (ground: Ground, terrain: number): Paint => ({
  id: ground,
  title: capitalize(ground),
  colour: GROUND_COLOURS[ground],
  valuesFor: () => ({
    terrain,
    predug: PREDUG.wall,
    path: PATH.none,
    ...(isIndestructible(terrain) && { cryOre: 0, erode: 0, fallin: 0 }),
  }),
});

const floor = (ground: Ground, terrain: number, path: number = PATH.none): Paint => ({
  id: ground,
  title: capitalize(ground),
  colour: GROUND_COLOURS[ground],
  valuesFor: () => ({
    terrain,
    predug: PREDUG.open,
    path,
    cryOre: 0,
    ...(isLiquid(terrain) && { erode: 0, fallin: 0 }),
  }),
});

function hidden(ground: Ground, terrain: number, title = `Hidden ${ground}`): Paint {
  const open = floor(ground, terrain);
  return {
    id: `hidden ${ground}`,
    title,
    colour: hiddenColourOf(ground),
    valuesFor: (cell) => ({ ...open.valuesFor(cell), predug: PREDUG.hidden }),
  };
}

const buried = (what: Buried): Paint => ({
  id: describeBuried(what),
  title: describeBuried(what),
  colour: MARK_COLOURS[what.resource],
  needs: 'a wall that can be dug',
  valuesFor: (cell) =>
    isCavern(cell) || isIndestructible(cell.terrain) ? undefined : { cryOre: encodeBuried(what) },
});

/** A paint that takes one layer's value away. */
export const eraser = (
  layer: 'cryOre' | 'erode' | 'fallin' | 'emerge' | 'blockPointers',
  title: string,
): Paint => ({
  id: `no ${layer}`,
  title,
  colour: GROUND_COLOURS.dirt,
  valuesFor: () => ({ [layer]: 0 }),
});

export const SOLID_ROCK = wall('solid rock', TERRAIN.solid);
export const FLOOR = floor('floor', TERRAIN.soil);
export const NOTHING_BURIED = eraser('cryOre', 'Nothing buried');

export const PALETTE = {
  Rock: [
    SOLID_ROCK,
    wall('hard rock', TERRAIN.hard),
    wall('loose rock', TERRAIN.loose),
    wall('dirt', TERRAIN.dirt),
    wall('crystal seam', TERRAIN.crystalSeam),
    wall('ore seam', TERRAIN.oreSeam),
    wall('recharge seam', TERRAIN.rechargeSeam),
  ],
  Floor: [
    FLOOR,
    hidden('floor', TERRAIN.soil, 'Hidden cavern'),
    floor('water', TERRAIN.water),
    hidden('water', TERRAIN.water),
    floor('lava', TERRAIN.lava),
    hidden('lava', TERRAIN.lava),
    floor('rubble', TERRAIN.soil, PATH.rubble),
    floor('power path', TERRAIN.soil, PATH.power),
  ],
  Buried: [
    ...BURIED_AMOUNTS.flatMap((amount) => [
      buried({ resource: 'crystals', amount }),
      buried({ resource: 'ore', amount }),
    ]),
    NOTHING_BURIED,
  ],
};

export const paintNamed = (id: string): Paint | undefined =>
  Object.values(PALETTE)
    .flat()
    .find((paint) => paint.id === id);

/** The paint that gives a cell what it has: its rock or floor, or with `picksBuried` what is buried in it. */
export function pickPaint(grid: Grid, cell: number, picksBuried: boolean): Paint | undefined {
  const [start, what] = [startOf(grid), decodeBuried(grid.cryOre[cell] ?? 0)];
  if (picksBuried) return what ? paintNamed(describeBuried(what)) : NOTHING_BURIED;
  const ground = groundAt(grid, start, cell).replace('slug hole', 'floor');
  return paintNamed(start.states[cell] === START.hidden ? `hidden ${ground}` : ground);
}

const canBecomeDryFloor = (cell: CellValues): boolean =>
  isCavern(cell) ? !isLiquid(cell.terrain) : !isIndestructible(cell.terrain);

const onDryFloor = (id: string, colour: Colour, values: Partial<CellValues>): Paint => ({
  id,
  title: capitalize(id),
  colour,
  needs: 'dry floor, or a wall that can be dug',
  valuesFor: (cell) => (canBecomeDryFloor(cell) ? values : undefined),
});

export const erosionPaint = (erosion: Erosion): Paint =>
  onDryFloor('erosion', MARK_COLOURS.erosion, { erode: encodeErosion(erosion) });

export const landslidePaint = (landslide: Landslide): Paint =>
  onDryFloor('landslides', MARK_COLOURS.landslide, { fallin: encodeLandslide(landslide) });

export const pointerPaint = (pointer: number): Paint => ({
  id: 'pointer',
  title: `Block pointer ${pointer}`,
  colour: MARK_COLOURS.pointer,
  valuesFor: () => ({ blockPointers: pointer }),
});

export const SLUG_HOLE: Paint = {
  id: 'slug hole',
  title: 'Slug hole',
  colour: GROUND_COLOURS['slug hole'],
  needs: 'floor, open or hidden',
  valuesFor: (cell) =>
    isCavern(cell)
      ? {
          predug: isHidden(cell.predug) ? PREDUG.hiddenHole : PREDUG.openHole,
          terrain: TERRAIN.soil,
          path: PATH.none,
        }
      : undefined,
};

export const NO_SLUG_HOLE: Paint = {
  ...SLUG_HOLE,
  title: 'No slug hole',
  needs: undefined,
  valuesFor: ({ predug }) =>
    isSlugHole(predug) ? { predug: isHidden(predug) ? PREDUG.hidden : PREDUG.open } : undefined,
};

/** The border is solid rock whatever its layers say, so it takes only what removes a value. */
function valuesOn(grid: Grid, cell: number, paint: Paint): Partial<CellValues> | undefined {
  const values = paint.valuesFor(valuesAt(grid, cell));
  if (paint === SOLID_ROCK || isInner(grid, positionOf(grid, cell))) return values;
  return values && Object.values(values).every((value) => value === 0) ? values : undefined;
}

export const painted = (grid: Grid, cells: Iterable<number>, paint: Paint): Grid =>
  withCells(grid, cells, (cell) => valuesOn(grid, cell, paint));

/** Why none of the cells can take a paint. Undefined if one can. */
export function whyNotPainted(grid: Grid, cells: readonly number[], paint: Paint): string | undefined {
  if (cells.length === 0 || cells.some((cell) => valuesOn(grid, cell, paint))) return undefined;
  if (!cells.some((cell) => isInner(grid, positionOf(grid, cell))))
    return 'The border of a level is always solid rock. Resize the level to get more room.';
  return paint.needs && `${paint.title} can only go on ${paint.needs}.`;
}

/** The joined cells that have the same rock or floor as this one. */
export function fillCells(grid: Grid, first: number): number[] {
  const start = startOf(grid);
  const isAlike = (cell: number): boolean =>
    start.states[cell] === start.states[first] &&
    groundAt(grid, start, cell) === groundAt(grid, start, first);
  return floodFrom(grid, first, isAlike);
}
