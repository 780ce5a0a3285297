// A BSP tree that leaves a collision mesh as it is. Several nodes may name the same triangles, and a node with
// none is only a dividing plane, so a triangle that crosses a plane is put on both sides and is never cut.
import type { Triangle } from '../../../geometry/surface';
import { dot, type Vector } from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { NO_CHILD, storedTriangles, THICKNESS, type Tree, type TreeNode } from './bsp';

/** Consecutive triangles in one plane. */
interface Run {
  readonly first: number;
  count: number;
  readonly normal: Vector;
  /** The plane of a node passes through the first corner of its first triangle. */
  readonly origin: Vector;
  readonly corners: Vector[];
}

const MAX_RUN = 4;
const MAX_NODES = 65_534;
const OWN_PLANES = 8;
/** Planes are compared on a sample of a large set. */
const SAMPLE = 64;
const AXES: readonly Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/**
 * Only the first triangle that the game finds counts, and one that is met from behind stops no car. So the two
 * sides of a wall or a gate must share a node: this puts them in a row, and gives each a number that it shares.
 */
function pairSides(triangles: readonly Triangle[]): { triangle: Triangle; sheet?: number }[] {
  const sideOf = ({ normal }: Triangle): number => Math.sign(dot(normal, [1, Math.E, Math.PI]));
  const planeOf = (triangle: Triangle): string =>
    [...triangle.normal.map((part) => 100 * part), dot(triangle.normal, triangle.corners[0])]
      .map((part) => Math.round(sideOf(triangle) * part + 0.37))
      .join();
  return [...Map.groupBy(triangles, planeOf).values()].flatMap((own, sheet) => {
    const isTwoSided = new Set(own.map(sideOf)).size > 1;
    return own.map((triangle) => ({ triangle, sheet: isTwoSided ? sheet : undefined }));
  });
}

function runsOf(paired: ReturnType<typeof pairSides>): Run[] {
  const runs: Run[] = [];
  for (const [first, { triangle, sheet }] of paired.entries()) {
    const [{ corners, normal }, run] = [triangle, runs.at(-1)];
    const hasRoom = run && paired[first - 1]?.sheet === sheet && (sheet !== undefined || run.count < MAX_RUN);
    if (
      hasRoom &&
      corners.every((corner) => Math.abs(dot(corner, run.normal) - dot(run.origin, run.normal)) <= THICKNESS)
    ) {
      run.count++;
      run.corners.push(...corners);
    } else runs.push({ first, count: 1, normal, origin: corners[0], corners: [...corners] });
  }
  return runs;
}

/** A plane through a run's origin. It holds that run only if it is the run's own. */
interface Plane {
  readonly run: Run;
  readonly normal: Vector;
}

function split(plane: Plane, runs: readonly Run[]): { front: Run[]; back: Run[] } {
  const { normal } = plane;
  const offset = dot(plane.run.origin, normal);
  const [front, back]: [Run[], Run[]] = [[], []];
  for (const run of runs) {
    if (run === plane.run && normal === run.normal) continue;
    let [isFront, isBack] = [false, false];
    for (const corner of run.corners) {
      const height = dot(corner, normal) - offset;
      isFront ||= height > THICKNESS;
      isBack ||= height < -THICKNESS;
    }
    if (isFront) front.push(run);
    if (isBack || !isFront) back.push(run);
  }
  return { front, back };
}

const spreadOver = <T>(items: readonly T[], count: number): T[] =>
  range(0, Math.min(count, items.length) - 1).map((step) =>
    itemAt(items, Math.floor((step * items.length) / Math.min(count, items.length))),
  );

function choosePlane(runs: readonly Run[]): Plane {
  const sample = spreadOver(runs, SAMPLE);
  const own = spreadOver(sample, OWN_PLANES).map((run) => ({ run, normal: run.normal }));
  const square = AXES.flatMap((normal) => {
    const sorted = sample.toSorted((a, b) => dot(a.origin, normal) - dot(b.origin, normal));
    return [0.4, 0.5, 0.6].map((share) => ({
      run: itemAt(sorted, Math.floor(share * sorted.length)),
      normal,
    }));
  });
  function costOf(plane: Plane): number {
    const { front, back } = split(plane, sample);
    return Math.max(front.length, back.length) < sample.length
      ? front.length ** 2 + back.length ** 2
      : Infinity;
  }
  return minBy([...own, ...square], costOf) ?? itemAt(own, 0);
}

/** Returns undefined if triangles cross each other so much that the tree would be too large. */
export function buildUncutTree(given: readonly Triangle[]): Tree | undefined {
  const paired = pairSides(storedTriangles(given));
  const nodes: TreeNode[] = [];
  const waiting: { runs: Run[]; attach?: (index: number) => void }[] = [{ runs: runsOf(paired) }];
  for (let work = waiting.pop(); work; work = waiting.pop()) {
    if (work.runs.length === 0) continue;
    if (nodes.length === MAX_NODES) return undefined;
    const plane = choosePlane(work.runs);
    const { run, normal } = plane;
    const node = { ...NO_CHILD, normal, first: run.first, count: normal === run.normal ? run.count : 0 };
    work.attach?.(nodes.length);
    nodes.push(node);
    const { front, back } = split(plane, work.runs);
    waiting.push(
      { runs: back, attach: (index) => (node.back = index) },
      { runs: front, attach: (index) => (node.front = index) },
    );
  }
  return { triangles: paired.map(({ triangle }) => triangle), nodes };
}
