// What the pointer does on the map, by the tool in hand.
import { isInView, type Layer, outlineOf, polyline } from '../../../../core/drawing/drawing';
import { previewLayer, thingLayer } from '../../../../core/games/racers/map/overlays';
import { pick, type Picked, pointsInside, type Thing } from '../../../../core/games/racers/map/picking';
import { lapOfEach } from '../../../../core/games/racers/paths/laps';
import { drag } from '../../../../core/games/racers/paths/move-points';
import { positionsOf } from '../../../../core/games/racers/paths/path';
import { insert, redraw } from '../../../../core/games/racers/paths/point-edits';
import { nearestPoint, twinsOf } from '../../../../core/games/racers/paths/stretches';
import { closesLap } from '../../../../core/games/racers/track/drawn-lap';
import { withEdgesMoved } from '../../../../core/games/racers/track/minimap';
import { brickPlace, onFloorOnShow } from '../../../../core/games/racers/track/object-heights';
import type { Route } from '../../../../core/games/racers/track/track';
import {
  type Box,
  boxOf,
  distance,
  flatDistance,
  headingOf,
  isOver,
  minus,
  ORIGIN,
  plus,
  turnBetween,
  turned,
  type Vector,
  vectorOf,
  withZ,
} from '../../../../core/geometry/vector';
import { itemAt, leastBy, range } from '../../../../core/lists';
import { unlessRefused } from '../../../../core/problem';
import type { Drag, Pointer, PointerHandler } from '../../../scene/pointer';
import { centreOf } from './actions';
import type { TrackSession } from './session';
import type { Tool } from './state.svelte';

/** In pixels. */
const HANDLE_REACH = 12;
const SAME_CLICK = 5;

export class Pointing implements PointerHandler {
  place = $state.raw<Vector>();
  hovered = $state.raw<Picked>();
  /** The minimap's bounds, while they are dragged. */
  bounds = $state.raw<Box>();
  #anchor = 0;
  /** Of the last two clicks. */
  #toolsOfClicks: readonly [Tool?, Tool?] = [];

  constructor(private readonly session: TrackSession) {}

  hover(at: Pointer | undefined): void {
    this.place = at?.place;
    this.hovered = at && this.session.tool === 'select' ? this.#pick(at) : undefined;
  }

  click(at: Pointer): void {
    const { tool } = this.session;
    this.#toolsOfClicks = [this.#toolsOfClicks[1], tool];
    if (tool === 'brick') this.#addBrick(at);
    else if (tool === 'select' || tool === 'box') this.#select(this.#pick(at), at);
    else if (tool === 'draw') this.#addClick(at);
  }

