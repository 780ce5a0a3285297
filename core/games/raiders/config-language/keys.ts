// Which keys belong in which block.
import { once } from '../../../memoize';
import { type KeyHelp, type KeyRow, keyTable, type KeyTable } from './key-help';
import type { ConfigKind } from './kinds';
import { IMPORTANCE_KEYS, LEVEL_KEYS, PRIORITY_KEYS, QUOTA_KEYS, REWARD_KEYS } from './level-keys';
import { STATS_KEYS } from './stats-keys';

/** The blocks that list the types of units, with what a player calls those. */
export const TYPE_BLOCKS = {
  MiniFigureTypes: 'Raiders',
  VehicleTypes: 'Vehicles',
  BuildingTypes: 'Buildings',
  RockMonsterTypes: 'Creatures',
} as const;

export const BUILT_IN_TYPES =
  'TVCamera PowerCrystal Ore ProcessedOre Boulder Dynamite ElectricFence SpiderWeb Barrier OohScary'.split(
    ' ',
  );

const TOP_KEYS = keyTable([
  ['Main', 'block', 'Settings for the whole game.'],
  ['Menu', 'block', "The game's menus."],
  ['Levels', 'block', 'A block for each level.'],
  ['Stats', 'block', 'A block of figures for each type of unit.'],
  ['Textures', 'block', "The sets of textures that a level's TextureSet can name."],
  ['RockFallStyles', 'block', "The styles that a level's RockFallStyle can name."],
  ...Object.entries(TYPE_BLOCKS).map(([name, units]): KeyRow => [
    name,
    'block',
    `The types of ${units.toLowerCase()}, each with the folder that holds its .ae file.`,
  ]),
]);

const MAIN_KEYS = keyTable([
  ['StartLevel', 'level', 'The first level of the missions screen.'],
  ['TutorialStartLevel', 'level', 'The first level of the training screen.'],
  ['AlwaysRockFall', 'boolean', 'Walls that fall without being dug drop their crystals and ore too.'],
]);

const MENU_KEYS = keyTable([
  ['DefaultLevelBMPS', '.bmp', 'The icon of a level that has no MenuBMP, as hover,normal,locked.'],
]);

const position = (name: string, unit: string): KeyRow => [
  name,
  'number',
  `Required. Counts from 1, so the middle of ${unit} n is n + 1.5.`,
];

const OBJECT_KEYS = keyTable([
  ['type', 'type', 'Required. A type from Lego.cfg, or a built-in one such as TVCamera or PowerCrystal.'],
  position('xPos', 'column'),
  position('yPos', 'row'),
  ['heading', 'number', 'Required. Degrees clockwise; 0 faces the top row. Buildings snap to quarter turns.'],
  ['health', 'number', 'Its health at the start. Left out or 0, it is 100.'],
  ['driving', 'object', "For a raider: the name of the vehicle's block. The raider is trained to drive it."],
]);

const USUAL_EVENTS: Readonly<Record<string, string | undefined>> = {
  ...Object.fromEntries(
    'Dig Reinforce Clear CollectCrystal CollectOre CollectTool Repair BuildPath Train Upgrade'
      .split(' ')
      .map((order) => [order, 'Goto']),
  ),
  DigComplete: 'RockFall',
  RockFallComplete: 'GenerateFromCryOre',
  ClearComplete: 'GenerateOre',
  GenerateCrystalComplete: 'CollectCrystal',
  GenerateOreComplete: 'CollectOre',
  GatherRockComplete: 'AttackBuilding',
  ReinforceComplete: 'Null',
};

const EVENT_KEYS = keyTable(
  Object.entries(USUAL_EVENTS).map(([event, usual = '']): KeyRow => [
    event,
    'event',
    `The game turns this event into the one after it, usually ${usual}.`,
  ]),
);

/** The events that others are turned into. */
export const EVENT_RESULTS = keyTable([
  ['Goto', 'event', 'Sends a unit to do the job.'],
  ['RockFall', 'event', 'The wall falls. Its end is the event RockFallComplete.'],
  ['GenerateFromCryOre', 'event', 'Drops what the crystal and ore map has for the cell.'],
  ['GenerateCrystal', 'event', 'Drops one crystal.'],
  ['GenerateOre', 'event', 'Drops one piece of ore.'],
  ['GenerateCrystalAndOre', 'event', 'Drops one crystal and one piece of ore.'],
  ['CollectCrystal', 'event', 'Asks for the crystal to be collected.'],
  ['CollectOre', 'event', 'Asks for the ore to be collected.'],
  ['AttackBuilding', 'event', 'Attacks a building.'],
  ['Null', 'event', 'Nothing happens.'],
]);

const MODEL_KEYS = keyTable([
  [
    'Shape',
    'other',
    'The cells that a building covers besides its own, as x,y:x,y. An offset written twice in a row is a path cell.',
  ],
  ['Activities', 'block', 'For each activity, the name of the block that has its animation.'],
]);

/** By kind of file and path of the block, in which `*` stands for any name. */
const TABLES: readonly (readonly [place: string, keys: KeyTable])[] = [
  ['cfg', TOP_KEYS],
  ['cfg main', MAIN_KEYS],
  ['cfg menu', MENU_KEYS],
  ['cfg stats *', STATS_KEYS],
  ['cfg levels *', LEVEL_KEYS],
  ['cfg levels * priorities', PRIORITY_KEYS],
  ['cfg levels * reward', REWARD_KEYS],
  ['cfg levels * reward importance', IMPORTANCE_KEYS],
  ['cfg levels * reward quota', QUOTA_KEYS],
  ['ol *', OBJECT_KEYS],
  ['ptl', EVENT_KEYS],
  ['ae', MODEL_KEYS],
];

const NO_KEYS: KeyTable = new Map();

/** `block` is the path from inside the top block. */
export function keysIn(kind: ConfigKind, block: readonly string[]): KeyTable {
  const path = [kind, ...block];
  const fits = (place: string[]): boolean =>
    place.length === path.length &&
    place.every((name, at) => name === '*' || name === path[at]?.toLowerCase());
  return TABLES.find(([place]) => fits(place.split(' ')))?.[1] ?? NO_KEYS;
}

export function helpFor(kind: ConfigKind, block: readonly string[], key: string): KeyHelp | undefined {
  const isActivity = kind === 'ae' && block.join().toLowerCase() === 'activities';
  if (isActivity)
    return { name: key, value: 'activity', help: "Names the block with this activity's animation." };
  return keysIn(kind, block).get(key.toLowerCase());
}

const allKeys = once((): KeyTable => new Map(TABLES.flatMap(([, keys]) => [...keys])));

/** For where the block is not known, as in a file whose pairs are out of step. */
export const keyNamed = (word: string): KeyHelp | undefined => allKeys().get(word.toLowerCase());
