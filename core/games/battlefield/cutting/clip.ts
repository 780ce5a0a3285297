// Cuts a mesh exactly along outlines, and drops one side. Faces that stay neighbours still share their edges.
import type { Mesh } from '../../../geometry/mesh';
import { lerp } from '../../../geometry/vector';
import { itemAt, itemAtWrapped, range } from '../../../lists';
import { faceBoxes } from '../mesh/face-tree';
import type { FaceTest } from '../mesh/topology';
import { MeshDraft, type Polygon } from './draft';
import { boundsOfPlaces, encloses, type Line, type Outline, Ruler, sidesOfOutline } from './outline';

/** In metres. A vertex this near to a cut counts as on it, so that no sliver is cut off. */
export const ON_LINE = 0.005;

const SLIVER = 4 * ON_LINE;

class Cutter {
  readonly draft: MeshDraft;
  /** The vertex that has been put into each edge, by the edge's lower and higher vertex. */
  readonly #splits = new Map<number, Map<number, number>>();

  constructor(mesh: Mesh) {
    this.draft = new MeshDraft(mesh);
  }

  mayHaveSplit(vertex: number): boolean {
    return this.#splits.has(vertex);
  }

  /** Adds the vertices that cuts through the neighbours have put into a polygon's edges. */
  withSplits(polygon: Polygon): Polygon {
    const along = (from: number, to: number): number[] => {
      const middle = this.#splits.get(Math.min(from, to))?.get(Math.max(from, to));
      return middle === undefined ? [from] : [...along(from, middle), ...along(middle, to)];
    };
    return polygon.flatMap((from, index) => along(from, itemAtWrapped(polygon, index + 1)));
  }

  /** Returns the two halves of a polygon that the line passes through, or else the polygon. */
  split(given: Polygon, ruler: Ruler): Polygon[] {
    const polygon = this.withSplits(given);
    const points = polygon.map((vertex) => this.draft.point(vertex));
    const offsets = points
      .map(([x, , z]) => ruler.across(x, z))
      .map((offset) => (Math.abs(offset) <= ON_LINE ? 0 : offset));
    // The outline of the polygon changes sides after these corners.
    const turns = range(0, polygon.length - 1).filter((at) => {
      const next = [...offsets.slice(at + 1), ...offsets].find((offset) => offset !== 0) ?? 0;
      return itemAt(offsets, at) * next < 0;
    });
    if (turns.length !== 2) return [given];
    const crossings = turns.map((at) => {
      const [before, after] = [itemAt(offsets, at), itemAtWrapped(offsets, at + 1)];
      return {
        at,
        isAtVertex: after === 0,
        point: lerp(itemAt(points, at), itemAtWrapped(points, at + 1), before / (before - after)),
      };
    });
    const reach = crossings.map(({ point: [x, , z] }) => ruler.along(x, z));
    const [near, far] = [Math.min(...reach), Math.max(...reach)];
    // A sliver that lies along the next side is cut even if the line only touches it. Whole, it would leave a slit.
    const inset = far - near < SLIVER ? -SLIVER : ON_LINE;
    if (far <= inset || near >= ruler.length - inset) return [given];

    const [one = 0, other = 0] = crossings.map(({ at, isAtVertex, point }) => {
      const [from, to] = [itemAt(polygon, at), itemAtWrapped(polygon, at + 1)];
      if (isAtVertex) return to;
      const [low, vertex] = [Math.min(from, to), this.draft.addVertex(point)];
      this.#splits.set(
        low,
        (this.#splits.get(low) ?? new Map<number, number>()).set(Math.max(from, to), vertex),
      );
      return vertex;
    });
    const ring = this.withSplits(polygon);
    const [first = 0, second = 0] = [ring.indexOf(one), ring.indexOf(other)].sort((a, b) => a - b);
    return [ring.slice(first, second + 1), [...ring.slice(second), ...ring.slice(0, first + 1)]];
  }
}

/** The faces that reach to both sides of a line, within its rectangle. */
function facesAcross(mesh: Mesh, boxes: Float64Array, line: Line, ruler: Ruler): number[] {
  const { minX, minZ, maxX, maxZ } = boundsOfPlaces(line, SLIVER);
  return mesh.facesWhere((face) => {
    const at = 6 * face;
    if ((boxes[at] ?? 0) > maxX || (boxes[at + 3] ?? 0) < minX) return false;
    if ((boxes[at + 2] ?? 0) > maxZ || (boxes[at + 5] ?? 0) < minZ) return false;
    let [min, max] = [0, 0];
    for (let side = mesh.first(face); side < mesh.end(face); side++) {
      const offset = ruler.across(mesh.x(mesh.from(side)), mesh.z(mesh.from(side)));
      min = Math.min(min, offset);
      max = Math.max(max, offset);
    }
    return min < -ON_LINE && max > ON_LINE;
  });
}

export interface Clipping {
  /** Only what is inside one of these stays. Without them, everything does. */
  readonly inside?: readonly Outline[];
  readonly outside?: readonly Outline[];
  /** Other faces are left alone, such as those of other floors. */
  readonly affects?: FaceTest;
}

/** Whether a place is inside any of the outlines. */
export function enclosureOf(outlines: readonly Outline[]): (x: number, z: number) => boolean {
  const boxed = outlines.map((outline) => ({ outline, ...boundsOfPlaces(outline) }));
  return (x, z) =>
    boxed.some(
      ({ outline, minX, minZ, maxX, maxZ }) =>
        x > minX && x < maxX && z > minZ && z < maxZ && encloses(outline, x, z),
    );
}

export function clipMesh(mesh: Mesh, { inside, outside = [], affects = () => true }: Clipping): Mesh {
  const cutter = new Cutter(mesh);
  const { draft } = cutter;
  const boxes = faceBoxes(mesh);
  for (const line of [...(inside ?? []), ...outside].flatMap(sidesOfOutline)) {
    const ruler = new Ruler(line);
    for (const face of facesAcross(mesh, boxes, line, ruler).filter(affects)) {
      const before = draft.piecesOf(face);
      const after = before.flatMap((piece) => cutter.split(piece, ruler));
      if (after.length > before.length) draft.replace(face, after);
    }
  }

  const [isWanted, isUnwanted] = [inside ? enclosureOf(inside) : () => true, enclosureOf(outside)];
  const stays = (x: number, z: number): boolean => isWanted(x, z) && !isUnwanted(x, z);
  function pieceStays(piece: Polygon): boolean {
    const points = piece.map((vertex) => draft.point(vertex));
    const mean = (axis: 0 | 2): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return stays(mean(0), mean(2));
  }
  for (let face = 0; face < mesh.faceCount; face++) {
    let [x, z, isNearCut] = [0, 0, draft.isChanged(face)];
    for (let side = mesh.first(face); side < mesh.end(face); side++) {
      x += mesh.x(mesh.from(side));
      z += mesh.z(mesh.from(side));
      isNearCut ||= cutter.mayHaveSplit(mesh.from(side));
    }
    const count = mesh.end(face) - mesh.first(face);
    const pieces = isNearCut ? draft.piecesOf(face).map((piece) => cutter.withSplits(piece)) : undefined;
    if (pieces && (pieces.length > 1 || itemAt(pieces, 0).length > count))
      draft.replace(face, affects(face) ? pieces.filter(pieceStays) : pieces);
    else if (!stays(x / count, z / count) && affects(face)) draft.replace(face, []);
  }
  return draft.finish();
}
