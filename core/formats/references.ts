// One file naming another. References give links, "Used by" and the check for missing files.
import { type Files, findIn } from '../files';
import { joinPath, nameOf } from '../paths';
import { type Place, type Problem, warning } from '../problem';

export interface Reference {
  /** The name as the referring file writes it. */
  readonly name: string;
  readonly place: Place;
  /** The folder that the game looks in, and the paths that it accepts there. Letter case is ignored in both. */
  readonly folder: string;
  readonly candidates: readonly string[];
  /** The game is known to open the file. */
  readonly isNeeded: boolean;
  /** What the game does if the file is missing, unless it simply fails to load. */
  readonly effect?: string;
}

/** A file that names another, and where. */
export interface Referrer {
  readonly file: string;
  readonly place: Place;
}

export const pathsOf = ({ folder, candidates }: Reference): string[] =>
  candidates.map((candidate) => joinPath(folder, candidate.replaceAll('\\', '/')));

export function resolve(files: Files, reference: Reference): string | undefined {
  return pathsOf(reference)
    .map((path) => findIn(files, '', path))
    .find((path) => path !== undefined);
}

export const MISSING_FILE = 'missing-file';

/**
 * Missing files are only warnings, because a mod holds just a part of the game. For the same reason, a file
 * is not reported if its whole folder is absent.
 */
export function missingFiles(file: string, files: Files, references: readonly Reference[]): Problem[] {
  const hasFolder = (folder: string): boolean => files.list(findIn(files, '', folder) ?? folder).length > 0;
  return references
    .filter((each) => each.isNeeded && !resolve(files, each) && hasFolder(each.folder))
    .map(({ place, folder, candidates: [wanted = ''], effect = 'The game needs it to load this.' }) =>
      warning({
        code: MISSING_FILE,
        file,
        ...place,
        message: `This names ${wanted.toUpperCase()}, which is not in ${nameOf(folder) || 'its folder'}. ${effect}`,
        remedy: 'Add that file, or correct the name.',
      }),
    );
}
