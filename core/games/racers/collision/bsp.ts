// The BSP tree of a collision mesh. Each node holds the triangles in one plane, and splits the rest by that plane.
import { type Triangle, triangleOf } from '../../../geometry/surface';
import { lerp, cross, dot, lengthOf, subtract, type Vector, vectorOf } from '../../../geometry/vector';
import { itemAtWrapped, itemAt, minBy, range } from '../../../lists';

export interface TreeNode {
  front: number;
  back: number;
  readonly normal: Vector;
  readonly first: number;
  readonly count: number;
}

/** The root is the first node. */
export interface Tree {
  readonly triangles: readonly Triangle[];
  readonly nodes: readonly TreeNode[];
}

/** A point nearer to a plane than this counts as being in it. */
export const THICKNESS = 0.002;
export const NO_CHILD = { front: -1, back: -2 };
const CANDIDATES = 40;
/** Cutting a triangle costs more than an unbalanced tree does. */
const CUT_COST = 30;

const toFloat32 = (point: Vector): Vector => vectorOf(point.map(Math.fround));

function sideOf(point: Vector, { corners, normal }: Triangle): number {
  const height = dot(subtract(point, corners[0]), normal);
  return Math.abs(height) <= THICKNESS ? 0 : height;
}

function costOf(plane: Triangle, triangles: readonly Triangle[]): number {
  let [cuts, imbalance] = [0, 0];
  for (const { corners } of triangles) {
    const sides = corners.map((corner) => sideOf(corner, plane));
    const [isFront, isBack] = [sides.some((side) => side > 0), sides.some((side) => side < 0)];
    if (isFront && isBack) cuts++;
    else imbalance += Number(isFront) - Number(isBack);
  }
  return CUT_COST * cuts + Math.abs(imbalance);
}

const hasArea = ({ corners: [a, b, c] }: Triangle): boolean =>
  lengthOf(cross(subtract(b, a), subtract(c, a))) > 1e-6;

/** Keeps the part on the positive side. Pieces keep the original's normal, since a sliver's own is imprecise. */
function clipTriangle(triangle: Triangle, sides: readonly number[]): Triangle[] {
  const polygon = triangle.corners.flatMap((corner, index) => {
    const [side, next] = [itemAt(sides, index), itemAtWrapped(sides, index + 1)];
    const cut =
      side * next < 0 ? [lerp(corner, itemAtWrapped(triangle.corners, index + 1), side / (side - next))] : [];
    return [...(side >= 0 ? [corner] : []), ...cut.map(toFloat32)];
  });
  return range(2, polygon.length - 1)
    .map((last): Triangle => ({
      ...triangle,
      corners: [itemAt(polygon, 0), itemAt(polygon, last - 1), itemAt(polygon, last)],
    }))
    .filter(hasArea);
}

function partition(plane: Triangle, triangles: readonly Triangle[]) {
  const parts = { within: [plane], front: [] as Triangle[], back: [] as Triangle[] };
  for (const triangle of triangles.filter((other) => other !== plane)) {
    const sides = triangle.corners.map((corner) => sideOf(corner, plane));
    if (sides.every((side) => side === 0)) parts.within.push(triangle);
    if (sides.some((side) => side > 0)) parts.front.push(...clipTriangle(triangle, sides));
    const flipped = sides.map((side) => -side);
    if (flipped.some((side) => side > 0)) parts.back.push(...clipTriangle(triangle, flipped));
  }
  return parts;
}

/** The triangles as a file will hold them, without those that have no area. */
export const storedTriangles = (given: readonly Triangle[]): Triangle[] =>
  given
    .map(({ corners: [a, b, c], material }) =>
      triangleOf([toFloat32(a), toFloat32(b), toFloat32(c)], material),
    )
    .filter(hasArea);

/** The triangles are reordered so that each node's are consecutive. */
export function buildTree(given: readonly Triangle[]): Tree {
  const triangles: Triangle[] = [];
  const nodes: TreeNode[] = [];
  const waiting: { members: Triangle[]; attach?: (index: number) => void }[] = [
    { members: storedTriangles(given) },
  ];
  for (let work = waiting.pop(); work; work = waiting.pop()) {
    const { members, attach } = work;
    const stride = Math.ceil(members.length / CANDIDATES);
    const candidates = members.filter((_, index) => index % stride === 0);
    const plane = minBy(candidates, (candidate) => costOf(candidate, members));
    if (!plane) continue;
    const { within, front, back } = partition(plane, members);
    const node = { ...NO_CHILD, normal: plane.normal, first: triangles.length, count: within.length };
    attach?.(nodes.length);
    nodes.push(node);
    triangles.push(...within);
    waiting.push(
      { members: back, attach: (index) => (node.back = index) },
      { members: front, attach: (index) => (node.front = index) },
    );
  }
  return { triangles, nodes };
}
