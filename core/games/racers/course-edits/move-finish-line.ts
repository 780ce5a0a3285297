// Moves the finish line, with all that must follow it for the race to count its laps.
import { withContents } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import {
  flatDistance,
  headingOf,
  rotateZ,
  toDegrees,
  turnBetween,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { refuse } from '../../../problem';
import { LINE_REACH } from '../paths/laps';
import { partsOfZone, shapeOfSheet, type TrackLine } from '../track/finish-line';
import { type Course, loadTrack, type Track } from '../track/track';
import { nearestFloor, onRoad } from './cross-section';
import { clearOfLine, renumberFromLine, zonesInOrder } from './follow-line';
import { type Lap, lapOf } from './lap';
import { type Frame, nearestLeg, ROAD_REACH } from './legs';
import { moveCamera, moveGrid, restartRuns, startSuits } from './move-start';
import { moveZone, type ZoneParts } from './move-zone';

/** Within this distance the line keeps its angle to the road. Further away, it is put square to it. */
const SMALL_MOVE = 30;
const MAX_DEGREES = 60;

function refuseMove(line: TrackLine, message: string, remedy: string): never {
  refuse({ code: 'bad-finish-line', file: line.file, token: line.token, message, remedy });
}

/** The start mesh goes along if it stands at the line, even if it fires no event. */
function partsOfLine({ lapFiles }: Course, line: TrackLine): ZoneParts {
  const { sheets, floors, triggers } = partsOfZone(lapFiles, 'line');
  if (floors.length > 0) {
    const message = 'Laps are counted by a surface of the floor here, which cannot be moved.';
    refuseMove(line, message, 'Give that surface to other triangles of the collision mesh, and import it.');
  }
  const mesh = lapFiles.lineMesh;
  const place =
    mesh && !sheets.some((sheet) => sheet.mesh === mesh) && shapeOfSheet(lapFiles, mesh.triangles)?.position;
  const isAtLine = place && flatDistance(place, line.position) < LINE_REACH.across;
  return { sheets: isAtLine ? [...sheets, { mesh, triangles: mesh.triangles }] : sheets, triggers };
}

function destinationOf(
  course: Course,
  lap: Lap | undefined,
  line: TrackLine,
  to: Vector,
  angle: number,
): Frame {
  const floor = nearestFloor(course.ground, to);
  const position = withZ(to, floor?.z ?? to[2]);
  const arc = lap?.arcOf(position) ?? 0;
  const road = lap?.at(arc);
  if ((course.ground && !floor) || (road && flatDistance(road.position, position) > ROAD_REACH))
    refuseMove(line, 'There is no road there.', 'Put the finish line on the road.');
  if (!lap || !road) return { position, forward: rotateZ(line.forward, angle) };

  const oldArc = lap.arcOf(line.position);
  const isSmall = Math.abs(lap.offset(oldArc, arc)) < SMALL_MOVE;
  const leg = lap.route.length > 0 ? nearestLeg(course, position)?.leg : undefined;
  const isOnBranch = leg !== undefined && (leg.link > 0 || !lap.route.includes(leg.from));
  const bypass = lap.bypassOf(arc);
  if ((bypass ?? isOnBranch) && !(isSmall && lap.bypassOf(oldArc))) {
    const where = bypass ? `between checkpoints ${bypass.fork} and ${bypass.end}` : 'here';
    const message = `The race has two routes ${where}, so cars on one of them would miss the finish line.`;
    refuseMove(line, message, 'Put it where all cars pass, or delete the checkpoints of the branch.');
  }
  const skew =
    angle + (isSmall ? turnBetween(headingOf(lap.at(oldArc).forward), headingOf(line.forward)) : 0);
  if (angle !== 0 && Math.abs(toDegrees(turnBetween(0, skew))) > MAX_DEGREES) {
    const message = `The race heads ${toDegrees(headingOf(road.forward)).toFixed(0)}° here, and the finish line must lie across it.`;
    refuseMove(line, message, `Keep within ${MAX_DEGREES}° of that.`);
  }
  return { position, forward: rotateZ(road.forward, skew) };
}

/** Where a line that is dragged to a place goes: the middle of the road. Off the road, this gives undefined. */
export function lineAcrossRoad({ course }: Track, place: Vector): Frame | undefined {
  const floor = nearestFloor(course.ground, place);
  const position = withZ(place, floor?.z ?? place[2]);
  const nearest = floor && nearestLeg(course, position);
  return nearest && onRoad(course, nearest);
}

/** The height of `to` picks the deck, and `angle` turns the line from the direction that it gets there. */
export function moveFinishLine(original: Track, to: Vector, angle = 0): FilesEdit {
  const { course: before } = original;
  const { line: from, folder, manifest } = before;
  if (!from) {
    const remedy = 'Give a surface or a trigger the event of the line.';
    refuse({ code: 'no-finish-line', file: folder, message: 'This track has no finish line.', remedy });
  }
  const lap = lapOf(original);
  const frame = destinationOf(before, lap, from, to, angle);

  // Several steps may write one mesh, so each works on the track as the last has left it.
  const files = new Map<string, Uint8Array>();
  let track = original;
  function write(changes: ReadonlyMap<string, Uint8Array>): void {
    for (const [path, bytes] of changes) files.set(path, bytes);
    if (changes.size > 0)
      track = loadTrack(withContents(original.files, new Map(files)), folder, manifest?.path);
  }
  // The way is cleared first, since the triggers of two sheets in one place could not be told apart.
  if (lap)
    for (const zone of ['after', 'rest'] as const)
      write(clearOfLine(track.course, lap, zone, from, { ...from, ...frame }));
  write(moveZone(track.course, partsOfLine(track.course, from), from, frame));
  const label = angle === 0 ? 'Move the finish line' : 'Turn the finish line';
  if (!lap) return { label, files };

  write(zonesInOrder(track.course, lap, frame));
  const isStartKept = startSuits(track, lap, from, frame);
  if (!isStartKept)
    write(new Map([...moveGrid(track, lap, from, frame), ...moveCamera(track.course, from, frame)]));
  write(renumberFromLine(track.course, lap, from, frame));
  const runs = isStartKept ? [] : restartRuns(track, before, track.course.line ?? { ...from, ...frame });
  return { label, files: new Map([...files, ...runs]) };
}