  /** The second click of a double click adds none. */
  #addBrick(at: Pointer): void {
    const { track, camera, things, actions } = this.session;
    const place = brickPlace(track.course, at.place, camera.heights);
    const isThere = ({ layer, position }: Thing): boolean =>
      layer === 'bricks' && distance(position, place) * camera.scale < SAME_CLICK;
    if (!things.some(isThere)) actions.addBrick(place);
  }

  /** A crossing is clicked twice, so only a repeat of the last click is left out. */
  #addClick(at: Pointer): void {
    const { session } = this;
    const { clicks, track, camera, actions } = session;
    const [first, last] = [clicks[0], clicks.at(-1)];
    if (last && this.#isNear(last, at, SAME_CLICK)) return;
    if (first && this.#isNear(first, at) && closesLap(clicks, track.course)) void actions.finishDrawing();
    else session.clicks = [...clicks, onFloorOnShow(track.course.ground, at.place, camera.heights)];
  }

  doubleClick(at: Pointer): void {
    const { tool, options, actions } = this.session;
    // Its first click may have finished a drawing.
    const picked = this.#toolsOfClicks.every((each) => each === 'select') ? this.#pick(at) : undefined;
    if (tool === 'draw') void actions.finishDrawing();
    if (!picked || !('route' in picked)) return;
    void this.session.changePath('Add a node to', ({ value: { path } }) =>
      insert(path, options.inAllLaps ? twinsOf(path, picked.arc) : [picked.arc]),
    );
  }

  grab(at: Pointer): Drag | undefined {
    const { tool, route } = this.session;
    if (tool === 'bounds') return this.#boundsDrag(at);
    if (route && (tool === 'box' || (tool === 'select' && at.shift))) return this.#boxDrag(route, at);
    if (route && tool === 'redraw') return this.#strokeDrag(at);
    if (route && tool === 'move') return this.#wholeDrag(route, at);
    const picked = tool === 'select' ? this.#pick(at) : undefined;
    if (!picked) return undefined;
    this.hovered = undefined;
    if ('thing' in picked) return picked.thing.move && this.#thingDrag(picked.thing, at);
    // The laps lie on one another, so the nearest point may be the twin of one that is selected.
    const isHeld =
      picked.route === route &&
      (this.session.chosen.includes(picked.point) ||
        this.session.points.some((index) => {
          const position = itemAt(positionsOf(route.value.path), index);
          return isInView(this.session.sight, position) && this.#isNear(position, at, 6);
        }));
    if (!isHeld) this.#select(picked, { ...at, mod: false });
    return this.#pointsDrag(picked.route, at);
  }

  #pick({ place }: Pointer): Picked | undefined {
    const { track, things, sight } = this.session;
    return pick(track, things, place, sight);
  }

  #isNear(place: Vector, pointer: Pointer, pixels = HANDLE_REACH): boolean {
    return flatDistance(place, pointer.place) * this.session.camera.scale < pixels;
  }

  #select(picked: Picked | undefined, { shift, mod }: Pointer): void {
    const { session } = this;
    if (!picked || 'thing' in picked) {
      if (picked ?? !(shift || mod)) session.selectThing(picked?.thing);
      return;
    }
    session.activate(picked.route.path);
    const { points } = session;
    if (shift && points.length > 0) {
      // Of the laps that pass here, the one that is nearest along the path to where the range began.
      const { path } = picked.route.value;
      const anchor = points.includes(this.#anchor) ? this.#anchor : itemAt(points, 0);
      const end =
        leastBy(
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
    this.#anchor = picked.point;
  }

  /** `sketch` is shown while it goes on, and `finish` makes the edit. */
  #dragging(sketch: (to: Pointer) => Layer, finish: (at: Pointer) => unknown): Drag {
    const cancel = (): void => void ([this.session.sketch, this.bounds] = [[], undefined]);
    return {
      move: (to) => {
        this.place = to.place;
        this.session.sketch = unlessRefused(() => sketch(to)) ?? [];
      },
      end(at) {
        cancel();
        finish(at);
      },
      cancel,
    };
  }

  #pointsDrag({ value: { path } }: Route, from: Pointer): Drag {
    const { points, weights, floor, inks, track, actions, camera } = this.session;
    return this.#dragging(
      ({ place }) => {
        const { path: moved, selection } = drag(
          path,
          points,
          weights,
          minus(place, from.place),
          floor,
          camera.heights,
        );
        return previewLayer(path, moved, selection, track.course.ground, inks);
      },
      ({ place }) => actions.movePoints(minus(place, from.place)),
    );
  }

  #thingDrag(thing: Thing, from: Pointer): Drag {
    const { inks, actions } = this.session;
    const targetOf = ({ place }: Pointer): Vector =>
      this.session.landingOf(thing, plus(thing.position, minus(place, from.place)));
    this.session.selectThing(thing);
    return this.#dragging(
      (to) => thingLayer(thing, targetOf(to), inks),
      (at) => actions.moveThing(thing, targetOf(at), 0),
    );
  }

  /** A drag moves the whole path, and with Shift turns it. */
  #wholeDrag(route: Route, from: Pointer): Drag {
    const centre = centreOf(route);
    const changeAt = ({ place }: Pointer): [Vector, number] =>
      from.shift
        ? [ORIGIN, turnBetween(headingOf(minus(from.place, centre)), headingOf(minus(place, centre)))]
        : [minus(place, from.place), 0];
    return this.#dragging(
      (to) => {
        const [by, angle] = changeAt(to);
        return [
          polyline(
            positionsOf(route.value.path).map((place) => plus(turned(place, angle, centre), by)),
            this.session.inks.ink,
            2,
          ),
        ];
      },
      (at) => this.session.actions.transformPath(...changeAt(at)),
    );
  }

  #boxDrag(route: Route, from: Pointer): Drag {
    const { track, sight, inks, points } = this.session;
    const boxTo = ({ place }: Pointer): Box => boxOf([from.place, place]) ?? { least: place, most: place };
    return this.#dragging(
      (to) => [polyline(outlineOf(boxTo(to), this.session.camera.shownHeight), inks.ink, 1)],
      (at) =>
        this.session.selectPoints([
          ...(from.mod ? points : []),
          ...pointsInside(route, track, boxTo(at), sight),
        ]),
    );
  }

  #strokeDrag(from: Pointer): Drag {
    const { inks, track, options, floor, camera } = this.session;
    const stroke = [withZ(from.place, camera.shownHeight)];
    const finish = (): unknown =>
      this.session.changePath('Redraw a stretch of', ({ value: { path } }) => {
        const isWanted = (index: number): boolean =>
          options.lap < 0 || lapOfEach(path, track.course.line)[index] === options.lap;
        return redraw(path, stroke, { isWanted, inAllLaps: options.inAllLaps }, floor, camera.heights);
      });
    return this.#dragging(({ place }) => {
      stroke.push(withZ(place, camera.shownHeight));
      return [polyline(stroke, inks.ink, 2.5)];
    }, finish);
  }

  /** An edge or a corner that is grabbed moves alone. From inside, the whole rectangle moves. */
  #boundsDrag(from: Pointer): Drag | undefined {
    const { camera, whole } = this.session;
    const { manifest, minimap } = this.session.track.course;
    const bounds = minimap.bounds ?? whole;
    const { least, most } = bounds;
    const reach = HANDLE_REACH / camera.scale;
    if (
      !manifest ||
      !isOver({ least: plus(least, [reach, reach, 0], -1), most: plus(most, [reach, reach, 0]) }, from.place)
    )
      return undefined;
    const held = [least, most].map((corner) =>
      ([0, 1] as const).map((axis) => Math.abs(corner[axis] - from.place[axis]) < reach),
    );
    const boundsAt = ({ place }: Pointer): Box =>
      withEdgesMoved(bounds, held, vectorOf(minus(place, from.place).map(Math.round)));
    return this.#dragging(
      (to) => {
        this.bounds = boundsAt(to);
        return [];
      },
      (at) => this.session.actions.calibrate(boundsAt(at)),
    );
  }
}
