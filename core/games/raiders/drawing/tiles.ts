// A level is drawn in square tiles, so that a stroke draws again only those that it touches.
import { range } from '../../../lists';
import { isSameSize } from '../mission/layer-files';
import { type Area, overlapOf, visibleArea } from '../terrain/areas';
import { type Grid, LAYER_IDS } from '../terrain/grid';

const SIDE = 16;

/** A change can make a wall beside it fall, which changes the edge of the wall beside that. */
const REACH = 2;

const tilesAcross = ({ width }: Grid): number => Math.ceil((width - 1) / SIDE);

export function tileAreasOf(grid: Grid): Area[] {
  const rows = range(0, Math.ceil((grid.height - 1) / SIDE) - 1);
  return rows.flatMap((row) =>
    range(0, tilesAcross(grid) - 1).flatMap(
      (column) =>
        overlapOf({ x: column * SIDE, y: row * SIDE, width: SIDE, height: SIDE }, visibleArea(grid)) ?? [],
    ),
  );
}

function changedTiles(before: Grid, after: Grid): Set<number> {
  const [tiles, across] = [new Set<number>(), tilesAcross(after)];
  const tileOf = (value: number): number => Math.floor(Math.max(0, value) / SIDE);
  for (const layer of LAYER_IDS) {
    const [old, now] = [before[layer], after[layer]];
    for (let cell = old === now ? Infinity : 0; cell < now.length; cell++) {
      if (old[cell] === now[cell]) continue;
      const [x, y] = [cell % after.width, Math.floor(cell / after.width)];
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
