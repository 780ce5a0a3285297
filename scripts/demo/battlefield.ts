// A made-up Battlefield 2 level: a quarry with a river, and a walled yard whose only gate is on the far side.
import { scriptOf } from '../../core/games/battlefield/bots/script-edits';
import { buildShipped } from '../../core/games/battlefield/build/build';
import { packNumbers } from '../../core/games/battlefield/files/records';
import { type MapName, settingsOf } from '../../core/games/battlefield/level/settings';
import { GROUND_OFFSET } from '../../core/games/battlefield/level/terrain';
import { strandedFaces, withoutFaces, withoutLooseVertices } from '../../core/games/battlefield/mesh/edits';
import { type Face, Mesh } from '../../core/geometry/mesh';
import { itemAt, range } from '../../core/lists';
import { block, house, houseWithStairs, staticObjectsOf, templateFiles } from './buildings';
import type { DemoFiles } from './files';

const [WORLD_SIZE, SAMPLES, METRES_PER_VALUE, SEA] = [256, 129, 0.001, 10];
const CELL = 4;

const hill = (x: number, z: number, atX: number, atZ: number, radius: number): number =>
  Math.exp(-((x - atX) ** 2 + (z - atZ) ** 2) / radius ** 2);
const riverAt = (z: number): number => 14 * Math.sin(z / 30) + 6;

function heightAt(x: number, z: number): number {
  const depth = 3 + 2.6 * (1 - hill(0, z, 0, -34, 14));
  const hills =
    13 * hill(x, z, -62, 48, 30) +
    7 * hill(x, z, 70, -50, 26) +
    16 * hill(x, z, 105, 100, 36) +
    10 * hill(x, z, -110, -90, 40);
  return 12.4 + hills - depth * hill(x, 0, riverAt(z), 0, 11) + 0.25 * Math.sin(x / 7) * Math.cos(z / 9);
}

/** West, south, east and north. */
const BUILDINGS = [
  [-56, -40, -40, -28],
  [-72, -12, -60, 4],
  [-32, 4, -24, 20],
  [36, -8, 48, 4],
  [44, -56, 56, -44],
] as const;
/** The walled yard round the second flag. */
const YARD = [44, 20, 76, 48] as const;

const isIn = (
  x: number,
  z: number,
  [west, south, east, north]: readonly [number, number, number, number],
  margin = 0,
): boolean => x > west - margin && x < east + margin && z > south - margin && z < north + margin;

const GATE = [72, 36, 76, 40] as const;

const isWall = (x: number, z: number, hasGate: boolean): boolean =>
  isIn(x, z, YARD) && !isIn(x, z, YARD, -CELL) && !(hasGate && isIn(x, z, GATE));

function meshOf(map: MapName, hasGate: boolean): Mesh {
  const lines = range(0, WORLD_SIZE / CELL).map((step) => step * CELL - WORLD_SIZE / 2);
  const vertices = lines.flatMap((z) =>
    lines.flatMap((x) => [x, Math.max(heightAt(x, z) + GROUND_OFFSET, SEA - 0.51), z]),
  );
  const faces = range(0, lines.length - 2).flatMap((row) =>
    range(0, lines.length - 2).flatMap((column): Face[] => {
      const [x, z] = [(column + 0.5) * CELL - WORLD_SIZE / 2, (row + 0.5) * CELL - WORLD_SIZE / 2];

      const isOutside = (x / 100) ** 4 + (z / 78) ** 4 > 1;
      if (
        isOutside ||
        isWall(x, z, hasGate) ||
        BUILDINGS.some((building) => isIn(x, z, building, map === 'Vehicle' ? CELL : 0))
      )
        return [];
      const depth = SEA - heightAt(x, z);
      const deepest = SEA - Math.min(heightAt(x - 1, z), heightAt(x + 1, z));
      const material = deepest > 1.2 ? 4 : depth > 0 ? 3 : 1;
      const [a, b, c, d] = [0, lines.length, lines.length + 1, 1].map(
        (offset) => row * lines.length + column + offset,
      ) as [number, number, number, number];
      return (
        (row + column) % 2
          ? [
              [a, b, c],
              [a, c, d],
            ]
          : [
              [a, b, d],
              [b, c, d],
            ]
      ).map((corners) => ({ corners, material }));
    }),
  );
  const mesh = withoutLooseVertices(Mesh.of(vertices, faces));
  return map === 'Vehicle' ? withoutFaces(mesh, strandedFaces(mesh)) : mesh;
}

const script = (...lines: string[]): Uint8Array => scriptOf(lines);
const placeAt = (x: number, z: number): string => `${x}/${(heightAt(x, z) + GROUND_OFFSET).toFixed(2)}/${z}`;

