// Synchronises each replay's markers, video and notes with the other projects that contain the same file.
import { join } from 'node:path';
import { isReplayName } from '../../../core/games/rivals/replay/file-names';
import {
  type ProjectMarks,
  mergeMarks,
  type Update,
  updateFor,
} from '../../../core/games/rivals/shared-marks';
import { type Json, sameJson } from '../../../core/json-merge';
import { distinct } from '../../../core/lists';
import { ignoreRefusal } from '../../../core/problem';
import { ABSENT } from '../../../core/source/working-tree';
import { pathAndParents, slashPath } from '../../disk/stat';
import { Project } from '../../project/project';
import { explainSqlite } from '../../project/schema';
import { SOURCE_KEY } from '../../project/summary';
import { storedSource } from '../../workbench/open-source';
import type { Documents } from '../../workbench/session/documents';
import { locationOf } from '../../workbench/session/source-state';
import type { UserData } from '../../workbench/user-data';

interface Side {
  readonly project: Project;
  readonly path: string;
}

function marksIn({ project, path }: Side): ProjectMarks {
  const point = project.past.lastApplied(path);
  const route = point ? project.shifts.routeTo(point, path) : [];
  return { annotations: project.annotationsOf(path), unapplied: route.flatMap(({ splices }) => splices) };
}

function update({ project, path }: Side, { memo, notes }: Update): void {
  project.memos.set(path, memo);
  for (const { id } of project.annotationsOf(path).notes)
    if (!notes.some((note) => note.id === id)) project.notes.delete(id);
  for (const note of notes) project.notes.save({ ...note, path });
}

function share(here: Side, there: Side): void {
  const keyIn = (own: Side, other: Side): string => `shared ${own.path} with ${other.project.file}`;
  const baseIn = (own: Side, other: Side) => own.project.meta(keyIn(own, other)) as Json | undefined;
  // A project that was recreated has no merge base, so marks that it lacks do not count as removed.
  const base = sameJson(baseIn(here, there), baseIn(there, here)) ? baseIn(here, there) : undefined;
  const merged = mergeMarks(base, marksIn(here), marksIn(there));
  const save = (own: Side, other: Side): void =>
    own.project.transaction(() => {
      const needed = updateFor(marksIn(own), merged);
      if (needed) update(own, needed);
      if (!sameJson(base, merged)) own.project.setMeta(keyIn(own, other), merged);
    });
  save(here, there);
  save(there, here);
}

/** `replays` maps each replay's path on disk to its path in `project`. */
function shareWith(project: Project, replays: Map<string, string>, location: string, file: string): void {
  const other = new Project(file);
  try {
    const source = storedSource(other.meta(SOURCE_KEY));
    if (!source || locationOf(source) !== location) return;
    const annotatedHere = new Set(project.annotatedPaths);
    const annotated = distinct([
      ...other.annotatedPaths.map((path) => join(source.folder, path)),
      ...[...replays].flatMap(([replay, path]) => (annotatedHere.has(path) ? replay : [])),
    ]);
    const edits = other.edits();
    for (const replay of annotated.filter((each) => pathAndParents(each).includes(location))) {
      const [path, pathThere] = [replays.get(replay), slashPath(source.folder, replay)];
      // A replay that was renamed in the other project took its marks along, which must not count as removing them.
      if (path !== undefined && edits.get(pathThere)?.state !== ABSENT)
        share({ project, path }, { project: other, path: pathThere });
    }
  } catch (thrown) {
    explainSqlite(thrown, file);
  } finally {
    other.close();
  }
}

/** Returns whether any other project contains these replays. A project that is in use or damaged is skipped. */
export function shareReplayMarks({ project, source, trees }: Documents, user: UserData): boolean {
  const replays = new Map<string, string>();
  for (const [path, node] of trees.disk) {
    const isLoose = node.kind === 'file' && !node.content.extent;
    if (isLoose && isReplayName(path) && trees.working.nodes.has(path))
      replays.set(join(source.folder, path), path);
  }
  const locations = distinct([...replays.keys()].flatMap(pathAndParents));
  const others = [...user.projectsOf(locations)].filter(([, file]) => file !== project.file);
  for (const [location, file] of others) ignoreRefusal(() => shareWith(project, replays, location, file));
  return others.length > 0;
}
