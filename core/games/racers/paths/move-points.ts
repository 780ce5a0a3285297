// Moving points. The car keeps its speed, its height over the floor, and any slide that it had.
import type { Heights } from '../../../drawing/drawing';
import {
  add,
  distance,
  flatDistance,
  headingOf,
  lerp,
  ORIGIN,
  rotateZ,
  sameVector,
  scaleAndAdd,
  smoothstep,
  subtract,
  turnBetween,
  UP,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, range, runsOf } from '../../../lists';
import { followFloor } from '../collision/decks';
import { type Floor, type Ground, DECK_SEPARATION } from '../collision/ground';
import {
  arcsOf,
  directionAt,
  type Path,
  type PathPoint,
  positionAt,
  positionsOf,
  RIDE_HEIGHT,
  speedAt,
} from './path';
import { withChange, quantize, type PathEdit, type Waypoint, waypointsOf } from './quantize';
import { rotationFacing, turnRotation } from './rotation';
import { addSteps, stepsBetween } from './rrb';

/** Distance that is added where the car barely moves, as at the start, is driven at this speed. */
const SLOWEST_DETOUR = 30;
/** A stored rotation cannot represent a smaller turn than this. */
const MIN_TURN = 0.004;
/** The slope of a steep road. */
const SLOPE = 0.3;

/** The floor under a car's position. */
export const underCar = (position: Vector): Vector => scaleAndAdd(position, UP, -RIDE_HEIGHT);

/**
 * Finds the floor under each of the given points, at its new position. Each stretch keeps to the deck of the points
 * on either side of it. Points in the air are left out.
 */
export function floorsFor(
  { points }: Path,
  places: ReadonlyMap<number, Vector>,
  ground: Ground,
  heights?: Heights,
): Map<number, Floor | undefined> {
  const onGround = (index: number): Vector | undefined => {
    const point = points[index];
    return point && point.wheels > 0 ? underCar(places.get(index) ?? point.position) : undefined;
  };
  const floors = new Map<number, Floor | undefined>();
  for (const [first, last] of runsOf([...places.keys()].sort((a, b) => a - b))) {
    const grounded = range(first, last).flatMap((index) => {
      const place = onGround(index);
      return place ? { index, place } : [];
    });
    const line = grounded.map(({ place }) => place);
    const decks = followFloor(ground, line, { from: onGround(first - 1), to: onGround(last + 1), heights });
    grounded.forEach(({ index }, step) => floors.set(index, decks.floors[step]));
  }
  return floors;
}

/** A car in the air stays as far above the floor as it was, unless that is now another deck. */
function overSameDeck(from: Vector, to: Vector, ground: Ground): Vector {
  const [old, floor] = [ground.floorAt(from), ground.floorAt(to)];
  const isSameDeck =
    old && floor && Math.abs(floor.z - old.z) < DECK_SEPARATION + SLOPE * flatDistance(from, to);
  return isSameDeck ? withZ(to, floor.z + from[2] - old.z) : to;
}

/** Turns each point to face along the line, and tilts it with the floor. */
export function faceAlong(
  points: readonly PathPoint[],
  ground: Ground | undefined,
  loopIndex = points.length,
): PathPoint[] {
  return points.map((point, index) => {
    const floor = point.wheels > 0 ? ground?.floorAt(point.position) : undefined;
    return { ...point, rotation: rotationFacing(directionAt(points, index, loopIndex), floor?.normal) };
  });
}

function durationAfter(path: Path, index: number, from: Vector, to: Vector): number {
  const { duration, position } = itemAt(path.points, index);
  const [was, now] = [distance(positionAt(path, index - 1), position), distance(from, to)];
  if (Math.abs(now - was) < 1e-6 || duration === 0) return duration;
  return now < was
    ? (duration * now) / was
    : duration + (1000 * (now - was)) / Math.max(speedAt(path, index), SLOWEST_DETOUR);
}

interface Moves {
  /** The new positions, by index. Their heights are used only if there is no ground. */
  readonly targets: ReadonlyMap<number, Vector>;
  readonly selection: readonly number[];
  readonly ground: Ground | undefined;
  readonly heights?: Heights;
  /** The angle by which to turn the start, which has no direction of travel of its own. */
  readonly startTurn?: number;
}

