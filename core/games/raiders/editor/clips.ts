// A rectangle cut from a level, with its objects, to be moved, pasted, flipped or turned.
import { distinct } from '../../../lists';
import type { Cave } from '../mission/mission';
import { freeObjectName, isSameName, type PlacedObject } from '../mission/objects';
import { type Area, cellsIn, contains, visibleArea } from '../terrain/areas';
import { decodeEmerge, encodeEmerge } from '../terrain/encodings';
import {
  byLayer,
  cellAt,
  cellsWhere,
  type Grid,
  isInner,
  type Position,
  positionOf,
  type Size,
  valuesAt,
  withCells,
} from '../terrain/grid';
import { START, startOf } from '../terrain/rock';
import { freeGroups } from './monsters';
import { assertRoomFor, snapped, without } from '../mission/object-edits';
import { painted, SOLID_ROCK } from './paints';

/** Like a level, its grid has a last column and row that are only corners. Its objects count from its own top left. */
export type Clip = Cave;

export type Turn = 'flip across' | 'flip down' | 'rotate';

/** A grid whose every value comes from the cell of another that `sourceOf` names, or else is 0. */
export function gridFrom(
  source: Grid,
  size: Size,
  sourceOf: (position: Position, isCorner: boolean) => Position,
): Grid {
  const indicesFor = (isCorner: boolean): number[] =>
    Array.from(
      { length: size.width * size.height },
      (_, cell) => cellAt(source, sourceOf(positionOf(size, cell), isCorner)) ?? -1,
    );
  const [cells, corners] = [indicesFor(false), indicesFor(true)];
  const layers = byLayer((layer) =>
    Uint16Array.from(layer === 'surface' ? corners : cells, (cell) => source[layer][cell] ?? 0),
  );
  return { width: size.width, height: size.height, ...layers };
}

/** The border is solid rock whatever its layers say, and must stay that if it ends up further in. */
export function withSolidBorder(grid: Grid): Grid {
  const { states } = startOf(grid);
  return painted(
    grid,
    cellsWhere(grid, (cell) => states[cell] === START.border),
    SOLID_ROCK,
  );
}

export const shifted = (objects: readonly PlacedObject[], right: number, down: number): PlacedObject[] =>
  objects.map((object) => ({ ...object, x: object.x + right, y: object.y + down }));

export function copyArea({ grid, objects }: Cave, area: Area): Clip {
  const size = { width: area.width + 1, height: area.height + 1 };
  return {
    grid: gridFrom(withSolidBorder(grid), size, ({ x, y }) => ({ x: x + area.x, y: y + area.y })),
    objects: shifted(
      objects.filter((object) => contains(area, object)),
      -area.x,
      -area.y,
    ),
  };
}

const NOTHING = { emerge: 0, blockPointers: 0 };

/** Leaves solid rock, and the heights. The camera stays, since a level needs it. */
export function clearArea({ grid, objects }: Cave, area: Area): Cave {
  const cells = cellsIn(grid, area);
  return {
    grid: withCells(painted(grid, cells, SOLID_ROCK), cells, () => NOTHING),
    objects: without(objects, (object) => contains(area, object) && object.type.kind !== 'camera'),
  };
}

export function turned({ grid, objects }: Clip, turn: Turn): Clip {
  const { width, height } = visibleArea(grid);
  const size = turn === 'rotate' ? { width: grid.height, height: grid.width } : grid;
  // A cell ends one short of the corner that it is mirrored about.
  const sourceOf = ({ x, y }: Position, isCorner: boolean): Position => {
    const [right, bottom] = isCorner ? [width, height] : [width - 1, height - 1];
    if (turn === 'rotate') return { x: y, y: bottom - x };
    return turn === 'flip across' ? { x: right - x, y } : { x, y: bottom - y };
  };
  /** An object on the very edge of its cell must not cross into the next. */
  const mirror = (value: number, length: number): number =>
    length - (Number.isInteger(value) ? value + 0.5 : value);
  const placeOf = ({ x, y, heading }: PlacedObject) =>
    ({
      rotate: { x: mirror(y, height), y: x, heading: heading + 90 },
      'flip across': { x: mirror(x, width), y, heading: -heading },
      'flip down': { x, y: mirror(y, height), heading: 180 - heading },
    })[turn];
  return {
    grid: gridFrom(grid, size, sourceOf),
    objects: objects.map((object) => snapped({ ...object, ...placeOf(object) })),
  };
}

