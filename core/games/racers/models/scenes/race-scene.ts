// What the track editor shows in 3D: the track, and the cars on it.
import type { Files } from '../../../../files';
import type { OpenedModel } from '../../../../formats/models';
import { IDENTITY, type Matrix, normalizeQuaternion, poseMatrix } from '../../../../geometry/matrix';
import { itemAtWrapped } from '../../../../lists';
import { nameOf } from '../../../../paths';
import type { Colour } from '../../../../pictures/picture';
import { uniqueProblems } from '../../../../problem';
import { type Entity, plainMaterial, rgbaOfColour } from '../../../../scene/scene';
import type { Pose } from '../../paths/path';
import { readEntries } from '../../tokens/entries';
import { manifestIn } from '../../track/folders';
import { driversOf, loadGarage } from '../cars';
import { conjugate } from '../files/sdb';
import { commonFolderOf, ModelLoader } from '../loader';
import { carEntities } from './car-scene';
import { openModel } from './open';
import { trackScene } from './track-scene';

const CARS_IN_A_RACE = 6;

export interface RaceScene extends OpenedModel {
  /** Some of the game's cars, if it has any. */
  readonly cars: readonly (readonly Entity[])[];
}

/** Without a manifest, a track is only its collision mesh. */
export function openRace(files: Files, folder: string, meshPath?: string): RaceScene {
  const [loader, quiet] = [new ModelLoader(files), new ModelLoader(files)];
  const manifest = loader.at(manifestIn(files, folder), readEntries);
  const scene = manifest ? trackScene(loader, manifest) : openModel(files, { path: meshPath ?? '' }).scene;
  const garage = loadGarage(quiet, commonFolderOf(files, folder) ?? folder);
  const cars = driversOf(files, garage)
    .slice(0, CARS_IN_A_RACE)
    .map((driver) => carEntities(quiet, garage, driver));
  return {
    title: nameOf(folder),
    scene,
    cars: cars.filter((car) => car.length > 0),
    problems: uniqueProblems(loader.problems),
  };
}

/** A wedge of a car's size. */
const WEDGE = {
  positions: Float32Array.of(5, 0, 0.5, -4, 3.5, 0.5, -4, -3.5, 0.5, -3, 0, 4),
  indices: Uint32Array.of(0, 1, 3, 1, 2, 3, 2, 0, 3, 0, 2, 1),
};

/** The entities are new objects, since several racers may have the same car. */
export function carFor({ cars }: RaceScene, racer: number, colour: Colour): Entity[] {
  if (cars.length > 0) return itemAtWrapped(cars, racer).map((entity) => ({ ...entity }));
  const material = { ...plainMaterial('car', rgbaOfColour(colour)), isShadedBySlope: true };
  return [{ name: 'car', matrix: IDENTITY, parts: [{ geometry: WEDGE, material }] }];
}

export const matrixOfPose = ({ position, rotation }: Pose): Matrix =>
  poseMatrix(position, normalizeQuaternion(conjugate(rotation)));
