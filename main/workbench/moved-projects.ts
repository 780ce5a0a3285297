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

/** This is set while an offer is unanswered, so that editing first does not dismiss it. */
const OFFERED_KEY = 'offered';
const DECLINED_KEY = 'declined';

const TEXTS = z.array(z.string()).catch([]);

/** Identifies a source even if renamed: a folder by its top-level names, and a file by its extension and size. */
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
    if (sought.length === 0) return undefined;
    return 2 * sought.filter((path) => here.has(path)).length >= sought.length;
  }
  const landmarks = TEXTS.parse(summary.landmarks);
  const byWork = areMostHere(summary.present);
  if (source.only !== undefined)
    return byWork ?? (hasSameName(old, source) || sameJson(landmarks, landmarksOf(documents)));
  const byLandmarks = areMostHere(landmarks);
  if (byWork !== undefined || byLandmarks !== undefined) return byWork !== false && byLandmarks !== false;
  return hasSameName(old, source) || areMostHere(summary.added.map(parentOf)) === true;
}

/** A location on a drive that cannot be read counts as gone. */
function isGone(location: string): boolean {
  try {
    return !statOf(location);
  } catch {
    return true;
  }
}

/** Among several matches, prefers a source with the same name, and then the project last worked on. */
export function findMovedProject(documents: Documents, user: UserData): MovedProject | undefined {
  const { project, source, scan } = documents;
  // A project without landmarks may have been used since the move, by a version that made no offers.
  const isNew =
    project.meta(OFFERED_KEY) === true ||
    project.meta(LANDMARKS_KEY) === undefined ||
    !project.summary().hasWork;
  if (!isNew || !user.isUnnamed(project.file)) return undefined;
  // A project that was saved in the game's folder has moved with it.
  const inside = [...scan.tree.keys()]
    .filter((path) => extensionOf(path) === 'brickyard')
    .map((path) => join(source.folder, path));
  const passedOver = [project.file, ...TEXTS.parse(project.meta(DECLINED_KEY))];
  const known = user.knownProjects;
  const candidates = [...known, ...inside].flatMap((file) => {
    const summary = passedOver.includes(file) ? undefined : summaryOf(file);
    const old = storedSource(summary?.source);
    if (!summary?.hasWork || !old) return [];
    // A stranger's project in the folder must not make us access whatever path it names.
    const isOwn = known.includes(file) || locationOf(old) in user.preferences.projects;
    if (!isOwn || !fits(documents, old, summary) || !isGone(locationOf(old))) return [];
    const time = statOf(file)?.mtimeMs ?? 0;
    return { file, old, summary, time, isNamesake: Number(hasSameName(old, source)) };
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
