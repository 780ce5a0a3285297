// One GDB as an entity of a scene.
import type { Part as FilePart } from '../../../../formats/loader';
import {
  type Entity,
  type Material,
  type MaterialAnimation,
  missingMaterial,
  type Part,
} from '../../../../scene/scene';
import type { EntryFile } from '../../tokens/entries';
import { GDB, geometriesOf, type Model } from '../files/gdb';
import { type Library, unknownName } from '../library';
import type { ModelLoader } from '../loader';

/** The material of a name that stands at a token of a file. One that is not found is grey, and is reported. */
export function resolveMaterial(
  loader: ModelLoader,
  library: Library,
  by: FilePart<EntryFile>,
  token: number,
): Material {
  const name = by.value.top.tokens.string(token) ?? '';
  const material = library.material(name);
  if (!material) loader.report(by, [unknownName('material', token, name, library.isComplete)]);
  return material ?? missingMaterial(name);
}

export const tokenOfMaterial = ({ top }: Model, entry: number): number =>
  (top.child(GDB.materials)?.open ?? 0) + 1 + entry;

/** The materials of a model's list, or of a table. */
export const materialsOf = (loader: ModelLoader, library: Library, model: FilePart<Model>): Material[] =>
  model.value.materials.map((_, entry) =>
    resolveMaterial(loader, library, model, tokenOfMaterial(model.value, entry)),
  );

/** What is seen through comes last, since a track's many small draws are joined by material here. */
export function partsOfModel(
  model: Model,
  materials: readonly Material[],
  animations?: ReadonlyMap<number, MaterialAnimation>,
): Entity['parts'] {
  return Array.from(geometriesOf(model), ([entry, geometry]): Part => ({
    geometry,
    material: materials[entry] ?? missingMaterial(`entry ${entry}`),
    animation: animations?.get(entry),
    ownMaterial: model.materials[entry],
  })).sort((a, b) => Number(a.material.blend !== undefined) - Number(b.material.blend !== undefined));
}
