// What an object list may place: the game's own things, and the types of the user's config.
import { readForParsing } from '../../../files';
import { getOrInsert } from '../../../lists';
import { memoize } from '../../../memoize';
import { withoutFolders } from '../../../paths';
import { booleanOf, childrenAt, type ConfigFile, lookUp, numberOf, parseConfig, valueAt } from '../config';
import type { RaidersGame } from '../game';
import { type FootprintCell, parseShape } from './footprints';

export type ObjectKind = 'camera' | 'raider' | 'vehicle' | 'building' | 'creature' | 'item';

export interface ObjectType {
  /** As the config or the object list spells it. */
  readonly name: string;
  readonly title: string;
  readonly kind: ObjectKind;
  /** False if the config lacks it, which fails the load. */
  readonly isKnown: boolean;
  /** Empty unless it is a building. */
  readonly shape: readonly FootprintCell[];
  /** Crystals and ore are carried to it. */
  readonly isStore: boolean;
  /** The crystals that removing it gives back. */
  readonly refund: number;
}

export interface ObjectTypes {
  /** What the editor offers. */
  readonly offered: readonly ObjectType[];
  named(name: string): ObjectType;
}

const TYPE_BLOCKS = {
  building: 'BuildingTypes',
  vehicle: 'VehicleTypes',
  raider: 'MiniFigureTypes',
  creature: 'RockMonsterTypes',
} as const;

type Row = readonly [name: string, title: string, kind: ObjectKind, shape?: string];

const BUILT_IN: readonly Row[] = [
  ['TVCamera', 'Camera', 'camera'],
  ['PowerCrystal', 'Energy crystal', 'item'],
  ['Ore', 'Ore', 'item'],
  ['ProcessedOre', 'Building stud', 'item'],
  ['Boulder', 'Boulder', 'item'],
  ['Dynamite', 'Dynamite', 'item'],
  ['ElectricFence', 'Electric fence', 'item'],
  ['SpiderWeb', 'Spider web', 'item'],
  ['Barrier', 'Barrier', 'item'],
  ['OohScary', 'Sonic blaster', 'item'],
];

/** The game accepts these, but they are of no use in a level. */
const NOT_OFFERED = ['Pusher', 'Freezer', 'LaserShot', 'Path'].map((name): Row => [name, name, 'item']);

const PATH_IN_FRONT = '0,-1:0,-1';

/** For titles, for a building whose `.ae` is absent, and for a level that is opened without its game. */
const RETAIL: readonly Row[] = [
  ['Toolstation', 'Tool Store', 'building', PATH_IN_FRONT],
  ['TeleportPad', 'Teleport Pad', 'building', PATH_IN_FRONT],
  ['Docks', 'Docks', 'building', `${PATH_IN_FRONT}:0,1:0,1`],
  ['Powerstation', 'Power Station', 'building', `${PATH_IN_FRONT}:1,0`],
  ['Barracks', 'Support Station', 'building', PATH_IN_FRONT],
  ['Upgrade', 'Upgrade Station', 'building', PATH_IN_FRONT],
  ['Geo-dome', 'Geological Center', 'building', '0,-1'],
  ['OreRefinery', 'Ore Refinery', 'building', '0,-1:0,-2:0,-2'],
  ['Gunstation', 'Mining Laser', 'building'],
  ['TeleportBIG', 'Super Teleport', 'building', '0,-1:1,0:1,0:1,-1:1,-1'],
  ['Hoverboard', 'Hover Scout', 'vehicle'],
  ['SmallDigger', 'Small Digger', 'vehicle'],
  ['SmallTruck', 'Small Transport Truck', 'vehicle'],
  ['SmallCat', 'Rapid Rider', 'vehicle'],
  ['SmallMLP', 'Small Mobile Laser Cutter', 'vehicle'],
  ['SmallHeli', 'Tunnel Scout', 'vehicle'],
  ['Bulldozer', 'Loader Dozer', 'vehicle'],
  ['WalkerDigger', 'Granite Grinder', 'vehicle'],
  ['LargeMLP', 'Large Mobile Laser Cutter', 'vehicle'],
  ['LargeDigger', 'Chrome Crusher', 'vehicle'],
  ['LargeCat', 'Cargo Carrier', 'vehicle'],
  ['Pilot', 'Rock Raider', 'raider'],
  ['RockMonster', 'Rock monster', 'creature'],
  ['IceMonster', 'Ice monster', 'creature'],
  ['LavaMonster', 'Lava monster', 'creature'],
  ['Slug', 'Slug', 'creature'],
  ['Bat', 'Bat', 'creature'],
  ['SmallSpider', 'Small spider', 'creature'],
];

