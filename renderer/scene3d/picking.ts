// What the pointer is on in a 3D view: a shape of the map, a surface, or nothing.
import type { Layer } from '../../core/drawing/drawing';
import { add, subtract, type Vector } from '../../core/geometry/vector';
import { snapToShapes } from '../../core/scene/snap';
import { hitAtHeight } from '../../core/scene/viewpoint';
import type { Pointer } from '../scene/tool';
import type { Hit } from './painting/entity-mesh';
import type { Painter3d } from './painting/painter';
import type { View3d } from './view.svelte';

/** Things this far above or below the place count as under the pointer. Another deck does not. */
const HEIGHT_REACH = 6;
/** A surface is not a shape, so tools are told that nothing else is within their reach of it. */
const NO_REACH = 1e6;

export interface Picked {
  /** Set if the pointer is on a surface, and not on a shape. */
  readonly surface?: Hit;
  /** In the editor's coordinates. */
  readonly at: Pick<Pointer, 'place' | 'scale' | 'heights'>;
}

export function pickAt(
  view: View3d,
  painter: Painter3d | undefined,
  layers: readonly Layer[],
  x: number,
  y: number,
): Picked | undefined {
  const {
    camera: { projection },
    toScene,
  } = view;
  const ray = projection.rayAt(x, y);
  const surface = painter?.cast(ray);
  const snapped = snapToShapes(layers, { projection, x, y, depth: surface?.distance ?? Infinity, toScene });
  const behind = surface?.place ?? hitAtHeight(ray, 0);
  const place = snapped ?? (behind && toScene(behind));
  if (!place) return undefined;
  const scale = snapped ? (projection.toScreen(toScene(place))?.scale ?? 1) : NO_REACH;
  return {
    surface: snapped ? undefined : surface,
    at: { place, scale, heights: [place[2] - HEIGHT_REACH, place[2] + HEIGHT_REACH] },
  };
}

/** A drag moves in the level plane that it starts in. Seen from the side, it moves across the screen alone. */
export function dragFrom(
  { camera, toScene }: View3d,
  start: Vector,
  x: number,
  y: number,
): (x: number, y: number) => Vector {
  function placeAt(atX: number, atY: number): Vector | undefined {
    const ray = camera.projection.rayAt(atX, atY);
    const level = camera.projection.viewpoint.isOrthographic ? ray.origin : undefined;
    const [east, north] = hitAtHeight(ray, start[2]) ?? level ?? [];
    return east === undefined || north === undefined ? undefined : toScene([east, north, 0]);
  }
  const first = placeAt(x, y);
  let last = start;
  return (atX, atY) => {
    const now = placeAt(atX, atY);
    return (last = first && now ? add(start, subtract(now, first)) : last);
  };
}
