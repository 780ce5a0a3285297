// Finds bricks, start slots and checkpoints that are placed where no car can use them.
import { closestPoints, pointAlong } from '../../../geometry/polyline';
import {
  distance,
  dot,
  flatDistance,
  headingOf,
  rotateZ,
  scaleAndAdd,
  subtract,
  toDegrees,
  turnBetween,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { isMovable, type MovableObject, type TrackObject, objectsOn } from '../map/picking';
import { type FinishLine, LINE_REACH } from '../paths/laps';
import { positionsOf } from '../paths/path';
import { gateOf } from '../track/checkpoints';
import { directionNear } from '../track/finish-line';
import { overFloor, type Placeable, typicalHeight } from '../track/object-heights';
import { type Course, lapStartOf, type Route, type Track } from '../track/track';
import { type TrackProblem, trackProblem, type TrackProblemDetails } from '../track/track-problem';

/** The greatest height above the floor. A checkpoint with a gate is judged by the gate's lower edge instead. */
const HIGHEST: Readonly<Record<Placeable, number>> = { bricks: 10, grid: 3, checkpoints: 25 };
const DEEPEST = 1;
/** A car passes under a gate whose lower edge is higher above the floor than this. */
const GATE_GAP = 2;
/** An object in the air is taken to be deliberate if an opponent jumps past it within this distance. */
const JUMP_REACH = 15;
const MAX_DEGREES = 80;
/** How far behind the finish line the fix puts a start slot. */
const BEHIND_LINE = 15;

const EFFECTS: Readonly<Record<Placeable, string>> = {
  bricks: 'so no car can collect it',
  grid: 'so its car does not start on the road',
  checkpoints: 'so cars may miss it',
};

const problemAt = (
  { file, token, index, position }: TrackObject,
  details: TrackProblemDetails,
): TrackProblem => trackProblem({ ...details, file, token }, { at: position, index });

const moveFix = ({ move }: TrackObject, label: string, to: Vector, angle = 0) =>
  move && { label, apply: () => move(to, angle) };

const nameOf = ({ layer, index, title }: MovableObject): string =>
  layer === 'bricks' ? `Brick ${index}` : title.replace(/[:,].*/, '');

function isOnJump({ value: { path } }: Route, position: Vector): boolean {
  return closestPoints(positionsOf(path), position).some(
    (pass) =>
      itemAt(path.points, pass.index).wheels === 0 &&
      distance(pointAlong(positionsOf(path), pass), position) < JUMP_REACH,
  );
}

function highestFor({ gates }: Course, { layer, index, position }: MovableObject): number {
  const gate = layer === 'checkpoints' ? gateOf(gates, index) : [];
  const bottom = Math.min(...gate.flatMap(({ corners }) => corners.map(([, , z]) => z)));
  return gate.length > 0 ? position[2] - bottom + GATE_GAP : HIGHEST[layer];
}

function checkHeight({ course, routes }: Track, object: MovableObject): TrackProblem[] {
  const { layer, position } = object;
  if (!course.ground) return [];
  const floors = course.ground.floorsAt(position);
  const highest = highestFor(course, object);
  const isOver = ({ z }: { z: number }): boolean => position[2] - z >= -DEEPEST && position[2] - z <= highest;
  if (floors.some(isOver)) return [];
  if (layer !== 'grid' && routes.some((route) => isOnJump(route, position))) return [];

  const floor = minBy(floors, ({ z }) => Math.abs(position[2] - z));
  if (!floor) {
    const message = `${nameOf(object)} has no floor under it, ${EFFECTS[layer]}.`;
    return [problemAt(object, { code: 'no-floor', message, remedy: 'Drag it back on to the road.' })];
  }
  const height = position[2] - floor.z;
  const message = `${nameOf(object)} is ${Math.abs(height).toFixed(1)} units ${height > 0 ? 'above' : 'under'} the floor, ${EFFECTS[layer]}.`;
  const to = withZ(position, floor.z + Math.min(highest - GATE_GAP, typicalHeight(course, layer)));
  const fix = moveFix(object, 'Put on the floor', to);
  return [problemAt(object, { code: 'off-floor', message, remedy: 'Put it on the floor.', fix })];
}

/** Whether a position is nearer to the start of the lap than to its end, going by the checkpoints. */
function isInFirstHalf({ checkpoints }: Course, line: FinishLine, place: Vector): boolean {
  const { all = [], fractions = [] } = checkpoints?.value ?? {};
  const fractionAt = (wanted: Vector): number =>
    fractions[minBy(all.keys(), (index) => distance(itemAt(all, index).position, wanted)) ?? -1] ?? NaN;
  const progress = (fractionAt(place) - fractionAt(line.position) + 1) % 1;
  return progress === 0 ? dot(subtract(place, line.position), line.forward) > 0 : progress < 0.5;
}

function* checkSlot({ course }: Track, object: MovableObject): Generator<TrackProblem> {
  const { position, heading = 0 } = object;
  const line = lapStartOf(course);
  if (!line || object.layer !== 'grid') return;
  const ahead = dot(subtract(position, line.position), line.forward);
  const isNear = flatDistance(position, line.position) < LINE_REACH.across;
  const direction =
    isNear || !course.checkpoints
      ? line.forward
      : directionNear(course.checkpoints.value, position, rotateZ([1, 0, 0], heading));
  const turn = turnBetween(heading, headingOf(direction));
  const degrees = Math.abs(toDegrees(turn));
  if (degrees > MAX_DEGREES) {
    const facing =
      degrees > 180 - MAX_DEGREES / 2 ? 'backwards' : `${degrees.toFixed(0)}° away from the race`;
    const message = `${nameOf(object)} faces ${facing}, so its car sets off the wrong way.`;
    const fix = moveFix(object, 'Face the race', position, turn);
    yield problemAt(object, { code: 'slot-backwards', message, remedy: 'Turn it to face the race.', fix });
  }
  const isPast = isNear ? ahead > (course.line?.depth ?? 0) : isInFirstHalf(course, line, position);
  if (isPast) {
    const message = `${nameOf(object)} is past ${course.line ? 'the finish line' : 'the first checkpoint'}, so its car's first lap does not count.`;
    const to = overFloor(course, 'grid', position, scaleAndAdd(position, line.forward, -ahead - BEHIND_LINE));
    const fix = isNear ? moveFix(object, 'Move behind the line', to) : undefined;
    yield problemAt(object, { code: 'slot-past-line', message, remedy: 'Move it behind the line.', fix });
  }
}

/** Checks the bricks of both the race and the time trial. */
export function checkObjects(track: Track): TrackProblem[] {
  const all = [...objectsOn(track, 0), ...objectsOn(track, 1).filter(({ layer }) => layer === 'bricks')];
  return all.filter(isMovable).flatMap((each) => [...checkHeight(track, each), ...checkSlot(track, each)]);
}
