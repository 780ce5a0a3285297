// Finds the centre line of a track that was modelled in a 3D program, and measures the road along it.
import { positionOf } from '../../../../geometry/matrix';
import { arcsAlong, closestPoints, evenRing, pointAlong, startingFrom } from '../../../../geometry/polyline';
import type { Surface } from '../../../../geometry/surface';
import {
  distance,
  dot,
  flatDirection,
  flatDistance,
  leftOf,
  lerp,
  normalize,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  vectorOf,
  withZ,
} from '../../../../geometry/vector';
import { getOrInsert, itemAt, itemAtWrapped, lastOf, minBy } from '../../../../lists';
import { refuse } from '../../../../problem';
import {
  type ImportedNode,
  type ImportedScene,
  lineageOf,
  withoutCopyNumber,
} from '../../../../scene/imported';
import { formatPlace } from '../checks/problems';
import { DEFAULT_POINT, DESIGN_LIMITS, RANGES, type Stretch } from '../design';
import { type Road, roadThrough, SECTION_SPACING } from '../road/road';

/** A node's name without spaces, signs or Blender's copy number. */
export const plainName = ({ name }: Pick<ImportedNode, 'name'>): string =>
  withoutCopyNumber(name)
    .toLowerCase()
    .replace(/[^a-z]/g, '');

export const isUnder = (node: ImportedNode, name: RegExp): boolean =>
  lineageOf(node).some((each) => name.test(plainName(each)));

export const CENTRE_LINE = /^cent(?:re|er)line$/;
const POINT_SPACING = 45;
const STEP = 1;

function refuseLine(file: string, message: string, remedy: string): never {
  refuse({ code: 'bad-centre-line', file, message, remedy });
}

/** Follows the edges from the first one. A line whose ends do not meet is closed by a straight piece. */
function chain(file: string, edges: readonly (readonly [Vector, Vector])[]): Vector[] {
  const keyOf = (place: Vector): string => place.map((part) => Math.round(100 * part)).join();
  const neighbours = new Map<string, Map<string, Vector>>();
  for (const [a, b] of edges.filter(([from, to]) => keyOf(from) !== keyOf(to)))
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const) {
      const own = getOrInsert(neighbours, keyOf(from), () => new Map<string, Vector>()).set(keyOf(to), to);
      if (own.size > 2)
        refuseLine(
          file,
          `The centre line forks at ${formatPlace(from)}.`,
          'Make it one loop, with no branches.',
        );
    }
  const seen = new Set<string>();
  function walk(from: Vector | undefined): Vector[] {
    const line: Vector[] = [];
    for (let place = from; place;) {
      line.push(place);
      seen.add(keyOf(place));
      place = [...(neighbours.get(keyOf(place))?.values() ?? [])].find((next) => !seen.has(keyOf(next)));
    }
    return line;
  }
  const line = [...walk(edges[0]?.[0]), ...walk(edges[0]?.[0]).slice(1).reverse()];
  const stray = edges.find(([from, to]) => keyOf(from) !== keyOf(to) && !seen.has(keyOf(from)));
  if (stray)
    refuseLine(
      file,
      `The centre line is in several pieces: one is at ${formatPlace(stray[0])}.`,
      'Join them into one loop.',
    );
  return line;
}

