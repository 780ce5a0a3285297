// Made-up Battlefield 2 levels, and tests of a generated mesh that share no code with the generator.
import { scriptOf } from '../../core/games/battlefield/bots/script-edits';
import { checksOf } from '../../core/games/battlefield/checks/checks';
import { packNumbers } from '../../core/games/battlefield/files/records';
import { generateMeshes } from '../../core/games/battlefield/generate/generate';
import { runHere } from '../../core/games/battlefield/generate/steps';
import { Level } from '../../core/games/battlefield/level/level';
import { facesIn } from '../../core/games/battlefield/mesh/face-lookup';
import { loadObjects, solidOf } from '../../core/games/battlefield/objects/level-objects';
import { pointAt } from '../../core/geometry/matrix';
import { cross, dot, subtract } from '../../core/geometry/vector';
import { range } from '../../core/lists';
import { NO_PROGRESS } from '../../core/progress';
import { filesOf } from '../../core/source/tree-files';
import {
  type Block,
  block,
  bridge,
  house,
  houseWithStairs,
  type Placed,
  staticObjectsOf,
  templateFiles,
} from '../../scripts/demo/buildings';
import { bytesOf } from './archives';

/** Nothing is so thin that it fits between the samples of the flood fill. */
export const TEMPLATES: Record<string, Block[]> = {
  house: house(9, 7),
  tower: houseWithStairs(8, 12),
  bridge: bridge(4, 18, 2.6),
  fence: block(8, 0.4, 1.2),
  crate: block(1.2, 1.2, 1),
  pole: block(0.4, 0.4, 6),
};

export const SEA = 10;
const METRES_PER_VALUE = 0.001;

export interface MadeUpLevel {
  size?: number;
  heightAt?: (x: number, z: number) => number;
  placed?: Placed[];
  /** Each has a spawn beside it. */
  flags?: [x: number, z: number][];
}

export const FLAT = 12;

export const flagsScript = (flags: number[][], heightAt: MadeUpLevel['heightAt'] = () => FLAT): string[] =>
  flags.flatMap(([x, z], index) => [
    `ObjectTemplate.create ControlPoint Flag${index + 1}`,
    `ObjectTemplate.controlPointId ${index + 1}`,
    'ObjectTemplate.radius 6',
    `Object.create Flag${index + 1}`,
    `Object.absolutePosition ${x}/${heightAt(x, z).toFixed(2)}/${z}`,
    `ObjectTemplate.create SpawnPoint Spawn${index + 1}`,
    `ObjectTemplate.setControlPointId ${index + 1}`,
    `Object.create Spawn${index + 1}`,
    `Object.absolutePosition ${x + 1}/${heightAt(x + 1, z).toFixed(2)}/${z}`,
  ]);

/** The contents of a server.zip. The terrain has a sample every 2 m. */
export function madeUpLevel({
  size = 128,
  heightAt = () => FLAT,
  placed = [],
  flags = [],
}: MadeUpLevel = {}) {
  const samples = size / 2 + 1;
  const heights = new Uint16Array(samples ** 2).map((_, at) =>
    Math.round(
      heightAt(2 * (at % samples) - size / 2, 2 * Math.floor(at / samples) - size / 2) / METRES_PER_VALUE,
    ),
  );
  return {
    'Heightdata.con': scriptOf([
      `heightmapcluster.setHeightmapSize ${size}`,
      `heightmap.setSize ${samples} ${samples}`,
      `heightmap.setScale 2/${METRES_PER_VALUE}/2`,
      `heightmapcluster.setSeaWaterLevel ${SEA}`,
    ]),
    'HeightmapPrimary.raw': packNumbers(heights),
    'StaticObjects.con': staticObjectsOf(placed),
    'GameModes/gpm_cq/16/GamePlayObjects.con': scriptOf(flagsScript(flags, heightAt)),
    ...templateFiles('Objects', TEMPLATES),
  } as Record<string, Uint8Array>;
}

export function siteOf(contents: Record<string, string | Uint8Array>, path = '', game?: string) {
  const bytes = new Map(Object.entries(contents).map(([name, content]) => [name, bytesOf(content)]));
  const paths = new Set(
    [...bytes.keys()].flatMap((name) =>
      name.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/')),
    ),
  );
  return siteFor(
    new Level(
      filesOf(paths, (name) => bytes.get(name)),
      path,
      game,
    ),
  );
}

export const siteFor = (level: Level) => ({
  level,
  objects: loadObjects(level),
  settings: level.allSettings,
});

/** Takes every step on the test's own thread. The commands' tests use real threads. */
export const TOOLS = { progress: NO_PROGRESS, withThreads: (work) => work(runHere) };

/** The level with its generated meshes in it. */
export async function generated(contents: Record<string, Uint8Array>, request = {}) {
  const result = await generateMeshes(siteOf(contents), { maps: ['Infantry', 'Vehicle'], ...request }, TOOLS);
  const files = { ...contents };
  for (const { map, pair } of result.meshes)
    for (const [extension, bytes] of Object.entries(pair)) files[`AIPathFinding/${map}.${extension}`] = bytes;
  const { level } = siteOf(files);
  return { ...result, files, level, navmeshes: level.shippedMeshes() };
}

