// Keeps checkpoint 0 and the other two lap zones in their order, once the finish line has moved.
import { scaleAndAdd, UP, type Vector, withZ } from '../../../geometry/vector';
import { itemAt, itemAtWrapped, minBy } from '../../../lists';
import { gateOf } from '../track/checkpoints';
import { partsOfZone, shapeOfZone, type TrackLine, withZonesSwapped } from '../track/finish-line';
import { typicalHeight } from '../track/object-heights';
import type { Course } from '../track/track';
import { mapCorners } from '../track/wdb';
import { type ListedCheckpoint, listOf, planeAt, writeCheckpoints } from './checkpoint-list';
import { onRoad, SHEET_SPACING } from './cross-section';
import type { Lap } from './lap';
import type { Frame } from './legs';
import { moveZone, sheetMover } from './move-zone';

/** How far checkpoint 0 may be past the line before it is moved, and where it is put then. */
const FIRST_GATE = { min: SHEET_SPACING, max: 60, usual: 20 };
/** The least room between the line and another lap zone, which is more than a car covers in one node of a path. */
const ZONE_SPACING = 40;

function placedAt(course: Course, checkpoint: ListedCheckpoint, to: Frame): ListedCheckpoint {
  const { id, position, normal } = checkpoint;
  const height = typicalHeight(course, 'checkpoints');
  const floor = course.ground?.floorUnder(position)?.z ?? position[2] - height;
  const from = { position: withZ(position, floor), forward: planeAt(position, normal).normal };
  const old = gateOf(course.gates, id);
  const move = old.length > 0 ? sheetMover(course, old, from, to) : undefined;
  const gate = move && old.map((triangle) => mapCorners(triangle, move));
  return { ...checkpoint, ...planeAt(scaleAndAdd(to.position, UP, height), to.forward), gate };
}

/** The checkpoint nearest to the line becomes number 0, and is brought to just after it. */
export function renumberFromLine(course: Course, lap: Lap, from: Frame, to: Frame): Map<string, Uint8Array> {
  const { checkpoints } = course;
  const line = lap.arcOf(to.position);
  const pastLine = (index: number): number => lap.offset(line, lap.arcOfCheckpoint(index));
  if (!checkpoints || lap.route.length === 0) return new Map();
  const was = lap.offset(lap.arcOf(from.position), 0);
  const isStillFirst =
    pastLine(0) >= Math.min(FIRST_GATE.min, was - 0.5) && pastLine(0) <= Math.max(FIRST_GATE.max, was + 0.5);
  if (
    isStillFirst &&
    Math.abs(pastLine(0) - was) < FIRST_GATE.max &&
    pastLine(itemAtWrapped(lap.route, -1)) < 0
  )
    return new Map();

  // A branch must not rejoin at checkpoint 0.
  const candidates = lap.route.filter((index) => !lap.bypassOf(lap.arcOfCheckpoint(index) - 0.01));
  const first =
    minBy(candidates, (index) =>
      pastLine(index) >= 0 && pastLine(index) < FIRST_GATE.usual
        ? pastLine(index) - lap.length
        : Math.abs(pastLine(index) - FIRST_GATE.usual),
    ) ?? 0;
  const list = listOf(checkpoints.value);
  if (pastLine(first) < FIRST_GATE.min || pastLine(first) > FIRST_GATE.max) {
    const next = itemAtWrapped(lap.route, lap.route.indexOf(first) + 1);
    const arc = line + Math.min(FIRST_GATE.usual, lap.ahead(line, lap.arcOfCheckpoint(next)) / 2);
    list[first] = placedAt(course, itemAt(list, first), onRoad(course, lap.at(arc)));
  }
  const step = lap.route.indexOf(first);
  const main = lap.route.map((_, index) => itemAt(list, itemAtWrapped(lap.route, step + index)));
  const branches = list.filter(({ id }) => !lap.route.includes(id));
  return writeCheckpoints(course, checkpoints, first === 0 ? list : [...main, ...branches]);
}

function placeOfZone({ lapFiles }: Course, name: 'after' | 'rest'): Vector | undefined {
  return (
    shapeOfZone(lapFiles, name)?.position ?? partsOfZone(lapFiles, name).floors[0]?.triangles[0]?.corners[0]
  );
}

/** A zone that the line has come too near is moved midway between two checkpoints, far from the line and the other zone. */
export function clearOfLine(
  course: Course,
  lap: Lap,
  name: 'after' | 'rest',
  from: Frame,
  line: TrackLine,
): Map<string, Uint8Array> {
  const shape = shapeOfZone(course.lapFiles, name);
  if (!shape) return new Map();
  const gapTo = ({ position }: Frame): number =>
    Math.abs(lap.offset(lap.arcOf(position), lap.arcOf(shape.position)));
  if (gapTo(line) >= Math.min(ZONE_SPACING + shape.depth + line.depth, gapTo(from) / 2)) return new Map();

  const other = placeOfZone(course, name === 'after' ? 'rest' : 'after');
  const taken = [from.position, line.position, other ?? line.position].map((place) => lap.arcOf(place));
  const gates =
    lap.route.length > 0
      ? lap.route.map((index) => lap.arcOfCheckpoint(index))
      : [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * lap.length) / 6);
  const midways = gates.map((arc, step) => arc + lap.ahead(arc, itemAtWrapped(gates, step + 1)) / 2);
  const arc = minBy(midways, (each) =>
    lap.bypassOf(each) ? Infinity : -Math.min(...taken.map((own) => Math.abs(lap.offset(own, each)))),
  );
  if (arc === undefined) return new Map();
  return moveZone(course, partsOfZone(course.lapFiles, name), shape, onRoad(course, lap.at(arc)));
}

/** If cars now reach the two zones in the wrong order, the zones swap roles. They still span every route that they did. */
export function zonesInOrder(course: Course, lap: Lap, line: Frame): Map<string, Uint8Array> {
  const { events } = course.lapFiles;
  const [after, rest] = [placeOfZone(course, 'after'), placeOfZone(course, 'rest')];
  const pastLine = (place: Vector): number => lap.ahead(lap.arcOf(line.position), lap.arcOf(place));
  const files = new Map<string, Uint8Array>();
  if (events && after && rest && pastLine(after) > pastLine(rest))
    files.set(events.path, withZonesSwapped(events.value));
  return files;
}
