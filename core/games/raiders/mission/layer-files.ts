// A level's map files. One that is damaged or of another size costs only its own layer.
import type { Files } from '../../../files';
import { LIMITS } from '../../../limits';
import { memoize } from '../../../memoize';
import { error, type Problem, valueOrProblems } from '../../../problem';
import { formatNumber } from '../../../units';
import { type MapLayerFile, readLayer } from '../map';
import { byLayer, type Grid, type LayerId, type Size } from '../terrain/grid';

export interface LayerFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The `:n` after its path in the config, which the game takes off every value. */
  readonly offset: number;
  /** Its stored values, unless it is damaged. */
  readonly map?: MapLayerFile;
  readonly damage?: Problem;
}

export type LayerFiles = Readonly<Record<LayerId, LayerFile | undefined>>;

const parse = memoize((bytes: Uint8Array) => valueOrProblems(() => readLayer('', bytes)));

function tooLarge({ width, height }: Size): Problem | undefined {
  if (Math.max(width, height) <= LIMITS.levelSide) return undefined;
  const message = `The map is ${formatNumber(width)} by ${formatNumber(height)} cells, and the limit is ${formatNumber(LIMITS.levelSide)} each way.`;
  return error({ code: 'too-large', file: '', offset: 8, message, remedy: 'Make the map smaller.' });
}

export function readLayerFile(files: Files, path: string | undefined, offset: number): LayerFile | undefined {
  const bytes = path === undefined ? undefined : files.read(path);
  if (path === undefined || !bytes) return undefined;
  const { value: map, problems } = parse(bytes);
  const damage = map ? tooLarge(map) : problems[0];
  return damage ? { path, bytes, offset, damage: { ...damage, file: path } } : { path, bytes, offset, map };
}

export const isSameSize = (a: Size | undefined, b: Size | undefined): boolean =>
  a !== undefined && a.width === b?.width && a.height === b.height;

/** The game takes the height map's size. If the other two required maps agree on another, the height map is the odd one. */
function sizeOf(files: LayerFiles): Size {
  const [terrain, predug] = [files.terrain?.map, files.predug?.map];
  const first = isSameSize(terrain, predug) ? terrain : Object.values(files).find((file) => file?.map)?.map;
  return { width: first?.width ?? 0, height: first?.height ?? 0 };
}

/** Whether the layer's values are in the grid. */
export const isLoaded = (file: LayerFile | undefined, size: Size): boolean => isSameSize(file?.map, size);

export function gridOf(files: LayerFiles): Grid {
  const size = sizeOf(files);
  const layers = byLayer((layer) => {
    const file = files[layer];
    if (!file?.map || !isLoaded(file, size)) return new Uint16Array(size.width * size.height);
    return file.offset === 0 ? file.map.cells : file.map.cells.map((value) => value - file.offset);
  });
  return { ...size, ...layers };
}
