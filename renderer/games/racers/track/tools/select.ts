import { isInView } from '../../../../../core/drawing/drawing';
import { lineAcrossRoad } from '../../../../../core/games/racers/course-edits/move-finish-line';
import { previewLayer, objectLayer } from '../../../../../core/games/racers/map/overlays';
import {
  pick,
  type Picked,
  pointsInside,
  type TrackObject,
} from '../../../../../core/games/racers/map/picking';
import { drag } from '../../../../../core/games/racers/paths/move-points';
import { pointName, positionAt, speedAt } from '../../../../../core/games/racers/paths/path';
import { insert } from '../../../../../core/games/racers/paths/point-edits';
import { nearestPoint, arcsInEachLap } from '../../../../../core/games/racers/paths/stretches';
import type { Route } from '../../../../../core/games/racers/track/track';
import {
  add,
  distance,
  leftOf,
  scaleAndAdd,
  subtract,
  type Vector,
} from '../../../../../core/geometry/vector';
import { itemAt, minBy, range } from '../../../../../core/lists';
import { nameOf } from '../../../../../core/paths';
import { type Drag, isWithin, type Pointer, type Tool } from '../../../../scene/tool';
import { TOOL_LABELS } from '../commands';
import type { TrackSession } from '../session';

/** In pixels. */
const SELECTED_REACH = 6;

const pickAt = (session: TrackSession, at: Pointer): Picked | undefined =>
  pick(session.track, session.objects, at.place, session.pickViewAt(at));

function select(session: TrackSession, picked: Picked | undefined, { shift, mod }: Pointer): void {
  if (!picked || 'object' in picked) {
    if (picked ?? !(shift || mod)) session.selectObject(picked?.object);
    return;
  }
  session.activate(picked.route.path);
  const { points } = session;
  if (shift && points.length > 0) {
    // Of the laps that pass here, take the one that is nearest along the path to the start of the range.
    const { path } = picked.route.value;
    const anchor = points.includes(session.anchor) ? session.anchor : itemAt(points, 0);
    const inEachLap = arcsInEachLap(path, picked.arc).map((arc) => nearestPoint(path, arc));
    const end = minBy(inEachLap, (index) => Math.abs(index - anchor)) ?? picked.point;
    session.selectPoints(range(Math.min(anchor, end), Math.max(anchor, end)));
    return;
  }
  const others = points.filter((index) => index !== picked.point);
  const toggled = others.length < points.length ? others : [...points, picked.point];
  session.selectPoints(mod ? toggled : [picked.point]);
  session.anchor = picked.point;
}

function dragPoints(session: TrackSession, { value: { path } }: Route, from: Pointer): Drag {
  const { points, weights, floor, colours, track, actions, camera } = session;
  return session.drag(
    ({ place }) => {
      const moved = drag(path, points, weights, subtract(place, from.place), floor, camera.heights);
      return previewLayer(path, moved.path, moved.selection, track.course.ground, colours);
    },
    ({ place }) => actions.movePoints(subtract(place, from.place)),
  );
}

function dragObject(session: TrackSession, object: TrackObject, from: Pointer): Drag {
  const targetOf = ({ place }: Pointer): Vector =>
    session.landingOf(object, add(object.position, subtract(place, from.place)));
  session.selectObject(object);
  return session.drag(
    (to) => objectLayer(object, targetOf(to), session.colours),
    (at) => session.actions.moveObject(object, targetOf(at), 0),
  );
}

/** The line keeps to the middle of the road, and square to it. */
function dragLine(session: TrackSession, line: TrackObject): Drag {
  const { track, colours, actions } = session;
  const halfWidth = line.ends ? distance(...line.ends) / 2 : 0;
  function lineAt({ place }: Pointer): TrackObject {
    const landed = session.landingOf(line, place);
    const frame = lineAcrossRoad(track, landed);
    if (!frame) return { ...line, position: landed, ends: undefined };
    const end = (sign: number): Vector =>
      scaleAndAdd(frame.position, leftOf(frame.forward), sign * halfWidth);
    return { ...line, position: frame.position, ends: [end(1), end(-1)] };
  }
  session.selectObject(line);
  return session.drag(
    (to) => {
      const moved = lineAt(to);
      return objectLayer(moved, moved.position, colours);
    },
    (at) => actions.moveObject(line, lineAt(at).position, 0),
  );
}

function dragBox(session: TrackSession, from: Pointer): Drag | undefined {
  const { route, track, points } = session;
  if (!route) return undefined;
  const kept = from.mod ? points : [];
  return session.boxDrag(from, (box) =>
    session.selectPoints([...kept, ...pointsInside(route, track, box, session.pickViewAt(from))]),
  );
}

/** The laps overlap, so the nearest point may belong to another lap than the selected point under the pointer. */
function isOnSelection(session: TrackSession, route: Route, point: number, at: Pointer): boolean {
  const isNear = (index: number): boolean => {
    const position = positionAt(route.value.path, index);
    return isInView(at, position) && isWithin(SELECTED_REACH, position, at);
  };
  return route === session.route && (session.affectedPoints.includes(point) || session.points.some(isNear));
}

export const selectTool: Tool<TrackSession> = {
  ...TOOL_LABELS.select,
  cursor: 'grab',
  worksIn3d: true,
  hover(session, at) {
    const picked = pickAt(session, at);
    if (!picked || 'object' in picked)
      return picked && { place: picked.object.position, title: picked.object.title };
    const { route, point } = picked;
    const speed = speedAt(route.value.path, point).toFixed(0);
    const title = `${session.opponentOf(route.path).label} (${nameOf(route.path)}), ${pointName(point)}: ${speed} units/s`;
    return { place: positionAt(route.value.path, point), title };
  },
  click: (session, at) => select(session, pickAt(session, at), at),
  doubleClick(session, at) {
    const picked = pickAt(session, at);
    if (!picked || !('route' in picked)) return;
    void session.changePath('Add a node to', (path) =>
      insert(path, session.options.inAllLaps ? arcsInEachLap(path, picked.arc) : [picked.arc]),
    );
  },
  grab(session, at) {
    if (at.shift && session.route) return dragBox(session, at);
    const picked = pickAt(session, at);
    if (picked && 'object' in picked && picked.object.layer === 'finish')
      return dragLine(session, picked.object);
    if (!picked || 'object' in picked) return picked?.object.move && dragObject(session, picked.object, at);
    if (!isOnSelection(session, picked.route, picked.point, at))
      select(session, picked, { ...at, mod: false });
    return dragPoints(session, picked.route, at);
  },
};

export const boxTool: Tool<TrackSession> = {
  ...TOOL_LABELS.box,
  cursor: 'crosshair',
  hint: 'Drag a box round nodes. Ctrl adds to the selection.',
  click: (session, at) => select(session, pickAt(session, at), at),
  grab: dragBox,
};