function movePoints(path: Path, moves: Moves): PathEdit {
  const { targets, selection, ground, heights, startTurn = 0 } = moves;
  const draft: Waypoint[] = waypointsOf(path, selection);
  const floors = ground && floorsFor(path, targets, ground, heights);
  for (const [index, target] of targets) {
    const waypoint = itemAt(draft, index);
    const floor = floors?.get(index);
    const isInAir = ground && waypoint.point.wheels === 0;
    const unlanded = isInAir ? overSameDeck(waypoint.point.position, target, ground) : target;
    const position = floor ? withZ(target, floor.z + RIDE_HEIGHT) : unlanded;
    const aligned = index === 0 ? snapToGrid(waypoint.point.position, position) : position;
    draft[index] = withChange(waypoint, { position: aligned }, !waypoint.isSelected);
  }

  const moved = draft.map(({ point }) => point);
  const affected = new Set([...targets.keys()].flatMap((index) => [index - 1, index, index + 1]));
  for (const index of [...affected].filter((each) => each in moved)) {
    const { position, rotation } = itemAt(moved, index);
    const was = directionAt(path.points, index, path.loop.index);
    const now = directionAt(moved, index, path.loop.index);
    const hasDirection = index > 0 && Math.hypot(was[0], was[1]) > 0.01 && Math.hypot(now[0], now[1]) > 0.01;
    const turn = hasDirection ? turnBetween(headingOf(was), headingOf(now)) : startTurn;
    const normal = floors?.get(index)?.normal;
    const isTurned = Math.abs(turn) > MIN_TURN || normal !== undefined;
    draft[index] = withChange(itemAt(draft, index), {
      rotation: isTurned ? turnRotation(rotation, turn, normal) : rotation,
      duration: index === 0 ? 0 : durationAfter(path, index, itemAt(moved, index - 1).position, position),
    });
  }
  return quantize(draft, path);
}

/** Rounds a move to the file's resolution. All points are stored relative to the start, so any other move would shift them all. */
const snapToGrid = (from: Vector, to: Vector): Vector => addSteps(from, stepsBetween(from, to));

/** Each point moves by `by` times its weight. */
export function drag(
  path: Path,
  selection: readonly number[],
  weights: readonly number[],
  by: Vector,
  ground: Ground | undefined,
  heights?: Heights,
): PathEdit {
  const targets = new Map<number, Vector>();
  weights.forEach((weight, index) => {
    if (weight > 0 && !sameVector(by, ORIGIN))
      targets.set(index, scaleAndAdd(positionAt(path, index), by, weight));
  });
  return movePoints(path, { targets, selection, ground, heights });
}

/** Turns the whole path about `centre`, and then moves it. */
export function transform(path: Path, by: Vector, angle: number, centre: Vector, ground?: Ground): PathEdit {
  const positions = positionsOf(path).map((position) => add(rotateZ(position, angle, centre), by));
  const targets = new Map(positions.entries());
  return movePoints(path, { targets, selection: [...targets.keys()], ground, startTurn: angle });
}

/** The distance along the path over which a move of the start fades out. */
export const START_FALLOFF = 250;

export function moveStart(path: Path, to: Vector, ground: Ground | undefined, startTurn = 0): Path {
  const by = subtract(to, positionAt(path, 0));
  const loopArc = (arcsOf(path)[path.loop.index] ?? Infinity) || Infinity;
  const falloff = Math.min(START_FALLOFF + 2 * Math.hypot(by[0], by[1]), loopArc);
  const targets = new Map<number, Vector>();
  for (const [index, arc] of arcsOf(path).entries()) {
    if (arc < falloff)
      targets.set(index, scaleAndAdd(positionAt(path, index), by, smoothstep(1 - arc / falloff)));
  }
  return movePoints(path, { targets, selection: [0], ground, startTurn }).path;
}

const SMOOTHING_PASSES = 4;

/** Pulls each point towards the line between its neighbours. The points around the stretch stay fixed. */
export function smooth(
  path: Path,
  selection: readonly number[],
  chosen: readonly number[],
  ground: Ground | undefined,
): PathEdit {
  const inner = chosen.filter(
    (index) => index > 0 && index < path.points.length - 1 && index !== path.loop.index,
  );
  let positions = positionsOf(path);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    const next = [...positions];
    for (const index of inner) {
      const here = itemAt(positions, index);
      const [before, after] = [itemAt(positions, index - 1), itemAt(positions, index + 1)];
      const [back, ahead] = [distance(before, here), distance(here, after)];
      next[index] = withZ(lerp(here, lerp(before, after, back / (back + ahead || 1)), 0.5), here[2]);
    }
    positions = next;
  }
  const targets = new Map(inner.map((index) => [index, itemAt(positions, index)]));
  return movePoints(path, { targets, selection, ground });
}
