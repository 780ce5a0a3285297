// Reads a design or a model, with the scenery that it names, and works out its build. The app and commands share it.
import { findIn, type Folder } from '../../../core/files';
import { MODEL_EXTENSIONS } from '../../../core/formats/models';
import { planDesign, type TrackPlan } from '../../../core/games/racers/design/build/build';
import { inGameForm, sceneryFiles } from '../../../core/games/racers/design/build/imported-scenery';
import type { Design, ThemeName } from '../../../core/games/racers/design/design';
import { readDesign } from '../../../core/games/racers/design/design-file';
import { borrowModel } from '../../../core/games/racers/design/look/borrowed';
import { isInTrackFolder, nameOfSource } from '../../../core/games/racers/design/names';
import { PendingFiles } from '../../../core/games/racers/models/import/pending-files';
import { distinct } from '../../../core/lists';
import { readModelFile } from '../../../core/model-files/model-files';
import { extensionOf, joinPath, parentOf } from '../../../core/paths';
import { type Problem, refuse } from '../../../core/problem';
import type { Input } from '../../operations/input';

/** A design or a model, among the files around it. */
export interface TrackInput extends Input {
  readonly site: Folder;
}

export interface Overrides {
  readonly name?: string;
  readonly theme?: ThemeName;
}

export interface TrackSource {
  readonly name: string;
  /** The track that the design names as its donor. */
  readonly like?: string;
  /** `target` is the track's folder, and `tracks` the one that has the game's tracks. */
  plan(target: Folder, tracks: Folder): Promise<TrackPlan>;
}

/** Converts the scenery that lies beside a design, and is not in the track's folder in the game's own form. */
async function importScenery(design: Design, { name: file, site }: TrackInput, isOwn: boolean) {
  const [files, names, problems] = [
    new Map<string, Uint8Array>(),
    new Map<string, string>(),
    new Array<Problem>(),
  ];
  for (const model of distinct(design.scenery.map((item) => item.model))) {
    const isForeign = MODEL_EXTENSIONS.includes(extensionOf(model));
    const path = findIn(site.files, parentOf(site.path), model);
    const bytes = path === undefined ? undefined : site.files.read(path);
    if (isForeign && !bytes)
      refuse({
        code: 'bad-scenery',
        file,
        message: `The scenery ${model} is not beside the design.`,
        remedy: 'Put it there, or correct its name.',
      });
    if (path === undefined || !bytes || (!isForeign && (isOwn || extensionOf(model) !== 'gdb'))) continue;
    const imported =
      isForeign && (await readModelFile({ name: model, bytes, site: { files: site.files, path } }));
    const { parts, notes } = imported
      ? inGameForm(imported, imported.meshes)
      : { parts: borrowModel(site.files, path, file), notes: [] };
    const made = sceneryFiles(model, parts, (name) => !files.has(name));
    for (const entry of made.files) files.set(...entry);
    names.set(model, made.model);
    problems.push(...notes);
  }
  const scenery = design.scenery.map((item) => ({ ...item, model: names.get(item.model) ?? item.model }));
  return { design: { ...design, scenery }, files, problems };
}

function designSource(input: TrackInput, overrides: Overrides): TrackSource {
  const read = readDesign(input.name, input.bytes);
  const { name = read.design.name, theme = read.design.theme } = overrides;
  return {
    name,
    like: read.design.like,
    async plan(target, tracks) {
      const isOwnDesign = isInTrackFolder(input.site.path) && parentOf(input.site.path) === target.path;
      const { design, files, problems } = await importScenery(
        { ...read.design, name, theme },
        input,
        isOwnDesign,
      );
      const own = new PendingFiles(target.files);
      for (const [each, bytes] of files) own.write(joinPath(target.path, each), bytes, '');
      const plan = planDesign(design, { file: input.name, own: { files: own, path: target.path }, tracks });
      return {
        ...plan,
        isOwnDesign,
        imported: files,
        problems: [...read.problems, ...problems, ...plan.problems],
      };
    },
  };
}

export async function readTrackSource(input: TrackInput, overrides: Overrides): Promise<TrackSource> {
  if (extensionOf(input.name) === 'obj')
    refuse({
      code: 'no-conversion',
      file: input.name,
      message: 'A track cannot be made from an OBJ.',
      remedy: 'Export it as a .glb.',
    });
  if (!MODEL_EXTENSIONS.includes(extensionOf(input.name))) return designSource(input, overrides);
  const [imported, { planModel }] = await Promise.all([
    readModelFile(input),
    import('../../../core/games/racers/design/build/from-model'),
  ]);
  const { name = nameOfSource(input.name), theme = 'meadow' } = overrides;
  return { name, plan: () => Promise.resolve(planModel(imported, name, theme)) };
}