/** The shipped meshes go round these, as if made before they had doors. Generating finds the ways in. */
function objects(hasGate: boolean): DemoFiles {
  const at = (template: string, x: number, z: number, yaw = 0) => ({
    template,
    position: [x, heightAt(x, z), z] as const,
    yaw,
  });
  const templates = {
    quarry_kiln: houseWithStairs(13, 11),
    quarry_store: house(15, 11, 3),
    quarry_shed: house(7, 15),
    quarry_hut: house(11, 11),
    quarry_wall: block(CELL, CELL, 2.5),
  };
  const kinds = [
    ['quarry_store', 0],
    ['quarry_kiln', 270],
    ['quarry_shed', 0],
    ['quarry_hut', 90],
    ['quarry_hut', 180],
  ] as const;
  const buildings = BUILDINGS.map(([west, south, east, north], index) => {
    const [template, yaw] = itemAt(kinds, index);
    return at(template, (west + east) / 2, (south + north) / 2, yaw);
  });
  const middles = (from: number, to: number): number[] =>
    range(0, (to - from) / CELL - 1).map((step) => from + (step + 0.5) * CELL);
  const walls = middles(YARD[0], YARD[2]).flatMap((x) =>
    middles(YARD[1], YARD[3]).flatMap((z) => (isWall(x, z, hasGate) ? at('quarry_wall', x, z) : [])),
  );
  return {
    'StaticObjects.con': staticObjectsOf([...buildings, ...walls]),
    ...templateFiles('Objects', templates),
  };
}

const FLAGS = [
  ['Kiln', -50, -14],
  ['Yard', 61, 33],
  ['Ford', 30, -34],
] as const;

function gamePlayObjects(): Uint8Array {
  const placed = (type: string, name: string, x: number, z: number, ...settings: string[]): string[] => [
    `ObjectTemplate.create ${type} ${name}`,
    ...settings.map((setting) => `ObjectTemplate.${setting}`),
    `Object.create ${name}`,
    `Object.absolutePosition ${placeAt(x, z)}`,
    '',
  ];
  const outline = range(0, 15).map((step) =>
    [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)].map((part, axis) =>
      (Math.sign(part) * Math.sqrt(Math.abs(part)) * (axis ? 86 : 108)).toFixed(0),
    ),
  );
  return script(
    ...FLAGS.flatMap(([name, x, z], id) => [
      ...placed('ControlPoint', name, x, z, `controlPointId ${id + 1}`, 'radius 8'),
      ...[-6, 6].flatMap((aside, index) =>
        placed('SpawnPoint', `${name}_${index + 1}`, x + aside, z + 3, `setControlPointId ${id + 1}`),
      ),
    ]),
    'CombatArea.create Quarry',
    ...outline.map((point) => `CombatArea.addAreaPoint ${point.join('/')}`),
    'CombatArea.usedByPathFinding 1',
  );
}

function coopMode(): DemoFiles {
  return {
    'GameModes/gpm_coop/16/GamePlayObjects.con': gamePlayObjects(),
    'GameModes/gpm_coop/16/ai/StrategicAreas.ai': script(
      ...FLAGS.map(([name], id) => `aiStrategicArea.createFromControlPoint ${name} ${id + 1} 50`),
      ...FLAGS.flatMap(([name, x, z]) => [
        `aiStrategicArea.setActive ${name}`,
        ...FLAGS.filter(([other]) => other !== name).map(
          ([other]) => `aiStrategicArea.addNeighbour ${other}`,
        ),
        `aiStrategicArea.setOrderPosition Infantry ${placeAt(x + 1, z - 3)}`,
      ]),
    ),
  };
}

function terrain(): DemoFiles {
  const step = WORLD_SIZE / (SAMPLES - 1);
  const heights = new Uint16Array(SAMPLES ** 2).map(
    (_, at) =>
      heightAt((at % SAMPLES) * step - WORLD_SIZE / 2, Math.floor(at / SAMPLES) * step - WORLD_SIZE / 2) /
      METRES_PER_VALUE,
  );
  return {
    'HeightmapPrimary.raw': packNumbers(heights),
    'Heightdata.con': script(
      `heightmapcluster.setHeightmapSize ${WORLD_SIZE}`,
      'heightmapcluster.addHeightmap Heightmap 0 0',
      `heightmap.setSize ${SAMPLES} ${SAMPLES}`,
      `heightmap.setScale ${step}/${METRES_PER_VALUE}/${step}`,
      `heightmapcluster.setSeaWaterLevel ${SEA}`,
    ),
  };
}

/** Without its gate, the yard is an island. */
export function battlefieldFiles({ hasGate = false } = {}): DemoFiles {
  const meshes = (['Infantry', 'Vehicle'] as const).flatMap((map) =>
    Object.entries(
      buildShipped(map, meshOf(map, hasGate && map === 'Infantry'), settingsOf(map, []).units),
    ).map(([extension, bytes]) => [`AIPathFinding/${map}.${extension}`, bytes] as const),
  );
  return {
    ...Object.fromEntries(meshes),
    ...coopMode(),
    ...objects(hasGate),
    ...terrain(),
    'ai/AI.ai': script(
      'ai.init 2',
      'aiPathfinding.setActiveMap Infantry',
      'aiPathfinding.map.maxSlope 43',
      'aiPathfinding.map.addVehicleForClusterCost Infantery',
      'aiPathfinding.setActiveMap Vehicle',
      'aiPathfinding.map.maxSlope 28',
      'aiPathfinding.map.addVehicleForClusterCost Tank',
      'aiPathfinding.map.addVehicleForClusterCost ArmedCar',
    ),
  };
}

/** The same quarry as a conquest level, with nothing that bots need. */
export const levelWithoutBots = (): DemoFiles => ({
  ...objects(true),
  ...terrain(),
  'GameModes/gpm_cq/16/GamePlayObjects.con': gamePlayObjects(),
});
