// Takes the start of the race to a new finish line: the grid, the opening camera, the paths and the ghost.
import {
  distance,
  dot,
  flatDistance,
  leftOf,
  normalize,
  rotateZ,
  scaleAndAdd,
  subtract,
  UP,
  type Vector,
  vectorOf,
} from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { ignoreRefusal } from '../../../problem';
import { writeGhb } from '../paths/ghost';
import { ghostFromPath, pathFromGhost } from '../paths/ghost-paths';
import type { Path } from '../paths/path';
import { restart } from '../paths/restart';
import { writeRrb } from '../paths/rrb';
import { applySplices } from '../tokens/entries';
import { onGrid, slotOf } from '../track/edits';
import type { TrackLine } from '../track/finish-line';
import { typicalHeight } from '../track/object-heights';
import { type Slot, withSlots } from '../track/objects';
import { type Course, RAB, type Track } from '../track/track';
import { variantOf } from '../track/variants';
import { nearestFloor, onRoad } from './cross-section';
import type { Lap } from './lap';
import type { Frame } from './legs';
import { carry, turnOf } from './move-zone';

/** How far the front of the grid may be behind the line before it is moved, and where it is put then. */
const FRONT_ROW = { min: 5, max: 60, usual: 15 };
/** A loop node is moved well before it would be reported. */
const LOOP_REACH = 60;
/** For a path that has no start slot. */
const DEFAULT_BEHIND = 30;

const distanceBehind = (lap: Lap, line: Frame, place: Vector): number =>
  lap.offset(lap.arcOf(place), lap.arcOf(line.position));

const frontRowOf = ({ grid }: Course, lap: Lap, line: Frame): number =>
  Math.min(...(grid?.value.all ?? []).map(({ position }) => distanceBehind(lap, line, position)));

/** After a small move the start still suits the line, and its files can stay as they are. */
export function startSuits({ course, routes }: Track, lap: Lap, from: Frame, to: Frame): boolean {
  const [before, now] = [frontRowOf(course, lap, from), frontRowOf(course, lap, to)];
  const isInRange =
    now >= Math.min(FRONT_ROW.min, before - 0.5) && now <= Math.max(FRONT_ROW.max, before + 0.5);
  const isBehind = ({ position }: Slot): boolean => dot(subtract(position, to.position), to.forward) < 0;
  const loops = routes.map(({ value }) => value.path.loop.position);
  return (
    isInRange &&
    (course.grid?.value.all ?? []).every(isBehind) &&
    loops.every(
      (loop) => distance(loop, to.position) <= Math.max(LOOP_REACH, distance(loop, from.position) + 0.5),
    )
  );
}

/** The slots keep their rows and lanes, and follow the road if it bends. */
export function moveGrid({ course }: Track, lap: Lap, from: Frame, to: Frame): Map<string, Uint8Array> {
  const { grid, ground } = course;
  if (!grid) return new Map();
  const front = frontRowOf(course, lap, from);
  const shift = front < FRONT_ROW.min || front > FRONT_ROW.max / 2 ? FRONT_ROW.usual - front : 0;
  const slots = grid.value.all.map((slot): Slot => {
    const middle = onRoad(course, lap.at(lap.arcOf(slot.position)));
    const lane = dot(subtract(slot.position, middle.position), leftOf(middle.forward));
    const arc = lap.arcOf(to.position) - distanceBehind(lap, from, slot.position) - shift;
    const { position, forward } = onRoad(course, lap.at(arc), lane);
    const up = nearestFloor(ground, position)?.normal ?? UP;
    return {
      ...slot,
      position: scaleAndAdd(position, UP, typicalHeight(course, 'grid')),
      forward: normalize(scaleAndAdd(forward, up, -dot(forward, up))),
      up,
    };
  });
  return new Map([[grid.path, withSlots(grid.value, slots)]]);
}

export function moveCamera({ manifest }: Course, from: Frame, to: Frame): Map<string, Uint8Array> {
  const track = manifest?.value.top.child(RAB.track);
  const [position, axes] = [track?.vector(RAB.cameraPosition), track?.child(RAB.cameraAxes)?.numbers];
  if (!manifest || !track || !position) return new Map();
  const turned = axes && [axes, axes.slice(3)].flatMap((axis) => rotateZ(vectorOf(axis), turnOf(from, to)));
  const splices = [
    ...track.setValues(RAB.cameraPosition, 'float', carry(position, from, to)),
    ...(turned ? track.setValues(RAB.cameraAxes, 'float', turned) : []),
  ];
  return new Map([[manifest.path, applySplices(manifest.value.file, splices)]]);
}

/** `track` has the new line and grid, and `before` is its course as it was. What cannot follow is left for the checks. */
export function restartRuns(
  { course, routes, ghost }: Track,
  before: Course,
  line: TrackLine,
): Map<string, Uint8Array> {
  function fromSlot(path: Path, number: number | undefined): Path | undefined {
    const slot = slotOf(course, number);
    const restarted = restart(path, line, slot ? flatDistance(slot.position, line.position) : DEFAULT_BEHIND);
    return restarted && onGrid(restarted, course, number);
  }
  const files = new Map<string, Uint8Array>();
  for (const { path: file, value } of routes) {
    const path = ignoreRefusal(() => fromSlot(value.path, variantOf(file)?.slot));
    if (path) files.set(file, writeRrb(path, value));
  }
  if (!ghost) return files;
  const bytes = ignoreRefusal(() => {
    const old = pathFromGhost(ghost.path, ghost.value.ghost, course.ground);
    const start = itemAt(old.points, 0).position;
    const path = fromSlot(
      old,
      minBy(before.grid?.value.all ?? [], ({ position }) => distance(position, start))?.slot,
    );
    return path && writeGhb(ghost.path, ghostFromPath(ghost.path, path, line), ghost.value);
  });
  return bytes ? files.set(ghost.path, bytes) : files;
}
