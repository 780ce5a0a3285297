// What `info` says of a level and its files.
import { type Files, findIn } from '../../files';
import type { Facts } from '../../formats/format';
import { Loader } from '../../formats/loader';
import { joinPath, nameOf } from '../../paths';
import { isModFolder, modOf, modsIn } from './level/mod';
import { Mounts } from './level/mounts';
import type { Mesh } from '../../geometry/mesh';
import { isGraph } from './checks/checks';
import { meshContactOf, ordersOn } from './checks/gameplay-checks';
import { type AerialMap, highestOf } from './files/ahm';
import { allCosts, type ClusterGraph } from './files/clb';
import type { ClusterList } from './files/intermediates';
import type { GameLayer, Level, Navmesh } from './level/level';
import { type MapName, MAPS } from './level/settings';
import { isDegenerate, type MeshFile, normalYOf } from './mesh/mesh-file';
import { boundsOf, cornerCount, DEEP_WATER, extentOf, MATERIALS, planArea } from './mesh/navmesh';
import { MAX_ENTRIES, type Quadtree } from './mesh/quadtree';
import {
  BORDER,
  islandsOf,
  looseVertices,
  oneWaySides,
  pinches,
  repeatsVertex,
  topologyOf,
} from './mesh/topology';

const roundTo = (value: number, digits: number): number => Number(value.toFixed(digits));

function byMaterial(mesh: Mesh, amountOf: (face: number) => number): Record<string, number> {
  const totals: Record<string, number> = {};
  mesh.materials.forEach((material, face) => {
    const name = MATERIALS[material] ?? String(material);
    totals[name] = (totals[name] ?? 0) + amountOf(face);
  });
  return totals;
}

function describeTree(tree: Quadtree): object {
  const leaves = tree.leaves();
  return {
    bounds: tree.bounds,
    nodes: tree.nodeCount,
    leaves: leaves.length,
    leafEntries: tree.entries.length,
    largestLeaf: leaves.reduce((max, { entries }) => Math.max(max, entries.length), 0),
    overflowedLeaves: leaves
      .filter(({ entries }) => entries.length > MAX_ENTRIES)
      .map(({ node, entries, storedCount }) => ({ node, entries: entries.length, storedCount })),
  };
}

/** The facts that are cheap to compute. */
export function meshFacts({ mesh }: MeshFile): Record<string, number> {
  return {
    polygons: mesh.faceCount,
    triangles: mesh.corners.length - 2 * mesh.faceCount,
    vertices: mesh.vertexCount,
    planArea: roundTo(planArea(mesh), 1),
  };
}

export function describeMesh(file: MeshFile): object {
  const { mesh, neighbours, tree } = file;
  const topology = topologyOf(mesh);
  const countOf = (holds: (face: number) => boolean): number => mesh.facesWhere(holds).length;
  const [minY, maxY] = extentOf(mesh, 'y');
  return {
    ...meshFacts(file),
    bounds: boundsOf(mesh),
    minY,
    maxY,
    corners: mesh.corners.length,
    maxCorners: mesh.materials.reduce((max, _, face) => Math.max(max, cornerCount(mesh, face)), 0),
    polygonsByMaterial: byMaterial(mesh, () => 1),
    trianglesByMaterial: byMaterial(mesh, (face) => cornerCount(mesh, face) - 2),
    components: islandsOf(mesh, neighbours).all.map(({ length }) => length),
    componentsWithoutDeepWater: islandsOf(mesh, neighbours, (face) => mesh.material(face) !== DEEP_WATER).all
      .length,
    borderEdges: neighbours.filter((face) => face === BORDER).length,
    edgesWithMoreThanTwoFaces: topology.nonManifold.length,
    sameDirectionEdges: topology.sameDirection.length,
    oneWayNeighbours: oneWaySides(mesh, neighbours).length,
    facesWithRepeatedVertex: countOf((face) => repeatsVertex(mesh, face)),
    unusedVertices: looseVertices(mesh).length,
    neighbourEntriesDifferingFromSharedEdges: neighbours.filter(
      (face, side) => face !== topology.neighbours[side],
    ).length,
    pinchVertices: pinches(mesh).length,
    duplicateVertexPositions: mesh.vertexCount - new Set(mesh.points().map(String)).size,
    zeroNormals: countOf((face) => isDegenerate(file, face)),
    normalYAtMostZero: countOf((face) => (tree ? normalYOf(file, face) : mesh.area(face)) <= 0),
    steeperThan45: countOf((face) => normalYOf(file, face) < Math.SQRT1_2),
    ...(tree && describeTree(tree)),
  };
}

export function describeClusters(value: ClusterGraph | ClusterList): Record<string, number> {
  const sizes = value.clusters.map(({ members }) => members.length);
  const shared = {
    clusters: sizes.length,
    members: sizes.reduce((total, size) => total + size, 0),
    largest: sizes.reduce((max, size) => Math.max(max, size), 0),
  };
  if (!isGraph(value)) return shared;
  const costs = allCosts(value.clusters);
  return {
    ...shared,
    portals: value.clusters.flatMap(({ portals }) => portals.flat()).length,
    costs: costs.length,
    costTypes: value.costTypes,
    negativeCosts: costs.filter((cost) => cost < 0).length,
    closedClusters: value.clusters.filter(({ open }) => open === 0).length,
  };
}

