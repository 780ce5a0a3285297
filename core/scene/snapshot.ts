// A picture of a whole scene, from a camera that is chosen for it.
import type { Picture } from '../pictures/picture';
import { resizePicture } from '../pictures/resize';
import { bestCornerOf, reachOf } from './first-view';
import { focusOf } from './pose';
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

export function snapshotOf(
  scene: Scene3d,
  { width, height, background, angle, ms }: SnapshotOptions,
): Picture {
  const own = angle ? undefined : scene.cameras?.[0]?.viewpoint;
  const from = angle && angle !== 'corner' ? ANGLES[angle] : bestCornerOf(scene);
  const viewpoint = own ?? viewpointOf(frameBox(focusOf(scene), from, width / height), reachOf(scene));
  const projection = new Projection(viewpoint, OVERSAMPLING * width, OVERSAMPLING * height);
  return resizePicture(
    rasterize({ ...scene, entities: visibleEntitiesOf(scene) }, projection, background, ms),
    width,
    height,
  );
}
