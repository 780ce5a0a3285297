// Generates a level's meshes from its terrain and objects. See section 4 of docs/formats/bf2-generation.md.
import type { JobTools, RunJob } from '../../../job';
import { note, type Problem, refuse } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import type { Shipped } from '../build/build';
import { CLUSTER_SIZE } from '../build/clusters';
import { enclosureOf } from '../cutting/clip';
import type { Place } from '../cutting/outline';
import { writeAhm } from '../files/ahm';
import type { GameLayer } from '../level/level';
import type { MapName } from '../level/settings';
import { buildAerialMap } from './aerial-map';
import {
  checkObjects,
  levelFileOf,
  type Limits,
  meshTiles,
  planTiles,
  sceneryOf,
  type Site,
  terrainOf,
  withRunner,
} from './meshing';
import { formatArea, type Gap, gapsOf } from './report';
import { type MeshedTiles, step } from './steps';
import { areaFor, layersToServe, REACH, type Target, targetsOf } from './targets';

export interface Generation extends Limits {
  readonly maps: readonly MapName[];
  /** The mesh is the ground that can be walked to from these, rather than from the flags and spawns. */
  readonly seeds?: readonly Place[];
  /** The game modes that the mesh is for, if not the level's own for bots. */
  readonly layers?: readonly GameLayer[];
}

export interface GeneratedMesh {
  readonly map: MapName;
  readonly pair: Shipped;
  readonly faceCount: number;
  /** In square metres. */
  readonly area: number;
}

export interface Generated {
  readonly meshes: readonly GeneratedMesh[];
  readonly gaps: readonly Gap[];
  /** Without those of the gaps. */
  readonly problems: readonly Problem[];
}

/** In square metres. A larger area gets faces that follow the ground half as closely. */
const FINE_AREA = 1.6e6;
/** Joining the tiles and building the pair takes about this share of the time that meshing them does. */
const FINISHING_SHARE = 0.25;

const simplifiedNote = (file: string, message: string): Problem =>
  note({ code: 'simplified', file, message, remedy: 'Choose a smaller area to avoid that.' });

export const describeGenerated = ({ map, faceCount, area }: GeneratedMesh): string =>
  `${map}: ${plural(faceCount, 'face')} over ${formatArea(area)}.`;

export const aerialMapOf = (site: Site): Uint8Array =>
  writeAhm(buildAerialMap(terrainOf(site.level), sceneryOf(site, 'Vehicle').solids));

export async function generateMeshes(site: Site, request: Generation, tools: JobTools): Promise<Generated> {
  const { level, settings } = site;
  const { maps, noGo = [], seeds = [], layers = layersToServe(level.layers()) } = request;
  const { progress } = tools;
  const terrain = terrainOf(level);
  const outline = areaFor(level, layers, request.area).outline;
  const { tiles, area } = planTiles(level, [outline]);
  const [isInArea, isNoGo] = [enclosureOf([outline]), enclosureOf(noGo)];
  const stray = seeds.find(
    (seed) => !isInArea(...seed) || seed.some((value) => Math.abs(value) > terrain.world.size / 2),
  );
  if (stray)
    refuse({
      code: 'bad-seed',
      file: levelFileOf(level),
      message: `The seed ${stray.join('/')} is not inside the area, or not on the terrain.`,
      remedy: 'Give a place on the ground that the mesh should cover, or an area round it.',
    });
  const problems = checkObjects(site, request);
  const coarseness = area > FINE_AREA ? 2 : 1;
  if (coarseness > 1)
    problems.push(
      simplifiedNote(
        levelFileOf(level),
        `The area is ${formatArea(area)}. So that the game can number them, the faces are larger than usual, and follow the ground less closely.`,
      ),
    );

  const isInside = ({ position: [x, , z] }: Target): boolean => isInArea(x, z) && !isNoGo(x, z);

  async function finish(run: RunJob, map: MapName, meshed: MeshedTiles) {
    const name = level.pathFor(`${map}.qtr`, level.shippedFolder);
    const targets = [
      ...seeds.map(([x, z]): Target => ({
        kind: 'seed',
        name: `${x}/${z}`,
        position: [x, Math.max(terrain.heightAt(x, z), terrain.world.seaLevel ?? 0), z],
        reach: REACH.Infantry + settings[map].radius,
      })),
      ...targetsOf(layers, map),
    ];
    const clipping = { inside: [outline], outside: noGo };
    const input = { ...meshed, name, clipping, targets, units: settings[map].units };
    const { cutOff, fit, ...mesh } = await run(step('finishMesh'), input);
    progress.advance(FINISHING_SHARE * tiles.length);
    if (fit.clusterSize > CLUSTER_SIZE)
      problems.push(
        simplifiedNote(
          name,
          `The ${map} mesh has ${formatNumber(mesh.faceCount)} faces. So that the game can number their portals, its clusters have about ${fit.clusterSize} faces rather than ${CLUSTER_SIZE}${fit.hasFewPortals ? ', and only one portal to each neighbour' : ''}.`,
        ),
      );
    const isOutside = ({ area, targets: [target] }: (typeof cutOff)[number]): boolean =>
      area === 0 && target !== undefined && !isInside(target);
    const outside = cutOff.filter(isOutside).flatMap((each) => each.targets);
    return {
      mesh: { map, ...mesh },
      gaps: gapsOf(
        name,
        map,
        cutOff.filter((each) => !isOutside(each)),
        outside,
      ),
    };
  }

  progress.begin((1 + FINISHING_SHARE) * maps.length * tiles.length);
  const results = await withRunner(tools, maps.length * tiles.length, async (run) => {
    // One mesh is finished on one thread while the others go on to the next one's tiles.
    const finishing = [];
    for (const map of maps) {
      const finished = finish(
        run,
        map,
        await meshTiles(run, sceneryOf(site, map), tiles, coarseness, progress),
      );
      // It is awaited below. Until then, a refusal must not count as unhandled.
      finished.catch(() => undefined);
      finishing.push(finished);
    }
    return Promise.all(finishing);
  });
  return { meshes: results.map(({ mesh }) => mesh), gaps: results.flatMap(({ gaps }) => gaps), problems };
}
