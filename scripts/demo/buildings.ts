// Made-up Battlefield 2 objects: blocks, put together into houses, stairs and bridges, and the files that define them.
import { scriptOf } from '../../core/games/battlefield/bots/script-edits';
import { SHAPE_TYPES } from '../../core/games/battlefield/files/collision-mesh';
import { packNumbers } from '../../core/games/battlefield/files/records';
import type { Vector } from '../../core/geometry/vector';
import { range } from '../../core/lists';
import type { DemoFiles } from './files';

/** A box in the game's axes. With `northTop`, its top slopes to that height at its north end. */
export interface Block {
  readonly min: Vector;
  readonly max: Vector;
  readonly northTop?: number;
}

/** Each side's corners, by the bits of east, up and north, wound as the game has them: inwards. */
const SIDES = [
  [0, 2, 6, 4],
  [1, 5, 7, 3],
  [0, 4, 5, 1],
  [2, 3, 7, 6],
  [0, 1, 3, 2],
  [4, 6, 7, 5],
] as const;

function shapeOf(type: number, blocks: readonly Block[]): Uint8Array {
  const vertices = blocks.flatMap(({ min, max, northTop = max[1] }) =>
    range(0, 7).flatMap((bits) => [
      (bits & 1 ? max : min)[0],
      bits & 2 ? (bits & 4 ? northTop : max[1]) : min[1],
      (bits & 4 ? max : min)[2],
    ]),
  );
  const faces = blocks.flatMap((_, block) =>
    SIDES.flatMap(([a, b, c, d]) => [
      [a, b, c],
      [a, c, d],
    ]).flatMap((corners) => [...corners.map((corner) => 8 * block + corner), 0]),
  );
  const count = vertices.length / 3;
  const [bounds, noTree] = [new Float32Array(6), Uint8Array.of(0x30)];
  return packNumbers(
    type,
    faces.length / 4,
    new Uint16Array(faces),
    count,
    new Float32Array(vertices),
    new Uint16Array(count),
    bounds,
    noTree,
    0,
  );
}

/** One part with one variant, in version 10. */
export const collisionMeshOf = (blocks: readonly Block[]): Uint8Array =>
  packNumbers(0, 10, 1, 1, 1, shapeOf(SHAPE_TYPES.soldiers, blocks));

/** How far things reach into the ground, in metres, so that they stand on a slope. */
const FOOTING = 3;
const [WALL, STOREY, DOOR_HEIGHT] = [0.4, 3.2, 2.6];

export const block = (width: number, depth: number, height: number): Block[] => [
  { min: [-width / 2, -FOOTING, -depth / 2], max: [width / 2, height, depth / 2] },
];

/** Four walls and a flat roof, with a door in the middle of the south wall. */
export function house(width: number, depth: number, door = 2): Block[] {
  const [x, z] = [width / 2, depth / 2];
  return [
    { min: [-x, -FOOTING, -z], max: [-x + WALL, STOREY, z] },
    { min: [x - WALL, -FOOTING, -z], max: [x, STOREY, z] },
    { min: [-x, -FOOTING, z - WALL], max: [x, STOREY, z] },
    { min: [-x, -FOOTING, -z], max: [-door / 2, STOREY, -z + WALL] },
    { min: [door / 2, -FOOTING, -z], max: [x, STOREY, -z + WALL] },
    { min: [-door / 2, DOOR_HEIGHT, -z], max: [door / 2, STOREY, -z + WALL] },
    { min: [-x, STOREY, -z], max: [x, STOREY + WALL, z] },
  ];
}

/** A house with stairs up its east side to the roof. They start under the ground. */
export function houseWithStairs(width: number, depth: number): Block[] {
  const [rise, tread, landing, breadth] = [0.2, 0.4, 2.5, 2.5];
  const steps = range(0, Math.round((STOREY + WALL + 1) / rise)).map((step): Block => ({
    min: [width / 2, -FOOTING, depth / 2 - landing - step * tread],
    max: [
      width / 2 + breadth,
      STOREY + WALL - step * rise,
      depth / 2 - (step === 0 ? 0 : landing + (step - 1) * tread),
    ],
  }));
  return [...house(width, depth), ...steps];
}

/** A deck that runs north and south, with a ramp at each end that goes on under the ground. */
export function bridge(width: number, span: number, height: number): Block[] {
  const [x, z, foot] = [width / 2, span / 2, -1.5];
  const ramp = 4 * (height - foot);
  return [
    { min: [-x, height - WALL, -z], max: [x, height, z] },
    { min: [-x, -FOOTING, -z - ramp], max: [x, foot, -z], northTop: height },
    { min: [-x, -FOOTING, z], max: [x, height, z + ramp], northTop: foot },
  ];
}

export interface Placed {
  readonly template: string;
  readonly position: Vector;
  readonly yaw?: number;
}

export const staticObjectsOf = (placed: readonly Placed[]): Uint8Array =>
  scriptOf(
    placed.flatMap(({ template, position, yaw = 0 }) => [
      `Object.create ${template}`,
      `Object.absolutePosition ${position.map((value) => value.toFixed(3)).join('/')}`,
      `Object.rotation ${yaw}/0/0`,
      '',
    ]),
  );

/** The script and the collision mesh of each template, in a folder of its name. */
export const templateFiles = (
  folder: string,
  templates: Readonly<Record<string, readonly Block[]>>,
): DemoFiles =>
  Object.fromEntries(
    Object.entries(templates).flatMap(([name, blocks]) => [
      [
        `${folder}/${name}/${name}.con`,
        scriptOf([
          `CollisionManager.createTemplate ${name}`,
          `ObjectTemplate.create SimpleObject ${name}`,
          `ObjectTemplate.collisionMesh ${name}`,
        ]),
      ],
      [`${folder}/${name}/Meshes/${name}.collisionmesh`, collisionMeshOf(blocks)],
    ]),
  );
