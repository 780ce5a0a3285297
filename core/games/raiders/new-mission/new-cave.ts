// A blank or a generated cave, with its objects. The same plan always gives the same cave.
import { clamp } from '../../../geometry/vector';
import type { Cave } from '../mission/mission';
import { footprintAt } from '../mission/footprints';
import type { ObjectType, ObjectTypes } from '../mission/object-types';
import type { PlacedObject } from '../mission/objects';
import { cellAt, PREDUG, TERRAIN } from '../terrain/grid';
import { CaveDraft } from './cave-draft';
import type { CavePlan } from './cave-plan';
import { buryPockets, placeSeams, supplyGoal } from './deposits';
import { blobAt, type Cavern, hideCaverns, joinCaverns, layRock, raiseHills } from './landscape';

/** The types of the user's config that every new mission places. */
export interface Crew {
  readonly types: ObjectTypes;
  readonly store: ObjectType;
  readonly raider: ObjectType;
}

/** The Tool Store faces the bottom of the map, and the camera faces it. */
const STORE_HEADING = 180;
const RAIDERS = 3;
/** An object list has room for 200, and most of that is left for the designer. */
const MAX_LOOSE_CRYSTALS = 30;

function lavaShareOf(theme: string): number {
  if (/lava/i.test(theme)) return 1;
  return /ice/i.test(theme) ? 0 : 0.15;
}

function hollowBase(draft: CaveDraft, isGenerated: boolean): Cavern {
  const { width, height } = draft.grid;
  const side = Math.min(width, height);
  const reach = side < 16 ? 1 : 2;
  const along = (length: number): number =>
    clamp(
      Math.round((length - 2) * (isGenerated ? draft.between(0.3, 0.7) : 0.5)),
      2 + reach,
      length - 4 - reach,
    );
  const centre = along(width) + width * along(height);
  const isAmidRock = (cell: number): boolean => draft.around(cell, 1).length === 9;
  const ragged = isGenerated && side >= 20 ? blobAt(draft, centre, Math.min(3.8, side / 9), isAmidRock) : [];
  return { centre, cells: draft.hollow([...draft.around(centre, reach), ...ragged], PREDUG.open), lake: [] };
}

function generateAround(draft: CaveDraft, base: Cavern, rim: readonly number[], theme: string): Cavern[] {
  const caverns = hideCaverns(draft, base, rim, lavaShareOf(theme));
  joinCaverns(draft, base, caverns);
  raiseHills(draft, base, caverns);
  placeSeams(draft, base, caverns);
  buryPockets(draft);
  return caverns;
}

function placeObjects(
  draft: CaveDraft,
  base: Cavern,
  caverns: readonly Cavern[],
  crew: Crew,
): PlacedObject[] {
  const { grid } = draft;
  const covered = footprintAt(crew.store.shape, draft.positionOf(base.centre), STORE_HEADING)
    .filter(({ kind }) => kind === 'body')
    .map((place) => cellAt(grid, place));
  // They stand in a row, two cells in front of the store if there is room.
  const front = draft.positionOf(base.centre + 2 * grid.width);
  function awayFromRow(cell: number): number {
    const { x, y } = draft.positionOf(cell);
    return Math.abs(x - front.x) + RAIDERS * Math.abs(y - front.y);
  }
  const standing = base.cells
    .filter((cell) => !covered.includes(cell))
    .sort((a, b) => awayFromRow(a) - awayFromRow(b));
  const finds = caverns
    .slice(0, MAX_LOOSE_CRYSTALS)
    .flatMap(({ cells, lake }) => draft.pick(cells.filter((cell) => !lake.includes(cell))) ?? []);
  const placed: (readonly [type: ObjectType, cell: number, heading: number])[] = [
    [crew.types.named('TVCamera'), base.centre, 0],
    [crew.store, base.centre, STORE_HEADING],
    ...standing.slice(0, RAIDERS).map((cell) => [crew.raider, cell, STORE_HEADING] as const),
    ...finds.map((cell) => [crew.types.named('PowerCrystal'), cell, 0] as const),
  ];
  return placed.map(([type, cell, heading], index) => {
    const { x, y } = draft.positionOf(cell);
    return { name: `Object${index + 1}`, type, x: x + 0.5, y: y + 0.5, heading };
  });
}

/** The plan's size and goal must be valid. */
export function newCave({ size, goal, theme, seed }: CavePlan, crew: Crew): Cave {
  const [draft, isGenerated] = [new CaveDraft(size, seed ?? 0), seed !== undefined];
  const rim = isGenerated ? layRock(draft) : [];
  const base = hollowBase(draft, isGenerated);
  const caverns = isGenerated ? generateAround(draft, base, rim, theme) : [];
  if (!isGenerated) {
    const walls = draft.wallsBeside(base.cells).filter((cell) => (cell - base.centre) % size.width === 0);
    for (const cell of walls) draft.grid.terrain[cell] = TERRAIN.crystalSeam;
  }
  supplyGoal(draft, base, goal, isGenerated ? 8 : 1);
  return { grid: { ...draft.grid }, objects: placeObjects(draft, base, caverns, crew) };
}
