// Chooses the one island that the game gets, and finds the gaps between it and whatever is left out.
import Flatbush from 'flatbush';
import type { Mesh } from '../../../geometry/mesh';
import { distance, type Vector } from '../../../geometry/vector';
import { distinct, getOrInsert, itemAt, minBy } from '../../../lists';
import { areaOf } from '../checks/repair';
import { withoutFaces } from '../mesh/edits';
import { facesWithin, nearestEdge, nearestWalkable } from '../mesh/face-lookup';
import { meshFileOf } from '../mesh/mesh-file';
import { islandsOf, topologyOf } from '../mesh/topology';
import type { Target } from './targets';

/** Ground or a target that bots cannot get to. */
export interface CutOff {
  readonly targets: readonly Target[];
  /** In square metres. It is 0 if there is no ground at the target at all. */
  readonly area: number;
  /** Whether it is enough ground to tell of, even if no bot needs to go there. */
  readonly isLarge: boolean;
  /** The shortest line from the mesh to it. */
  readonly gap: readonly [onMesh: Vector, beyond: Vector];
}

/** Ground without a target is worth telling of from this share of the mesh's area, and this many square metres. */
const [LARGE_SHARE, LARGE_AREA] = [0.1, 2000];
/** In square metres. Less, such as the top of a crate, does not count as ground. */
const MIN_AREA = 10;
/** This many of the nearest vertices are measured against whole edges. */
const CANDIDATES = 24;

/** Returns a function that finds the shortest line from the border of a mesh to any of some points. */
function gapFinder(mesh: Mesh): (points: readonly Vector[]) => CutOff['gap'] {
  const rim = topologyOf(mesh).borders.map((side) => mesh.point(mesh.from(side)));
  const index = new Flatbush(rim.length);
  for (const [x, , z] of rim) index.add(x, z);
  index.finish();
  return (points) => {
    const roughly = points.map((point) => ({
      point,
      length: distance(point, itemAt(rim, index.neighbors(point[0], point[2], 1)[0] ?? 0)),
    }));
    const nearest = roughly.sort((a, b) => a.length - b.length).slice(0, CANDIDATES);
    const gaps = nearest.map(({ point }) => [nearestEdge(mesh, point)?.point ?? point, point] as const);
    return minBy(gaps, (gap) => distance(...gap)) ?? itemAt(gaps, 0);
  };
}

/** Keeps the island that reaches the most seeds, then the most other targets, and then is the largest. */
export function keepReachable(all: Mesh, targets: readonly Target[]): { mesh: Mesh; cutOff: CutOff[] } {
  if (all.faceCount === 0) return { mesh: all, cutOff: [] };
  const file = meshFileOf('qtr', all);
  const islands = islandsOf(all, file.neighbours);
  const areas = islands.all.map((faces) => areaOf(all, faces));
  const reached = targets.map(({ position, reach }) =>
    distinct(facesWithin(file, position, reach).map((face) => itemAt(islands.of, face))),
  );
  const votes = areas.map(() => 0);
  for (const [index, { kind }] of targets.entries())
    for (const island of itemAt(reached, index))
      votes[island] = itemAt(votes, island) + (kind === 'seed' ? targets.length : 1);
  const byArea = [...areas.keys()].sort((a, b) => itemAt(areas, b) - itemAt(areas, a));
  const isEnough = (island: number): boolean =>
    itemAt(areas, island) >= MIN_AREA && itemAt(islands.all, island).length > 1;
  const main = minBy(byArea.filter(isEnough), (island) => -itemAt(votes, island)) ?? 0;
  const mesh = withoutFaces(
    all,
    all.facesWhere((face) => islands.of[face] !== main),
  );

  const stranded = new Map<number, Target[]>();
  const groundless: Target[] = [];
  for (const [index, target] of targets.entries()) {
    if (itemAt(reached, index).includes(main)) continue;
    const island = minBy(itemAt(reached, index), (each) => -itemAt(areas, each));
    if (island === undefined || !isEnough(island)) groundless.push(target);
    else getOrInsert(stranded, island, () => []).push(target);
  }
  const isLarge = (island: number): boolean =>
    itemAt(areas, island) >= Math.max(LARGE_AREA, LARGE_SHARE * itemAt(areas, main));
  for (const island of byArea)
    if (island !== main && isLarge(island)) getOrInsert(stranded, island, () => []);
  if (stranded.size + groundless.length === 0) return { mesh, cutOff: [] };

  const [gapTo, kept] = [gapFinder(mesh), meshFileOf('qtr', mesh)];
  const rims = Map.groupBy(topologyOf(all).borders, (side) => islands.of[all.faceOf(side)]);
  const cutOff = [
    ...Array.from(stranded, ([island, its]) => ({
      targets: its,
      area: itemAt(areas, island),
      isLarge: isLarge(island),
      gap: gapTo((rims.get(island) ?? []).map((side) => all.point(all.from(side)))),
    })),
    ...groundless.map((target) => ({
      targets: [target],
      area: 0,
      isLarge: false,
      gap: [nearestWalkable(kept, target.position)?.point ?? target.position, target.position] as const,
    })),
  ];
  return { mesh, cutOff: cutOff.sort((a, b) => b.area - a.area) };
}
