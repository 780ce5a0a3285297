// Edits to a track, as the files that they write.
import { findIn } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import {
  flatDistance,
  headingOf,
  subtract,
  add,
  turnBetween,
  rotateZ,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { joinPath, nameOf } from '../../../paths';
import type { Ground } from '../collision/ground';
import { drive } from '../paths/drive';
import { writeGhb } from '../paths/ghost';
import { ghostFromPath, pathFromGhost } from '../paths/ghost-paths';
import { moveStart } from '../paths/move-points';
import { type Path, type Pose, RIDE_HEIGHT } from '../paths/path';
import { forwardOf, rotationFacing } from '../paths/rotation';
import { writeRrb } from '../paths/rrb';
import { type Slot, withSlot } from './objects';
import type { Course, Route, Track } from './track';
import { type Group, nextIn, renumber, slotName, variantOf } from './variants';

/** An edit that creates a file, which the editor then selects. */
export interface Creation extends FilesEdit {
  readonly created: string;
}

export function editFile(label: string, path: string, bytes: Uint8Array): FilesEdit {
  return { label, files: new Map([[path, bytes]]) };
}

export function editPaths(label: string, changes: readonly (readonly [Route, Path])[]): FilesEdit {
  return { label, files: new Map(changes.map(([route, path]) => [route.path, writeRrb(path, route.value)])) };
}

export const slotOf = ({ grid }: Course, slot: number | undefined): Slot | undefined =>
  grid?.value.all.findLast((each) => each.slot === slot);

function poseOn({ position, forward, up }: Slot, ground: Ground | undefined): Pose {
  const floor = ground?.floorUnder(position);
  const onFloor = floor ? withZ(position, floor.z + RIDE_HEIGHT) : position;
  return { position: onFloor, rotation: rotationFacing(forward, up) };
}

/** Moves the start of a path to a slot on the grid, if the track has that slot. */
export function onGrid(path: Path, course: Course, slot: number | undefined): Path {
  const place = slotOf(course, slot);
  const start = itemAt(path.points, 0);
  if (!place || flatDistance(start.position, place.position) < 0.01) return path;
  const turn = turnBetween(headingOf(forwardOf(start.rotation)), headingOf(place.forward));
  return moveStart(path, poseOn(place, course.ground).position, course.ground, turn);
}

/** A car with a path starts where the path does, so the slot's paths move with the slot. */
export function moveSlot({ course, routes }: Track, slot: Slot, to: Vector, angle: number): FilesEdit {
  const by = subtract(to, slot.position);
  const own = routes.filter(({ path }) => variantOf(path)?.slot === slot.slot);
  const moved = own.map((route) => {
    const { path } = route.value;
    const { position, rotation } = itemAt(path.points, 0);
    const turn =
      angle === 0 ? 0 : turnBetween(headingOf(forwardOf(rotation)), headingOf(slot.forward) + angle);
    return [route, moveStart(path, add(position, by), course.ground, turn)] as const;
  });
  const edit = editPaths(`Move start slot ${slot.slot}`, moved);
  if (!course.grid) return edit;
  const axes = { forward: rotateZ(slot.forward, angle), up: rotateZ(slot.up, angle) };
  const grid = withSlot(course.grid.value, { ...slot, position: to, ...axes });
  return { ...edit, files: new Map(edit.files).set(course.grid.path, grid) };
}

function createPath({ files, course }: Track, group: Group, verb: string, bytes: Uint8Array): Creation {
  const created = nextIn(files, course.folder, group);
  return { ...editFile(`${verb} ${nameOf(created)}`, created, bytes), created };
}

export function newPath(track: Track, group: Group, ring: readonly Vector[], topSpeed: number): Creation {
  const { ground } = track.course;
  const slot = slotOf(track.course, group.slot);
  const path = drive({ ring, start: slot && poseOn(slot, ground), ground, topSpeed });
  return createPath(track, group, 'Create', writeRrb(path));
}

export function copyPath(track: Track, route: Route, group: Group): Creation {
  const { path } = route.value;
  const copy = group.slot === variantOf(route.path)?.slot ? path : onGrid(path, track.course, group.slot);
  return createPath(track, group, `Copy ${nameOf(route.path)} to`, writeRrb(copy, route.value));
}

/** The name says when this is a racer's only path, since that racer will then stay on the grid. */
function nameInLabel({ routes }: Track, path: string): string {
  const slot = variantOf(path)?.slot ?? 0;
  const isOnly = slot > 0 && routes.filter((route) => variantOf(route.path)?.slot === slot).length === 1;
  return isOnly ? `${nameOf(path)} (${slotName(slot)}'s only path)` : nameOf(path);
}

export const deletePath = (track: Track, path: string): FilesEdit => ({
  label: `Delete ${nameInLabel(track, path)}`,
  files: renumber(track.files, path, true),
});

/** `group` must differ from the path's own group. */
export function reassignPath(track: Track, route: Route, group: Group): Creation {
  const { files, created } = copyPath(track, route, group);
  const label =
    group.slot === variantOf(route.path)?.slot
      ? `Rename ${nameOf(route.path)} to ${nameOf(created)}`
      : `Give ${nameInLabel(track, route.path)} to ${slotName(group.slot)}, as ${nameOf(created)}`;
  return { label, created, files: new Map([...deletePath(track, route.path).files, ...files]) };
}

export function pathOfGhost(track: Track, ghost: NonNullable<Track['ghost']>, group: Group): Creation {
  const path = pathFromGhost(ghost.path, ghost.value.ghost, track.course.ground);
  return createPath(track, group, 'Turn the ghost into', writeRrb(onGrid(path, track.course, group.slot)));
}

export function ghostOfPath({ course, ghost, files }: Track, route: Route): FilesEdit {
  const target = findIn(files, course.folder, 'GHOST.GHB') ?? joinPath(course.folder, 'GHOST.GHB');
  const bytes = writeGhb(route.path, ghostFromPath(route.path, route.value.path, course.line), ghost?.value);
  return editFile(`Make the ghost from ${nameOf(route.path)}`, target, bytes);
}
