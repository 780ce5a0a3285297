// A level is drawn in square tiles, so that a stroke draws again only those that it touches.
import { range } from '../../../lists';
import { isSameSize } from '../mission/layer-files';
import { type Area, overlapOf, visibleArea } from '../terrain/areas';
import { type Grid, LAYER_IDS, positionOf } from '../terrain/grid';

/** In cells. Each tile costs a call to the graphics card, so a very large level has larger ones. */
const sideOf = ({ width, height }: Grid): number => Math.max(16, Math.ceil(Math.max(width, height) / 12));

/** A change can make a wall beside it fall, which changes the edge of the wall beside that. */
const REACH = 2;

const tilesAcross = (grid: Grid): number => Math.ceil((grid.width - 1) / sideOf(grid));

function tileAreasOf(grid: Grid): Area[] {
  const side = sideOf(grid);
  return range(0, Math.ceil((grid.height - 1) / side) - 1).flatMap((row) =>
    range(0, tilesAcross(grid) - 1).flatMap(
      (column) =>
        overlapOf({ x: column * side, y: row * side, width: side, height: side }, visibleArea(grid)) ?? [],
    ),
  );
}

function differingCells(a: Uint16Array, b: Uint16Array): number[] {
  const cells = [];
  for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) cells.push(cell);
  return cells;
}

function changedTiles(before: Grid, after: Grid): Set<number> {
  const [tiles, across, side] = [new Set<number>(), tilesAcross(after), sideOf(after)];
  const tileOf = (value: number): number => Math.floor(Math.max(0, value) / side);
  for (const layer of LAYER_IDS.filter((each) => before[each] !== after[each])) {
    for (const cell of differingCells(before[layer], after[layer])) {
      const { x, y } = positionOf(after, cell);
      for (const right of [-REACH, REACH])
        for (const down of [-REACH, REACH])
          tiles.add(tileOf(y + down) * across + Math.min(across - 1, tileOf(x + right)));
    }
  }
  return tiles;
}

/** Gives the same object for a tile for as long as its cells and the style are unchanged. */
export class TileCache<Style, Tile> {
  #last: { grid: Grid; style: Style; areas: Area[]; tiles: Tile[] } | undefined;

  constructor(private readonly draw: (grid: Grid, area: Area, style: Style) => Tile) {}

  tilesOf(grid: Grid, style: Style): readonly Tile[] {
    const last = this.#last?.style === style && isSameSize(this.#last.grid, grid) ? this.#last : undefined;
    const [areas, changed] = [last?.areas ?? tileAreasOf(grid), last && changedTiles(last.grid, grid)];
    if (last && changed?.size === 0) return (this.#last = { ...last, grid }).tiles;
    const tiles = areas.map(
      (area, index) => (changed?.has(index) ? undefined : last?.tiles[index]) ?? this.draw(grid, area, style),
    );
    this.#last = { grid, style, areas, tiles };
    return tiles;
  }
}
