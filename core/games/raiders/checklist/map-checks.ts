// Values in the maps that the game cannot use, or that do not do what they seem to.
import { distinct } from '../../../lists';
import { memoize } from '../../../memoize';
import { plural } from '../../../units';
import { MAX_BLOCK_POINTERS } from '../map';
import { isLoaded } from '../mission/layer-files';
import { hasSafeCaverns, type Mission } from '../mission/mission';
import { exitsOf, MAX_CRY_ORE, MAX_ERODE, MAX_FALLIN, monsterGroupsOf } from '../terrain/encodings';
import {
  cellsWhere,
  isIndestructible,
  isLiquid,
  isSeam,
  isSlugHole,
  type LayerId,
  LAYERS,
  nonZeroCells,
  PATH,
  PREDUG,
  sideAndCornerSteps,
  TERRAIN,
} from '../terrain/grid';
import { isStartFloor, START, startOf } from '../terrain/rock';
import { cellFindings, type Finding } from './finding';

const MAX_RECHARGE_SEAMS = 10;
const MAX_SLUG_HOLES = 20;
const MAX_HEIGHT = 255;

/** The greatest value of a layer. A greater one reads outside a table of the game's. */
const OVERFLOWS: readonly [LayerId, number][] = [
  ['cryOre', MAX_CRY_ORE],
  ['erode', MAX_ERODE],
  ['terrain', TERRAIN.rechargeSeam],
  ['blockPointers', MAX_BLOCK_POINTERS],
];

/** Values that do no harm, and what the game makes of them. */
const UNKNOWN: readonly [LayerId, isUnknown: (value: number) => boolean, what: string, effect: string][] = [
  ['terrain', (value) => value === 0 || value === 7, 'terrain 0 or 7', 'which no drill can dig'],
  ['predug', (value) => value > PREDUG.hiddenHole, 'a value above 4', 'which the game takes for a wall'],
  ['path', (value) => value > PATH.power, 'a value above 2', 'which is neither rubble nor a power path'],
  ['fallin', (value) => value > MAX_FALLIN, `a value above ${MAX_FALLIN}`, 'which is no known landslide'],
  [
    'surface',
    (value) => value > MAX_HEIGHT,
    `a height above ${MAX_HEIGHT}`,
    'of which only the low byte counts',
  ],
];

/** What a fix puts in place of a value that is of no use. */
function plainValue(layer: LayerId, value = 0): number {
  if (layer === 'surface') return value & MAX_HEIGHT;
  return layer === 'terrain' ? TERRAIN.dirt : 0;
}

/** A layer has few different values, and they are nearly always all good. */
function cellsWithValue(values: Uint16Array, test: (value: number) => boolean): number[] {
  return distinctValuesOf(values).some(test)
    ? [...values.keys()].filter((cell) => test(values[cell] ?? 0))
    : [];
}

const distinctValuesOf = memoize((values: Uint16Array) => distinct(values));

export function checkValues(mission: Mission): Finding[] {
  const { grid, layerFiles } = mission;
  const where = (layer: LayerId, test: (value: number) => boolean): number[] =>
    isLoaded(layerFiles[layer], grid) ? cellsWithValue(grid[layer], test) : [];
  const advice = (layer: LayerId) =>
    ({
      remedy: 'Paint over it.',
      fix: [
        layer === 'terrain' ? 'Make it dirt' : `Remove it from the ${LAYERS[layer].title}`,
        (cell: number) => ({ [layer]: plainValue(layer, grid[layer][cell]) }),
      ],
    }) as const;
  return [
    ...OVERFLOWS.flatMap(([layer, max]) =>
      cellFindings(
        mission,
        'map-value-overflows',
        layer,
        where(layer, (value) => value > max),
        {
          message: (cells, has) =>
            `${cells} ${has('has', 'have')} a value above ${max}, which can crash the game.`,
          ...advice(layer),
        },
      ),
    ),
    ...UNKNOWN.flatMap(([layer, isUnknown, what, effect]) =>
      cellFindings(mission, 'map-value-unknown', layer, where(layer, isUnknown), {
        message: (cells, has) => `${cells} ${has('has', 'have')} ${what}, ${effect}.`,
        ...advice(layer),
      }),
    ),
  ];
}

