import { type Layer, polyline } from '../../../../../core/drawing/drawing';
import { lapOfEach } from '../../../../../core/games/racers/paths/laps';
import { positionsOf } from '../../../../../core/games/racers/paths/path';
import { redraw } from '../../../../../core/games/racers/paths/redraw';
import { closesLap } from '../../../../../core/games/racers/track/drawn-lap';
import { onVisibleFloor } from '../../../../../core/games/racers/track/object-heights';
import {
  headingOf,
  subtract,
  ORIGIN,
  add,
  turnBetween,
  rotateZ,
  type Vector,
  withZ,
} from '../../../../../core/geometry/vector';
import { isWithin, type Pointer, type Tool } from '../../../../scene/tool';
import { centreOf } from '../actions';
import { TOOL_LABELS } from '../commands';
import MoveOptions from '../panels/MoveOptions.svelte';
import NewPath from '../panels/NewPath.svelte';
import type { TrackSession } from '../session';

/** In pixels. */
const CLOSING_REACH = 12;
const SAME_CLICK = 5;

export const redrawTool: Tool<TrackSession> = {
  ...TOOL_LABELS.redraw,
  cursor: 'crosshair',
  hint: 'Draw from the path, along the new way, and back on to it.',
  grab(session, from) {
    const { colours, track, options, floor, camera, route } = session;
    const stroke = [withZ(from.place, camera.shownHeight)];
    const finish = (): unknown =>
      session.changePath('Redraw a stretch of', (path) => {
        const isWanted = (index: number): boolean =>
          options.lap < 0 || lapOfEach(path, track.course.line)[index] === options.lap;
        return redraw(path, stroke, { isWanted, inAllLaps: options.inAllLaps }, floor, camera.heights);
      });
    function extend({ place }: Pointer): Layer {
      stroke.push(withZ(place, camera.shownHeight));
      return [polyline(stroke, colours.ink, 2.5)];
    }
    return route && session.drag(extend, finish);
  },
};

export const moveTool: Tool<TrackSession> = {
  ...TOOL_LABELS.move,
  cursor: 'move',
  hint: 'Drag to move the whole path. With Shift, drag to turn it.',
  options: MoveOptions,
  grab(session, from) {
    const { route, colours, actions } = session;
    if (!route) return undefined;
    const centre = centreOf(positionsOf(route.value.path));
    const changeAt = ({ place }: Pointer): [Vector, number] =>
      from.shift
        ? [ORIGIN, turnBetween(headingOf(subtract(from.place, centre)), headingOf(subtract(place, centre)))]
        : [subtract(place, from.place), 0];
    return session.drag(
      (to) => {
        const [by, angle] = changeAt(to);
        const places = positionsOf(route.value.path).map((place) => add(rotateZ(place, angle, centre), by));
        return [polyline(places, colours.ink, 2)];
      },
      (at) => actions.transformPath(...changeAt(at)),
    );
  },
};

export const drawTool: Tool<TrackSession> = {
  ...TOOL_LABELS.draw,
  cursor: 'crosshair',
  hint: 'Click round the track. Enter finishes, and Backspace undoes a click.',
  options: NewPath,
  /** A crossing is clicked twice, so only a repeat of the last click is ignored. */
  click(session, at) {
    const { clicks, track, camera, actions } = session;
    const [first, last] = [clicks[0], clicks.at(-1)];
    if (last && isWithin(SAME_CLICK, last, at)) return;
    if (first && isWithin(CLOSING_REACH, first, at) && closesLap(clicks, track.course))
      void actions.finishDrawing();
    else session.clicks = [...clicks, onVisibleFloor(track.course.ground, at.place, camera.heights)];
  },
  doubleClick: ({ actions }) => void actions.finishDrawing(),
  key(session, { key }) {
    if (key === 'Enter') void session.actions.finishDrawing();
    else if (key === 'Backspace') session.undoClick();
    else return false;
    return true;
  },
};
