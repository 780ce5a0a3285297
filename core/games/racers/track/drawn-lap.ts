// Builds a lap from clicks on the map. Each click has the height of the floor that was visible there.
import { arcsAlong, directionOnRing, evenRing, ringThrough, startingFrom } from '../../../geometry/polyline';
import { dot, flatDistance, mix, normalize, subtract, type Vector, withZ } from '../../../geometry/vector';
import { itemAtWrapped, itemAt, lastOf } from '../../../lists';
import { followFloor, layOnFloor } from '../collision/decks';
import { type Ground, DECK_SEPARATION } from '../collision/ground';
import { indexAtLine } from '../paths/laps';
import { refusePath } from '../paths/path';
import { type Course, lapStartOf } from './track';

const SPACING = 2;
/** Clicks that cover less than this fraction of the checkpoints' lap have only come round to a crossing. */
const MIN_OF_LAP = 0.8;
/** On a track without checkpoints, a lap closes only if the cosine of the closing turn is above this. */
const CLOSING_COSINE = 0.7;

const flat = (places: readonly Vector[]): Vector[] => places.map((place) => withZ(place, 0));
const ringLength = (ring: readonly Vector[]): number => lastOf(arcsAlong(flat([...ring, itemAt(ring, 0)])));

/** The clicks' heights do not affect the curve's shape on the map. */
function curveThrough(clicks: readonly Vector[]): Vector[] {
  const curve = ringThrough(flat(clicks));
  const heightOf = (click: number): number => itemAtWrapped(clicks, click)[2];
  return curve.map((place, step) => {
    const along = (step * clicks.length) / curve.length;
    return withZ(place, mix(heightOf(Math.floor(along)), heightOf(Math.ceil(along)), along % 1));
  });
}

/** Goes round twice, so that the ring's first point is on the deck that its last points lead to. */
function onFloor(ring: readonly Vector[], ground: Ground | undefined, from?: Vector): Vector[] {
  const [twice, half] = [[...ring, ...ring], ring.length >> 1];
  const laid = layOnFloor(twice, followFloor(ground, twice, { from }));
  return startingFrom(laid.slice(half, half + ring.length), -half);
}

/** A smooth ring through the clicks, on the floor, from the finish line in the direction of the race. */
export function lineThrough(clicks: readonly Vector[], course: Course): Vector[] {
  const corners = clicks.filter(
    (click, index) => flatDistance(click, itemAtWrapped(clicks, index - 1)) > SPACING,
  );
  if (corners.length < 3) refusePath('A lap needs at least three clicks.', 'Click round the track.');
  const [drawn, line] = [evenRing(curveThrough(corners), SPACING), lapStartOf(course)];
  const laid = onFloor(drawn, course.ground);
  if (!line) return laid;
  const start = indexAtLine(laid, line);
  const isBackwards = dot(directionOnRing(laid, start), line.forward) < 0;
  const ring = isBackwards ? startingFrom(drawn, start + 1).reverse() : startingFrom(drawn, start);
  // A car can drop where it cannot climb, so the decks are chosen again for the way that it goes.
  const floor = course.ground?.floorUnder(line.position);
  return onFloor(ring, course.ground, withZ(itemAt(ring, 0), floor?.z ?? line.position[2]));
}

/** Whether clicking the first point again ends the lap. On a crossing, it may be only the second pass. */
export function closesLap(clicks: readonly Vector[], { ground, checkpoints }: Course): boolean {
  if (clicks.length < 3) return false;
  const [first, curve] = [itemAt(clicks, 0), evenRing(curveThrough(clicks), SPACING)];
  const laid = layOnFloor(curve, followFloor(ground, curve));
  if (Math.abs(lastOf(laid)[2] - itemAt(laid, 0)[2]) > DECK_SEPARATION) return false;
  const stops =
    checkpoints?.value.mainRoute.map((index) => itemAt(checkpoints.value.all, index).position) ?? [];
  if (stops.length >= 3) return ringLength(curve) > MIN_OF_LAP * ringLength(stops);
  const arriving = withZ(subtract(first, lastOf(clicks)), 0);
  const leaving = withZ(subtract(itemAt(clicks, 1), first), 0);
  return dot(normalize(arriving), normalize(leaving)) > CLOSING_COSINE;
}
