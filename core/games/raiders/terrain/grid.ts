// A level's nine layers, and what their values mean. See docs/formats/rock-raiders-levels.md.
import { memoize } from '../../../memoize';

/** `key` names the file in the level's config block, and `prefix` starts its usual name. */
export const LAYERS = {
  surface: { key: 'SurfaceMap', prefix: 'High', title: 'height map', isRequired: true },
  terrain: { key: 'TerrainMap', prefix: 'Surf', title: 'terrain map', isRequired: true },
  predug: { key: 'PredugMap', prefix: 'Dugg', title: 'predug map', isRequired: true },
  cryOre: { key: 'CryOreMap', prefix: 'Cror', title: 'crystal and ore map', isRequired: false },
  path: { key: 'PathMap', prefix: 'Path', title: 'path map', isRequired: false },
  erode: { key: 'ErodeMap', prefix: 'Erod', title: 'erosion map', isRequired: false },
  fallin: { key: 'FallinMap', prefix: 'Fall', title: 'landslide map', isRequired: false },
  emerge: { key: 'EmergeMap', prefix: 'Emrg', title: 'monster map', isRequired: false },
  blockPointers: { key: 'BlockPointersMap', prefix: 'Tuto', title: 'block pointer map', isRequired: false },
} as const;

export type LayerId = keyof typeof LAYERS;
export const LAYER_IDS = Object.keys(LAYERS) as LayerId[];

export const byLayer = <T>(valueOf: (layer: LayerId) => T): Record<LayerId, T> =>
  Object.fromEntries(LAYER_IDS.map((layer) => [layer, valueOf(layer)])) as Record<LayerId, T>;

/** As stored, so it counts corners: the last column and row are not cells that can be seen. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A layer that the level lacks is all zeros. A cell is known by its index, `y * width + x`. */
export type Grid = Size & Readonly<Record<LayerId, Uint16Array>>;

/** One cell's value in each layer. */
export type CellValues = Readonly<Record<LayerId, number>>;

export interface Position {
  readonly x: number;
  readonly y: number;
}

export const TERRAIN = {
  solid: 1,
  hard: 2,
  loose: 3,
  dirt: 4,
  /** It is loaded as dirt, and is the usual filler under a floor. */
  soil: 5,
  lava: 6,
  oreSeam: 8,
  water: 9,
  crystalSeam: 10,
  rechargeSeam: 11,
} as const;

export const PREDUG = { wall: 0, open: 1, hidden: 2, openHole: 3, hiddenHole: 4 } as const;
export const PATH = { none: 0, rubble: 1, power: 2 } as const;

/** The sizes that are offered. The game checks none, and no real level is wider than 74. */
export const SIZES = { min: 8, max: 128, maxTried: 80 } as const;

export const isLiquid = (terrain: number | undefined): boolean =>
  terrain === TERRAIN.lava || terrain === TERRAIN.water;

export const isIndestructible = (terrain: number | undefined): boolean =>
  terrain === TERRAIN.solid || terrain === TERRAIN.rechargeSeam;

export const isSeam = (terrain: number | undefined): boolean =>
  terrain === TERRAIN.oreSeam || terrain === TERRAIN.crystalSeam || terrain === TERRAIN.rechargeSeam;

export const isOpen = (predug: number | undefined): boolean =>
  predug === PREDUG.open || predug === PREDUG.openHole;

export const isHidden = (predug: number | undefined): boolean =>
  predug === PREDUG.hidden || predug === PREDUG.hiddenHole;

export const isSlugHole = (predug: number | undefined): boolean =>
  predug === PREDUG.openHole || predug === PREDUG.hiddenHole;

export const emptyGrid = ({ width, height }: Size): Grid => ({
  width,
  height,
  ...byLayer(() => new Uint16Array(width * height)),
});

/** Written out, since a stroke asks this of thousands of cells in a frame. */
export const valuesAt = (grid: Grid, cell: number): CellValues => ({
  surface: grid.surface[cell] ?? 0,
  terrain: grid.terrain[cell] ?? 0,
  predug: grid.predug[cell] ?? 0,
  cryOre: grid.cryOre[cell] ?? 0,
  path: grid.path[cell] ?? 0,
  erode: grid.erode[cell] ?? 0,
  fallin: grid.fallin[cell] ?? 0,
  emerge: grid.emerge[cell] ?? 0,
  blockPointers: grid.blockPointers[cell] ?? 0,
});

export const positionOf = ({ width }: Size, cell: number): Position => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** Undefined outside the map. */
export const cellAt = ({ width, height }: Size, { x, y }: Position): number | undefined =>
  x >= 0 && y >= 0 && x < width && y < height ? y * width + x : undefined;

/** Only these cells can ever be floor. The rest is a wall that cannot be dug. */
export const isInner = ({ width, height }: Size, { x, y }: Position): boolean =>
  x >= 1 && y >= 1 && x <= width - 3 && y <= height - 3;

/** What to add to a cell's index to reach the cells that share a side with it. */
export const sideSteps = ({ width }: Size): number[] => [-width, 1, width, -1];

export const sideAndCornerSteps = (size: Size): number[] => {
  const { width } = size;
  return [...sideSteps(size), -width - 1, -width + 1, width - 1, width + 1];
};

/** The indices of a cell's four corners, from that of its top left one. */
export const cornerSteps = ({ width }: Size): number[] => [0, 1, width, width + 1];

export function cellsWhere({ width, height }: Size, test: (cell: number) => boolean): number[] {
  const cells = [];
  for (let cell = 0; cell < width * height; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

/** Most layers are nearly empty, so this is worth remembering for each. */
export const nonZeroCells = memoize((values: Uint16Array): readonly number[] => {
  const cells = [];
  for (let cell = 0; cell < values.length; cell++) if (values[cell] !== 0) cells.push(cell);
  return cells;
});

export const formatPosition = ({ x, y }: Position): string => `${x}, ${y}`;

/** The game reads only the low byte. */
export const heightAt = ({ surface }: Grid, corner: number): number => (surface[corner] ?? 0) & 0xff;

/** The difference between a cell's highest and lowest corner. */
export function slopeAt(grid: Grid, cell: number): number {
  const heights = cornerSteps(grid).map((step) => heightAt(grid, cell + step));
  return Math.max(...heights) - Math.min(...heights);
}

/** Returns the same grid if no value changes, and otherwise copies only the layers that do. */
export function withCells(
  grid: Grid,
  cells: Iterable<number>,
  change: (cell: number) => Partial<CellValues> | undefined,
): Grid {
  const copies: Partial<Record<LayerId, Uint16Array>> = {};
  for (const cell of cells) {
    const values = change(cell);
    for (const layer of values ? (Object.keys(values) as LayerId[]) : []) {
      const value = values?.[layer];
      if (value !== undefined && value !== (copies[layer] ?? grid[layer])[cell])
        (copies[layer] ??= grid[layer].slice())[cell] = value;
    }
  }
  return Object.keys(copies).length === 0 ? grid : { ...grid, ...copies };
}
