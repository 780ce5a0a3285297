// Where a scene's vertices are at a moment, and which materials show.
import {
  IDENTITY,
  type Matrix,
  matrixOfAxes,
  multiply,
  normalizeQuaternion,
  poseMatrix,
  positionOf,
  scaling,
  translation,
} from '../geometry/matrix';
import {
  type Box,
  boxOf,
  clamp,
  cross,
  mix,
  normalize,
  subtract,
  type Vector,
  vectorOf,
} from '../geometry/vector';
import { firstAfter, itemAt, lastOf } from '../lists';
import { memoize } from '../memoize';
import { boundsOf, moveVertices, transformGeometry } from './geometry';
import type { Entity, Geometry, Keys, Material, Part, Rig, Scene3d, Viewpoint } from './scene';

/** Before the first key and after the last, the value stays. */
export function valueAt({ times, values }: Keys, ms: number): readonly number[] {
  const next = firstAfter(times, (time) => time > ms);
  if (next === 0 || next === times.length) return itemAt(values, clamp(next, 0, times.length - 1));
  const [start, to] = [itemAt(times, next - 1), itemAt(values, next)];
  const t = (ms - start) / (itemAt(times, next) - start);
  return itemAt(values, next - 1).map((part, index) => mix(part, itemAt(to, index), t));
}

/** For each bone, the transform from its space to the entity's. */
export function boneMatrices({ bones, clip }: Pick<Rig, 'bones' | 'clip'>, ms = 0): Matrix[] {
  const time = clip && clip.ms > 0 ? ms % clip.ms : 0;
  const matrices: Matrix[] = [];
  for (const [index, bone] of bones.entries()) {
    const { position, rotation } = clip?.channels[index] ?? {};
    const own = poseMatrix(
      position ? vectorOf(valueAt(position, time)) : bone.position,
      rotation ? normalizeQuaternion(valueAt(rotation, time)) : bone.rotation,
    );
    matrices.push(bone.parent === undefined ? own : multiply(itemAt(matrices, bone.parent), own));
  }
  return matrices;
}

export function applyBones(geometry: Geometry, matrices: readonly Matrix[]): Geometry {
  const { bones } = geometry;
  return bones ? moveVertices(geometry, matrices, (vertex) => bones[vertex] ?? 0, IDENTITY) : geometry;
}

export function materialAt({ material, animation }: Part, ms: number): Material {
  if (!animation || animation.keys.length === 0) return material;
  const { keys, framesPerSecond, frameCount } = animation;
  const now = Math.floor((ms * framesPerSecond) / 1000) % frameCount;
  return (keys.findLast(({ frame }) => frame <= now) ?? lastOf(keys)).material;
}

/** Only billboards and backdrops depend on the viewpoint. */
export function matrixOf({ matrix, billboard, isBackdrop }: Entity, viewpoint?: Viewpoint): Matrix {
  if (viewpoint && isBackdrop) return multiply(translation(viewpoint.eye), matrix);
  if (!viewpoint || !billboard) return matrix;
  const toCamera = normalize(subtract(viewpoint.eye, viewpoint.target));
  const right = normalize(cross(billboard.axis ?? viewpoint.up, toCamera));
  const up = billboard.axis ?? cross(toCamera, right);
  return matrixOfAxes([cross(right, up), right, up], positionOf(matrix));
}

/** An entity's parts as they are at a moment, in world space. */
export function partsInWorld(entity: Entity, ms: number, viewpoint?: Viewpoint): Part[] {
  const [bones, matrix] = [entity.rig ? boneMatrices(entity.rig, ms) : [], matrixOf(entity, viewpoint)];
  return entity.parts.map((part) => ({
    ...part,
    geometry: transformGeometry(applyBones(part.geometry, bones), matrix),
    material: materialAt(part, ms),
  }));
}

const boundsAt = (entity: Entity, ms: number): Box | undefined =>
  entity.isBackdrop ? undefined : boundsOf(partsInWorld(entity, ms).map(({ geometry }) => geometry));

/** An edit changes few of a scene's entities. */
const boundsAtStart = memoize((entity: Entity) => boundsAt(entity, 0));

export function boundsOfEntities(entities: readonly Entity[], ms = 0): Box | undefined {
  const boxes = entities.flatMap((entity) => (ms === 0 ? boundsAtStart(entity) : boundsAt(entity, ms)) ?? []);
  return boxOf(boxes.flatMap(({ min, max }) => [min, max]));
}

const UNIT_BOX: Box = { min: [-1, -1, -1], max: [1, 1, 1] };

export const focusOf = ({ focus, entities, collision = [] }: Scene3d): Box =>
  focus ?? boundsOfEntities(entities) ?? boundsOfEntities(collision) ?? UNIT_BOX;

/** The time after which everything has been seen once, in ms, or 0 if nothing moves. */
export function durationOf({ entities }: Scene3d): number {
  const lengths = entities.flatMap(({ rig, scroll = [], parts }) => [
    rig?.clip?.ms ?? 0,
    ...scroll.map((speed) => 1000 / Math.abs(speed)),
    ...parts.flatMap(({ animation, fades = [] }) => [
      animation ? (1000 * animation.frameCount) / animation.framesPerSecond : 0,
      fades.length > 1 ? fades.reduce((total, { ms }) => total + ms, 0) : 0,
    ]),
  ]);
  return lengths.reduce((longest, ms) => (Number.isFinite(ms) ? Math.max(longest, ms) : longest), 0);
}

export const MIRROR = scaling([1, -1, 1]);

export const mirrorPoint = ([x, y, z]: Vector): Vector => [x, -y, z];

const placeEntity = (entity: Entity, matrix: Matrix): Entity => ({
  ...entity,
  matrix: multiply(matrix, entity.matrix),
});

/** Negates Y. The backdrop and the cameras stay as they are. */
export function mirrorScene(scene: Scene3d): Scene3d {
  const mirror = (entity: Entity): Entity => (entity.isBackdrop ? entity : placeEntity(entity, MIRROR));
  const { entities, collision, focus } = scene;
  return {
    ...scene,
    entities: entities.map(mirror),
    collision: collision?.map(mirror),
    focus: focus && {
      min: [focus.min[0], -focus.max[1], focus.min[2]],
      max: [focus.max[0], -focus.min[1], focus.max[2]],
    },
  };
}
