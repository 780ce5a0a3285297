// Imports a 3D file over one model or collision mesh, or over all those of a scene, a car or a track.
import type { Files } from '../../../../files';
import type { ImportTarget, ModelImport } from '../../../../formats/models';
import { IDENTITY, isMirroring } from '../../../../geometry/matrix';
import { distinct } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { extensionOf, foldCase, nameOf } from '../../../../paths';
import { isError, note, refuse, refuseAll, warning } from '../../../../problem';
import { type ImportedMesh, type ImportedScene, withoutCopyNumber } from '../../../../scene/imported';
import { materialAt } from '../../../../scene/pose';
import type { Entity, Material, Scene3d } from '../../../../scene/scene';
import { objName } from '../../collision/bvb';
import { openModel } from '../scenes/open';
import { exportedDriver, sharedModelNotes } from './drivers';
import { importCollision } from './import-collision';
import { importGdb } from './import-gdb';
import { PendingFiles } from './pending-files';
import {
  intoModelSpace,
  isCollision,
  isVisible,
  ownerOf,
  ownerUnder,
  selectNamed,
  unownedIn,
} from './select';

function refuseEmpty({ name }: ImportedScene): never {
  refuse({
    code: 'no-triangles',
    file: name,
    message: 'It has no triangles that belong here.',
    remedy: 'Export it again, with its meshes.',
  });
}

function writeOne(
  files: PendingFiles,
  imported: ImportedScene,
  meshes: readonly ImportedMesh[],
  target: ImportTarget,
): void {
  const { path, like = path } = target;
  if (extensionOf(path) === 'bvb') importCollision(files, imported, meshes, path, like);
  else importGdb(files, { ...target, source: imported.name, like, meshes });
}

function ownersOutside(meshes: readonly ImportedMesh[], paths: readonly string[]): string[] {
  const taken = new Set(paths.map((path) => nameOf(path).toUpperCase()));
  const owners = distinct(
    meshes.flatMap((mesh) => ownerOf(mesh) ?? []).map(({ name }) => withoutCopyNumber(name)),
  );
  return owners.filter((name) => !taken.has(name.toUpperCase()));
}

/** A file that has a node named after the target is an export of it, and its other models are left out. */
function importOverFile(files: PendingFiles, imported: ImportedScene, target: ImportTarget): void {
  const isMesh = extensionOf(target.path) === 'bvb';
  const meshes = imported.meshes.filter(
    isMesh && imported.meshes.some(isCollision) ? isCollision : isVisible,
  );
  const paths = [target.path, target.like ?? target.path];
  const named = paths.map((path) => selectNamed(meshes, path)).find(({ anchor }) => anchor);
  const own = named ? [...named.meshes, ...unownedIn(meshes)] : meshes;
  if (own.length === 0) refuseEmpty(imported);
  writeOne(files, imported, intoModelSpace(own, named?.anchor?.parent?.matrix ?? IDENTITY), target);
  const others = named ? ownersOutside(imported.meshes, paths) : [];
  const message = `${others.join(', ')} ${others.length === 1 ? 'was' : 'were'} left out.`;
  if (others.length > 0)
    files.notes.push(
      note({
        code: 'left-out',
        file: imported.name,
        message,
        remedy: 'To import every model, import over the scene, car or track.',
      }),
    );
}

/** A table or an animation may show another material than the model's own, which an export then has in its place. */
function withOwnMaterials(meshes: readonly ImportedMesh[], entity: Entity | undefined): ImportedMesh[] {
  const shown = new Map(entity?.parts.map((part) => [materialAt(part, 0).name, part.ownMaterial]));
  const restore = memoize((material: Material): Material => {
    const name = withoutCopyNumber(material.name);
    const isOwn = entity?.parts.some(({ ownMaterial }) => ownMaterial === name);
    return isOwn || !shown.has(name) ? material : { ...material, standsFor: shown.get(name) };
  });
  return meshes.map((mesh) => ({
    ...mesh,
    parts: mesh.parts.map((part) => ({ ...part, material: restore(part.material) })),
  }));
}

/** For each of the entities' files, the name of the node that replaces it: its own, or else that under its entity. */
function sourcesOf(meshes: readonly ImportedMesh[], entities: readonly Entity[]): Map<string, string> {
  const paths = distinct(entities.flatMap(({ file }) => file ?? []));
  const spare = new Set(ownersOutside(meshes, paths));
  return new Map(
    paths.map((path) => {
      const entity = entities.find(({ file }) => file === path);
      const other = withoutCopyNumber(ownerUnder(meshes, entity?.name ?? '')?.name ?? '');
      return [path, !selectNamed(meshes, path).anchor && spare.has(other) ? other : path];
    }),
  );
}

const mainModelOf = (entities: readonly Entity[]): Entity | undefined =>
  entities.find(({ file, isBackdrop }) => file !== undefined && !isBackdrop);

