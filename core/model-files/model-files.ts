// The files of 3D programs, by their extensions. Each format's code is loaded when it is used.
import { extensionOf } from '../paths';
import type { ImportedScene } from '../scene/imported';
import type { Scene3d } from '../scene/scene';
import type { ExportedFile, ModelSource } from './side-files';

export async function readModelFile(source: ModelSource, up?: 'y' | 'z'): Promise<ImportedScene> {
  return extensionOf(source.name) === 'obj'
    ? (await import('./obj-import')).readObjScene(source, up)
    : (await import('./gltf-import')).readGltf(source);
}

/** `name` has no folder. The first file is the one of that name, and the others go beside it. */
export async function writeModelFile(name: string, scene: Scene3d): Promise<ExportedFile[]> {
  // A backdrop without a file is the sky, which is made for the view alone.
  const entities = scene.entities.filter(({ isBackdrop, file }) => !isBackdrop || file !== undefined);
  return extensionOf(name) === 'obj'
    ? (await import('./obj-export')).writeObjScene(name, { ...scene, entities })
    : (await import('./gltf-export')).writeGltf(name, { ...scene, entities });
}
