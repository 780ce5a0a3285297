// The shape of a generated cave: its kinds of rock, its caverns and lakes, the soft rock that joins them, and its hills.
import { clamp, mix, smoothstep } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { cellAt, cornerSteps, PREDUG, TERRAIN } from '../terrain/grid';
import { canDig } from '../terrain/reach';
import { type CaveDraft, FLOOR_HEIGHT } from './cave-draft';

export interface Cavern {
  readonly centre: number;
  readonly cells: readonly number[];
  readonly lake: readonly number[];
}

const CELLS_PER_CAVERN = 170;
const SMALLEST_CAVERN = 6;
/** A thinner wall between two caverns would fall. */
const WALL_BETWEEN = 2;
const HILL_HEIGHT = 8;
/** In how many cells flat ground rises to the hills. */
const SLOPE_WIDTH = 4;

/** Bands from dirt to solid rock, crossed by veins of dirt, inside a ragged rim of solid rock, which it returns. */
export function layRock(draft: CaveDraft): number[] {
  const { width, height, terrain } = draft.grid;
  const [bands, detail, veins, ragged] = [draft.noise(6), draft.noise(3), draft.noise(10), draft.noise(4)];
  const rim = [];
  const rimWidth = Math.min(4.5, Math.min(width, height) / 10);
  for (const cell of draft.inner) {
    const at = draft.positionOf(cell);
    const toEdge = Math.min(at.x - 1, at.y - 1, width - 3 - at.x, height - 3 - at.y);
    const hardness = mix(bands(at), detail(at), 0.25);
    const isRim = toEdge + 0.5 < rimWidth * ragged(at);
    if (isRim) rim.push(cell);
    if (isRim) terrain[cell] = TERRAIN.solid;
    else if (hardness < 0.34 || Math.abs(veins(at) - 0.5) < 0.04) terrain[cell] = TERRAIN.dirt;
    else if (hardness < 0.51) terrain[cell] = TERRAIN.loose;
    else terrain[cell] = hardness < 0.62 ? TERRAIN.hard : TERRAIN.solid;
  }
  return rim;
}

/** A few overlapping discs that wander off from a cell. Only what is joined to that cell by its sides is kept. */
export function blobAt(
  draft: CaveDraft,
  centre: number,
  radius: number,
  isFree: (cell: number) => boolean,
): number[] {
  const covered = new Set<number>();
  let middle = centre;
  for (let disc = 0; disc < 3; disc++) {
    const own = radius * draft.between(0.7, 1);
    const cells = draft.around(middle, Math.ceil(own)).filter((cell) => draft.distance(cell, middle) <= own);
    for (const cell of cells.filter(isFree)) covered.add(cell);
    const from = middle;
    middle = draft.pick(cells.filter((cell) => draft.distance(cell, from) > own - 1)) ?? middle;
  }
  const joined = new Set(covered.has(centre) ? [centre] : []);
  // The set grows while it is walked.
  for (const cell of joined)
    for (const next of draft.wallsBeside([cell])) if (covered.has(next)) joined.add(next);
  return [...joined];
}

/** `lavaShare` is the share of lakes that are lava. A lake leaves a shore all round, so that it bars no way. */
export function hideCaverns(
  draft: CaveDraft,
  base: Cavern,
  rim: readonly number[],
  lavaShare: number,
): Cavern[] {
  const { terrain, width, height } = draft.grid;
  const taken = new Set(rim);
  function reserve(cells: readonly number[]): void {
    for (const cell of cells) for (const near of draft.around(cell, WALL_BETWEEN)) taken.add(near);
  }
  reserve(base.cells);
  const caverns: Cavern[] = [];
  const wanted = Math.ceil(draft.inner.length / CELLS_PER_CAVERN);
  const attempts = 40 * wanted;
  const maxRadius = clamp(Math.min(width, height) / 9, 2, 4.4);
  for (let attempt = 0; attempt < attempts && caverns.length < wanted; attempt++) {
    const centre = draft.pick(draft.inner) ?? base.centre;
    // The large ones come first, while there is room for them.
    const radius = mix(maxRadius, 1.8, Math.max(caverns.length / wanted, attempt / attempts));
    // One that starts too near the edge, or another, would be cut off in a straight line.
    const core = draft.around(centre, Math.floor(radius));
    if (core.length < (2 * Math.floor(radius) + 1) ** 2 || core.some((cell) => taken.has(cell))) continue;
    const blob = blobAt(draft, centre, radius, (cell) => !taken.has(cell));
    if (blob.length < SMALLEST_CAVERN) continue;
    const cells = draft.hollow(blob, PREDUG.hidden);
    reserve(cells);
    const middle = cells.filter((cell) => draft.isAmidFloor(cell));
    const lake = middle.length >= 4 && (caverns.length === 0 || draft.chance(0.55)) ? middle : [];
    // The largest lake is of the theme's usual kind.
    const liquid = (caverns.length === 0 ? lavaShare > 0.5 : draft.chance(lavaShare))
      ? TERRAIN.lava
      : TERRAIN.water;
    for (const cell of lake) terrain[cell] = liquid;
    caverns.push({ centre, cells, lake });
  }
  return caverns;
}

