// An edited mesh as the files that hold it.
import type { Mesh } from '../../../geometry/mesh';
import { joinPath, withExtension } from '../../../paths';
import { refuse } from '../../../problem';
import { NO_PROGRESS, type Progress } from '../../../progress';
import { clusterFaults, isGraph } from '../checks/checks';
import { writeVbf } from '../files/intermediates';
import { writeNavmeshObj } from '../files/obj';
import { mateOf, MATES } from '../level/folders';
import type { Level, Navmesh } from '../level/level';
import type { MapName } from '../level/settings';
import { triangulated } from '../mesh/triangles';
import { buildIntermediates, buildShipped } from './build';

type Written = Map<string, Uint8Array>;

function asPair({ files }: Level, path: string, own: Uint8Array, mate: Uint8Array): Written {
  const usual = withExtension(path, MATES[path.slice(-3).toLowerCase()] ?? '');
  return new Map([
    [path, own],
    [mateOf(files, path) ?? usual, mate],
  ]);
}

/** A change of materials alone keeps the clusters, and with them those that the game opens and closes. */
export function filesFor(level: Level, navmesh: Navmesh, mesh: Mesh, progress = NO_PROGRESS): Written {
  const { path, value: file, settings, clusters } = navmesh;
  switch (file.kind) {
    case 'qtr': {
      const isRepainted =
        mesh !== file.mesh && mesh.corners === file.mesh.corners && mesh.vertices === file.mesh.vertices;
      const graph = isRepainted && clusterFaults(navmesh).length === 0 ? clusters?.value : undefined;
      const like = graph && isGraph(graph) ? { file, graph } : undefined;
      const { qtr, clb } = buildShipped(path, mesh, settings.units, like, progress);
      return asPair(level, path, qtr, clb);
    }
    case 'qti': {
      const { qti, cls } = buildIntermediates(path, mesh);
      return asPair(level, path, qti, cls);
    }
    case 'vbf':
      return new Map([[path, writeVbf(triangulated(mesh))]]);
    case 'obj':
      return new Map([[path, writeNavmeshObj(triangulated(mesh, true))]]);
    case 'dump':
      refuse({
        code: 'read-only',
        file: path,
        message: 'A text dump is only read.',
        remedy: 'Recover it to OBJ, and edit that.',
      });
  }
}

/** For a level that may have no such mesh yet. */
export function shippedFilesFor(level: Level, map: MapName, mesh: Mesh, progress: Progress): Written {
  const path = level.mapFile(map, 'qtr') ?? joinPath(level.shippedFolder, `${map}.qtr`);
  const { qtr, clb } = buildShipped(path, mesh, level.settings(map).units, undefined, progress);
  return asPair(level, path, qtr, clb);
}
