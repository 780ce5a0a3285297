// Traces the outlines of a tile's regions along the edges of its cells. A stretch that two regions share is traced
// once, so that it is simplified once and they still meet.
import { getOrInsert, lastOf } from '../../../../lists';
import { INVALID } from '../../mesh/navmesh';
import type { Floors } from './floors';
import { NO_REGION, type Regions, SAME_FLOOR } from './regions';
import { NO_SPAN } from './voxels';

/** A corner of a cell, on one floor. X and Z count cells, and Y is in metres. */
export interface Corner {
  readonly x: number;
  readonly z: number;
  y: number;
  isOnObject: boolean;
}

/** Where a bot cannot go. Numbers below this stand for the four neighbouring tiles. */
export const WALL = -1;
export const tileBeyond = (direction: number): number => WALL - 1 - direction;

/** A stretch of outline from one junction to the next, or a whole loop. */
export interface Stretch {
  readonly corners: readonly Corner[];
  /** What is on each side, on a map with north up. The left is always a region. */
  readonly left: number;
  readonly right: number;
}

interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly left: number;
  readonly right: number;
  isTraced: boolean;
}

interface Node extends Corner {
  readonly arriving: Edge[];
  readonly leaving: Edge[];
}

/** Each side of a cell starts at this corner, as east and north, and ends where the previous side starts. */
const START_OF_SIDE = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
] as const;

function edgesOf(floors: Floors, { regionOf }: Regions): Edge[] {
  const { columns } = floors.tile;
  const { links } = floors.spans;
  const nodes = new Map<number, Node[]>();
  const edges: Edge[] = [];

  function nodeAt(span: number, side: number): Node {
    const [east, north] = START_OF_SIDE[side] ?? [0, 0];
    const cell = floors.cellOf[span] ?? 0;
    const [x, z] = [(cell % columns) + east, Math.floor(cell / columns) + north];
    const y = floors.cornerHeight(span, east, north);
    const stack = getOrInsert(nodes, z * (columns + 1) + x, () => []);
    let node = stack.find((each) => Math.abs(each.y - y) <= SAME_FLOOR);
    if (!node) stack.push((node = { x, z, y, isOnObject: false, arriving: [], leaving: [] }));
    node.y = Math.max(node.y, y);
    node.isOnObject ||= floors.isCornerOnObject;
    return node;
  }

  for (let span = 0; span < regionOf.length; span++) {
    const left = regionOf[span] ?? NO_REGION;
    if (left === NO_REGION) continue;
    for (let side = 0; side < 4; side++) {
      const next = links[4 * span + side] ?? NO_SPAN;
      const region = next === NO_SPAN ? NO_REGION : (regionOf[next] ?? NO_REGION);
      if (region !== NO_REGION && region <= left) continue;
      const isWall = next === NO_SPAN || floors.materials[next] === INVALID;
      const right = isWall ? WALL : region === NO_REGION ? tileBeyond(side) : region;
      const edge = {
        from: nodeAt(span, side),
        to: nodeAt(span, (side + 3) % 4),
        left,
        right,
        isTraced: false,
      };
      edge.from.leaving.push(edge);
      edge.to.arriving.push(edge);
      edges.push(edge);
    }
  }
  return edges;
}

/** The edge that carries on from a node, unless the node is a junction. */
function onwardFrom({ arriving, leaving }: Node): Edge | undefined {
  const [before, after] = [arriving[0], leaving[0]];
  const isPlain = arriving.length === 1 && leaving.length === 1;
  return isPlain && before?.left === after?.left && before?.right === after?.right ? after : undefined;
}

export function traceOutlines(floors: Floors, regions: Regions): Stretch[] {
  const edges = edgesOf(floors, regions);
  const stretches: Stretch[] = [];
  function trace(first: Edge): void {
    const corners = [first.from];
    for (let edge: Edge | undefined = first; edge && !edge.isTraced; edge = onwardFrom(lastOf(corners))) {
      edge.isTraced = true;
      corners.push(edge.to);
    }
    stretches.push({ corners, left: first.left, right: first.right });
  }
  for (const edge of edges) if (!onwardFrom(edge.from)) trace(edge);
  // The rest are loops without a junction.
  for (const edge of edges) if (!edge.isTraced) trace(edge);
  return stretches;
}