const retailRow = (name: string): Row | undefined =>
  RETAIL.find(([own]) => own.toLowerCase() === name.toLowerCase());

/** `Buildings\Teleports` stands for `Buildings\Teleports\Teleports.ae`. Undefined if that file is absent. */
function shapeInFile(game: RaidersGame, folder: string): string | undefined {
  const path = game.copyToEdit(`${folder}/${withoutFolders(folder)}.ae`);
  const bytes = path === undefined ? undefined : readForParsing(game.files, path);
  return bytes && (valueAt(parseConfig(bytes), 'Shape') ?? '');
}

/** What the game calls a retail type, such as Tool Store for `Toolstation`. */
export const titleOfType = (name: string): string => retailRow(name)?.[1] ?? name;

function typeOf([name, title, kind, shape = '']: Row, config?: ConfigFile, isKnown = true): ObjectType {
  const [stats] = lookUp(config?.properties ?? [], 'Stats', name);
  const stat = (key: string) => valueAt(config?.properties ?? [], 'Stats', name, key);
  const waterCells = stats ? numberOf(stat('WaterEntrances')) : Number(/^docks$/i.test(name));
  return {
    name,
    title,
    kind,
    isKnown,
    shape: kind === 'building' ? parseShape(shape, waterCells) : [],
    isStore: stats ? booleanOf(stat('StoreObjects')) === true : /^toolstation$/i.test(name),
    refund: kind === 'building' || kind === 'vehicle' ? numberOf(stat('CostCrystal')) : 0,
  };
}

function rowsIn(game: RaidersGame, config: ConfigFile): Row[] {
  return (Object.keys(TYPE_BLOCKS) as (keyof typeof TYPE_BLOCKS)[]).flatMap((kind) =>
    childrenAt(config.properties, TYPE_BLOCKS[kind]).map(({ key, value }): Row => {
      const [, title = key, , retailShape] = retailRow(key) ?? [];
      return [key, title, kind, (kind === 'building' ? shapeInFile(game, value) : undefined) ?? retailShape];
    }),
  );
}

/** Every level of a config asks for the same types. */
const typesIn = memoize<[ConfigFile['properties'] | undefined], Map<string, ObjectType>>(() => new Map());

/** Without a config, the retail types are assumed. */
export function objectTypesOf(game: RaidersGame | undefined, config: ConfigFile | undefined): ObjectTypes {
  const rows = game && config ? rowsIn(game, config) : RETAIL;
  const known = typesIn(config?.properties);
  const offered = [...rows, ...BUILT_IN].map((row) =>
    getOrInsert(known, row.join(), () => typeOf(row, config)),
  );
  const all = [...offered, ...NOT_OFFERED.map((row) => typeOf(row))];
  const byName = new Map(all.toReversed().map((type) => [type.name.toLowerCase(), type]));
  return {
    offered: offered.filter((type) => byName.get(type.name.toLowerCase()) === type),
    named: (name) => ({
      ...(byName.get(name.toLowerCase()) ?? typeOf(retailRow(name) ?? [name, name, 'item'], config, !config)),
      name,
    }),
  };
}
