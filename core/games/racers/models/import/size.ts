// A preview fits any model to its window, so a wrong scale has to be said in words.
import { type Box, distance, subtract } from '../../../../geometry/vector';
import { type Problem, warning } from '../../../../problem';
import { boundsOf } from '../../../../scene/geometry';
import type { Geometry } from '../../../../scene/scene';

const SUSPECT_FACTOR = 4;

const formatBox = ({ min, max }: Box): string =>
  subtract(max, min)
    .map((side) => Number(side.toPrecision(3)))
    .join(' × ');

export function sizeWarnings(
  file: string,
  before: readonly Geometry[],
  after: readonly Geometry[],
): Problem[] {
  const [old, now] = [boundsOf(before), boundsOf(after)];
  if (!old || !now) return [];
  const factor = distance(now.min, now.max) / distance(old.min, old.max);
  if (!(Math.max(factor, 1 / factor) > SUSPECT_FACTOR)) return [];
  const message = `It is much ${factor > 1 ? 'larger' : 'smaller'} than it was: ${formatBox(now)} units, from ${formatBox(old)}.`;
  const remedy = 'If you did not mean that, scale it and export it again. A unit is about a foot.';
  return [warning({ code: 'size-changed', file, message, remedy })];
}
