// Brings a model from outside into a track's folder, in the game's own files, so that the design can always find it.
import { crc32 } from '../../../../binary/crc32';
import { NO_FILES } from '../../../../files';
import { withoutExtension, withoutFolders } from '../../../../paths';
import type { Problem } from '../../../../problem';
import type { ImportedMesh, ImportedScene } from '../../../../scene/imported';
import type { Part } from '../../../../scene/scene';
import { filesOf } from '../../../../source/tree-files';
import { importModel } from '../../models/import/import-model';
import { firstName, gameName } from '../../models/import/names';
import { borrowModel } from '../look/borrowed';
import { isImportedModel } from '../names';
import { ModelWriter } from './model-writer';

/** Whether a part is of one flat colour. */
export const isBare = ({ material, geometry }: Part): boolean =>
  !material.texture && (geometry.colours?.every((byte) => byte === 255) ?? true);

/** Some of a file's meshes as the game would draw them. It lights nothing in a race, so shading is painted in. */
export function inGameForm(
  imported: ImportedScene,
  meshes: readonly ImportedMesh[],
): { parts: Part[]; notes: Problem[] } {
  const bakesShading = meshes.some(({ parts }) =>
    parts.some((part) => part.material.lighting ?? isBare(part)),
  );
  const { files, notes } = importModel(
    NO_FILES,
    { ...imported, meshes, notes: [] },
    { path: 'MODEL.GDB', bakesShading },
  );
  const written = new Map(files.map(({ path, bytes }) => [path, bytes]));
  return {
    parts: borrowModel(
      filesOf(written.keys(), (path) => written.get(path)),
      'MODEL.GDB',
      imported.name,
    ),
    notes: notes.map((each) => ({ ...each, file: imported.name })),
  };
}

/** `model` is the name that a design places it by. The same source always gives the same names. */
export function sceneryFiles(source: string, parts: readonly Part[], isFree: (model: string) => boolean) {
  const wanted = gameName(withoutExtension(withoutFolders(source)), 'model').toUpperCase();
  const stem = firstName(isImportedModel(`${wanted}.GDB`) ? wanted : `MY${wanted}`, (name) =>
    isFree(`${name}.GDB`) ? name : undefined,
  );
  const prefix = `n${(crc32(new TextEncoder().encode(stem)) % 36 ** 3).toString(36).padStart(3, '0')}_`;
  const writer = new ModelWriter(source, prefix);
  writer.addModel(stem, parts);
  return { model: `${stem}.GDB`, files: writer.finish(stem) };
}
