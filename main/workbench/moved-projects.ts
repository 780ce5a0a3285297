// A project is found by the path of its source. When a game has been moved, its project is found by what it holds.
import { basename, join } from 'node:path';
import * as z from 'zod';
import type { MovedProject } from '../../core/api';
import { sameJson } from '../../core/json-merge';
import { extensionOf, foldCase, parentOf } from '../../core/paths';
import { sizeOf, type Source } from '../../core/source/tree';
import { statOf } from '../disk/stat';
import type { Project } from '../project/project';
import { LANDMARKS_KEY, type ProjectSummary, summaryOf } from '../project/summary';
import { storedSource } from './open-source';
import type { Documents } from './session/documents';
import { locationOf } from './session/source-state';
import type { UserData } from './user-data';

const MAX_LANDMARKS = 40;

/** Set while an offer has no answer, so that editing first does not make it go away. */
const OFFERED_KEY = 'offered';
const DECLINED_KEY = 'declined';

const TEXTS = z.array(z.string()).catch([]);

/** What a source is known by under another name: a folder by the names at its top, and a file by its kind and size. */
function landmarksOf({ source: { only }, scan: { tree } }: Documents): string[] {
  if (only !== undefined) return tree.has(only) ? [`${extensionOf(only)} ${sizeOf(tree.get(only))}`] : [];
  return [...tree.keys()].filter((path) => !path.includes('/')).slice(0, MAX_LANDMARKS);
}

export function saveLandmarks(documents: Documents): void {
  const { project } = documents;
  const landmarks = landmarksOf(documents);
  if (landmarks.length > 0 && !sameJson(landmarks, TEXTS.parse(project.meta(LANDMARKS_KEY))))
    project.setMeta(LANDMARKS_KEY, landmarks);
}

const hasSameName = (a: Source, b: Source): boolean =>
  foldCase(basename(locationOf(a))) === foldCase(basename(locationOf(b)));

function fits(documents: Documents, old: Source, summary: ProjectSummary): boolean {
  const { source, scan } = documents;
  if ((old.only === undefined) !== (source.only === undefined)) return false;
  // A lone file's own name is left out, since it may have been renamed.
  const inner = (path: string, { only }: Source): string =>
    foldCase(only === undefined ? path : path.slice(only.length + 1));
  const here = new Set(Array.from(scan.tree.keys(), (path) => inner(path, source)));
  function areMostHere(paths: readonly string[]): boolean | undefined {
    const sought = paths.map((path) => inner(path, old)).filter((path) => path !== '');
    return sought.length === 0
      ? undefined
      : 2 * sought.filter((path) => here.has(path)).length >= sought.length;
  }
  const landmarks = TEXTS.parse(summary.landmarks);
  const byWork = areMostHere(summary.present);
  if (source.only !== undefined)
    return byWork ?? (hasSameName(old, source) || sameJson(landmarks, landmarksOf(documents)));
  const byLandmarks = areMostHere(landmarks);
  if (byWork !== undefined || byLandmarks !== undefined) return byWork !== false && byLandmarks !== false;
  return hasSameName(old, source) || areMostHere(summary.added.map(parentOf)) === true;
}

/** A drive that cannot be asked is as good as gone. */
function isGone(location: string): boolean {
  try {
    return !statOf(location);
  } catch {
    return true;
  }
}

/** Of several, one whose source had the same name, and then the one last worked on. */
export function findMovedProject(documents: Documents, user: UserData): MovedProject | undefined {
  const { project, source, scan } = documents;
  // One without landmarks may have been worked on since the move, by a version that made no offers.
  const isNew =
    project.meta(OFFERED_KEY) === true ||
    project.meta(LANDMARKS_KEY) === undefined ||
    !project.summary().hasWork;
  if (!isNew || !user.isUnnamed(project.file)) return undefined;
  // One that was saved in the game's folder has moved with it.
  const inside = [...scan.tree.keys()]
    .filter((path) => extensionOf(path) === 'brickyard')
    .map((path) => join(source.folder, path));
  const passedOver = [project.file, ...TEXTS.parse(project.meta(DECLINED_KEY))];
  const known = user.knownProjects;
  const candidates = [...known, ...inside].flatMap((file) => {
    const summary = passedOver.includes(file) ? undefined : summaryOf(file);
    const old = storedSource(summary?.source);
    if (!summary?.hasWork || !old) return [];
    // A stranger's project in the folder must not have us look at whatever path it names.
    const isOwn = known.includes(file) || locationOf(old) in user.preferences.projects;
    if (!isOwn || !fits(documents, old, summary) || !isGone(locationOf(old))) return [];
    return {
      file,
      old,
      summary,
      isNamesake: Number(hasSameName(old, source)),
      time: statOf(file)?.mtimeMs ?? 0,
    };
  });
  const [best] = candidates.sort((a, b) => b.isNamesake - a.isNamesake || b.time - a.time);
  if (!best) return undefined;
  project.setMeta(OFFERED_KEY, true);
  const { edits, notes } = best.summary;
  return { project: best.file, location: locationOf(best.old), edits, notes };
}

export function declineProject(project: Project, { project: file }: MovedProject): void {
  project.setMeta(DECLINED_KEY, [...TEXTS.parse(project.meta(DECLINED_KEY)), file]);
  project.setMeta(OFFERED_KEY, false);
}
