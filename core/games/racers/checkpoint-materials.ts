// The game stops at a gate whose material no list defines, so a new checkpoint also changes the track's MDB.
import type { Files } from '../../files';
import type { Vector } from '../../geometry/vector';
import { readBvb } from './collision/bvb';
import { insertCheckpoint, type NewCheckpoint } from './course-edits/add-checkpoint';
import { defineSurfaces } from './models/import/import-collision';
import { PendingFiles } from './models/import/pending-files';
import type { Course } from './track/track';

/** This reads the track's scenes and material lists from `files`. */
export function addCheckpoint(files: Files, course: Course, place: Vector): NewCheckpoint {
  const edit = insertCheckpoint(course, place);
  const path = course.gates?.mesh.path;
  const mesh = path === undefined ? undefined : edit.files.get(path);
  if (path === undefined || !mesh) return edit;
  const pending = new PendingFiles(files);
  defineSurfaces(pending, path, readBvb(path, mesh).materials);
  const lists = pending.result.files.map((file) => [file.path, file.bytes] as const);
  return { ...edit, files: new Map([...edit.files, ...lists]) };
}
