// Where a camera starts.
import { distance, dot } from '../geometry/vector';
import { minBy, range } from '../lists';
import { areaNormal, cornersOf } from './geometry';
import { boundsOfEntities, focusOf, partsInWorld } from './pose';
import { type Scene3d, triangleCountOf } from './scene';
import { type Angle, ANGLES, axesAt } from './viewpoint';

/** A larger scene is seen well enough from any corner. */
const MAX_TRIANGLES = 2000;
/** Another corner must show this much more than the usual one. */
const ADVANTAGE = 1.5;

/** A landscape is seen from the south and from high up, so that it looks like its map. */
const OVERVIEW: Angle = { heading: ANGLES.top.heading, pitch: 0.7, isOrthographic: false };

/** Backs are not drawn, so a flat model is looked at from the corner that it faces. */
export function bestCornerOf({ entities, focus }: Scene3d): Angle {
  if (focus) return OVERVIEW;
  const solid = entities.filter(({ billboard, isBackdrop }) => !billboard && !isBackdrop);
  if (triangleCountOf(solid.flatMap(({ parts }) => parts)) > MAX_TRIANGLES) return ANGLES.corner;
  const normals = solid
    .flatMap((entity) => partsInWorld(entity, 0))
    .flatMap(({ geometry, material }) =>
      range(0, geometry.indices.length / 3 - 1).map((triangle) => ({
        normal: areaNormal(cornersOf(geometry, triangle)),
        sign: material.side === 'back' ? -1 : 1,
      })),
    );
  const corners = range(0, 3).map((quarter) => ({
    ...ANGLES.corner,
    heading: ANGLES.corner.heading - (quarter * Math.PI) / 2,
  }));
  function shownFrom(angle: Angle): number {
    const { back } = axesAt(angle);
    const area = normals.reduce(
      (total, { normal, sign }) => total + Math.max(0, sign * dot(normal, back)),
      0,
    );
    return angle === corners[0] ? ADVANTAGE * area : area;
  }
  return minBy(corners, (angle) => -shownFrom(angle)) ?? ANGLES.corner;
}

/** The size of everything in a scene, which a camera's far plane must allow for. */
export function reachOf(scene: Scene3d): number {
  const { min, max } = boundsOfEntities([...scene.entities, ...(scene.collision ?? [])]) ?? focusOf(scene);
  return 2 * distance(min, max) + 1;
}
