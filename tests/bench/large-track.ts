// A hilly ring of road with opponents on it, of any size.
import { RIDE_HEIGHT, startPoint } from '../../core/games/racers/paths/path';
import { quantize } from '../../core/games/racers/paths/quantize';
import { writeRrb } from '../../core/games/racers/paths/rrb';
import { formatFloats, formatList } from '../../core/games/racers/tokens/entries';
import { range } from '../../core/lists';
import { tokenFile } from '../support/tokens';

const PATHS = 20;
const LANES = 20;
const WIDTH = 80;
/** Vertices are numbered in 16 bits. */
const MAX_ROWS = 3000;

export const RADIUS = 700;

function placeAt(turns: number, across: number): [number, number, number] {
  const angle = 2 * Math.PI * turns;
  const radius = RADIUS + across + 80 * Math.sin(4 * angle) ** 2;
  return [radius * Math.cos(angle), radius * Math.sin(angle), 20 * Math.sin(3 * angle)];
}

/** Where the vertices run out, squares are covered twice, across each diagonal. */
function floor(triangleCount: number): Uint8Array {
  const rows = Math.min(MAX_ROWS, triangleCount / (2 * LANES));
  const vertices = range(0, rows - 1).flatMap((row) =>
    range(0, LANES).map((lane) => placeAt(row / rows, (lane / LANES - 0.5) * WIDTH)),
  );
  const at = (row: number, lane: number) => (row % rows) * (LANES + 1) + lane;
  const squares = range(0, rows - 1).flatMap((row) =>
    range(0, LANES - 1).map((lane) => [
      at(row, lane),
      at(row, lane + 1),
      at(row + 1, lane + 1),
      at(row + 1, lane),
    ]),
  );
  const triangles = [
    ...squares.flatMap(([a, b, c, d]) => [
      [a, b, c],
      [a, c, d],
    ]),
    ...squares.flatMap(([a, b, c, d]) => [
      [a, b, d],
      [b, c, d],
    ]),
  ].slice(0, triangleCount);
  return tokenFile(
    [
      formatList(0x27, ['"road"']),
      formatList(0x34, vertices.map(formatFloats)),
      formatList(
        0x2d,
        triangles.map((corners) => [...corners, 0].map((index) => `(ushort)${index}`).join(' ')),
      ),
    ].join(' '),
  );
}

function path(nodeCount: number, across: number): Uint8Array {
  const perLap = Math.floor(nodeCount / 3);
  const waypoints = range(0, nodeCount).map((index) => {
    const [x, y, z] = placeAt(index / perLap, across);
    const half = Math.PI * (index / perLap + 0.25);
    const pose = {
      position: [x, y, z + RIDE_HEIGHT],
      rotation: [0, 0, -Math.sin(half), Math.cos(half)],
    } as const;
    const duration = index === 0 ? 0 : Math.max(32, 160_000 / nodeCount);
    return { point: { ...startPoint(pose), duration }, isLoop: index === nodeCount - perLap };
  });
  return writeRrb(quantize(waypoints).path);
}

/** At scale 1: 20 paths of 1,000 nodes, and 20,000 triangles. The boss's path crosses +X at `RADIUS`. */
export function largeTrack(scale: number): Record<string, Uint8Array> {
  const paths = range(0, PATHS - 1).map((index) => [
    `R${1 + (index % 5)}_F_${Math.floor(index / 5)}.RRB`,
    path(1000 * scale, (index % 2 ? -1.5 : 1.5) * index),
  ]);
  return {
    'RING.RAB': tokenFile('k_35 "Ring" { k_2B "collide.wdf" "collide" "" }'),
    'COLLIDE.WDB': tokenFile('k_40 [1] { "collide" } k_41 [1] { k_41 "collide" { k_40 0 } }'),
    'COLLIDE.BVB': floor(20_000 * scale),
    ...Object.fromEntries(paths),
  };
}
