// A picture of a whole scene, from a camera that is chosen for it.
import { distance } from '../geometry/vector';
import type { Picture } from '../pictures/picture';
import { resizePicture } from '../pictures/resize';
import { boundsOfEntities, focusOf } from './pose';
import { rasterize } from './rasterize';
import { type Rgba, type Scene3d, visibleEntitiesOf } from './scene';
import { type AngleName, ANGLES, frameBox, Projection, viewpointOf } from './viewpoint';

export interface SnapshotOptions {
  readonly width: number;
  readonly height: number;
  readonly background: Rgba;
  /** Without one, the scene's own first camera is used if it has any. */
  readonly angle?: AngleName;
  readonly ms?: number;
}

/** It is drawn this many times larger, and then scaled down, to smooth its edges. */
const OVERSAMPLING = 2;

/** The size of everything in a scene, which a camera's far plane must allow for. */
export function reachOf(scene: Scene3d): number {
  const { min, max } = boundsOfEntities([...scene.entities, ...(scene.collision ?? [])]) ?? focusOf(scene);
  return 2 * distance(min, max) + 1;
}

export function snapshotOf(
  scene: Scene3d,
  { width, height, background, angle, ms }: SnapshotOptions,
): Picture {
  const own = angle ? undefined : scene.cameras?.[0]?.viewpoint;
  const viewpoint =
    own ?? viewpointOf(frameBox(focusOf(scene), ANGLES[angle ?? 'corner'], width / height), reachOf(scene));
  const projection = new Projection(viewpoint, OVERSAMPLING * width, OVERSAMPLING * height);
  return resizePicture(
    rasterize({ ...scene, entities: visibleEntitiesOf(scene) }, projection, background, ms),
    width,
    height,
  );
}
