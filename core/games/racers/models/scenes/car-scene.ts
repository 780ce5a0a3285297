// A driver with car and wheels, standing at the origin.
import { translation } from '../../../../geometry/matrix';
import type { Entity } from '../../../../scene/scene';
import { type Driver, type Garage, partsOf } from '../cars';
import { readAdb, rigOf } from '../files/adb';
import { readGdb } from '../files/gdb';
import { readSdb } from '../files/sdb';
import { libraryOf } from '../library';
import { globalStepsOf } from '../load-order';
import type { ModelLoader } from '../loader';
import { materialsOf, partsOfModel } from './model-entity';

export function carEntities(loader: ModelLoader, garage: Garage, driver: Driver): Entity[] {
  return partsOf(garage, driver.records).flatMap(
    ({ title, list, step, clip, position, ...names }): Entity | [] => {
      const model = loader.named(list, names.model, 'GDB', readGdb);
      if (!model) return [];
      const library = libraryOf(
        loader,
        { steps: [...globalStepsOf(loader.files, step.folder), step], isComplete: false },
        step.folder,
      );
      const skeleton = loader.named(list, names.skeleton, 'SDB', readSdb);
      const rig =
        skeleton &&
        rigOf(skeleton.value, loader.named(list, names.animation, 'ADB', readAdb)?.value, model.value);
      return {
        name: title,
        file: model.path,
        matrix: translation(position),
        parts: partsOfModel(model.value, materialsOf(loader, library, model)),
        rig: rig && { ...rig, clip: rig.clips[clip ?? -1] },
      };
    },
  );
}
