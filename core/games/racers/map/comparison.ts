import { DIFF_COLOURS } from '../../../compare/comparison';
import { type MapColours, type Layer, polyline, outlinedDots } from '../../../drawing/drawing';
import type { Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { movedPoints, type PathView } from '../paths/compare';
import { positionsOf } from '../paths/path';
import type { Course } from '../track/track';
import { floorLayer, wallLayer } from './course-drawing';

/** Draws two versions of a path on their track. `places` are the positions that the view should fit. */
export function pathMap(
  { before, after }: PathView,
  course: Course | undefined,
  colours: MapColours,
): { layers: Layer[]; places: Vector[] } {
  const [old, now] = [before ? positionsOf(before) : [], after ? positionsOf(after) : []];
  const moved = after && before ? movedPoints(after, before).map((index) => itemAt(now, index)) : [];
  const { ground } = course ?? {};
  const background = ground ? [floorLayer(ground, colours), wallLayer(ground, colours)] : [];
  const paths = [
    polyline(old, DIFF_COLOURS.before, 4),
    polyline(now, DIFF_COLOURS.after, 2),
    ...outlinedDots(moved, DIFF_COLOURS.after, colours.paper, 2),
  ];
  return { layers: [...background, paths], places: [...old, ...now] };
}
