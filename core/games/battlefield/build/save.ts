// Builds the files that store an edited mesh.
import type { Mesh } from '../../../geometry/mesh';
import { joinPath, withExtension } from '../../../paths';
import { refuse } from '../../../problem';
import { NO_PROGRESS, type Progress } from '../../../progress';
import { clusterProblems, isGraph } from '../checks/checks';
import { writeVbf } from '../files/intermediates';
import { writeNavmeshObj } from '../files/obj';
import { pairedFileOf, PAIRED_EXTENSIONS } from '../level/folders';
import type { Level, Navmesh } from '../level/level';
import type { MapName } from '../level/settings';
import { triangulate } from '../mesh/triangles';
import { buildIntermediates, buildShipped } from './build';

type Written = Map<string, Uint8Array>;

function asPair({ files }: Level, path: string, own: Uint8Array, paired: Uint8Array): Written {
  const defaultPath = withExtension(path, PAIRED_EXTENSIONS[path.slice(-3).toLowerCase()] ?? '');
  return new Map([
    [path, own],
    [pairedFileOf(files, path) ?? defaultPath, paired],
  ]);
}

/** If only materials changed, the clusters are kept, including those that the game opens and closes. */
export function filesFor(level: Level, navmesh: Navmesh, mesh: Mesh, progress = NO_PROGRESS): Written {
  const { path, value: file, settings, clusters } = navmesh;
  switch (file.kind) {
    case 'qtr': {
      const isRepainted =
        mesh !== file.mesh && mesh.corners === file.mesh.corners && mesh.vertices === file.mesh.vertices;
      const graph = isRepainted && clusterProblems(navmesh).length === 0 ? clusters?.value : undefined;
      const like = graph && isGraph(graph) ? { file, graph } : undefined;
      const { qtr, clb } = buildShipped(path, mesh, settings.units, like, progress);
      return asPair(level, path, qtr, clb);
    }
    case 'qti': {
      const { qti, cls } = buildIntermediates(path, mesh);
      return asPair(level, path, qti, cls);
    }
    case 'vbf':
      return new Map([[path, writeVbf(triangulate(mesh))]]);
    case 'obj':
      return new Map([[path, writeNavmeshObj(triangulate(mesh, true))]]);
    case 'dump':
      refuse({
        code: 'read-only',
        file: path,
        message: 'A text dump is read-only.',
        remedy: 'Recover it to OBJ, and edit that.',
      });
  }
}

/** Builds a map's shipped pair, whether or not the level already has one. */
export function shippedFilesFor(level: Level, map: MapName, mesh: Mesh, progress: Progress): Written {
  const path = level.mapFile(map, 'qtr') ?? joinPath(level.shippedFolder, `${map}.qtr`);
  const { qtr, clb } = buildShipped(path, mesh, level.settings(map).units, undefined, progress);
  return asPair(level, path, qtr, clb);
}
