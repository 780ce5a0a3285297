// Growing or cropping a level on any side. Its objects follow.
import { clamp } from '../../../geometry/vector';
import { refuse } from '../../../problem';
import type { Cave } from '../mission/mission';
import { cellPositionOf, type PlacedObject } from '../mission/objects';
import { cellsWhere, type Grid, isInner, positionOf, type Size, SIZES, withCells } from '../terrain/grid';
import { gridFrom, shifted, withSolidBorder } from './clips';
import { without } from '../mission/object-edits';

/** How many cells to add on each side. A negative number crops. */
export type Margins = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export const sizeWith = ({ width, height }: Size, { left, top, right, bottom }: Margins): Size => ({
  width: width + left + right,
  height: height + top + bottom,
});

/** Why a level cannot have a size. One that is already outside the range may stay as it is. */
export function sizeError(before: Size, after: Size): string | undefined {
  const isAllowed = (side: keyof Size): boolean =>
    after[side] >= Math.min(SIZES.min, before[side]) && after[side] <= Math.max(SIZES.max, before[side]);
  return isAllowed('width') && isAllowed('height')
    ? undefined
    : `That would be ${after.width} by ${after.height}. A level can be from ${SIZES.min} to ${SIZES.max} each way.`;
}

/** The objects that would be cropped away. */
export function objectsLost({ grid, objects }: Cave, margins: Margins): PlacedObject[] {
  const size = sizeWith(grid, margins);
  return objects.filter((object) => {
    const { x, y } = cellPositionOf(object);
    const isCropped = isInner(grid, { x, y }) && !isInner(size, { x: x + margins.left, y: y + margins.top });
    return isCropped && object.type.kind !== 'camera';
  });
}

/** New cells are solid rock, at the height of the nearest old ones. */
function resizedGrid(grid: Grid, size: Size, { left, top }: Margins): Grid {
  const resized = gridFrom(withSolidBorder(grid), size, ({ x, y }) => ({
    x: clamp(x - left, 0, grid.width - 1),
    y: clamp(y - top, 0, grid.height - 1),
  }));
  const isNew = (cell: number): boolean => {
    const { x, y } = positionOf(size, cell);
    return x < left || y < top || x - left >= grid.width || y - top >= grid.height;
  };
  return withSolidBorder(
    withCells(resized, cellsWhere(size, isNew), () => ({ emerge: 0, blockPointers: 0 })),
  );
}

export function resized(cave: Cave, margins: Margins): Cave {
  const size = sizeWith(cave.grid, margins);
  const message = sizeError(cave.grid, size);
  if (message !== undefined) refuse({ code: 'bad-size', file: '', message, remedy: 'Change the margins.' });
  const lost = objectsLost(cave, margins);
  const onMap = (object: PlacedObject): PlacedObject =>
    object.type.kind === 'camera'
      ? { ...object, x: clamp(object.x, 0, size.width - 1.5), y: clamp(object.y, 0, size.height - 1.5) }
      : object;
  const kept = without(cave.objects, (object) => lost.includes(object));
  return {
    grid: resizedGrid(cave.grid, size, margins),
    objects: shifted(kept, margins.left, margins.top).map(onMap),
  };
}
