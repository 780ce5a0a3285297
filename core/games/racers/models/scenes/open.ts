// Opens any file that can be seen in 3D, with what the game would load for it.
import type { Files } from '../../../../files';
import type { ModelAddress, OpenedModel } from '../../../../formats/models';
import { IDENTITY } from '../../../../geometry/matrix';
import { extensionOf, foldCase, nameOf, parentOf } from '../../../../paths';
import { error, isError, uniqueProblems, warning } from '../../../../problem';
import type { Scene3d } from '../../../../scene/scene';
import { readBvb } from '../../collision/bvb';
import { objectsOn } from '../../map/picking';
import { positionsOf } from '../../paths/path';
import { readEntries } from '../../tokens/entries';
import { loadTrack } from '../../track/track';
import { driversOf, loadGarage } from '../cars';
import { readAdb, rigOf } from '../files/adb';
import { readGdb } from '../files/gdb';
import { readSdb } from '../files/sdb';
import { readWorld } from '../files/world';
import { libraryOf } from '../library';
import { ModelLoader, stemOf } from '../loader';
import { contextOf } from '../uses';
import { carEntities } from './car-scene';
import { collisionOf, collisionParts } from './collision-scene';
import { materialsOf, partsOfModel } from './model-entity';
import { trackScene } from './track-scene';
import { worldScene } from './world-scene';

type Opener = (loader: ModelLoader, address: ModelAddress) => { title?: string; scene: Scene3d } | undefined;

const openGdb: Opener = (loader, { path }) => {
  const model = loader.at(path, readGdb);
  if (!model) return undefined;
  const context = contextOf(loader.files, path);
  const materials = materialsOf(loader, libraryOf(loader, context.order, parentOf(path)), model);
  const skeleton = model.value.hasBones ? loader.at(context.skeleton, readSdb) : undefined;
  // A model of one bone has its shape without a skeleton.
  const hasJoints = model.value.hasBones && new Set(model.value.drawn.bones).size > 1;
  if (hasJoints && context.skeleton === undefined && context.trees.length === 0) {
    const message = 'It has bones, but no skeleton was found, so its parts lie in a heap and may not show.';
    const remedy = `Put its skeleton beside it as ${stemOf(path)}.SDB, or place it in a scene as a jointed model.`;
    loader.problems.push(warning({ code: 'skeleton-missing', file: path, message, remedy }));
  }
  const rig = skeleton && rigOf(skeleton.value, loader.at(context.animation, readAdb)?.value, model.value);
  return {
    scene: {
      entities: [
        {
          name: stemOf(path),
          file: path,
          matrix: IDENTITY,
          parts: partsOfModel(model.value, materials),
          rig,
        },
      ],
    },
  };
};

const openWdb: Opener = (loader, { path }) => {
  const world = loader.at(path, readWorld);
  return world && { scene: { ...worldScene(loader, world), collision: collisionOf(loader, world) } };
};

const openBvb: Opener = (loader, { path }) => {
  const mesh = loader.at(path, readBvb);
  return (
    mesh && {
      scene: {
        entities: [],
        collision: [{ name: stemOf(path), file: path, matrix: IDENTITY, parts: collisionParts(mesh.value) }],
      },
    }
  );
};

const openRab: Opener = (loader, { path }) => {
  const manifest = loader.at(path, readEntries);
  if (!manifest) return undefined;
  const track = loadTrack(loader.files, parentOf(path), path);
  loader.problems.push(...track.problems.filter(isError));
  const paths = track.routes.map((route) => ({
    name: stemOf(route.path),
    points: positionsOf(route.value.path),
  }));
  const objects = objectsOn(track, 0).map(({ title, position, heading }) => ({
    name: title,
    position,
    heading,
  }));
  return { title: track.title, scene: { ...trackScene(loader, manifest), paths, objects } };
};

/** Without an item, this is the first driver. */
const openDdb: Opener = (loader, { path, item }) => {
  const garage = loadGarage(loader, parentOf(path), path);
  const drivers = driversOf(loader.files, garage);
  const isWanted = (text: string): boolean => item === undefined || foldCase(text) === foldCase(item);
  const driver =
    drivers.find(({ code }) => code === item) ??
    drivers.find(({ code, name }) => isWanted(code) || isWanted(name));
  if (driver) return { title: driver.name, scene: { entities: carEntities(loader, garage, driver) } };
  const remedy = `Its drivers are ${drivers.map(({ code }) => code).join(', ')}.`;
  if (drivers.length > 0)
    loader.problems.push(
      error({ code: 'unknown-driver', file: path, message: `It has no driver "${item ?? ''}".`, remedy }),
    );
  return undefined;
};

const OPENERS = new Map(
  Object.entries({ gdb: openGdb, wdb: openWdb, bvb: openBvb, rab: openRab, ddb: openDdb }),
);

export function openModel(files: Files, address: ModelAddress): OpenedModel {
  const loader = new ModelLoader(files);
  const { title = nameOf(address.path), scene = { entities: [] } } =
    OPENERS.get(extensionOf(address.path))?.(loader, address) ?? {};
  return { title, scene, problems: uniqueProblems(loader.problems) };
}
