import { isInView } from '../../../../../core/drawing/drawing';
import { previewLayer, thingLayer } from '../../../../../core/games/racers/map/overlays';
import { pick, type Picked, pointsInside, type Thing } from '../../../../../core/games/racers/map/picking';
import { drag } from '../../../../../core/games/racers/paths/move-points';
import { pointName, positionsOf, speedAt } from '../../../../../core/games/racers/paths/path';
import { insert } from '../../../../../core/games/racers/paths/point-edits';
import { nearestPoint, twinsOf } from '../../../../../core/games/racers/paths/stretches';
import type { Route } from '../../../../../core/games/racers/track/track';
import { subtract, add, type Vector } from '../../../../../core/geometry/vector';
import { itemAt, minBy, range } from '../../../../../core/lists';
import { nameOf } from '../../../../../core/paths';
import type { Drag, Pointer, Tool } from '../../../../scene/tool';
import { TOOL_LABELS } from '../commands';
import type { TrackSession } from '../session';

/** In pixels. */
const SELECTED_REACH = 6;

const pickAt = ({ track, things, sight }: TrackSession, { place }: Pointer): Picked | undefined =>
  pick(track, things, place, sight);

function select(session: TrackSession, picked: Picked | undefined, { shift, mod }: Pointer): void {
  if (!picked || 'thing' in picked) {
    if (picked ?? !(shift || mod)) session.selectThing(picked?.thing);
    return;
  }
  session.activate(picked.route.path);
  const { points } = session;
  if (shift && points.length > 0) {
    // Of the laps that pass here, the one that is nearest along the path to where the range began.
    const { path } = picked.route.value;
    const anchor = points.includes(session.anchor) ? session.anchor : itemAt(points, 0);
    const end =
      minBy(
        twinsOf(path, picked.arc).map((arc) => nearestPoint(path, arc)),
        (index) => Math.abs(index - anchor),
      ) ?? picked.point;
    session.selectPoints(range(Math.min(anchor, end), Math.max(anchor, end)));
    return;
  }
  const others = points.filter((index) => index !== picked.point);
  session.selectPoints(
    mod ? (others.length < points.length ? others : [...points, picked.point]) : [picked.point],
  );
  session.anchor = picked.point;
}

function dragPoints(session: TrackSession, { value: { path } }: Route, from: Pointer): Drag {
  const { points, weights, floor, colours, track, actions, camera } = session;
  return session.drag(
    ({ place }) => {
      const { path: moved, selection } = drag(
        path,
        points,
        weights,
        subtract(place, from.place),
        floor,
        camera.heights,
      );
      return previewLayer(path, moved, selection, track.course.ground, colours);
    },
    ({ place }) => actions.movePoints(subtract(place, from.place)),
  );
}

function dragThing(session: TrackSession, thing: Thing, from: Pointer): Drag {
  const targetOf = ({ place }: Pointer): Vector =>
    session.landingOf(thing, add(thing.position, subtract(place, from.place)));
  session.selectThing(thing);
  return session.drag(
    (to) => thingLayer(thing, targetOf(to), session.colours),
    (at) => session.actions.moveThing(thing, targetOf(at), 0),
  );
}

function dragBox(session: TrackSession, from: Pointer): Drag | undefined {
  const { route, track, sight, points } = session;
  return (
    route &&
    session.boxDrag(from, (box) =>
      session.selectPoints([...(from.mod ? points : []), ...pointsInside(route, track, box, sight)]),
    )
  );
}

/** The laps lie on one another, so the nearest point may be the twin of one that is selected. */
function isOnSelection(session: TrackSession, route: Route, point: number, at: Pointer): boolean {
  const isNear = (index: number): boolean => {
    const position = itemAt(positionsOf(route.value.path), index);
    return isInView(session.sight, position) && session.isWithin(SELECTED_REACH, position, at.place);
  };
  return route === session.route && (session.chosen.includes(point) || session.points.some(isNear));
}

export const selectTool: Tool<TrackSession> = {
  ...TOOL_LABELS.select,
  cursor: 'grab',
  hover(session, at) {
    const picked = pickAt(session, at);
    if (!picked || 'thing' in picked)
      return picked && { place: picked.thing.position, title: picked.thing.title };
    const { route, point } = picked;
    const speed = speedAt(route.value.path, point).toFixed(0);
    return {
      place: itemAt(positionsOf(route.value.path), point),
      title: `${nameOf(route.path)}, ${pointName(point)}: ${speed} units/s`,
    };
  },
  click: (session, at) => select(session, pickAt(session, at), at),
  doubleClick(session, at) {
    const picked = pickAt(session, at);
    if (!picked || !('route' in picked)) return;
    void session.changePath('Add a node to', ({ value: { path } }) =>
      insert(path, session.options.inAllLaps ? twinsOf(path, picked.arc) : [picked.arc]),
    );
  },
  grab(session, at) {
    if (at.shift && session.route) return dragBox(session, at);
    const picked = pickAt(session, at);
    if (!picked || 'thing' in picked) return picked?.thing.move && dragThing(session, picked.thing, at);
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