export const faultsOf = (level: Level, navmesh): string[] =>
  checksOf(level, navmesh).flatMap((check) =>
    check().flatMap(({ problem }) => (problem.severity === 'note' ? [] : problem.code)),
  );

/** Whether a line goes through the inside of a triangle, by more than a millimetre. */
function pierces(from, to, [a, b, c]): boolean {
  const normal = cross(subtract(b, a), subtract(c, a));
  const length = Math.hypot(...normal);
  const [before, after] = [from, to].map((point) => dot(subtract(point, a), normal) / length);
  if (!(Math.min(before, after) < -0.001 && Math.max(before, after) > 0.001)) return false;
  const point = from.map((value, axis) => value + ((to[axis] - value) * before) / (before - after));
  return [
    [a, b],
    [b, c],
    [c, a],
  ].every(
    ([p, q]) =>
      dot(cross(subtract(q, p), subtract(point, p)), normal) / length / Math.hypot(...subtract(q, p)) > 0.001,
  );
}

/** The objects that a face of the mesh passes through. */
export function objectsCutBy({ map, value: { mesh } }, objects): string[] {
  const cuts = (one, other) => one.some((from, at) => pierces(from, one[(at + 1) % 3], other));
  return objects.placed.flatMap((object) => {
    const { positions, indices = [] } = solidOf(objects, object, map) ?? {};
    const isCut = range(0, indices.length / 3 - 1).some((triangle) => {
      const corners = [0, 1, 2].map((corner) => pointAt(positions, indices[3 * triangle + corner]));
      const [xs, zs] = [0, 2].map((axis) => corners.map((corner) => corner[axis]));
      return facesIn(mesh, Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)).some(
        (face) => {
          const own = mesh.cornersOf(face).map((vertex) => mesh.point(vertex));
          return cuts(own, corners) || cuts(corners, own);
        },
      );
    });
    return isCut ? `${object.template} at ${object.matrix.slice(12, 15).join('/')}` : [];
  });
}

/**
 * Every place that a soldier gets to from `start`, within `half` metres of the centre. It is more careful than the
 * game: it needs 0.75 m of room on each side, 2.2 m overhead, and gentler slopes and steps.
 */
export function floodFill(
  { placed = [] }: MadeUpLevel,
  terrain,
  start: [number, number],
  half: number,
): number[][] {
  const [STEP, ROOM] = [0.25, 3];
  const side = (2 * half) / STEP;
  const placeOf = (index: number): number => (index + 0.5) * STEP - half;
  const frames = placed.map(({ template, position, yaw = 0 }) => ({
    position,
    blocks: TEMPLATES[template],
    cos: Math.cos((yaw * Math.PI) / 180),
    sin: Math.sin((yaw * Math.PI) / 180),
  }));

  const columns = range(0, side * side - 1).map((cell) => {
    const [x, z] = [placeOf(cell % side), placeOf(Math.floor(cell / side))];
    const ground = (east: number, north: number) =>
      Math.max(SEA - 0.71, terrain.heightAt(x + east, z + north));
    const solids = [
      {
        low: -Infinity,
        high: ground(0, 0),
        isSteep: Math.hypot(ground(STEP, 0) - ground(0, 0), ground(0, STEP) - ground(0, 0)) > 0.42 * STEP,
      },
    ];
    for (const { position, blocks, cos, sin } of frames) {
      const [east, north] = [x - position[0], z - position[2]];
      const [u, v] = [east * cos - north * sin, east * sin + north * cos];
      for (const { min, max, northTop = max[1] } of blocks)
        if (u >= min[0] && u <= max[0] && v >= min[2] && v <= max[2])
          solids.push({
            low: position[1] + min[1],
            high: position[1] + max[1] + ((northTop - max[1]) * (v - min[2])) / (max[2] - min[2]),
            isSteep: false,
          });
    }
    return solids
      .filter(
        (floor) =>
          !floor.isSteep && solids.every(({ low, high }) => high <= floor.high || low >= floor.high + 2.2),
      )
      .map(({ high }) => high);
  });
  const floorNear = (cell: number, height: number) =>
    columns[cell]?.find((other) => Math.abs(other - height) <= 0.22);
  const AROUND = [1, -1, side, -side];

  // Each round keeps the floors that go on in all eight directions.
  for (let round = 0; round < ROOM; round++) {
    const kept = columns.map((floors, cell) =>
      cell % side === 0 || cell % side === side - 1
        ? []
        : floors.filter((height) =>
            [...AROUND, side + 1, side - 1, 1 - side, -1 - side].every(
              (offset) => floorNear(cell + offset, height) !== undefined,
            ),
          ),
    );
    kept.forEach((floors, cell) => (columns[cell] = floors));
  }

  const first = Math.floor((start[1] + half) / STEP) * side + Math.floor((start[0] + half) / STEP);
  const reached = columns[first]
    .filter((height) => height < terrain.heightAt(...start) + 0.3)
    .map((height) => [first, height]);
  const seen = new Set(reached.map(String));
  for (const [cell, height] of reached) {
    for (const offset of AROUND) {
      const next = [cell + offset, floorNear(cell + offset, height)];
      if (next[1] !== undefined && !seen.has(String(next)) && seen.add(String(next))) reached.push(next);
    }
  }
  return reached.map(([cell, height]) => [placeOf(cell % side), height, placeOf(Math.floor(cell / side))]);
}
