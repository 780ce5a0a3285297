// A level in 3D: its ground as the game shapes it, with the map's marks on it, and a block for each object.
import { IDENTITY } from '../../../geometry/matrix';
import type { Vector } from '../../../geometry/vector';
import { mixColours } from '../../../pictures/picture';
import { ModelBuilder } from '../../../scene/model-builder';
import { type Entity, plainMaterial } from '../../../scene/scene';
import type { Cave } from '../mission/mission';
import type { ObjectKind } from '../mission/object-types';
import { footprintOf } from '../mission/objects';
import { type Area, cellsIn } from '../terrain/areas';
import { type Grid, positionOf } from '../terrain/grid';
import { startOf } from '../terrain/rock';
import { colourAt, type GroundStyle, isShownAsFloor, marksAt } from './cell-looks';
import { HIGHLIGHT, SHADOW } from './colours';
import { colourOfObject } from './overlays';
import { isSplitFromTopLeft, reliefOf } from './places';

const material = 'level';
const MATERIAL = plainMaterial(material);

/** How far each mark lies above the one before, in cells. */
const MARK_LIFT = 0.02;

/** The radius and the height of each kind of unit, in cells. */
const SIZES: Readonly<Record<Exclude<ObjectKind, 'building'>, readonly [number, number]>> = {
  vehicle: [0.36, 0.3],
  raider: [0.14, 0.5],
  creature: [0.26, 0.55],
  item: [0.14, 0.2],
  camera: [0.08, 1.1],
};

const entityOf = (name: string, builder: ModelBuilder): Entity => ({
  name,
  matrix: IDENTITY,
  parts: builder.parts.map(({ geometry }) => ({ geometry, material: MATERIAL })),
});

export function groundEntity(grid: Grid, area: Area, style: GroundStyle): Entity {
  const [builder, start, surface] = [new ModelBuilder(), startOf(grid), reliefOf(grid, style)];
  for (const cell of cellsIn(grid, area)) {
    const { x, y } = positionOf(grid, cell);
    const [a, b, c, d] = [surface(x, y), surface(x + 1, y), surface(x, y + 1), surface(x + 1, y + 1)];
    const own = colourAt(grid, start, cell, style);
    const isSlope =
      !isShownAsFloor(start, cell, style) &&
      Math.max(a[2], b[2], c[2], d[2]) - Math.min(a[2], b[2], c[2], d[2]) > style.depth / 2;
    // A faint chequer lets cells be counted. The top of the rock is lighter than its walls, so that their shape shows.
    const chequer = (x + y) % 2 ? 0.04 : 0;
    const colour =
      isShownAsFloor(start, cell, style) || isSlope
        ? mixColours(own, SHADOW, chequer + (isSlope ? 0.15 : 0))
        : mixColours(own, HIGHLIGHT, 0.16 + chequer);
    const triangles = isSplitFromTopLeft(a[2], b[2], c[2], d[2])
      ? [
          [a, c, d],
          [a, d, b],
        ]
      : [
          [a, c, b],
          [b, c, d],
        ];
    for (const corners of triangles) builder.face(corners, { material, colour });
    marksAt(grid, start, cell, style).forEach((mark, index) => {
      const corners = mark.points.toReversed().map(([right, down]): Vector => {
        const [east, north, z] = surface(x + right, y + down);
        return [east, north, z + MARK_LIFT * (index + 1)];
      });
      builder.face(corners, { material, colour: mark.colour });
    });
  }
  return entityOf(`Ground at ${area.x}, ${area.y}`, builder);
}

export function objectsEntity({ grid, objects }: Cave, style: GroundStyle): Entity {
  const [builder, surface] = [new ModelBuilder(), reliefOf(grid, style)];
  for (const object of objects) {
    const paint = { material, colour: colourOfObject(object) };
    for (const { x, y, kind } of footprintOf(object)) {
      const [east, north, z] = surface(x + 0.5, y + 0.5);
      const [half, top] = kind === 'body' ? [0.42, 0.6] : [0.36, 0.08];
      const own = kind === 'body' ? paint : { material, colour: mixColours(paint.colour, HIGHLIGHT, 0.6) };
      builder.box([east - half, north - half, z - 0.2], [east + half, north + half, z + top], own);
    }
    if (object.type.kind === 'building') continue;
    const [radius, height] = SIZES[object.type.kind];
    builder.cylinder(surface(object.x, object.y), 2, height, [radius, 0.7 * radius], paint, 6);
  }
  return entityOf('Objects', builder);
}
