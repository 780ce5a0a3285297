// Exports a game's models for 3D programs, and works out what an import would change.
import { basename, dirname, resolve } from 'node:path';
import type { Files } from '../../core/files';
import type {
  ImportOptions,
  ImportTarget,
  ModelAddress,
  ModelImport,
  OpenedModel,
} from '../../core/formats/models';
import { readModelFile, writeModelFile } from '../../core/model-files/model-files';
import { isInside, joinPath, nameOf, relativeTo } from '../../core/paths';
import { asWarning, isError, type Outcome, refuse, refuseAll } from '../../core/problem';
import { ALL_MODELS, modelsOf } from '../../core/registry/models';
import type { ImportedScene } from '../../core/scene/imported';
import { triangleCountOf } from '../../core/scene/scene';
import { formatSize, plural } from '../../core/units';
import type { Reader } from '../disk/reading';
import type { CommitOptions } from '../vault/commit';
import { writeFiles } from '../vault/output-folder';
import { DiskFiles } from './disk-files';
import { type Edited, editedFiles, inSource } from './edited-files';
import { type Input, readInput } from './input';

function gameModelsOf(path: string) {
  const message = 'This is not a model, a scene, a list of drivers or a track.';
  return modelsOf(path) ?? refuse({ code: 'not-a-model', file: path, message, remedy: 'Name one of those.' });
}

/** Refuses a scene with nothing in it, and so no problem that remains stops the work. */
export async function openModel(files: Files, address: ModelAddress): Promise<OpenedModel> {
  const opened = (await gameModelsOf(address.path).loadReader()).openModel(files, address);
  const { entities, collision = [] } = opened.scene;
  if ([...entities, ...collision].some(({ parts, isBackdrop }) => !isBackdrop && parts.length > 0))
    return opened;
  refuseAll(opened.problems.some(isError) ? opened.problems : []);
  const cause = opened.problems[0]?.message ?? 'It has no triangles, and places no model.';
  refuse({
    code: 'nothing-to-draw',
    file: address.path,
    message: `There is nothing to draw. ${cause}`,
    remedy: opened.problems[0]?.remedy ?? 'Name another file.',
  });
}

/** The notes are those of the writing alone. */
export async function writeModel(
  { title, scene }: OpenedModel,
  to: string,
  options: CommitOptions,
): Promise<Outcome & { files: string[]; size: number }> {
  const files = await writeModelFile(basename(to), scene);
  options.progress.advance(0);
  const notes = await writeFiles(dirname(resolve(to)), files, options);
  const size = files[0]?.bytes.length ?? 0;
  const count = triangleCountOf(
    [...scene.entities, ...(scene.collision ?? [])].flatMap(({ parts, isBackdrop, file }) =>
      isBackdrop && !file ? [] : parts,
    ),
  );
  const beside = files.length > 1 ? `, with ${plural(files.length - 1, 'file')} beside it` : '';
  return {
    summary: `Exported ${title} to ${to} (${plural(count, 'triangle')}, ${formatSize(size)})${beside}.`,
    notes,
    files: files.map(({ path }) => path),
    size,
  };
}

export async function readImport(
  reader: Reader,
  from: string | Input,
  { up }: ImportOptions,
): Promise<ImportedScene> {
  if (typeof from !== 'string') return readModelFile(from, up);
  return readModelFile({ ...readInput(reader, from), site: new DiskFiles(reader, from).contextOf(from) }, up);
}

export const planImport = async (
  files: Files,
  imported: ImportedScene,
  target: ImportTarget,
): Promise<ModelImport> =>
  (await gameModelsOf(target.path).loadImporter()).importModel(files, imported, target);

/** A path in the app's source, which has edits that are not on disk. */
export interface ModelInSource extends ModelAddress {
  readonly edited: Edited;
}

export async function modelsUsing(
  { edited, path }: ModelInSource,
  { reader }: CommitOptions,
): Promise<string[]> {
  const { files, top } = editedFiles(reader, edited);
  const readers = await Promise.all(ALL_MODELS.map((models) => models.loadReader()));
  const found = readers.flatMap((each) => each.modelsUsing(files, joinPath(top, path)));
  return found.filter((model) => isInside(model, top)).map((model) => relativeTo(top, model));
}

export async function exportModel(
  { edited, path, item, to }: ModelInSource & { to: string },
  options: CommitOptions,
): Promise<Outcome> {
  const { files, top } = editedFiles(options.reader, edited);
  const opened = await openModel(files, { path: joinPath(top, path), item });
  const { summary, notes } = await writeModel(opened, to, options);
  return { summary, notes: [...inSource(top, opened.problems).map(asWarning), ...notes] };
}

export async function previewModel(
  { edited, from, ...target }: ModelInSource & ImportOptions & { from: string | Input },
  { reader, progress }: CommitOptions,
): Promise<ModelImport> {
  const { files, top } = editedFiles(reader, edited);
  const imported = await readImport(reader, from, target);
  progress.advance(0);
  const plan = await planImport(files, imported, { ...target, path: joinPath(top, target.path) });
  const { only } = edited.source;
  const beside =
    only === undefined
      ? undefined
      : plan.files.find(({ path }) => !isInside(path, joinPath(top, only)) && path !== joinPath(top, only));
  if (beside) {
    const message = `Only ${only ?? ''} is open, and the import must write ${nameOf(beside.path)} too.`;
    refuse({ code: 'outside-source', file: target.path, message, remedy: 'Open its folder instead.' });
  }
  // Bytes are copied, since posting a view to another thread would send its whole buffer.
  const changed = plan.files.map((file) => ({
    ...file,
    path: relativeTo(top, file.path),
    bytes: new Uint8Array(file.bytes),
  }));
  return { files: changed, notes: inSource(top, plan.notes) };
}
