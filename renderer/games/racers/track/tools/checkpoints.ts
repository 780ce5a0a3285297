import { planCheckpoint } from '../../../../../core/games/racers/course-edits/add-checkpoint';
import { onVisibleFloor } from '../../../../../core/games/racers/track/object-heights';
import { isWithin, type Tool } from '../../../../scene/tool';
import { TOOL_LABELS } from '../commands';
import type { TrackSession } from '../session';

/** In pixels. */
const SAME_CLICK = 3;

export const checkpointTool: Tool<TrackSession> = {
  ...TOOL_LABELS.checkpoint,
  cursor: 'crosshair',
  hint: 'Click on the road to add a checkpoint. At a crossing, the height filter picks the deck.',
  worksIn3d: true,
  hover({ track: { course } }, at) {
    const plan =
      course.ground?.floorsAt(at.place).length &&
      planCheckpoint(course, onVisibleFloor(course.ground, at.place, at.heights));
    return plan
      ? { place: plan.frame.position, title: `Between checkpoints ${plan.leg.from} and ${plan.leg.to}` }
      : undefined;
  },
  /** The second click of a double click adds no checkpoint. */
  click({ track, object, actions }, at) {
    if (object?.layer === 'checkpoints' && isWithin(SAME_CLICK, object.position, at)) return;
    void actions.addCheckpoint(onVisibleFloor(track.course.ground, at.place, at.heights));
  },
};
