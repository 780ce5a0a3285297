// A level in words: what is in a cell, and what the map's colours mean.
import type { Colour } from '../../../pictures/picture';
import { plural } from '../../../units';
import type { Cave } from '../mission/mission';
import {
  decodeBuried,
  decodeEmerge,
  decodeErosion,
  decodeLandslide,
  describeBuried,
} from '../terrain/encodings';
import {
  formatPosition,
  type Grid,
  heightAt,
  LAYER_IDS,
  LAYERS,
  nonZeroCells,
  PATH,
  positionOf,
  PREDUG,
  valuesAt,
} from '../terrain/grid';
import { type Ground, GROUND_COLOURS, groundAt } from '../terrain/ground';
import { START, startOf } from '../terrain/rock';
import type { GroundStyle } from './cell-looks';
import { hiddenColourOf, MARK_COLOURS, OBJECT_COLOURS } from './colours';

function describeGround(grid: Grid, cell: number): string {
  const start = startOf(grid);
  const [state, ground, { terrain, predug }] = [
    start.states[cell],
    groundAt(grid, start, cell),
    valuesAt(grid, cell),
  ];
  if (state === START.border) return 'border';
  if (state === START.fallen) return 'wall that falls on loading';
  if (ground === 'unknown wall')
    return `wall with ${predug === PREDUG.wall ? `terrain ${terrain}` : `predug ${predug}`}`;
  return state === START.hidden ? `hidden ${ground === 'floor' ? 'cavern' : ground}` : ground;
}

/** What a cell holds, its ground first. A value that has no known meaning is given as it is. */
export function contentsOf(grid: Grid, cell: number): string[] {
  const { cryOre, erode, fallin, emerge, path, blockPointers } = valuesAt(grid, cell);
  const [buried, erosion, landslide, { group, slot }] = [
    decodeBuried(cryOre),
    decodeErosion(erode),
    decodeLandslide(fallin),
    decodeEmerge(emerge),
  ];
  return [
    describeGround(grid, cell),
    cryOre && (buried ? describeBuried(buried) : `crystal and ore value ${cryOre}`),
    path > PATH.power && `path value ${path}`,
    erode &&
      (erosion
        ? `erodes at speed ${erosion.speed}${erosion.startsAtOnce ? '' : ' once lava is near'}`
        : `erosion value ${erode}`),
    fallin &&
      (landslide
        ? `${landslide.spreads ? 'cave-ins' : 'landslides'} every ${plural(landslide.interval, 'period')}`
        : `landslide value ${fallin}`),
    emerge && `${slot === 0 ? 'trigger' : 'exit'} of monster group ${group + 1}`,
    blockPointers && `pointer ${blockPointers}`,
  ].filter((each) => typeof each === 'string');
}

export const describeCell = (grid: Grid, cell: number): string =>
  `${formatPosition(positionOf(grid, cell))}: ${contentsOf(grid, cell).join(', ')}, height ${heightAt(grid, cell)}`;

/** The numbers behind a cell, by the start of each file's usual name. */
export const rawValuesOf = (grid: Grid, cell: number): string =>
  LAYER_IDS.map((layer) => `${LAYERS[layer].prefix} ${grid[layer][cell] ?? 0}`).join(', ');

/** Lists only what the level has, and what is shown. */
export function legendOf({ grid, objects }: Cave, { hidden, heights }: GroundStyle): [Colour, string][] {
  if (heights) return [[MARK_COLOURS.steep, 'too steep to build on']];
  const start = startOf(grid);
  const grounds = new Set<Ground>();
  for (let cell = 0; cell < start.states.length; cell++) grounds.add(groundAt(grid, start, cell));
  const has = (part: string, values: Uint16Array, test: (value: number) => unknown = Boolean): boolean =>
    !hidden.has(part) && nonZeroCells(values).some((cell) => test(values[cell] ?? 0));
  const kinds = hidden.has('objects') ? [] : [...new Set(objects.map(({ type }) => type.kind))].sort();
  const marks: [isShown: boolean, Colour, string][] = [
    [
      !hidden.has('caverns') && start.states.includes(START.hidden),
      hiddenColourOf('floor'),
      'hidden (hatched)',
    ],
    [start.states.includes(START.fallen), MARK_COLOURS.falls, 'falls on loading (×)'],
    [has('buried', grid.cryOre, (value) => value % 2), MARK_COLOURS.crystals, 'crystals'],
    [has('buried', grid.cryOre, (value) => value % 2 === 0), MARK_COLOURS.ore, 'ore'],
    [has('erosion', grid.erode), MARK_COLOURS.erosion, 'erosion'],
    [has('landslides', grid.fallin), MARK_COLOURS.landslide, 'landslide'],
    [has('monsters', grid.emerge), MARK_COLOURS.monster, 'monster trigger'],
    [has('pointers', grid.blockPointers), MARK_COLOURS.pointer, 'block pointer'],
  ];
  return [
    ...Object.entries(GROUND_COLOURS).flatMap(([ground, colour]): [Colour, string][] =>
      grounds.has(ground as Ground) ? [[colour, ground]] : [],
    ),
    ...marks.flatMap(([isShown, colour, title]): [Colour, string][] => (isShown ? [[colour, title]] : [])),
    ...kinds.map((kind): [Colour, string] => [OBJECT_COLOURS[kind], kind]),
  ];
}
