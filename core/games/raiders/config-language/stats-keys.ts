// The figures of a unit's block in `Stats`, as far as their meaning is known.
import { type KeyRow, keyTable } from './key-help';

const EACH_LEVEL = 'One value for each upgrade level, with : between.';

const drillTime = (name: string, rock: string): KeyRow => [
  name,
  'number',
  `Seconds to drill ${rock}; 0 means that it cannot. ${EACH_LEVEL}`,
];

export const STATS_KEYS = keyTable([
  ['Levels', 'number', 'How many upgrade levels it has.'],
  ['RouteSpeed', 'number', `How fast it moves. ${EACH_LEVEL}`],
  drillTime('LooseDrillTime', 'dirt (not loose rock)'),
  drillTime('MedDrillTime', 'loose rock'),
  drillTime('HardDrillTime', 'hard rock'),
  drillTime('SeamDrillTime', 'an ore or crystal seam'),
  drillTime('SoilDrillTime', 'soil, which the game loads as dirt'),
  ['CrossLand', 'boolean', 'It can move over dry floor.'],
  ['CrossWater', 'boolean', 'It can move over water.'],
  ['CrossLava', 'boolean', 'It can move over lava.'],
  ['CostCrystal', 'number', 'The crystals that it costs. They come back when it is removed.'],
  ['CostOre', 'number', 'The ore that it costs.'],
  ['CostRefinedOre', 'number', 'The refined ore that it costs.'],
  ['StoreObjects', 'boolean', "It is a store, and gets the level's InitialCrystals and InitialOre."],
  ['WaterEntrances', 'number', "With 1, the first path cell of the building's Shape must be water."],
  ['CanScare', 'boolean', 'It can scare other units.'],
  ['CanSteal', 'boolean', 'It can steal crystals.'],
  ['CanBeDriven', 'boolean', 'A raider can drive it.'],
  ['CanBeShotAt', 'boolean', 'It can be shot at.'],
  ['CanClearRubble', 'boolean', 'It can clear rubble.'],
  ['ShowHealthBar', 'boolean', 'It has a health bar.'],
  ['CollRadius', 'number', 'Its radius for collisions.'],
  ['CollHeight', 'number', 'Its height for collisions.'],
  ['NumOfToolsCanCarry', 'number', `How many tools it can carry. ${EACH_LEVEL}`],
  ['MaxCarry', 'number', `How much it can carry. ${EACH_LEVEL}`],
]);
