// The upright sheets across the road that checkpoints and laps are counted by.
import { quad, type Triangle } from '../../../../geometry/surface';
import { dot, flatDirection, scale, scaleAndAdd, UP, type Vector, withZ } from '../../../../geometry/vector';
import { range, wrap } from '../../../../lists';
import { writeBvb } from '../../collision/bvb';
import { CORNER_HEIGHT } from '../../paths/laps';
import { formatFloats, formatList, writeTokens } from '../../tokens/entries';
import { flipTriangle, NO_LINK, OVERHANG } from '../../track/checkpoints';
import { areJoined, type Layout, onSurface } from '../road/layout';
import { pointAcross, sectionAt, spacingOf, widthOf } from '../road/road';
import { CHECKPOINT_HEIGHT, type Route, type Stop } from './checkpoints';

/** A sheet keeps clear of the cars on another deck. */
const CAR_HEIGHT = 2 * CORNER_HEIGHT;
const SAME_DECK = 9;

/** The events that count laps, with the keys of each one's entry in the EVB. */
const LAP_SHEETS = [
  { name: 'lapline', event: 1, keys: '' },
  { name: 'lapafter', event: 2, keys: 'k_37' },
  { name: 'laprest', event: 3, keys: 'k_36' },
];

/** It faces the oncoming cars. */
function sheetAt({ surface }: Layout, { road, distance }: Stop, material: number): Triangle[] {
  const section = sectionAt(road, distance);
  const half = widthOf(section) / 2;
  const span = { road, index: Math.floor(wrap(distance, road.length) / spacingOf(road)) };
  const otherRoadsAt = (offset: number): number[] => {
    const [x, y] = pointAcross(section, offset);
    return surface.over(x, y).flatMap(({ triangle, z }) => (areJoined([], span, triangle.span) ? [] : z));
  };
  const reachTo = (side: 1 | -1): number => {
    const { 2: edge } = pointAcross(section, side * half);
    const isTaken = (beside: number): boolean =>
      otherRoadsAt(side * (half + beside + 1)).some((z) => Math.abs(z - edge) < SAME_DECK);
    return side * (half + (range(0, OVERHANG.side).find(isTaken) ?? OVERHANG.side));
  };
  const [left, right] = [reachTo(1), reachTo(-1)];
  const [low, high] = [
    Math.min(section.left[2], section.right[2]),
    Math.max(section.left[2], section.right[2]),
  ];
  const steps = Math.ceil((left - right) / 4);
  const decks = range(0, steps).flatMap((step) => otherRoadsAt(right + ((left - right) * step) / steps));
  const top = Math.min(
    high + OVERHANG.above,
    ...decks.filter((z) => z > high + CAR_HEIGHT).map((z) => z - 1),
  );
  const bottom = Math.max(
    low - OVERHANG.below,
    ...decks.filter((z) => z < low - CAR_HEIGHT - 1).map((z) => z + CAR_HEIGHT),
  );
  const corner = (offset: number, z: number): Vector => withZ(pointAcross(section, offset), z);
  return quad(corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top), material);
}

export interface Sheets {
  readonly files: Record<string, Uint8Array>;
  /** The materials of their mesh. */
  readonly materials: readonly string[];
  /** The keys of the lap sheets' entries in the TMB, by name. */
  readonly surfaces: ReadonlyMap<string, string>;
}

export function sheetsOf(layout: Layout, { checkpoints, after, rest }: Route): Sheets {
  const gates = checkpoints.map((stop, number) => sheetAt(layout, stop, number));
  const records = checkpoints.map(({ road, distance, links }, number) => {
    const centre = onSurface(layout.driven, sectionAt(road, distance).centre);
    // The plane is the sheet's own, which on a banked climb is not quite square to the road.
    const normal = flatDirection(gates[number]?.[0]?.normal ?? UP);
    const plane = formatFloats([...normal, dot(scale(normal, -1), centre)]);
    const next = [...links, NO_LINK, NO_LINK, NO_LINK].slice(0, 4).join(' ');
    return `k_27 { k_28 ${plane} k_29 ${next} k_2A ${formatFloats(scaleAndAdd(centre, UP, CHECKPOINT_HEIGHT))} }`;
  });
  const lapSheets = [0, after, rest].flatMap((distance, sheet) =>
    sheetAt(layout, { road: layout.loop, distance }, checkpoints.length + sheet),
  );
  const materials = [
    ...checkpoints.map((_, number) => String(number)),
    ...LAP_SHEETS.map(({ name }) => name),
  ];
  const triangles = [...gates.flatMap((gate) => [...gate, ...gate.map(flipTriangle)]), ...lapSheets];
  return {
    files: {
      'RACE.CPB': writeTokens(formatList(0x27, records)),
      'GATES.BVB': writeBvb('GATES.BVB', materials, triangles, undefined, true),
      'EVENTS.EVB': writeTokens(
        formatList(
          0x51,
          LAP_SHEETS.map(({ event, keys }) => `k_27 ${event} { ${keys} }`),
        ),
      ),
    },
    materials,
    surfaces: new Map(LAP_SHEETS.map(({ name, event }) => [name, `k_37 k_38 k_2A ${event}`])),
  };
}