/** Ways to ask about the loaded level. */
function queriesOn({ grid }: Mission) {
  const [{ states }, around] = [startOf(grid), sideAndCornerSteps(grid)];
  return {
    where: (test: (cell: number) => unknown): number[] => cellsWhere(grid, (cell) => Boolean(test(cell))),
    is: (cell: number, state: number): boolean => states[cell] === state,
    touchesOpen: (cell: number): boolean => around.some((step) => states[cell + step] === START.open),
  };
}

export function checkLoading(mission: Mission): Finding[] {
  const { predug, path } = mission.grid;
  const { where, is, touchesOpen } = queriesOn(mission);
  const start = startOf(mission.grid);
  return [
    ...cellFindings(
      mission,
      'dug-border',
      'predug',
      nonZeroCells(predug).filter((cell) => is(cell, START.border)),
      {
        message: (cells, has) =>
          `${cells} on the border ${has('is', 'are')} marked as dug, and will stay wall.`,
        remedy: 'It does no harm.',
        fix: ['Mark as wall', () => ({ predug: PREDUG.wall })],
      },
    ),
    ...cellFindings(
      mission,
      'wall-falls',
      'predug',
      where((cell) => is(cell, START.fallen)),
      {
        message: (cells) => `${cells} of wall will fall on loading, since no wall can stand one cell thick.`,
        remedy: 'Make the wall two cells thick, or make it floor.',
        fix: [
          'Make it rubble',
          () => ({ predug: PREDUG.open, terrain: TERRAIN.soil, path: PATH.rubble, cryOre: 0 }),
        ],
      },
    ),
    ...cellFindings(
      mission,
      'cavern-touches-floor',
      'predug',
      where((cell) => is(cell, START.hidden) && touchesOpen(cell)),
      {
        message: (cells, has) =>
          `${cells} of a hidden cavern ${has('touches', 'touch')} open floor, and will show as wall.`,
        remedy: 'Put a wall between them.',
        fix: ['Make it a dirt wall', () => ({ predug: PREDUG.wall, terrain: TERRAIN.dirt })],
      },
    ),
    ...cellFindings(
      mission,
      'path-lost',
      'path',
      nonZeroCells(path).filter((cell) => !isStartFloor(start, cell)),
      {
        message: (cells, has) =>
          `${cells} under a wall or in a hidden cavern ${has('has', 'have')} rubble or a power path, which the game drops.`,
        remedy: 'Paths and rubble work only on the floor that is open at the start.',
        fix: ['Remove the path', () => ({ path: PATH.none })],
      },
    ),
  ];
}

export function checkTerrain(mission: Mission): Finding[] {
  const { terrain, predug, cryOre } = mission.grid;
  const { where, is } = queriesOn(mission);
  const isCavern = (cell: number): boolean => is(cell, START.open) || is(cell, START.hidden);
  const neverDrops = (cell: number): boolean =>
    isCavern(cell) || is(cell, START.border) || (is(cell, START.wall) && isIndestructible(terrain[cell]));
  const seams = where((cell) => terrain[cell] === TERRAIN.rechargeSeam);
  const holes = where((cell) => isSlugHole(predug[cell]) && !is(cell, START.border));
  return [
    ...cellFindings(
      mission,
      'terrain-misplaced',
      'terrain',
      where((cell) => isSeam(terrain[cell]) && isCavern(cell)),
      {
        message: (cells, has) =>
          `${cells} of floor ${has('is', 'are')} marked as a seam, which only a wall can be.`,
        remedy: 'Paint it as floor or as a seam.',
        fix: ['Make it plain floor', () => ({ terrain: TERRAIN.soil })],
      },
    ),
    ...cellFindings(
      mission,
      'terrain-misplaced',
      'terrain',
      where((cell) => isLiquid(terrain[cell]) && is(cell, START.wall)),
      {
        message: (cells, has) =>
          `${cells} of wall ${has('is', 'are')} marked as water or lava, and no drill can dig ${has('it', 'them')}.`,
        remedy: 'Paint it as water, lava or rock.',
        fix: ['Make it hard rock', () => ({ terrain: TERRAIN.hard })],
      },
    ),
    ...cellFindings(
      mission,
      'buried-in-vain',
      'cryOre',
      nonZeroCells(cryOre).filter((cell) => neverDrops(cell)),
      {
        message: (cells, has) =>
          `${cells} ${has('has', 'have')} crystals or ore that will not drop, since there is no wall to dig.`,
        remedy: 'Bury them in a wall that can be dug.',
        fix: ['Remove them', () => ({ cryOre: 0 })],
      },
    ),
    ...cellFindings(mission, 'too-many-cells', 'terrain', seams.slice(MAX_RECHARGE_SEAMS), {
      message: () =>
        `There are ${seams.length} recharge seams, and only the first ${MAX_RECHARGE_SEAMS} work.`,
      remedy: 'Remove some.',
      fix: ['Make the rest solid rock', () => ({ terrain: TERRAIN.solid })],
    }),
    ...cellFindings(mission, 'too-many-cells', 'predug', holes.slice(MAX_SLUG_HOLES), {
      message: () =>
        `There are ${holes.length} slug holes, and only the first ${MAX_SLUG_HOLES} to be opened are used.`,
      remedy: 'Remove some.',
      fix: [
        'Fill in the rest',
        (cell) => ({ predug: predug[cell] === PREDUG.openHole ? PREDUG.open : PREDUG.hidden }),
      ],
    }),
  ];
}

