// Checks that the lists of materials, material animations and cars name only what exists.
import type { Part } from '../../../../formats/loader';
import { extensionOf, nameOf } from '../../../../paths';
import type { EntryFile } from '../../tokens/entries';
import { type TokenProblem, warningAt } from '../../tokens/problems';
import { loadGarage, PELVIS, unknownLinks } from '../cars';
import { readGdb } from '../files/gdb';
import type { MaterialTracks } from '../files/mab';
import { type MaterialList, MDB } from '../files/mdb';
import { commonFolderOf, fileNameFor, findFile, isNamed, ModelLoader } from '../loader';
import type { ModelFolder } from './folder';
import { unknownNames } from './names';

/** The materials that the folder's models get from the list as it was, and that the edited list no longer has. */
function lostMaterials(
  folder: ModelFolder,
  { path, value }: Part<MaterialList>,
  original: MaterialList,
): TokenProblem[] {
  const removed = original.all
    .map(({ entry }) => entry.name)
    .filter((name) => !folder.anyLibrary().findMaterial(name));
  const users =
    removed.length > 0
      ? folder.users.filter(({ order }) =>
          order.steps.some(({ materials }) => materials.some((name) => isNamed(path, name))),
        )
      : [];
  return users
    .flatMap(({ models }) => models)
    .flatMap((name) => {
      const model = folder.read(name, 'GDB', readGdb);
      return removed
        .filter((lost) => model?.value.materials.includes(lost))
        .map((lost) => {
          const message = `${nameOf(model?.path ?? '')} uses the material "${lost}", which is no longer here. The game stops with "Material assignment failed".`;
          return warningAt(
            'unknown-material',
            value.top.children[0]?.start ?? 0,
            message,
            'Put it back, or change that model.',
          );
        });
    });
}

export function checkMaterials(
  folder: ModelFolder,
  list: Part<MaterialList>,
  original?: MaterialList,
): TokenProblem[] {
  const users = folder.users.filter(({ order }) =>
    order.steps.at(-1)?.materials.some((name) => isNamed(list.path, name)),
  );
  const textures = list.value.all
    .flatMap(({ entry }) => entry.child(MDB.texture) ?? [])
    .map(({ name, first }) => ({ name, token: first }));
  return [
    ...unknownNames('texture', textures, folder.librariesOf(users)),
    ...(original ? lostMaterials(folder, list, original) : []),
  ];
}

export function checkMaterialTracks(
  folder: ModelFolder,
  { path, value }: Part<MaterialTracks>,
): TokenProblem[] {
  const users = folder.users.filter(({ world }) =>
    world?.value.names.materialTracks.some((name) => isNamed(path, name)),
  );
  return unknownNames(
    'material',
    value.keys.map(({ material, token }) => ({ name: material, token })),
    folder.librariesOf(users),
  );
}

export function checkCarList({ files, path: folder }: ModelFolder, list: Part<EntryFile>): TokenProblem[] {
  const { cars, chassis } = loadGarage(new ModelLoader(files), folder);
  if (extensionOf(list.path) === 'ccb') return unknownLinks(list, chassis, 'chassis');
  const missing =
    cars && commonFolderOf(files, folder) === folder
      ? ['SDB', 'ADB'].filter((extension) => !findFile(files, folder, PELVIS.name, extension))
      : [];
  return [
    ...unknownLinks(list, cars, 'car'),
    ...missing.map((extension) =>
      warningAt(
        'missing-file',
        0,
        `Every driver needs ${fileNameFor(PELVIS.name, extension)}, which is not in ${nameOf(folder)}.`,
        'Add that file.',
      ),
    ),
  ];
}
