// What generating a whole mesh and a part of one have in common: the checks beforehand, and meshing the tiles.
import type { JobTools, RunJob } from '../../../job';
import { LIMITS } from '../../../limits';
import { extensionOf } from '../../../paths';
import { error, type Problem, refuse, Refusal, refuseAll } from '../../../problem';
import type { Progress } from '../../../progress';
import { areaOfOutline, crossesItself, type Outline } from '../cutting/outline';
import { HEIGHTDATA_FILE } from '../level/folders';
import type { Level, Navmesh } from '../level/level';
import type { MapName, MapSettings } from '../level/settings';
import type { Terrain } from '../level/terrain';
import type { Bounds } from '../mesh/navmesh';
import { type LevelObjects, solidOf, summarizeMissing } from '../objects/level-objects';
import { formatArea } from './report';
import { type MeshedTiles, runHere, step } from './steps';
import { type Scenery, seamsOf, tileMaker, tilesOver } from './tiling';

/** A level with what comes from its mod, which may be outside the files that the level was loaded from. */
export interface Site {
  readonly level: Level;
  readonly objects: LevelObjects;
  readonly settings: Readonly<Record<MapName, MapSettings>>;
}

export interface Limits {
  /** Bots stay inside this. */
  readonly area?: Outline;
  readonly noGo?: readonly Outline[];
  /** Objects that cannot be found are left out. Otherwise they refuse the work. */
  readonly allowsMissing?: boolean;
}

/** The file that problems with the whole level are told of. */
export const levelFileOf = (level: Level): string => level.find(HEIGHTDATA_FILE) ?? level.server ?? '';

export function terrainOf(level: Level): Terrain {
  const terrain = level.terrain();
  if (terrain?.world.metresPerValue !== undefined) return terrain;
  const message = 'The level has no terrain that can be read, so no mesh can be made from it.';
  const remedy = 'It needs HeightmapPrimary.raw, and Heightdata.con with a heightmap.setScale line.';
  throw new Refusal([
    ...level.problems.filter(({ severity }) => severity === 'error'),
    error({ code: 'no-terrain', file: levelFileOf(level), message, remedy }),
  ]);
}

/** Refuses a damaged mesh, which may be somebody's hand work, and so must not be passed over or replaced. */
export function intactMeshesOf(level: Level): Navmesh[] {
  const meshes = level.shippedMeshes();
  refuseAll(level.problems.filter(({ file }) => extensionOf(file) === 'qtr'));
  return meshes;
}

/** Refuses if objects are missing, unless that is allowed. Returns what the user should know of the objects. */
export function checkObjects({ objects }: Site, { allowsMissing }: Limits): Problem[] {
  const remedy = allowsMissing
    ? 'Bots will walk into them. Generate again once they can be found.'
    : 'Bots would walk into them. Name the game that has them with --game, or go on without them with --allow-missing.';
  const [missing] = summarizeMissing(objects, remedy);
  if (missing && !allowsMissing) refuseAll([{ ...missing, severity: 'error' }, ...objects.problems]);
  return [...(missing ? [missing] : []), ...objects.problems];
}

function refuseOutline(level: Level, code: string, message: string, remedy: string): never {
  refuse({ code, file: levelFileOf(level), message, remedy });
}

/** The tiles that cover the outlines. Refuses outlines that are malformed, off the terrain or too large. */
export function planTiles(level: Level, outlines: readonly Outline[]): { tiles: Bounds[]; area: number } {
  if (outlines.some(crossesItself))
    refuseOutline(
      level,
      'bad-area',
      'The outline of the area crosses itself.',
      'Give its corners in order, round the edge.',
    );
  const enclosed = outlines.reduce((total, outline) => total + areaOfOutline(outline), 0);
  if (!(enclosed >= 1))
    refuseOutline(
      level,
      'bad-area',
      'The outline of the area has no ground inside it.',
      'Give two opposite corners of a rectangle, or three or more corners that are not in a line.',
    );
  const { size } = terrainOf(level).world;
  const area = Math.min(enclosed, size ** 2);
  if (area > LIMITS.generatedArea)
    refuseOutline(
      level,
      'area-too-large',
      `The area is ${formatArea(area)}, and the game cannot number a mesh of more than ${formatArea(LIMITS.generatedArea)} in 16 bits.`,
      'Draw a smaller area, round the flags and spawns.',
    );
  const tiles = tilesOver(outlines, size);
  if (tiles.length === 0)
    refuseOutline(
      level,
      'bad-area',
      'The area is not on the terrain.',
      `Keep X and Z between ${-size / 2} and ${size / 2}.`,
    );
  return { tiles, area };
}

export const sceneryOf = (
  { level, objects, settings }: Site,
  map: MapName,
  placed = objects.placed,
): Scenery => ({
  terrain: terrainOf(level),
  solids: placed.flatMap((object) => solidOf(objects, object, map) ?? []),
  settings: settings[map],
});

/** With fewer tiles than this, the work is done before other threads would have started. */
const TILES_FOR_THREADS = 12;

export const withRunner = <T>(
  { withThreads }: JobTools,
  tileCount: number,
  work: (run: RunJob) => Promise<T>,
): Promise<T> => (tileCount < TILES_FOR_THREADS ? work(runHere) : withThreads(work));

/** Enough to keep every core busy. The inputs of the other tiles are not made until they are needed. */
const TILES_AT_ONCE = 32;

/** Advances the progress by one for each tile. */
export async function meshTiles(
  run: RunJob,
  scenery: Scenery,
  bounds: readonly Bounds[],
  coarseness: number,
  progress: Progress,
): Promise<MeshedTiles> {
  const makeTile = tileMaker(scenery, coarseness);
  const tiles: MeshedTiles['tiles'][number][] = [];
  // The loops share this iterator, so each takes the next tile that no other has.
  const waiting = bounds.entries();
  const takeTiles = async (): Promise<void> => {
    for (const [index, each] of waiting) {
      tiles[index] = await run(step('meshTile'), makeTile(each));
      progress.advance();
    }
  };
  await Promise.all(Array.from({ length: run === runHere ? 1 : TILES_AT_ONCE }, takeTiles));
  return { tiles, seams: seamsOf(bounds) };
}
