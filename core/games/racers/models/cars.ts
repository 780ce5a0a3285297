// Drivers, with their cars and chassis, and the model files of each part. See section 11 of docs/formats/racers-models.md.
import { type Files, findIn } from '../../../files';
import type { Part } from '../../../formats/loader';
import { ORIGIN, type Vector } from '../../../geometry/vector';
import { joinPath, parentOf } from '../../../paths';
import { readSrf } from '../strings/srf';
import { type Entry, type EntryFile, readEntries } from '../tokens/entries';
import { errorAt, type TokenProblem } from '../tokens/problems';
import { inTitleCase } from '../track/titles';
import { duplicateNames, LIST, withProblems } from './files/rules';
import type { LoadStep } from './load-order';
import { findFile, ModelLoader, peek } from './loader';

/** Drivers and cars name their files with the same keys. */
const RECORD = { materials: 0x28, textures: 0x29, model: 0x2a, next: 0x2b };
const DRIVER_NAME = 0x33;
const CHASSIS = { wheels: 0x28, second: 0x29, seat: 0x2b };
const JOINTED = { materials: 0x34, textures: 0x35, model: 0x36, skeleton: 0x37, animation: 0x38 };

/** Every driver has this skeleton and these clips. */
export const PELVIS = { name: 'PELVIS', sittingClip: 9, clipCount: 18 };

const CAR_LISTS = {
  drivers: ['DRIVERS', 'DDB'],
  cars: ['CHAMPS', 'CCB'],
  chassis: ['CHASSIS', 'CMB'],
} as const;
export type CarList = keyof typeof CAR_LISTS;

export function readCarList(name: string, bytes: Uint8Array): EntryFile {
  const entries = readEntries(name, bytes);
  return { ...entries, problems: withProblems(name, entries, duplicateNames(entries.top.records(LIST))) };
}

export type Garage = Readonly<Record<CarList, Part<EntryFile> | undefined>>;

/** `drivers` is the path of a DDB that may have another name than the game's. */
export function loadGarage(loader: ModelLoader, folder: string, drivers?: string): Garage {
  const pathOf = (list: CarList) => findFile(loader.files, folder, CAR_LISTS[list][0], CAR_LISTS[list][1]);
  return {
    drivers: loader.at(drivers ?? pathOf('drivers'), readCarList),
    cars: loader.at(pathOf('cars'), readCarList),
    chassis: loader.at(pathOf('chassis'), readCarList),
  };
}

export const recordsOf = (list: Part<EntryFile> | undefined): readonly Entry[] =>
  list?.value.top.records(LIST) ?? [];

export const recordNamed = (list: Part<EntryFile> | undefined, name: string | undefined): Entry | undefined =>
  recordsOf(list).find((record) => record.name === name);

export interface Driver {
  readonly code: string;
  readonly name: string;
  /** The driver's record in each list. */
  readonly records: Readonly<Record<CarList, Entry | undefined>>;
}

export function driversOf(files: Files, garage: Garage): Driver[] {
  const folder = parentOf(garage.drivers?.path ?? '');
  const tables = ['ENGLISH', ...files.list(folder)].map((language) =>
    findIn(files, '', joinPath(folder, `${language}/DRIVERS.SRF`)),
  );
  const names = peek(files, tables.find(Boolean), readSrf)?.value.strings ?? [];
  return recordsOf(garage.drivers).map((driver) => {
    const car = recordNamed(garage.cars, driver.string(RECORD.next));
    const chassis = recordNamed(garage.chassis, car?.string(RECORD.next));
    const name = inTitleCase(names[driver.number(DRIVER_NAME) ?? -1] ?? '') || driver.name;
    return { code: driver.name, name, records: { drivers: driver, cars: car, chassis } };
  });
}

/** The records of a DDB or CCB that name a car or chassis which the next list lacks. */
export function unknownLinks(
  list: Part<EntryFile>,
  next: Part<EntryFile> | undefined,
  what: string,
): TokenProblem[] {
  return recordsOf(next && list).flatMap((record) => {
    const key = record.child(RECORD.next);
    if (!key || recordNamed(next, key.name)) return [];
    return errorAt(
      'unknown-car',
      key.first,
      `There is no ${what} called "${key.name}", so "${record.name}" cannot race.`,
      'Correct the name. Letter case counts.',
    );
  });
}

export interface CarPart {
  readonly title: string;
  /** The list that names its files. */
  readonly list: Part<EntryFile>;
  readonly step: LoadStep;
  readonly model?: string;
  readonly skeleton?: string;
  readonly animation?: string;
  readonly clip?: number;
  readonly position: Vector;
}

/** The parts that some records name, which are those of one car if they are a driver's. */
export function partsOf(garage: Garage, { drivers, cars, chassis }: Partial<Driver['records']>): CarPart[] {
  function part(
    title: string,
    list: Part<EntryFile> | undefined,
    record: Entry | undefined,
    keys: typeof RECORD | typeof JOINTED,
  ): CarPart[] {
    if (!list || !record) return [];
    const namesAt = (key: number): string[] => record.child(key)?.strings ?? [];
    const step = {
      folder: parentOf(list.path),
      textures: namesAt(keys.textures),
      materials: namesAt(keys.materials),
    };
    const rig = 'skeleton' in keys && {
      skeleton: record.string(keys.skeleton),
      animation: record.string(keys.animation),
      clip: 0,
    };
    return [{ title, list, step, model: record.string(keys.model), position: ORIGIN, ...rig }];
  }
  const seated = {
    skeleton: PELVIS.name,
    animation: PELVIS.name,
    clip: PELVIS.sittingClip,
    position: chassis?.vector(CHASSIS.seat) ?? ORIGIN,
  };
  return [
    ...part('body', garage.cars, cars, RECORD),
    ...part('wheels', garage.chassis, chassis?.child(CHASSIS.wheels), JOINTED),
    ...part('second model', garage.chassis, chassis?.child(CHASSIS.second), JOINTED),
    ...part('driver', garage.drivers, drivers, RECORD).map((figure) => ({ ...figure, ...seated })),
  ];
}

/** Every part that a folder's lists name. */
export function allPartsIn(files: Files, folder: string): CarPart[] {
  const garage = loadGarage(new ModelLoader(files), folder);
  return (['cars', 'chassis', 'drivers'] as const).flatMap((list) =>
    recordsOf(garage[list]).flatMap((record) => partsOf(garage, { [list]: record })),
  );
}