/** What would land on the border or beyond it is left out. */
function withClipGrid(grid: Grid, clip: Grid, at: Position): Grid {
  const covered = [...clip.surface.keys()].flatMap((own) => {
    const { x, y } = positionOf(clip, own);
    return cellAt(grid, { x: x + at.x, y: y + at.y }) ?? [];
  });
  return withCells(grid, covered, (cell) => {
    const position = positionOf(grid, cell);
    const own = { x: position.x - at.x, y: position.y - at.y };
    const values = valuesAt(clip, cellAt(clip, own) ?? 0);
    return isInner(grid, position) && contains(visibleArea(clip), own) ? values : { surface: values.surface };
  });
}

/** The copy's monster groups get numbers of their own, since each value counts in only one cell. */
function withNewGroups(clip: Grid, grid: Grid): Grid {
  const groups = distinct([...clip.emerge].filter(Boolean).map((value) => decodeEmerge(value).group));
  const free = freeGroups(grid, groups.length);
  const renumber = (value: number): number =>
    value && encodeEmerge(free[groups.indexOf(decodeEmerge(value).group)] ?? 0, decodeEmerge(value).slot);
  return groups.length === 0 ? clip : { ...clip, emerge: clip.emerge.map(renumber) };
}

/** Objects that are there already stay. The camera is not copied. */
export function pasted({ grid, objects }: Cave, clip: Clip, at: Position): Cave {
  const copies = shifted(clip.objects, at.x, at.y).filter(
    (object) =>
      object.type.kind !== 'camera' && isInner(grid, { x: Math.floor(object.x), y: Math.floor(object.y) }),
  );
  assertRoomFor(objects, copies.length);
  const named: PlacedObject[] = [];
  for (const copy of copies)
    named.push({ ...copy, block: undefined, name: freeObjectName([...objects, ...named]) });
  const newNameOf = (old: string | undefined) =>
    named[copies.findIndex(({ name }) => isSameName(name, old))]?.name;
  return {
    grid: withClipGrid(grid, withNewGroups(clip.grid, grid), at),
    objects:
      named.length === 0
        ? objects
        : [...objects, ...named.map((each) => ({ ...each, driving: newNameOf(each.driving) }))],
  };
}

/** Lifts an area, turns it if asked, and puts it down. Its objects keep their names and their order. */
export function moved(cave: Cave, area: Area, to: Position, turn?: Turn): Cave {
  const copy = copyArea(cave, area);
  const clip = turn ? turned(copy, turn) : copy;
  const lifted = shifted(clip.objects, to.x, to.y);
  return {
    grid: withClipGrid(clearArea(cave, area).grid, clip.grid, to),
    objects:
      lifted.length === 0
        ? cave.objects
        : cave.objects.map((object) => (contains(area, object) ? (lifted.shift() ?? object) : object)),
  };
}

/** Where an area is after a turn about its middle. */
export function areaAfter(size: Size, area: Area, turn: Turn): Area {
  if (turn !== 'rotate') return area;
  const shift = Math.trunc((area.width - area.height) / 2);
  return keptInside(
    size,
    { x: area.x + shift, y: area.y - shift, width: area.height, height: area.width },
    area,
  );
}

/** Moves an area on to the map, as far as it fits. Cells that come `from` inside the border stop short of it, where they would be lost. */
export function keptInside(size: Size, area: Area, from?: Area): Area {
  const { width, height } = visibleArea(size);
  const corners = from ? [from, { x: from.x + from.width - 1, y: from.y + from.height - 1 }] : [];
  const margin = Number(from !== undefined && corners.every((corner) => isInner(size, corner)));
  return {
    ...area,
    x: Math.max(margin, Math.min(area.x, width - margin - area.width)),
    y: Math.max(margin, Math.min(area.y, height - margin - area.height)),
  };
}
