import { scaleAndAdd, UP } from '../../../geometry/vector';
import type { Viewpoint } from '../../../scene/scene';
import { forwardOf } from '../paths/rotation';
import type { Racer } from './race';

/** The camera turns a little after the car does, which shows the car's side in a bend. */
const CHASE = { lagMs: 180, behind: 22, above: 10, ahead: 24 };
/** These are the game's own. */
const RACE_LENS = { fieldOfView: 65, near: 5, far: 800 };

export function chaseViewpoint(racer: Racer, ms: number): Viewpoint | undefined {
  const [now, before] = [racer.poseAt(ms), racer.poseAt(Math.max(0, ms - CHASE.lagMs))];
  if (!now || !before) return undefined;
  const forward = forwardOf(before.rotation);
  const eye = scaleAndAdd(scaleAndAdd(now.position, forward, -CHASE.behind), UP, CHASE.above);
  return {
    eye,
    target: scaleAndAdd(scaleAndAdd(now.position, forward, CHASE.ahead), UP, 3),
    up: UP,
    ...RACE_LENS,
  };
}
