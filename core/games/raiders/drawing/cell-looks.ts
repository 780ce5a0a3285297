// How one cell looks: its colour, and the marks on it. The map and the 3D view both draw from this.
import { rampColour } from '../../../drawing/drawing';
import { range } from '../../../lists';
import type { Colour } from '../../../pictures/picture';
import {
  BURIED_AMOUNTS,
  decodeBuried,
  decodeErosion,
  decodeLandslide,
  MAX_EROSION_SPEED,
  MAX_LANDSLIDE_INTERVAL,
} from '../terrain/encodings';
import { cornerSteps, type Grid, heightAt, slopeAt } from '../terrain/grid';
import { GROUND_COLOURS, groundAt, wallAt } from '../terrain/ground';
import { START, type Start } from '../terrain/rock';
import { hiddenColourOf, MARK_COLOURS, SHADOW } from './colours';

export interface GroundStyle {
  readonly hidden: ReadonlySet<string>;
  /** Colours by height instead of by kind, from the lowest to the highest. */
  readonly heights?: readonly [low: number, high: number];
  /** A cell whose corners differ by more is too steep to build on. */
  readonly maxSlope: number;
  /** In cells: how much one step of height is, and how far a floor lies below the rock. */
  readonly step: number;
  readonly depth: number;
}

/** A convex polygon, within a cell that runs from 0 to 1 rightwards and downwards. */
export interface Mark {
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly colour: Colour;
}

export const regularPolygon = (sides: number, radius: number, turn = 0): Mark['points'] =>
  range(0, sides - 1).map((side) => {
    const angle = (2 * Math.PI * (side + turn)) / sides;
    return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
  });

const pairsOf = (...numbers: number[]): Mark['points'] =>
  range(0, numbers.length / 2 - 1).map((pair) => [numbers[2 * pair] ?? 0, numbers[2 * pair + 1] ?? 0]);

const rimmed = (sides: number, radius: number, turn: number, colour: Colour): Mark[] => [
  { points: regularPolygon(sides, radius + 0.08, turn), colour: SHADOW },
  { points: regularPolygon(sides, radius, turn), colour },
];

/** Crystals are diamonds and ore is round, and both grow with the amount. */
const BURIED_MARKS = BURIED_AMOUNTS.map((_, size) => ({
  crystals: rimmed(4, 0.16 + 0.06 * size, 0, MARK_COLOURS.crystals),
  ore: rimmed(6, 0.11 + 0.06 * size, 0.5, MARK_COLOURS.ore),
}));

const UNKNOWN_MARK = rimmed(4, 0.25, 0.5, GROUND_COLOURS['unknown wall']);
const HATCHING = [
  pairsOf(0.9, 0, 1, 0, 1, 0.1, 0.1, 1, 0, 1, 0, 0.9),
  pairsOf(0, 0, 0.1, 0, 0, 0.1),
  pairsOf(1, 0.9, 1, 1, 0.9, 1),
];
const CROSS = [
  pairsOf(0.2, 0.28, 0.28, 0.2, 0.8, 0.72, 0.72, 0.8),
  pairsOf(0.72, 0.2, 0.8, 0.28, 0.28, 0.8, 0.2, 0.72),
];
const HOLE = [
  ...rimmed(8, 0.3, 0.5, GROUND_COLOURS['slug hole']),
  { points: regularPolygon(8, 0.17, 0.5), colour: SHADOW },
];
const STEEP = { points: regularPolygon(3, 0.22), colour: MARK_COLOURS.steep };

export const isShownAsFloor = ({ states }: Start, cell: number, { hidden }: GroundStyle): boolean =>
  (states[cell] ?? 0) >= (hidden.has('caverns') ? START.open : START.hidden);

export function colourAt(grid: Grid, start: Start, cell: number, style: GroundStyle): Colour {
  if (style.heights) {
    const [low, high] = style.heights;
    const height = cornerSteps(grid).reduce((sum, step) => sum + heightAt(grid, cell + step), 0) / 4;
    return rampColour((height - low) / (high - low));
  }
  const ground = groundAt(grid, start, cell);
  const plain = ground === 'slug hole' ? 'floor' : ground;
  if (start.states[cell] !== START.hidden) return GROUND_COLOURS[plain];
  return style.hidden.has('caverns') ? GROUND_COLOURS[wallAt(grid, cell)] : hiddenColourOf(plain);
}

/** Erosion is a wedge in the top right corner, and a landslide in the bottom left. Larger is sooner. */
function hazardMarks(grid: Grid, cell: number, { hidden }: GroundStyle): Mark[] {
  const [erode = 0, fallin = 0] = [
    hidden.has('erosion') ? 0 : grid.erode[cell],
    hidden.has('landslides') ? 0 : grid.fallin[cell],
  ];
  const [erosion, landslide] = [decodeErosion(erode), decodeLandslide(fallin)];
  const marks: Mark[] = (erode && !erosion) || (fallin && !landslide) ? [...UNKNOWN_MARK] : [];
  if (erosion) {
    const side = 0.25 + (0.35 * erosion.speed) / MAX_EROSION_SPEED;
    marks.push({ points: pairsOf(0.9 - side, 0, 1, 0, 1, side + 0.1), colour: SHADOW });
    marks.push({ points: pairsOf(1 - side, 0, 1, 0, 1, side), colour: MARK_COLOURS.erosion });
  }
  if (landslide) {
    const side = 0.8 - (0.4 * landslide.interval) / MAX_LANDSLIDE_INTERVAL;
    marks.push({ points: pairsOf(0, 0.9 - side, side + 0.1, 1, 0, 1), colour: SHADOW });
    marks.push({ points: pairsOf(0, 1 - side, side, 1, 0, 1), colour: MARK_COLOURS.landslide });
  }
  return marks;
}

/** From the bottom up. */
export function marksAt(grid: Grid, start: Start, cell: number, style: GroundStyle): readonly Mark[] {
  const [state, isFloor] = [start.states[cell], isShownAsFloor(start, cell, style)];
  if (style.heights) return isFloor && slopeAt(grid, cell) > style.maxSlope ? [STEEP] : [];
  const marks = grid.erode[cell] || grid.fallin[cell] ? hazardMarks(grid, cell, style) : [];
  if (state === START.hidden && isFloor)
    marks.unshift(...HATCHING.map((points) => ({ points, colour: GROUND_COLOURS['solid rock'] })));
  if (state === START.fallen) marks.push(...CROSS.map((points) => ({ points, colour: MARK_COLOURS.falls })));
  if (isFloor && groundAt(grid, start, cell) === 'slug hole') marks.push(...HOLE);
  if (grid.cryOre[cell] && !style.hidden.has('buried')) {
    const buried = decodeBuried(grid.cryOre[cell]);
    marks.push(
      ...((buried && BURIED_MARKS[BURIED_AMOUNTS.indexOf(buried.amount)]?.[buried.resource]) ?? UNKNOWN_MARK),
    );
  }
  return marks;
}

/** The lowest and the highest corner, at least a few steps apart so that flat ground has one middling colour. */
export function heightRangeOf({ surface }: Grid): [low: number, high: number] {
  const low = surface.reduce((min, value) => Math.min(min, value & 0xff), 0xff);
  const high = surface.reduce((max, value) => Math.max(max, value & 0xff), 0);
  return [Math.max(0, low - 3), high + 3];
}