export function checkHazards(mission: Mission): Finding[] {
  const { terrain, fallin } = mission.grid;
  const { is, touchesOpen } = queriesOn(mission);
  const isSolidWall = (cell: number): boolean => is(cell, START.wall) && terrain[cell] === TERRAIN.solid;
  const isSafe = hasSafeCaverns(mission);
  const groups = monsterGroupsOf(mission.grid);
  const ignored = groups.flatMap((group) => group.ignored);
  const badExits = groups.flatMap(exitsOf).filter((cell) => !is(cell, START.wall) || isSolidWall(cell));
  const removeLandslide = ['Remove the landslide', () => ({ fallin: 0 })] as const;
  return [
    ...groups.flatMap((group) => {
      const lacking = group.cells.has(0) ? exitsOf(group).length === 0 && 'exit' : 'trigger';
      return cellFindings(
        mission,
        'monster-group',
        'emerge',
        lacking ? [...group.cells.values(), ...group.ignored] : [],
        {
          message: () => `Monster group ${group.group + 1} has no ${lacking || ''}, so no monster comes.`,
          remedy: `Place its ${lacking || ''} with the monster tool.`,
          fix: ['Remove the group', () => ({ emerge: 0 })],
        },
      );
    }),
    ...cellFindings(mission, 'monster-group', 'emerge', ignored, {
      message: (cells, has) =>
        `${cells} ${has('repeats', 'repeat')} a monster trigger or exit. The game uses only the last cell of each.`,
      remedy: 'Give each trigger a group of its own.',
      fix: ['Remove the repeats', () => ({ emerge: 0 })],
    }),
    ...cellFindings(mission, 'monster-exit', 'emerge', badExits, {
      message: (_cells, has) =>
        `${plural(badExits.length, 'monster exit')} ${has('is', 'are')} on solid rock or not on a wall, so no monster comes out there.`,
      remedy: 'Put each exit on a wall that can be dug, beside the floor.',
      fix: ['Remove the exit', () => ({ emerge: 0 })],
    }),
    ...cellFindings(
      mission,
      'landslide-in-vain',
      'fallin',
      nonZeroCells(fallin).filter((cell) => isSolidWall(cell)),
      {
        message: (cells, has) =>
          `${cells} of solid rock ${has('has', 'have')} a landslide, which needs floor.`,
        remedy: 'Put it on floor, or on a wall that will be dug.',
        fix: removeLandslide,
      },
    ),
    ...cellFindings(
      mission,
      'landslide-in-vain',
      'fallin',
      nonZeroCells(fallin).filter(
        (cell) => isSafe && !isSolidWall(cell) && (is(cell, START.open) || touchesOpen(cell)),
      ),
      {
        message: (cells, has) =>
          `${cells} on or beside the open floor ${has('has', 'have')} a landslide, which never happens while caverns are safe.`,
        remedy: "Turn off Safe caverns in the level's settings, or move it.",
        fix: removeLandslide,
      },
    ),
  ];
}