/** The ring begins at the start line, and goes the way of the race. */
export function centreLineOf({ name: file, lines = [], nodes = [] }: ImportedScene): Vector[] {
  const edges = lines.filter(({ node }) => isUnder(node, CENTRE_LINE)).flatMap((line) => line.edges);
  const markers = nodes
    .filter(({ parent }) => parent && CENTRE_LINE.test(plainName(parent)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const line = edges.length > 0 ? chain(file, edges) : markers.map(({ matrix }) => positionOf(matrix));
  if (line.length < 3) {
    const has = nodes.some((node) => isUnder(node, CENTRE_LINE));
    refuseLine(
      file,
      has ? 'Its "Centre line" has fewer than three points.' : 'It has no object called "Centre line".',
      'Make that a loop of edges along the middle of the road, and export with Data > Mesh > Loose Edges ticked.',
    );
  }
  const length = lastOf(arcsAlong([...line, itemAt(line, 0)]));
  if (
    !(length <= DESIGN_LIMITS.length) ||
    line.some(([x, y]) => Math.max(Math.abs(x), Math.abs(y)) > RANGES.x.max)
  )
    refuseLine(
      file,
      'The centre line is too long, or too far from the origin.',
      "Check the model's scale: a car is 9 units long.",
    );
  const ring =
    length / line.length < POINT_SPACING && length > 8 * POINT_SPACING ? evenRing(line, POINT_SPACING) : line;

  const start = nodes.find((node) => plainName(node) === 'start');
  if (!start) return ring;
  const [place, closed] = [positionOf(start.matrix), [...ring, itemAt(ring, 0)]];
  const nearest = minBy(closestPoints(closed, place), (each) =>
    distance(pointAlong(closed, each), place),
  ) ?? { index: 1, t: 0 };
  const first = pointAlong(closed, nearest);
  const others = startingFrom(ring, nearest.index).filter(
    (each) => flatDistance(each, first) > POINT_SPACING / 3 || Math.abs(each[2] - first[2]) > 8,
  );
  const ahead = subtract(itemAt(closed, nearest.index), itemAt(closed, nearest.index - 1));
  return [first, ...(dot(ahead, vectorOf(start.matrix)) < 0 ? others.reverse() : others)];
}

const floorNear = (mesh: Surface, [x, y, z]: Vector): number | undefined =>
  minBy(mesh.over(x, y), (floor) => Math.abs(floor.z - z))?.z;

/** Walks sideways from a place on the road, to its edge or to `reach`. */
function edgeFrom(mesh: Surface, from: Vector, side: Vector, reach: number): Vector {
  let edge = from;
  for (let step = STEP; step > 0.05 && flatDistance(from, edge) < reach;) {
    const next = scaleAndAdd(edge, side, step);
    const z = floorNear(mesh, next);
    if (z !== undefined && Math.abs(z - edge[2]) < 2 * STEP) edge = withZ(next, z);
    else step /= 2;
  }
  return edge;
}

function edgesAt(file: string, mesh: Surface, place: Vector, forward: Vector, reach: number) {
  const z = floorNear(mesh, place);
  if (z === undefined)
    refuseLine(
      file,
      `The centre line leaves the road at ${formatPlace(place)}.`,
      'Keep it over the mesh called "Road", all the way round.',
    );
  const [left, right] = [1, -1].map((sign) =>
    edgeFrom(mesh, withZ(place, z), leftOf(scale(forward, sign)), reach),
  ) as [Vector, Vector];
  if (flatDistance(left, right) < RANGES.width.min)
    refuseLine(
      file,
      `The road is only ${flatDistance(left, right).toFixed(1)} wide at ${formatPlace(place)}, and a car is 8.`,
      "Make it 40 to 60 wide. One of Blender's metres is one of the game's units.",
    );
  return { left, right, centre: lerp(left, right, 0.5) };
}

/** The road that a mesh has along a line. Where the mesh opens out into a square, the road keeps to a usual width. */
export function roadAlong(
  file: string,
  mesh: Surface,
  ring: readonly Vector[],
  walls: Stretch['walls'],
): Road {
  const measure = (reach: number) =>
    ring.map((place, index) =>
      edgesAt(
        file,
        mesh,
        place,
        subtract(itemAtWrapped(ring, index + 1), itemAtWrapped(ring, index - 1)),
        reach,
      ),
    );
  const widths = measure(RANGES.width.max / 2).map(({ left, right }) => flatDistance(left, right));
  const reach = itemAt(
    widths.sort((a, b) => a - b),
    widths.length >> 1,
  );
  const points = measure(reach).map(({ centre: [x, y, z] }) => ({ ...DEFAULT_POINT, x, y, z, walls }));
  const road = roadThrough(points, 0, SECTION_SPACING);
  const measured = road.sections
    .slice(0, -1)
    .map((section) => ({ ...section, ...edgesAt(file, mesh, section.centre, section.forward, reach) }));
  const sections = measured.map((section, index) => {
    const [before, after] = [
      itemAtWrapped(measured, index - 1).centre,
      itemAtWrapped(measured, index + 1).centre,
    ];
    const slope = (after[2] - before[2]) / flatDistance(before, after);
    return { ...section, forward: normalize(withZ(flatDirection(section.forward), slope)) };
  });
  return { ...road, sections: [...sections, itemAt(sections, 0)] };
}
