// Recovers editable OBJ files from a shipped level. See section 8 of docs/formats/bf2-navmesh.md.
import { sameBytes } from '../../../binary/byte-source';
import type { Converted } from '../../../formats/conversion';
import { nameOf } from '../../../paths';
import { ignoreRefusal, note, type Problem, warning } from '../../../problem';
import { capitalize, plural } from '../../../units';
import { MTL_NAME, writeMtl, writeNavmeshObj } from '../files/obj';
import { packNumbers } from '../files/records';
import type { Level, Navmesh } from '../level/level';
import type { MapName } from '../level/settings';
import { mirrorMesh } from '../mesh/edits';
import type { MeshFile } from '../mesh/mesh-file';
import { isUnknownMaterial } from '../mesh/navmesh';
import { buildQuadtree } from '../mesh/quadtree';
import { triangulate } from '../mesh/triangles';

export function meshAsObj(name: string, file: MeshFile, mirrors = false): Converted {
  const mesh = triangulate(file.mesh, file.kind === 'obj');
  const lost = mesh.materials.filter(isUnknownMaterial).length;
  const message = `${plural(lost, 'face has', 'faces have')} no material that an OBJ can name, and ${lost === 1 ? 'is' : 'are'} written as ground.`;
  return {
    bytes: writeNavmeshObj(mirrors ? mirrorMesh(mesh, 'z') : mesh),
    notes:
      lost === 0
        ? []
        : [warning({ code: 'no-material', file: name, message, remedy: 'Check their materials.' })],
  };
}

/** The original tool's quadtrees never match ours exactly, so a match means that Brickyard rebuilt the mesh. */
function isRebuilt({ mesh, tree }: MeshFile): boolean {
  const ours = tree && ignoreRefusal(() => buildQuadtree(mesh));
  return (
    tree !== undefined &&
    ours !== undefined &&
    sameBytes(packNumbers(tree.entries), packNumbers(ours.entries))
  );
}

const sourcePaths = (level: Level, map: MapName): (string | undefined)[] =>
  ['qtr', 'qti'].map((extension) => level.mapFile(map, extension));

/** The original triangles if the level ships them, unless its mesh has been rebuilt since. */
export function bestSourceOf(level: Level, map: MapName): Navmesh | undefined {
  const [shipped, source] = sourcePaths(level, map).map((path) => level.navmesh(path));
  return source && !(shipped && isRebuilt(shipped.value)) ? source : shipped;
}

/** A damaged mesh is an error even if another file is used instead, since the two may have differed. */
export function bestSourcesOf(level: Level, maps: readonly MapName[]) {
  const found = maps.map((map) => ({ paths: sourcePaths(level, map), mesh: bestSourceOf(level, map) }));
  const damage = found.flatMap(({ paths, mesh }): Problem[] => {
    const fallback = mesh ? ` ${nameOf(mesh.path)} is used instead, and may be another mesh.` : '';
    const problems = level.problems.filter(({ file }) => paths.includes(file));
    return problems.map((problem) => ({ ...problem, message: problem.message + fallback }));
  });
  return { meshes: found.flatMap(({ mesh }) => mesh ?? []), damage };
}

export interface ExportedFiles {
  readonly files: { readonly path: string; readonly bytes: Uint8Array }[];
  readonly notes: Problem[];
}

export function recover(meshes: readonly Navmesh[], mirrors = false): ExportedFiles {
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
      .replace(/^(infantry|vehicle)$/i, (map) => capitalize(map.toLowerCase()));
    return { path: `${stem}.obj`, bytes, notes: [...source, ...notes] };
  });
  return {
    files: [...objs.map(({ path, bytes }) => ({ path, bytes })), { path: MTL_NAME, bytes: writeMtl() }],
    notes: objs.flatMap(({ notes }) => notes),
  };
}
