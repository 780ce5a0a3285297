// Back from a shipped level to the files that a modder edits. See section 8 of docs/formats/bf2-navmesh.md.
import { sameBytes } from '../../../binary/byte-source';
import { nameOf } from '../../../paths';
import { note, type Problem, ignoreRefusal, warning } from '../../../problem';
import { plural } from '../../../units';
import { MTL_NAME, writeMtl, writeNavmeshObj } from '../files/obj';
import { joined } from '../files/records';
import { SHIPPED } from '../level/folders';
import type { Level, Navmesh } from '../level/level';
import type { MapName } from '../level/settings';
import { mirrored } from '../mesh/edits';
import { DEEP_WATER, INVALID } from '../mesh/navmesh';
import type { MeshFile } from '../mesh/mesh-file';
import { buildQuadtree } from '../mesh/quadtree';
import { triangulated } from '../mesh/triangles';

export function meshAsObj(
  name: string,
  file: MeshFile,
  mirrors = false,
): { bytes: Uint8Array; notes: Problem[] } {
  const mesh = triangulated(file.mesh, file.kind === 'obj');
  const lost = mesh.materials.filter((material) => material === INVALID || material > DEEP_WATER).length;
  const message = `${plural(lost, 'face has', 'faces have')} no material that an OBJ can name, and ${lost === 1 ? 'is' : 'are'} written as ground.`;
  return {
    bytes: writeNavmeshObj(mirrors ? mirrored(mesh, 'z') : mesh),
    notes: lost === 0 ? [] : [warning({ code: 'no-material', file: name, message, remedy: 'Look at them.' })],
  };
}

/** No tree of the original tool is wholly by the rule that ours are, so this tells a mesh that was changed here. */
function isRebuilt({ mesh, tree }: MeshFile): boolean {
  const ours = tree && ignoreRefusal(() => buildQuadtree(mesh));
  return tree !== undefined && ours !== undefined && sameBytes(joined(tree.entries), joined(ours.entries));
}

const sourcePaths = (level: Level, map: MapName): (string | undefined)[] =>
  [`${SHIPPED}/${map}.qtr`, `GTSData/output/${map}.qti`].map((path) => level.find(path));

/** The original triangles if the level ships them, unless its mesh has been rebuilt since. */
export function bestSourceOf(level: Level, map: MapName): Navmesh | undefined {
  const [shipped, source] = sourcePaths(level, map).map((path) => level.navmesh(path));
  return source && !(shipped && isRebuilt(shipped.value)) ? source : shipped;
}

/** A damaged mesh is an error even if another file stands in for it, since nothing shows that the two were alike. */
export function bestSourcesOf(
  level: Level,
  maps: readonly MapName[],
): { meshes: Navmesh[]; damage: Problem[] } {
  const found = maps.map((map) => ({ paths: sourcePaths(level, map), mesh: bestSourceOf(level, map) }));
  const damage = found.flatMap(({ paths, mesh }) =>
    level.problems
      .filter(({ file }) => paths.includes(file))
      .map((problem) =>
        mesh
          ? {
              ...problem,
              message: `${problem.message} ${nameOf(mesh.path)} is used instead, and may be another mesh.`,
            }
          : problem,
      ),
  );
  return { meshes: found.flatMap(({ mesh }) => mesh ?? []), damage };
}

export interface Recovered {
  readonly files: { readonly path: string; readonly bytes: Uint8Array }[];
  readonly notes: Problem[];
}

export function recover(meshes: readonly Navmesh[], mirrors = false): Recovered {
  const objs = meshes.map(({ path, value }) => {
    const { bytes, notes } = meshAsObj(path, value, mirrors);
    const message =
      'The original triangles are taken from this file, and not from the merged ones that the game loads.';
    const source =
      value.kind === 'qti' && /gtsdata/i.test(path)
        ? [note({ code: 'from-source', file: path, message, remedy: '' })]
        : [];
    const stem = nameOf(path)
      .replace(/\.[^.]*$/, '')
      .replace(/^(infantry|vehicle)$/i, (map) => map.charAt(0).toUpperCase() + map.slice(1).toLowerCase());
    return { path: `${stem}.obj`, bytes, notes: [...source, ...notes] };
  });
  return {
    files: [...objs.map(({ path, bytes }) => ({ path, bytes })), { path: MTL_NAME, bytes: writeMtl() }],
    notes: objs.flatMap(({ notes }) => notes),
  };
}
