// The figures of a driver, car and chassis that decide how it races.
import { type Files, findIn } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import { joinPath, nameOf, parentOf } from '../../../paths';
import { applySplices } from '../tokens/entries';
import { type CarList, type Driver, type Garage, readCarList, recordNamed } from './cars';
import { peek } from './loader';

export interface Figure {
  readonly title: string;
  readonly hint: string;
  readonly list: CarList;
  readonly key: number;
  readonly kind: 'int' | 'float';
  readonly min: number;
  readonly max: number;
}

const rating = (title: string, list: CarList, key: number, hint: string): Figure => ({
  title,
  hint,
  list,
  key,
  kind: 'int',
  min: 0,
  max: 255,
});
const brick = (colour: string, key: number): Figure =>
  rating(colour, 'drivers', key, `The driver's rating for ${colour.toLowerCase()} bricks`);

export const FIGURES: readonly Figure[] = [
  rating('Handling', 'chassis', 0x3a, 'Of the chassis, for every car that has it'),
  rating('Top speed', 'chassis', 0x3b, 'Of the chassis, for every car that has it'),
  rating('Acceleration', 'chassis', 0x3c, 'Of the chassis, for every car that has it'),
  {
    title: 'Mass',
    hint: 'Of the car, for every driver who has it',
    list: 'cars',
    key: 0x2c,
    kind: 'float',
    min: 1,
    max: 1e6,
  },
  brick('Red', 0x2c),
  brick('Yellow', 0x2d),
  brick('Green', 0x2e),
  brick('Blue', 0x2f),
];

export const valueOf = ({ records }: Driver, { list, key }: Figure): number | undefined =>
  records[list]?.number(key);

/** The menus' copies of a folder's lists, which show the same figures. */
export function menuCopiesOf(files: Files, garage: Garage): Partial<Garage> {
  const copyOf = (path: string | undefined) =>
    path === undefined
      ? undefined
      : peek(
          files,
          findIn(files, '', joinPath(parentOf(path), `../../MENUDATA/PIECEDB/${nameOf(path)}`)),
          readCarList,
        );
  return { cars: copyOf(garage.cars?.path), chassis: copyOf(garage.chassis?.path) };
}

/** Sets the figure in every one of the garages that has the driver's record. */
export function setFigure(
  garages: readonly Partial<Garage>[],
  driver: Driver,
  figure: Figure,
  value: number,
): FilesEdit {
  const { title, list, key, kind } = figure;
  const files = garages.flatMap((garage) => {
    const [part, record] = [garage[list], recordNamed(garage[list], driver.records[list]?.name)];
    return part && record
      ? [[part.path, applySplices(part.value.file, record.setValues(key, kind, [value]))] as const]
      : [];
  });
  const what = list === 'drivers' ? `${title.toLowerCase()} brick rating` : title.toLowerCase();
  return { label: `Set the ${what} of ${driver.name} to ${value}`, files: new Map(files) };
}
