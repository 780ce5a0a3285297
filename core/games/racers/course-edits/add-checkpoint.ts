// Adds a checkpoint and its gate, between the two that a place on the road is between.
import type { FilesEdit } from '../../../formats/loader';
import { Surface } from '../../../geometry/surface';
import {
  dot,
  flatDistance,
  leftOf,
  scaleAndAdd,
  subtract,
  UP,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { DECK_SEPARATION } from '../collision/ground';
import { CORNER_HEIGHT } from '../paths/laps';
import { gateOf, MAX_CHECKPOINTS, NO_LINK } from '../track/checkpoints';
import { typicalHeight } from '../track/object-heights';
import type { Course } from '../track/track';
import { listOf, planeAt, writeCheckpoints } from './checkpoint-list';
import { nearestFloor, SHEET_SPACING } from './cross-section';
import { gateAcross } from './gates';
import { type Frame, type Leg, nearestLeg } from './legs';

const DEFAULT_HALF_WIDTH = 40;

export interface NewCheckpoint extends FilesEdit {
  readonly index: number;
}

/** How far the gates at a leg's ends reach from their checkpoints. */
function usualReach({ checkpoints, gates }: Course, { from, to }: Leg): number {
  const reaches = [from, to].flatMap((index) => {
    const { position } = itemAt(checkpoints?.value.all ?? [], index);
    return gateOf(gates, index).flatMap(({ corners }) =>
      corners.map((corner) => flatDistance(corner, position)),
    );
  });
  return reaches.length > 0 ? Math.max(...reaches) : DEFAULT_HALF_WIDTH;
}

function isCrowded({ lapFiles, checkpoints }: Course, { position, forward }: Frame): boolean {
  const body = scaleAndAdd(position, UP, CORNER_HEIGHT);
  const [from, to] = [scaleAndAdd(body, forward, -SHEET_SPACING), scaleAndAdd(body, forward, SHEET_SPACING)];
  const isAtCheckpoint = checkpoints?.value.all.some(
    (other) =>
      flatDistance(other.position, body) < SHEET_SPACING &&
      Math.abs(other.position[2] - body[2]) < DECK_SEPARATION,
  );
  return (
    isAtCheckpoint === true || new Surface(lapFiles.gateMesh?.triangles ?? []).crossed(from, to).length > 0
  );
}

/** Checkpoint 0 is the first after the line, so one that is put between the two takes that number. */
function numberOn({ line, checkpoints }: Course, leg: Leg, place: Vector): number {
  const isPast = (point: Vector): boolean =>
    line !== undefined && dot(subtract(point, line.position), line.forward) > 0;
  const end = itemAt(checkpoints?.value.all ?? [], leg.to).position;
  const isAfterLine =
    leg.to === 0 &&
    line &&
    isPast(place) &&
    isPast(end) &&
    flatDistance(place, end) < flatDistance(line.position, end) + DEFAULT_HALF_WIDTH;
  if (isAfterLine) return 0;
  return leg.link > 0 && leg.to > 0 ? leg.to : leg.from + 1;
}

/** Where a checkpoint would go, or undefined if that is off the road. The height of `place` picks the deck. */
export function planCheckpoint(course: Course, place: Vector) {
  const floor = nearestFloor(course.ground, place);
  const position = withZ(place, floor?.z ?? place[2]);
  const nearest = floor || !course.ground ? nearestLeg(course, position) : undefined;
  if (!nearest) return undefined;
  const { leg, forward } = nearest;
  const offCentre = dot(subtract(position, nearest.position), leftOf(forward));
  return { leg, frame: { position, forward }, offCentre, index: numberOn(course, leg, position) };
}

/** The gate's material may be new, and must then be added to a material list as well. */
export function insertCheckpoint(course: Course, place: Vector): NewCheckpoint {
  const { checkpoints } = course;
  function refuseIt(code: string, message: string, remedy: string): never {
    refuse({ code, file: checkpoints?.path ?? course.folder, message, remedy });
  }
  if (!checkpoints)
    refuseIt('no-checkpoints', 'This track has no file of checkpoints that can be read.', 'Restore its CPB.');
  const list = listOf(checkpoints.value);
  if (list.length >= MAX_CHECKPOINTS)
    refuseIt(
      'too-many-checkpoints',
      `A track can have at most ${MAX_CHECKPOINTS} checkpoints.`,
      'Delete one first.',
    );
  const plan = planCheckpoint(course, place);
  if (!plan) refuseIt('off-road', 'There is no road there.', 'Click on the road, between two checkpoints.');
  const { leg, frame, offCentre, index } = plan;
  if (isCrowded(course, frame)) {
    const message = `Another gate or a lap sheet is within ${SHEET_SPACING} units, and the game would miss one of the two.`;
    refuseIt('gates-too-close', message, 'Click further along the road.');
  }
  const added = {
    id: list.length,
    ...planeAt(scaleAndAdd(frame.position, UP, typicalHeight(course, 'checkpoints')), frame.forward),
    next: [leg.to, NO_LINK, NO_LINK, NO_LINK],
    gate: gateAcross(course, frame, usualReach(course, leg), offCentre),
  };
  const before = itemAt(list, leg.from);
  const linked = list.with(leg.from, { ...before, next: before.next.with(leg.link, added.id) });
  const files = writeCheckpoints(course, checkpoints, linked.toSpliced(index, 0, added));
  return { label: `Add checkpoint ${index}`, files, index };
}