/** Each node that stands for one of the entities' files goes to that file, and all other meshes to the first. */
function importOverEntities(
  files: PendingFiles,
  imported: ImportedScene,
  meshes: readonly ImportedMesh[],
  entities: readonly Entity[],
  target: ImportTarget,
): number {
  const main = mainModelOf(entities);
  const sources = sourcesOf(meshes, entities);
  const isExport = [...sources.values()].some((source) => selectNamed(meshes, source).anchor);
  const absent: string[] = [];
  let count = 0;
  for (const [path, source] of sources) {
    const { anchor, meshes: named } = selectNamed(meshes, source);
    const own = [...named, ...(path !== main?.file ? [] : isExport ? unownedIn(meshes) : meshes)];
    const placed = entities.filter(({ file }) => file === path);
    const entity =
      placed.find(({ name }) => name === withoutCopyNumber(anchor?.parent?.name ?? '')) ?? placed[0];
    // Another car's driver sits on another seat.
    const placement = (source === path ? entity : anchor?.parent)?.matrix ?? IDENTITY;
    if (anchor?.parent && isMirroring(anchor.parent.matrix) !== isMirroring(placement)) {
      const message = 'It is the mirror image of what it replaces.';
      const remedy = 'If it was exported with --mirror, export it again without.';
      files.notes.push(warning({ code: 'mirrored', file: imported.name, message, remedy }));
    }
    if (own.length > 0)
      writeOne(files, imported, intoModelSpace(withOwnMaterials(own, entity), placement), {
        ...target,
        path,
        like: path,
      });
    else if (isExport && entity?.parts.length) absent.push(nameOf(path));
    count += own.length;
  }
  if (absent.length > 0)
    files.notes.push(
      warning({
        code: 'not-imported',
        file: imported.name,
        message: `It has no faces for ${absent.join(', ')}, so that stays as it is.`,
        remedy: 'To change that too, export it with the rest, under its own name.',
      }),
    );
  const others = isExport ? ownersOutside(meshes, [...sources.values()]) : [];
  const message = `There is no place here for ${others.join(', ')}, so that was left out.`;
  if (others.length > 0)
    files.notes.push(
      warning({
        code: 'left-out',
        file: imported.name,
        message,
        remedy: 'Rename the object to make it part of the main model.',
      }),
    );
  return count;
}

/** A collision mesh's OBJ has no node to say what it is. Taken for the model, it would make the track a white ribbon. */
function assertNotCollision({ name, meshes }: ImportedScene, { entities, collision = [] }: Scene3d): void {
  const parts = meshes.flatMap((mesh) => mesh.parts);
  const isBare =
    !meshes.some(ownerOf) &&
    !meshes.some(isCollision) &&
    parts.every(({ geometry }) => !geometry.uvs && !geometry.colours);
  const names = new Set(parts.map(({ material }) => foldCase(withoutCopyNumber(material.name))));
  const mesh = collision.find((entity) =>
    entity.parts.some(({ material }) => names.has(foldCase(objName(material.name)))),
  );
  const model = mainModelOf(entities);
  if (!isBare || !mesh) return;
  const orModel = model ? `, or over ${nameOf(model.file ?? '')} if it is meant to be seen` : '';
  refuse({
    code: 'looks-like-collision',
    file: name,
    message: 'It looks like a collision mesh: it has no UVs or colours, and its materials are surfaces.',
    remedy: `Import it over ${nameOf(mesh.file ?? '')}${orModel}.`,
  });
}

function importOverScene(files: PendingFiles, imported: ImportedScene, target: ImportTarget): void {
  const { scene, problems } = openModel(files, target);
  const { entities, collision = [] } = scene;
  if (![...entities, ...collision].some(({ file }) => file)) {
    refuseAll(problems.filter(isError));
    refuse({
      code: 'no-model',
      file: target.path,
      message: 'It places no model that could be replaced.',
      remedy: 'Import over a GDB, or convert to a new one.',
    });
  }
  assertNotCollision(imported, scene);
  const count =
    importOverEntities(files, imported, imported.meshes.filter(isVisible), entities, target) +
    importOverEntities(
      files,
      { ...imported, isUpAssumed: false },
      imported.meshes.filter(isCollision),
      collision,
      target,
    );
  if (count === 0) refuseEmpty(imported);
  const message = 'Only models and collision are imported. Paths, objects and billboards stay as they are.';
  if (scene.paths) files.notes.push(note({ code: 'left-out', file: imported.name, message, remedy: '' }));
}

function importOverCar(files: PendingFiles, imported: ImportedScene, target: ImportTarget): void {
  const item = target.item ?? exportedDriver(files, target.path, imported);
  importOverScene(files, imported, { ...target, item });
  const changed = files.result.files.map(({ path }) => path);
  files.notes.push(...sharedModelNotes(files, target.path, changed));
}

export function importModel(before: Files, imported: ImportedScene, target: ImportTarget): ModelImport {
  const files = new PendingFiles(before);
  files.notes.push(...imported.notes);
  if (['gdb', 'bvb'].includes(extensionOf(target.path))) importOverFile(files, imported, target);
  else if (extensionOf(target.path) === 'ddb') importOverCar(files, imported, target);
  else importOverScene(files, imported, target);
  return files.result;
}