/** A winding band of rock that a hand drill can dig. */
function soften(draft: CaveDraft, from: number, to: number): void {
  const { grid } = draft;
  const [start, end, length] = [draft.positionOf(from), draft.positionOf(to), draft.distance(from, to)];
  const [swayX, swayY] = [draft.noise(5), draft.noise(5)];
  for (let along = 0; along <= length; along += 0.25) {
    const share = along / length;
    const straight = { x: mix(start.x, end.x, share), y: mix(start.y, end.y, share) };
    const sway = 28 * share * (1 - share);
    const x = Math.round(straight.x + sway * (swayX(straight) - 0.5));
    const corner = cellAt(grid, { x, y: Math.round(straight.y + sway * (swayY(straight) - 0.5)) });
    if (corner === undefined) continue;
    for (const cell of cornerSteps(grid).map((step) => corner + step))
      if (draft.isWall(cell) && !canDig(grid.terrain[cell] ?? 0, 'drill')) grid.terrain[cell] = TERRAIN.loose;
  }
}

/** Joins each cavern to the nearest one that is closer to the base. A few far ones are left for dynamite. */
export function joinCaverns(draft: CaveDraft, base: Cavern, caverns: readonly Cavern[]): void {
  for (const cell of draft.wallsBeside(base.cells))
    if (draft.chance(0.7) || !canDig(draft.grid.terrain[cell] ?? 0, 'drill'))
      draft.grid.terrain[cell] = TERRAIN.dirt;
  const joined = [base.centre];
  const centres = caverns.map(({ centre }) => centre);
  for (const centre of centres.sort(
    (a, b) => draft.distance(a, base.centre) - draft.distance(b, base.centre),
  )) {
    if (joined.length > 3 && draft.chance(0.15)) continue;
    soften(draft, minBy(joined, (other) => draft.distance(other, centre)) ?? base.centre, centre);
    joined.push(centre);
  }
}

/** Lakes are level, and so is the base, with its walls, so that all of it can be built on. */
export function raiseHills(draft: CaveDraft, base: Cavern, caverns: readonly Cavern[]): void {
  const { grid } = draft;
  const hills = draft.noise(11);
  const heights = Array.from(
    grid.surface,
    (_, corner) => FLOOR_HEIGHT + HILL_HEIGHT * (hills(draft.positionOf(corner)) - 0.5),
  );
  const flats = [...caverns.map(({ lake }) => lake), [...base.cells, ...draft.wallsBeside(base.cells)]]
    .filter((cells) => cells.length > 0)
    .map((cells) => ({
      corners: new Set(cells.flatMap((cell) => cornerSteps(grid).map((step) => cell + step))),
      level: Math.round(cells.reduce((sum, cell) => sum + (heights[cell] ?? 0), 0) / cells.length),
    }));
  for (const { corners, level } of flats) {
    const distances = new Map<number, number>();
    for (const corner of corners)
      for (const near of draft.around(corner, SLOPE_WIDTH))
        distances.set(near, Math.min(distances.get(near) ?? SLOPE_WIDTH, draft.distance(near, corner)));
    for (const [near, distance] of distances)
      heights[near] = mix(level, heights[near] ?? level, smoothstep(distance / SLOPE_WIDTH));
  }
  grid.surface.set(heights.map(Math.round));
  for (const { corners, level } of flats) for (const corner of corners) grid.surface[corner] = level;
}