export function describeAerialMap(map: AerialMap): Record<string, number> {
  const { cellSize, width, height, originX, originZ } = map;
  return { cellSize, width, height, originX, originZ, maxHeight: highestOf(map) };
}

function describeLayer(layer: GameLayer, meshes: readonly Navmesh[]): object {
  const onFoot = meshes.find(({ map }) => map === 'Infantry');
  const spawns = layer.spawns.filter(({ isForBots }) => isForBots);
  const offMesh =
    onFoot &&
    spawns
      .map(({ name, position }) => ({ name, ...meshContactOf(onFoot, position) }))
      .filter(({ polygon }) => polygon < 0);
  return {
    combatAreas: layer.combatAreas.length,
    controlPoints: layer.flags.map(({ name, position, radius }) => {
      const contact = onFoot && meshContactOf(onFoot, position);
      const onMesh = contact && { polygon: contact.polygon, distance: roundTo(contact.distance, 2) };
      return { name, position, radius, ...onMesh };
    }),
    spawnPoints: layer.spawns.length,
    botFootSpawns: spawns.length,
    botFootSpawnsOffMesh:
      offMesh && Object.fromEntries(offMesh.map(({ name, distance }) => [name, roundTo(distance, 2)])),
    strategicAreas: layer.areas.length,
    orderPositionsOffMesh: meshes.flatMap((navmesh) =>
      ordersOn(layer, navmesh).flatMap(({ name, position }) =>
        meshContactOf(navmesh, position).polygon < 0 ? [[name, navmesh.map]] : [],
      ),
    ),
  };
}

function describeMap(level: Level, map: MapName): [string, object][] {
  return ['qtr', 'clb', 'qti', 'cls', 'vbf'].flatMap((extension): [string, object][] => {
    const path = level.mapFile(map, extension);
    if (path === undefined) return [];
    const [navmesh, clusters] = extension.startsWith('c')
      ? [undefined, level.clusters(path)]
      : [level.navmesh(path)];
    const facts = navmesh
      ? { ...describeMesh(navmesh.value), allowedHeightDiff: navmesh.settings.allowedHeightDiff }
      : clusters && describeClusters(clusters.value);
    return [[extension, { bytes: level.files.read(path)?.length, ...(facts ?? { damaged: true }) }]];
  });
}

export function describeLevel(level: Level): { facts: Record<string, string | number>; details: object } {
  const shipped = level.shippedMeshes();
  const maps = MAPS.map((map) => [map, describeMap(level, map)] as const);
  const [layers, aerialMap, { world }] = [level.layers(), level.aerialMap(), level];
  const sizes = world && {
    worldSize: world.size,
    ...(world.seaLevel !== undefined && { seaLevel: world.seaLevel }),
  };
  const summaries = maps.map(([map, files]) => {
    const faces = shipped.find((each) => each.map === map)?.value.mesh.faceCount;
    const lack = level.mapFile(map, 'qtr') === undefined ? 'no shipped mesh' : 'damaged';
    const kinds = files.map(([extension]) => `.${extension}`).join(' ');
    const summary = `${faces === undefined ? lack : `${faces} faces`}; ${kinds}`;
    return [map.toLowerCase(), files.length === 0 ? 'no navmesh' : summary] as const;
  });
  return {
    facts: {
      ...(world && { world: `${world.size} m` }),
      ...Object.fromEntries(summaries),
      layers: layers.map(({ name }) => name).join(', '),
    },
    details: {
      ...sizes,
      meshes: Object.fromEntries(
        maps.filter(([, files]) => files.length > 0).map(([map, files]) => [map, Object.fromEntries(files)]),
      ),
      layers: Object.fromEntries(layers.map((layer) => [layer.name, describeLayer(layer, shipped)])),
      ...(aerialMap && { ahm: describeAerialMap(aerialMap) }),
    },
  };
}

/** Returns undefined for a folder that is neither a mod nor a game with mods. */
export function describeMods(files: Files, folder: string): { title: string; facts: Facts } | undefined {
  const mod = isModFolder(files, folder) ? modOf(files, folder, folder) : undefined;
  const mods = mod ? [mod.folder] : modsIn(files, folder);
  if (mods.length === 0) return undefined;
  const levels = mods.flatMap((each) => {
    const parent = findIn(files, each, 'Levels');
    return parent === undefined
      ? []
      : files.list(parent).filter((name) => files.list(joinPath(parent, name)).length > 0);
  }).length;
  if (!mod)
    return { title: 'Battlefield 2 game folder', facts: { mods: mods.map(nameOf).join(', '), levels } };
  const archives = new Mounts(new Loader(files), undefined, mod).archives();
  const missingArchives = archives.filter(({ path }) => path === undefined).length;
  return { title: 'Battlefield 2 mod', facts: { levels, archives: archives.length, missingArchives } };
}
