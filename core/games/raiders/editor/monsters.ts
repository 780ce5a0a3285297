// Monster triggers and their exits. The game uses each value in one cell only, so each is put in just one.
import { range } from '../../../lists';
import { refuse } from '../../../problem';
import { decodeEmerge, encodeEmerge, MAX_EXITS, monsterGroupsOf } from '../terrain/encodings';
import { cellsWhere, type Grid, isIndestructible, withCells } from '../terrain/grid';
import { START, startOf } from '../terrain/rock';

function reject(message: string, remedy: string): never {
  refuse({ code: 'bad-monster', file: '', message, remedy });
}

/** The lowest groups that are not in use. */
export function freeGroups(grid: Grid, count: number): number[] {
  const used = new Set(monsterGroupsOf(grid).map(({ group }) => group));
  return range(0, used.size + count)
    .filter((group) => !used.has(group))
    .slice(0, count);
}

export const groupAt = ({ emerge }: Grid, cell: number): number | undefined =>
  emerge[cell] ? decodeEmerge(emerge[cell]).group : undefined;

/** Moves the group's trigger, if it has one. */
export function withTrigger(grid: Grid, cell: number, group: number): Grid {
  const state = startOf(grid).states[cell];
  if (state === START.border || (state === START.wall && isIndestructible(grid.terrain[cell])))
    reject('Nobody can ever step on this cell.', 'Put the trigger on floor, or on a wall that can be dug.');
  const value = encodeEmerge(group, 0);
  const old = cellsWhere(grid, (each) => grid.emerge[each] === value);
  return withCells(grid, [...old, cell], (each) => ({ emerge: each === cell ? value : 0 }));
}

export function withExit(grid: Grid, cell: number, group: number): Grid {
  if (startOf(grid).states[cell] !== START.wall || isIndestructible(grid.terrain[cell]))
    reject('A monster comes only out of a wall that can be dug.', 'Click such a wall, beside the floor.');
  const slot = range(1, MAX_EXITS).find((each) => !grid.emerge.includes(encodeEmerge(group, each)));
  if (slot === undefined)
    reject(`A trigger can have only ${MAX_EXITS} exits.`, 'Shift+click one to remove it.');
  return withCells(grid, [cell], () => ({ emerge: encodeEmerge(group, slot) }));
}

export const withoutGroup = (grid: Grid, group: number): Grid =>
  withCells(
    grid,
    cellsWhere(grid, (cell) => groupAt(grid, cell) === group),
    () => ({ emerge: 0 }),
  );

/** Removes an exit; or a trigger, and its exits with it. */
export function withoutMonsterAt(grid: Grid, cell: number): Grid {
  const value = grid.emerge[cell] ?? 0;
  const isOnlyTrigger =
    decodeEmerge(value).slot === 0 && grid.emerge.indexOf(value) === grid.emerge.lastIndexOf(value);
  return isOnlyTrigger
    ? withoutGroup(grid, decodeEmerge(value).group)
    : withCells(grid, [cell], () => ({ emerge: 0 }));
}
