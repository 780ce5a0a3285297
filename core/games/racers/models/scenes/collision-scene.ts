// Collision meshes as entities, with a colour for each surface.
import type { Part } from '../../../../formats/loader';
import { IDENTITY } from '../../../../geometry/matrix';
import { memoize } from '../../../../memoize';
import { renumber, selectVertices } from '../../../../scene/geometry';
import { type Entity, plainMaterial, rgbaOfColour } from '../../../../scene/scene';
import { type CollisionFile, readBvb } from '../../collision/bvb';
import { materialColour } from '../../map/course-drawing';
import { ENTITY_LISTS, FILE_LISTS, matrixOfEntity, type World } from '../files/world';
import type { ModelLoader } from '../loader';

export const collisionParts = memoize(({ mesh, materials }: CollisionFile): Entity['parts'] => {
  const positions = Float32Array.from(mesh.vertices);
  return Array.from(
    Map.groupBy(mesh.materials.keys(), (face) => mesh.material(face)),
    ([index, faces]) => {
      const { distinct, indices } = renumber(faces.flatMap((face) => mesh.cornersOf(face)));
      const name = materials[index] ?? '';
      const material = plainMaterial(name, rgbaOfColour(materialColour({ name }, index)));
      return {
        geometry: selectVertices({ positions }, distinct, indices),
        material: { ...material, isShadedBySlope: true },
      };
    },
  );
});

/** A race's main entity comes first, and is used as it stands, whatever its placement. */
export function collisionOf(loader: ModelLoader, world: Part<World>, main?: string): Entity[] {
  const { top, names } = world.value;
  const records = top
    .records(ENTITY_LISTS.collision)
    .toSorted((a, b) => Number(b.name === main) - Number(a.name === main));
  return records.flatMap((entry) => {
    const mesh = loader.named(
      world,
      names.collision[entry.number(FILE_LISTS.collision) ?? 0],
      'BVB',
      readBvb,
    );
    const matrix = entry.name === main ? IDENTITY : matrixOfEntity(entry);
    return mesh
      ? { name: entry.name || 'unnamed', file: mesh.path, matrix, parts: collisionParts(mesh.value) }
      : [];
  });
}
