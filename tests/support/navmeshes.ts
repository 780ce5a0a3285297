import type { GameLayer, Navmesh } from '../../core/games/battlefield/level/level';
import { settingsOf } from '../../core/games/battlefield/level/settings';
import { covers } from '../../core/games/battlefield/mesh/face-lookup';
import { meshFileOf } from '../../core/games/battlefield/mesh/mesh-file';
import { islandsOf } from '../../core/games/battlefield/mesh/topology';
import { Mesh } from '../../core/geometry/mesh';
import { range } from '../../core/lists';
import { sha256 } from './folders';

/** Squares of two triangles each. `materialAt` gives 0 for one that is left out. */
export function gridMesh(
  columns: number,
  rows: number,
  materialAt: (column: number, row: number) => number = () => 1,
  heightAt: (x: number, z: number) => number = () => 0,
): Mesh {
  const at = (column: number, row: number) => row * (columns + 1) + column;
  const vertices = range(0, rows).flatMap((z) => range(0, columns).flatMap((x) => [x, heightAt(x, z), z]));
  const faces = range(0, rows - 1).flatMap((row) =>
    range(0, columns - 1).flatMap((column) => {
      const [a, b, c, d] = [
        at(column, row),
        at(column, row + 1),
        at(column + 1, row + 1),
        at(column + 1, row),
      ];
      const material = materialAt(column, row);
      return material === 0
        ? []
        : [
            { corners: [a, b, c], material },
            { corners: [a, c, d], material },
          ];
    }),
  );
  return Mesh.of(vertices, faces);
}

export const navmeshOf = (mesh: Mesh): Navmesh => ({
  path: 'Infantry.qtr',
  value: meshFileOf('qtr', mesh),
  map: 'Infantry',
  settings: settingsOf('Infantry', []),
});

export const gameLayer = (objects: Partial<GameLayer>): GameLayer => ({
  name: 'gpm_coop/16',
  hasBots: true,
  flags: [],
  spawns: [],
  vehicles: [],
  combatAreas: [],
  areas: [],
  ...objects,
});

/** Loose triangles over one place. `heightOf` gives each corner's. */
export const stackedMesh = (count: number, heightOf: (face: number, corner: number) => number): Mesh =>
  Mesh.of(
    range(0, count - 1)
      .flatMap((face) => [
        [0, heightOf(face, 0), 0],
        [0, heightOf(face, 1), 10],
        [10, heightOf(face, 2), 0],
      ])
      .flat(),
    range(0, count - 1).map((face) => ({ corners: [3 * face, 3 * face + 1, 3 * face + 2], material: 1 })),
  );

/** The same for meshes with the same faces and materials, in any order. */
export const trianglesIn = (mesh: Mesh): string =>
  sha256(
    Buffer.from(
      mesh
        .faces()
        .map(
          ({ corners, material }) => `${material} ${corners.map((vertex) => mesh.point(vertex)).join(' ')}`,
        )
        .sort()
        .join(),
    ),
  );

/** How a cluster graph breaks section 4 of the format's page. It is written from that page, apart from the builder. */
export function graphProblems(file, { clusters, costTypes }, unitCount: number): string[] {
  const { mesh, neighbours, clusterOf } = file;
  const problems: string[] = [];
  const expect = (holds: boolean, what: string) => holds || problems.push(what);
  expect(costTypes === unitCount, 'cost types');
  expect(clusters.flatMap(({ members }) => [...members]).length === mesh.faceCount, 'members');
  const inside = neighbours.map((other, side) =>
    clusterOf[other] === clusterOf[mesh.faceOf(side)] ? other : -1,
  );
  expect(islandsOf(mesh, inside).all.length === clusters.length, 'a cluster is in pieces');

  clusters.forEach(({ members, portals, costs }, cluster) => {
    expect(
      members.every((face) => clusterOf[face] === cluster),
      `${cluster}: members`,
    );
    const sides = [...members]
      .flatMap((face) => range(mesh.first(face), mesh.end(face) - 1))
      .filter((side) => neighbours[side] >= 0 && inside[side] < 0);
    const chains = [...Map.groupBy(sides, (side) => clusterOf[neighbours[side]])]
      .sort(([a], [b]) => a - b)
      .flatMap(([other, shared]) => {
        const degrees = [
          ...Map.groupBy(
            shared.flatMap((side) => [mesh.from(side), mesh.to(side)]),
            (vertex) => vertex,
          ).values(),
        ].map(({ length }) => length);
        const count = degrees.filter((degree) => degree === 1).length / 2;
        expect(
          degrees.every((degree) => degree <= 2) && degrees.length - shared.length === count,
          `${cluster}: its border with ${other} branches or comes round`,
        );
        return Array(Math.ceil(count)).fill(other);
      });
    expect(chains.length > 0, `${cluster}: lost`);
    portals.forEach((ofType, type) => {
      expect(
        String(ofType.map(({ neighbour }) => neighbour)) === String(chains),
        `${cluster}: not one portal for each chain, in order`,
      );
      for (const { neighbour, face, position } of ofType) {
        expect(
          [cluster, neighbour].includes(clusterOf[face]) && covers(mesh, face, position[0], position[2]),
          `${cluster}: a portal is not over its face`,
        );
        expect(
          clusters[neighbour].portals[type].some(
            (back) =>
              back.neighbour === cluster && back.face === face && String(back.position) === String(position),
          ),
          `${cluster}: unpaired`,
        );
      }
      const straight = ofType.flatMap((from, index) =>
        ofType
          .slice(index + 1)
          .map((to) => Math.hypot(...from.position.map((part, axis) => part - to.position[axis]))),
      );
      expect(
        straight.every((length, pair) => costs[type][pair] === -1 || costs[type][pair] >= length * 0.9999),
        `${cluster}: a cost is under the straight line`,
      );
      expect(mesh.materials.includes(4) || !costs[type].includes(-1), `${cluster}: no route on dry land`);
    });
  });
  return problems;
}

export const MESH_DUMP = [
  '1',
  '---/// QuadTree: 1/0 ---',
  '4 2',
  '0.0/0.0',
  '1.0/1.0',
  '0/0/0',
  '0/0/1',
  '1/0/1',
  '1.000000/0/0',
  '',
  'Faces',
  '0 1 2',
  '0 2 3',
  'GROUND',
  'DEEPWATER',
  '-1 -1 1',
  '0 -1 -1',
];

export const CLUSTER_DUMP = [
  '-=| QuadTree: 0001 |=-',
  'Number of clusters: 1',
  '-=| Cluster: 0000 |=-',
  '[Elements: 2]',
  '{',
  '1',
  '0',
  '}',
];

/** Each cluster by the places of its faces, with all that the game reads of it except numbers. */
export const clustersByPlace = ({ file: { mesh }, graph }) =>
  new Map(
    graph.clusters.map(({ members, portals, costs, open }) => [
      Array.from(members, (face) => mesh.centre(face).join())
        .sort()
        .join(' '),
      {
        centre: mesh.centre(members[0]),
        open,
        portals: portals.map((ofType) =>
          ofType.map(({ position, face }) => `${position} on ${mesh.centre(face)}`).sort(),
        ),
        costs: portals.map((ofType, type) =>
          ofType
            .flatMap((from, index) =>
              ofType.slice(index + 1).map((to) => [from, to].map(({ position }) => String(position)).sort()),
            )
            .map((pair, index) => `${pair.join(' to ')}: ${costs[type][index]}`)
            .sort(),
        ),
      },
    ]),
  );
