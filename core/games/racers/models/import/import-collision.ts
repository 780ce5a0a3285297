// Writes a collision mesh from imported meshes. Its surfaces are their materials' names.
import { TO_Y_UP } from '../../../../model-files/axes';
import { type Triangle, triangleOf } from '../../../../geometry/surface';
import { add, lengthOf, ORIGIN } from '../../../../geometry/vector';
import { distinct, range } from '../../../../lists';
import { foldCase, parentOf } from '../../../../paths';
import { note, warning } from '../../../../problem';
import { areaNormal, cornersOf, transformGeometry } from '../../../../scene/geometry';
import { type ImportedMesh, type ImportedScene, withoutCopyNumber } from '../../../../scene/imported';
import { type Geometry, type Part, triangleCountOf } from '../../../../scene/scene';
import { plural } from '../../../../units';
import { type CollisionFile, objName, readBvb, writeBvb } from '../../collision/bvb';
import { libraryOf } from '../library';
import { isNamed, ModelLoader, peek } from '../loader';
import { collisionParts } from '../scenes/collision-scene';
import { usersIn } from '../uses';
import { describeChange, looksTheSame, type NamedGeometry } from './fingerprint';
import { ListWriter } from './lists';
import { gameName } from './names';
import type { PendingFiles } from './pending-files';

const cornersIn = (geometry: Geometry): Triangle['corners'][] =>
  range(0, geometry.indices.length / 3 - 1).map((triangle) => cornersOf(geometry, triangle));

const namedPartsOf = (file: CollisionFile): NamedGeometry[] =>
  collisionParts(file).map(({ material, geometry }) => ({ material: material.name, geometry }));

/**
 * An OBJ of a collision mesh is in the game's axes, as `convert` writes it, but a 3D program's has Y up. A track is
 * mostly floor, which tells the two apart. The parts have been read with Y up.
 */
function withFloorsUp(files: PendingFiles, { name }: ImportedScene, parts: readonly Part[]): readonly Part[] {
  const normals = parts.flatMap(({ geometry }) => cornersIn(geometry).map(areaNormal));
  const [, sideways, up] = normals.reduce(add, ORIGIN);
  const area = normals.reduce((total, normal) => total + lengthOf(normal), 0);
  if (up <= Math.max(2 * Math.abs(sideways), area / 4))
    return parts.map((part) => ({ ...part, geometry: transformGeometry(part.geometry, TO_Y_UP) }));
  files.notes.push(
    note({
      code: 'up-axis',
      file: name,
      message: 'Its floors face +Y, so that was taken to be up.',
      remedy: 'If Z is up, choose that, or give --up z.',
    }),
  );
  return parts;
}

/** The game stops at a surface that no material list has. */
export function defineSurfaces(files: PendingFiles, path: string, surfaces: readonly string[]): void {
  const folder = parentOf(path);
  const users = usersIn(files, folder).filter(({ world }) =>
    world?.value.names.collision.some((name) => isNamed(path, name)),
  );
  const libraries = users.map(({ order }) => libraryOf(new ModelLoader(files), order, folder));
  const list = new ListWriter(files, 'materials', path, users);
  for (const name of surfaces)
    if (libraries.some((library) => !library.findMaterial(name))) list.set(name, '');
  list.write();
}

export function importCollision(
  files: PendingFiles,
  imported: ImportedScene,
  meshes: readonly ImportedMesh[],
  path: string,
  like = path,
): void {
  const old = peek(files, like, readBvb)?.value;
  const known = old?.materials ?? [];
  function surfaceOf({ material: { name } }: Part): string {
    const plain = withoutCopyNumber(name);
    const same =
      known.find((each) => each === plain) ??
      known.find((each) => foldCase(objName(each)) === foldCase(plain));
    return same ?? (name === 'default' ? (known[0] ?? 'road') : gameName(name, 'road'));
  }
  const read = meshes.flatMap((mesh) => mesh.parts);
  const parts = (imported.isUpAssumed ? withFloorsUp(files, imported, read) : read).map((part) => ({
    material: surfaceOf(part),
    geometry: { positions: part.geometry.positions, indices: part.geometry.indices },
  }));
  const before = old && namedPartsOf(old);
  if (before && like === path && looksTheSame(before, parts)) return;

  // A gate's surface is its checkpoint's number, so the old ones keep their places.
  const surfaces = distinct([...known, ...parts.map(({ material }) => material)]);
  const triangles = parts.flatMap(({ material, geometry }) =>
    cornersIn(geometry).map((corners) => triangleOf(corners, surfaces.indexOf(material))),
  );
  const bytes = writeBvb(imported.name, surfaces, triangles, undefined, true);
  // The tree may have cut some triangles, so they are counted in the file.
  const after = namedPartsOf(readBvb(path, bytes));
  files.write(
    path,
    bytes,
    before ? describeChange(before, after) : plural(triangleCountOf(after), 'triangle'),
  );
  const added = surfaces.slice(known.length);
  defineSurfaces(files, path, added);
  if (!old || added.length === 0) return;
  const message = `It has the new ${added.length === 1 ? 'surface' : 'surfaces'} ${added.join(', ')}. Cars drive on a surface as on plain road, unless the track's TMB lists it.`;
  files.notes.push(
    warning({
      code: 'new-surface',
      file: path,
      message,
      remedy: `If you meant an old one, name the material ${known.slice(0, 8).join(', ')}.`,
    }),
  );
}
