// The crystals and ore of a new cave.
import { BURIED_AMOUNTS, decodeBuried, encodeBuried } from '../terrain/encodings';
import { isSeam, TERRAIN } from '../terrain/grid';
import { canDig, reachOf } from '../terrain/reach';
import type { CaveDraft } from './cave-draft';
import type { Cavern } from './landscape';

const SEAM_YIELD = 4;
const MAX_BURIED = Math.max(...BURIED_AMOUNTS);
/** The game uses no more than ten. */
const MAX_RECHARGE_SEAMS = 4;

/** Buildings and vehicles cost crystals, and the game loses some drops, so there are more than the goal asks for. */
const SUPPLY_FACTOR = 2;

const isDrilled = ({ grid }: CaveDraft, cell: number): boolean => canDig(grid.terrain[cell] ?? 0, 'drill');

/** Seams go where they can be seen, in the walls of caverns. */
export function placeSeams(draft: CaveDraft, base: Cavern, caverns: readonly Cavern[]): void {
  const { terrain } = draft.grid;
  function place(cavern: Cavern, seam: number, isFit: (cell: number) => boolean): void {
    const cell = draft.pick(
      draft.wallsBeside(cavern.cells).filter((wall) => !isSeam(terrain[wall]) && isFit(wall)),
    );
    if (cell !== undefined) terrain[cell] = seam;
  }
  for (const cavern of [base, ...caverns]) {
    if (cavern === base || draft.chance(0.7))
      place(cavern, TERRAIN.crystalSeam, (cell) => isDrilled(draft, cell));
    if (cavern === base || draft.chance(0.7))
      place(cavern, TERRAIN.oreSeam, (cell) => isDrilled(draft, cell));
  }
  // It cannot be dug, so it goes only where it bars no way for a drill.
  for (const cavern of caverns.filter((_, index) => index % 4 === 0).slice(0, MAX_RECHARGE_SEAMS))
    place(cavern, TERRAIN.rechargeSeam, (cell) => !isDrilled(draft, cell));
}

/** Pockets of ore and of crystals. Hard rock holds more, to reward the dynamite. */
export function buryPockets(draft: CaveDraft): void {
  const { terrain, cryOre } = draft.grid;
  const [ore, crystals] = [draft.noise(3), draft.noise(3)];
  for (const cell of draft.inner) {
    if (!draft.isWall(cell) || isSeam(terrain[cell]) || terrain[cell] === TERRAIN.solid) continue;
    const [at, amount] = [draft.positionOf(cell), terrain[cell] === TERRAIN.hard ? 3 : 1];
    if (crystals(at) > 0.78 && draft.chance(0.35))
      cryOre[cell] = encodeBuried({ resource: 'crystals', amount });
    else if (ore(at) > 0.62 && draft.chance(0.45)) cryOre[cell] = encodeBuried({ resource: 'ore', amount });
  }
}

/** The walls that hand drills can get to. Rock is made softer until they are enough. */
function wallsInReach(draft: CaveDraft, base: Cavern, needed: number): number[] {
  for (;;) {
    // Results are remembered by the grid's identity, and this one has changed since.
    const area = reachOf({ ...draft.grid }, [base.centre]).drill;
    const reached = draft.inner.filter((cell) => area[cell]);
    const walls = reached.filter((cell) => draft.isWall(cell) && isDrilled(draft, cell));
    const barriers =
      walls.length < needed ? draft.wallsBeside(reached).filter((cell) => !isDrilled(draft, cell)) : [];
    if (barriers.length === 0) return walls;
    for (const cell of barriers) draft.grid.terrain[cell] = TERRAIN.loose;
  }
}

/** Buries crystals until the goal is well within reach of hand drills. `wallsPerCrystal` is how far they are spread. */
export function supplyGoal(draft: CaveDraft, base: Cavern, goal: number, wallsPerCrystal: number): void {
  const { terrain, cryOre } = draft.grid;
  const wanted = SUPPLY_FACTOR * goal;
  const near = wallsInReach(draft, base, Math.min(wanted, draft.inner.length / 2))
    .sort((a, b) => draft.distance(a, base.centre) - draft.distance(b, base.centre))
    .slice(0, Math.max(wanted * wallsPerCrystal, draft.wallsBeside(base.cells).length));
  function buriedAt(cell: number): number {
    const buried = decodeBuried(cryOre[cell] ?? 0);
    return buried?.resource === 'crystals' ? buried.amount : 0;
  }
  let lacking = near.reduce(
    (left, cell) => left - buriedAt(cell) - (terrain[cell] === TERRAIN.crystalSeam ? SEAM_YIELD : 0),
    wanted,
  );
  const order = near.map((cell, index) => ({
    cell,
    rank: wallsPerCrystal > 1 ? draft.between(0, 1) : index,
  }));
  order.sort((a, b) => a.rank - b.rank);
  for (const amount of BURIED_AMOUNTS) {
    for (const { cell } of order) {
      if (lacking <= 0) return;
      if (buriedAt(cell) >= amount || (isSeam(terrain[cell]) && amount < MAX_BURIED)) continue;
      lacking -= amount - buriedAt(cell);
      cryOre[cell] = encodeBuried({ resource: 'crystals', amount });
    }
  }
}
