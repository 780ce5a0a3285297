// Bricks, start slots and checkpoints that no car can use where they are.
import type { FilesEdit } from '../../../formats/loader';
import { approaches, pointAlong } from '../../../geometry/polyline';
import {
  toDegrees,
  distance,
  dot,
  flatDistance,
  headingOf,
  subtract,
  scaleAndAdd,
  turnBetween,
  rotateZ,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { isPlaced, type Placed, type Thing, thingsOn } from '../map/picking';
import { type FinishLine, LINE_REACH } from '../paths/laps';
import { positionsOf } from '../paths/path';
import { gateOf } from '../track/checkpoints';
import type { TrackProblemDetails, TrackProblem } from '../track/track-problem';
import { directionNear } from '../track/finish-line';
import { overFloor, type Placeable, usualHeight } from '../track/object-heights';
import { type Course, lapStartOf, type Track } from '../track/track';

/** How far over the floor each may be. A checkpoint that has a gate goes by how low that reaches. */
const HIGHEST: Readonly<Record<Placeable, number>> = { bricks: 10, grid: 3, checkpoints: 25 };
const DEEPEST = 1;
/** A car passes under a gate that ends higher over the floor than this. */
const GATE_GAP = 2;
/** Something in the air is there on purpose if an opponent jumps past it this closely. */
const JUMP_REACH = 15;
const MAX_DEGREES = 80;
/** Where a slot goes that is moved back behind the line. */
const BEHIND_LINE = 15;

const EFFECTS: Readonly<Record<Placeable, string>> = {
  bricks: 'so no car can collect it',
  grid: 'so its car does not start on the road',
  checkpoints: 'so cars may miss it',
};

type Fix = readonly [label: string, edit: () => FilesEdit];

function finding(
  { file, token, index, position }: Thing,
  fault: TrackProblemDetails,
  fix?: Fix,
): TrackProblem {
  return {
    problem: { severity: 'warning', ...fault, file, token, ...(fix && { fix: { label: fix[0] } }) },
    at: position,
    index,
    mend: fix?.[1],
  };
}

const moving = ({ move }: Thing, label: string, to: Vector, angle = 0): Fix | undefined =>
  move && [label, () => move(to, angle)];

const nameOf = ({ layer, index, title }: Placed): string =>
  layer === 'bricks' ? `Brick ${index}` : title.replace(/[:,].*/, '');

function isOnJump({ routes }: Track, { layer, position }: Placed): boolean {
  return (
    layer !== 'grid' &&
    routes.some(({ value: { path } }) =>
      approaches(positionsOf(path), position).some(
        (pass) =>
          itemAt(path.points, pass.index).wheels === 0 &&
          distance(pointAlong(positionsOf(path), pass), position) < JUMP_REACH,
      ),
    )
  );
}

function highestFor({ gates }: Course, { layer, index, position }: Placed): number {
  const gate = layer === 'checkpoints' ? gateOf(gates, index) : [];
  const bottom = Math.min(...gate.flatMap(({ corners }) => corners.map(([, , z]) => z)));
  return gate.length > 0 ? position[2] - bottom + GATE_GAP : HIGHEST[layer];
}

function checkHeight(track: Track, thing: Placed): TrackProblem[] {
  const { course } = track;
  const { layer, position } = thing;
  if (!course.ground) return [];
  const floors = course.ground.floorsAt(position);
  const highest = highestFor(course, thing);
  const isOver = ({ z }: { z: number }): boolean => position[2] - z >= -DEEPEST && position[2] - z <= highest;
  if (floors.some(isOver) || isOnJump(track, thing)) return [];

  const floor = minBy(floors, ({ z }) => Math.abs(position[2] - z));
  if (!floor) {
    const message = `${nameOf(thing)} has no floor under it, ${EFFECTS[layer]}.`;
    return [finding(thing, { code: 'no-floor', message, remedy: 'Drag it back on to the road.' })];
  }
  const height = position[2] - floor.z;
  const message = `${nameOf(thing)} is ${Math.abs(height).toFixed(1)} units ${height > 0 ? 'above' : 'under'} the floor, ${EFFECTS[layer]}.`;
  const to = withZ(position, floor.z + Math.min(highest - GATE_GAP, usualHeight(course, layer)));
  const fault = { code: 'off-floor', message, remedy: 'Put it on the floor.' };
  return [finding(thing, fault, moving(thing, 'Put on the floor', to))];
}

const isAtLine = (line: FinishLine, place: Vector): boolean =>
  flatDistance(place, line.position) < LINE_REACH.across;

/** Whether a place is nearer to the lap's beginning than to its end, by the checkpoints. */
function isInFirstHalf({ checkpoints }: Course, line: FinishLine, place: Vector): boolean {
  const { all = [], fractions = [] } = checkpoints?.value ?? {};
  const fractionAt = (wanted: Vector): number =>
    fractions[minBy(all.keys(), (index) => distance(itemAt(all, index).position, wanted)) ?? -1] ?? NaN;
  const progress = (fractionAt(place) - fractionAt(line.position) + 1) % 1;
  return progress === 0 ? dot(subtract(place, line.position), line.forward) > 0 : progress < 0.5;
}

function checkSlot({ course }: Track, thing: Placed): TrackProblem[] {
  const { position, heading = 0 } = thing;
  const line = lapStartOf(course);
  if (!line) return [];
  const findings: TrackProblem[] = [];
  const ahead = dot(subtract(position, line.position), line.forward);
  const isNear = isAtLine(line, position);
  const direction =
    isNear || !course.checkpoints
      ? line.forward
      : directionNear(course.checkpoints.value, position, rotateZ([1, 0, 0], heading));
  const turn = turnBetween(heading, headingOf(direction));
  const degrees = Math.abs(toDegrees(turn));
  if (degrees > MAX_DEGREES) {
    const facing =
      degrees > 180 - MAX_DEGREES / 2 ? 'backwards' : `${degrees.toFixed(0)}° away from the race`;
    const message = `${nameOf(thing)} faces ${facing}, so its car sets off the wrong way.`;
    const fault = { code: 'slot-backwards', message, remedy: 'Turn it to face the race.' };
    findings.push(finding(thing, fault, moving(thing, 'Face the race', position, turn)));
  }
  const isPast = isNear ? ahead > (course.line?.depth ?? 0) : isInFirstHalf(course, line, position);
  if (isPast) {
    const message = `${nameOf(thing)} lies past ${course.line ? 'the finish line' : 'the first checkpoint'}, so its car's first lap does not count.`;
    const fault = { code: 'slot-past-line', message, remedy: 'Move it behind the line.' };
    const behind = overFloor(
      course,
      'grid',
      position,
      scaleAndAdd(position, line.forward, -ahead - BEHIND_LINE),
    );
    findings.push(finding(thing, fault, isNear ? moving(thing, 'Move behind the line', behind) : undefined));
  }
  return findings;
}

/** With the bricks of both the race and the time trial. */
export function checkObjects(track: Track): TrackProblem[] {
  const things = [...thingsOn(track, 0), ...thingsOn(track, 1).filter(({ layer }) => layer === 'bricks')];
  return things
    .filter(isPlaced)
    .flatMap((thing) => [
      ...checkHeight(track, thing),
      ...(thing.layer === 'grid' ? checkSlot(track, thing) : []),
    ]);
}
