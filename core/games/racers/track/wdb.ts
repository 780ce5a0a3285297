// The WDB file, which says what collision meshes a track has and where they stand.
import { type Triangle, triangleOf } from '../../../geometry/surface';
import { dot, subtract, ORIGIN, scaleAndAdd, UP, type Vector } from '../../../geometry/vector';
import { axesOf } from '../paths/rotation';
import type { EntryFile } from '../tokens/entries';

const KEY = { meshes: 0x40, entities: 0x41, position: 0x31, axes: 0x32 };

export interface Placement {
  readonly position: Vector;
  readonly axes: readonly [Vector, Vector, Vector];
}

export interface Entity extends Placement {
  readonly name: string;
  /** The name of the entity's BVB file. */
  readonly mesh: string | undefined;
}

export function entitiesOf({ top }: EntryFile): Entity[] {
  const meshes = top.child(KEY.meshes)?.stringsInside ?? [];
  return top.records(KEY.entities).map((entity) => ({
    name: entity.strings[0] ?? '',
    mesh: meshes[entity.number(KEY.meshes) ?? 0],
    position: entity.vector(KEY.position) ?? ORIGIN,
    axes: axesOf(entity.vector(KEY.axes) ?? [1, 0, 0], entity.vector(KEY.axes, 1) ?? UP),
  }));
}

export const toWorld = ({ position, axes: [forward, left, up] }: Placement, [x, y, z]: Vector): Vector =>
  scaleAndAdd(scaleAndAdd(scaleAndAdd(position, forward, x), left, y), up, z);

export function toLocal({ position, axes: [forward, left, up] }: Placement, point: Vector): Vector {
  const offset = subtract(point, position);
  return [dot(offset, forward), dot(offset, left), dot(offset, up)];
}

export function mapCorners(
  { corners: [a, b, c], material }: Triangle,
  map: (point: Vector) => Vector,
): Triangle {
  return triangleOf([map(a), map(b), map(c)], material);
}
