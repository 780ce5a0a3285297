import type { TrackObject } from '../../../../../core/games/racers/map/picking';
import { withEdgesMoved } from '../../../../../core/games/racers/track/minimap';
import { brickPlace } from '../../../../../core/games/racers/track/object-heights';
import { type Box, distance, isOver, subtract, add, vectorOf } from '../../../../../core/geometry/vector';
import type { Pointer, Tool } from '../../../../scene/tool';
import { TOOL_LABELS } from '../commands';
import BrickOptions from '../panels/BrickOptions.svelte';
import type { TrackSession } from '../session';

/** In pixels. */
const HANDLE_REACH = 12;
const SAME_CLICK = 5;

export const brickTool: Tool<TrackSession> = {
  ...TOOL_LABELS.brick,
  cursor: 'crosshair',
  hint: 'Click to add a brick.',
  options: BrickOptions,
  worksIn3d: true,
  /** The second click of a double click adds no brick. */
  click({ track, objects, actions }, at) {
    const place = brickPlace(track.course, at.place, at.heights);
    const isThere = ({ layer, position }: TrackObject): boolean =>
      layer === 'bricks' && distance(position, place) * at.scale < SAME_CLICK;
    if (!objects.some(isThere)) actions.addBrick(place);
  },
};

/** This tool is chosen in the Minimap panel, not in the toolbar. */
export const boundsTool: Tool<TrackSession> = {
  id: 'bounds',
  title: "Drag the minimap's edges",
  cursor: 'move',
  hint: "Drag the minimap's edges, or all of it, until it lines up with the floor.",
  /** An edge or a corner that is grabbed moves alone. From inside, the whole rectangle moves. */
  grab(session, from) {
    const { manifest, minimap } = session.track.course;
    const bounds = minimap.bounds ?? session.extent;
    const { min, max } = bounds;
    const reach = HANDLE_REACH / session.camera.scale;
    const within = { min: subtract(min, [reach, reach, 0]), max: add(max, [reach, reach, 0]) };
    if (!manifest || !isOver(within, from.place)) return undefined;
    const held = [min, max].map((corner) =>
      ([0, 1] as const).map((axis) => Math.abs(corner[axis] - from.place[axis]) < reach),
    );
    const boundsAt = ({ place }: Pointer): Box =>
      withEdgesMoved(bounds, held, vectorOf(subtract(place, from.place).map(Math.round)));
    return {
      move: (to) => ([session.pointer, session.draggedBounds] = [to.place, boundsAt(to)]),
      end(at) {
        session.draggedBounds = undefined;
        session.actions.calibrate(boundsAt(at));
      },
      cancel: () => (session.draggedBounds = undefined),
    };
  },
};
