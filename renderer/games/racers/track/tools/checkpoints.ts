import { planCheckpoint } from '../../../../../core/games/racers/course-edits/add-checkpoint';
import { pick, type TrackObject } from '../../../../../core/games/racers/map/picking';
import { onVisibleFloor } from '../../../../../core/games/racers/track/object-heights';
import type { Pointer, Tool } from '../../../../scene/tool';
import { TOOL_LABELS } from '../commands';
import type { TrackSession } from '../session';

/** The checkpoint whose gate is under the pointer, whatever paths cross it there. */
function gateAt(session: TrackSession, at: Pointer): TrackObject | undefined {
  const view = session.pickViewAt(at);
  const gates = session.objects.filter(({ layer }) => layer === 'checkpoints');
  const picked = pick(session.track, gates, at.place, {
    ...view,
    hidden: new Set([...view.hidden, 'paths']),
  });
  return picked && 'object' in picked ? picked.object : undefined;
}

export const checkpointTool: Tool<TrackSession> = {
  ...TOOL_LABELS.checkpoint,
  cursor: 'crosshair',
  hint: 'Click on the road to add a checkpoint, or on a gate to select it for Delete.',
  worksIn3d: true,
  hover(session, at) {
    const [{ course }, gate] = [session.track, gateAt(session, at)];
    if (gate) return { place: gate.position, title: gate.title };
    const plan =
      course.ground?.floorsAt(at.place).length &&
      planCheckpoint(course, onVisibleFloor(course.ground, at.place, at.heights));
    return plan
      ? { place: plan.frame.position, title: `Between checkpoints ${plan.leg.from} and ${plan.leg.to}` }
      : undefined;
  },
  click(session, at) {
    const gate = gateAt(session, at);
    if (gate) session.selectObject(gate);
    else
      void session.actions.addCheckpoint(onVisibleFloor(session.track.course.ground, at.place, at.heights));
  },
};
