// What an import over a car must know of the other drivers.
import type { Files } from '../../../../files';
import { minBy } from '../../../../lists';
import { extensionOf, nameOf, parentOf } from '../../../../paths';
import { note, type Problem } from '../../../../problem';
import type { ImportedScene } from '../../../../scene/imported';
import { driversOf, loadGarage, partsOf } from '../cars';
import { isNamed, ModelLoader } from '../loader';
import { selectNamed } from './select';

function carsIn(files: Files, list: string): { code: string; name: string; models: string[] }[] {
  const garage = loadGarage(new ModelLoader(files), parentOf(list), list);
  return driversOf(files, garage).map(({ code, name, records }) => ({
    code,
    name,
    models: partsOf(garage, records).flatMap(({ model }) => model ?? []),
  }));
}

/** The code of the driver whose models a file names most of, and so the first if it is no export. */
export const exportedDriver = (files: Files, list: string, { meshes }: ImportedScene): string | undefined =>
  minBy(
    carsIn(files, list),
    ({ models }) => -models.filter((model) => selectNamed(meshes, `${model}.GDB`).anchor).length,
  )?.code;

export function sharedModelNotes(files: Files, list: string, changed: readonly string[]): Problem[] {
  const cars = carsIn(files, list);
  return changed.flatMap((file) => {
    const users = cars.filter(
      ({ models }) => extensionOf(file) === 'gdb' && models.some((model) => isNamed(file, model)),
    );
    const message = `${nameOf(file)} is shared, so this changes the cars of ${users.map(({ name }) => name).join(', ')}.`;
    return users.length > 1 ? note({ code: 'shared-model', file, message, remedy: '' }) : [];
  });
}
