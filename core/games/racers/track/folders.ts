// Finds the folders that are tracks.
import { type Files, findIn } from '../../../files';
import { compareText, extensionOf, foldCase, joinPath, nameOf, parentOf } from '../../../paths';

/** The files that place something on a track. */
export const TRACK_EXTENSIONS = ['rrb', 'ghb', 'rab', 'bvb', 'cpb', 'spb', 'pwb', 'trb', 'hzb', 'tgb'];

export const isTrackFile = (path: string): boolean => TRACK_EXTENSIONS.includes(extensionOf(path));

/** The game needs a RAB named after its folder. Any other RAB is accepted here, so that a renamed copy opens. */
export function manifestIn(files: Files, folder: string): string | undefined {
  const other = files.list(folder).find((name) => extensionOf(name) === 'rab');
  return other && (findIn(files, folder, `${nameOf(folder)}.RAB`) ?? joinPath(folder, other));
}

export function trackFolders(paths: Iterable<string>): string[] {
  const manifests = [...paths].filter((path) => extensionOf(path) === 'rab');
  return [...new Set(manifests.map(parentOf))].sort((a, b) => compareText(foldCase(a), foldCase(b)));
}
