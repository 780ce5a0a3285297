// Everything that the editor shows of a level when one of its files is open.
import type { Files } from '../../../files';
import type { Mesh } from '../../../geometry/mesh';
import { type Box, boxOf } from '../../../geometry/vector';
import { memoize } from '../../../memoize';
import { extensionOf } from '../../../paths';
import type { Picture } from '../../../pictures/picture';
import { type Problem, uniqueProblems } from '../../../problem';
import { checksOf, halfPairProblems, isGraph, missingMeshes } from '../checks/checks';
import type { MeshProblem } from '../checks/mesh-problem';
import { strategyProblems } from '../checks/strategy-checks';
import { type AerialMap, readAhm } from '../files/ahm';
import { pairedFileOf, HEIGHTDATA_FILE } from '../level/folders';
import { type GameLayer, hasBots, isClusterName, Level, type Navmesh } from '../level/level';
import type { Terrain } from '../level/terrain';
import { boundsOf, extentOf, onMap } from '../mesh/navmesh';

export interface LevelScene {
  readonly level: Level;
  readonly navmesh?: Navmesh;
  /** The opened cluster file, if its mesh is missing. */
  readonly loneClusters?: Navmesh['clusters'];
  readonly terrain?: Terrain;
  readonly minimap?: Picture;
  /** Set only if the opened file is the aerial height map. */
  readonly aerialMap?: AerialMap;
  readonly layers: readonly GameLayer[];
  /** Why something is not shown. */
  readonly problems: readonly Problem[];
}

export function loadScene(files: Files, path: string): LevelScene {
  const level = new Level(files, path);
  const isAerial = extensionOf(path) === 'ahm';
  const ofLevel = isAerial || path === level.find(HEIGHTDATA_FILE);
  const navmesh = level.navmesh(
    ofLevel ? level.meshPaths()[0] : isClusterName(path) ? pairedFileOf(files, path) : path,
  );
  const [terrain, minimap, layers] = [level.terrain(), level.minimap(), level.layers()];
  const loneClusters = !navmesh && isClusterName(path) ? level.clusters(path) : undefined;
  const aerialMap = isAerial ? level.read(path, readAhm) : undefined;
  const problems = uniqueProblems([
    ...level.problems,
    ...[path, ...level.shippedPaths()].flatMap((each) => halfPairProblems(files, each)),
    ...missingMeshes(level),
  ]);
  return { level, navmesh, loneClusters, terrain, minimap, aerialMap, layers, problems };
}

export const sceneChecks = ({ level, navmesh, layers, problems }: LevelScene): (() => MeshProblem[])[] => [
  () => problems.map((problem) => ({ problem, faces: [], places: [] })),
  ...(navmesh ? checksOf(level, navmesh) : []),
  () => layers.filter((layer) => layer.hasBots).flatMap(strategyProblems),
];

export const worldBox = (size: number): Box => ({
  min: [-size / 2, -size / 2, 0],
  max: [size / 2, size / 2, 0],
});

const meshBox = memoize((mesh: Mesh): Box => {
  const [{ minX, minZ, maxX, maxZ }, [low, high]] = [boundsOf(mesh), extentOf(mesh, 'y')];
  return { min: [minX, minZ, low], max: [maxX, maxZ, high] };
});

export function boxOfScene({ navmesh, level, loneClusters, aerialMap }: LevelScene): Box {
  if (aerialMap) return worldBox(aerialMap.width * aerialMap.cellSize);
  if (navmesh) return meshBox(navmesh.value.mesh);
  const graph = loneClusters?.value;
  const portals = graph && isGraph(graph) ? graph.clusters.flatMap((each) => each.portals[0] ?? []) : [];
  return boxOf(portals.map(({ position }) => onMap(position))) ?? worldBox(level.world?.size ?? 512);
}

/** Reads all that a job needs in order to edit the mesh at a path, or to make a new one in that path's level. */
export function loadForEditing(files: Files, path: string, isNew = false) {
  const level = new Level(files, path);
  if (isNew) files.list(level.shippedFolder);
  const navmesh = isNew ? undefined : level.navmesh(path);
  return { level, navmesh, botLayers: navmesh?.value.kind === 'qtr' ? level.layers(hasBots) : [] };
}

/** The level's other shipped mesh, if this is one of its two. */
export function otherMeshOf(level: Level, { path, map }: Navmesh): Navmesh | undefined {
  if (path !== level.mapFile(map, 'qtr')) return undefined;
  return level.navmesh(level.mapFile(map === 'Infantry' ? 'Vehicle' : 'Infantry', 'qtr'));
}

/** Reads all that a job needs in order to generate the meshes of a path's level. */
export function loadForGenerating(files: Files, path: string): Level {
  const level = new Level(files, path);
  files.list(level.shippedFolder);
  level.terrain();
  level.layers();
  level.shippedMeshes();
  return level;
}
