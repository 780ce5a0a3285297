import { findName, foldCase, nameOf, withoutFolders } from '../../../paths';
import { refuse } from '../../../problem';
import { DESIGN_FILE } from '../install';
import { firstName } from '../models/import/names';
import { DESIGN_LIMITS } from './design';

/** The code of the warning that a track is older than its design. */
export const NOT_BUILT = 'design-not-built';

const MAX_FOLDER = 8;
/** The game's shared folder, and the names of Windows' devices. */
const RESERVED = /^(?:common|con|prn|aux|nul|(?:com|lpt)\d)$/i;

export const isInTrackFolder = (design: string): boolean => foldCase(nameOf(design)) === DESIGN_FILE;

export const isDesignName = (path: string): boolean => /(?:^|[\\/.])track\.json$/i.test(path);

/** Says what keeps a name from being that of a track's folder. */
function folderNameError(name: string): string | undefined {
  if (name.length > MAX_FOLDER)
    return `has ${name.length} characters, and the game takes at most ${MAX_FOLDER}`;
  if (!/^[\w-]+$/.test(name)) return 'may have only the letters A to Z, digits, _ and -';
  return RESERVED.test(name) ? 'is kept for another use' : undefined;
}

/** A folder's name for a track, such as HARBOURL for "Harbour Loop". */
export function folderNameFor(title: string, taken: readonly string[]): string {
  const plain =
    title
      .normalize('NFKD')
      .replace(/[^a-z\d]/gi, '')
      .toUpperCase() || 'TRACK';
  return firstName(plain, (name) =>
    !findName(taken, name) && folderNameError(name) === undefined ? name : undefined,
  );
}

export function assertFolderName(file: string, name: string): void {
  const error = folderNameError(name);
  if (error !== undefined)
    refuse({
      code: 'bad-name',
      file,
      message: `The name of a track's folder, "${name}", ${error}.`,
      remedy: 'Choose one such as HARBOUR.',
    });
}

/** Whether a name in a track's folder is that of a model, and not one that a build gives to its own models and lists. */
export const isImportedModel = (name: string): boolean =>
  /^(?!(?:track|collide|local|igd_map|nt_.*)\.).*\.gdb$/i.test(name);

/** The name of a track that has none of its own: that of its design's or model's file. */
export const nameOfSource = (file: string): string =>
  withoutFolders(file)
    .replace(/(?:^track|\.track)?\.\w+$/i, '')
    .slice(0, DESIGN_LIMITS.name) || 'New track';

/** Pasted text may have no-break spaces, and accents that are characters of their own, which no font of the game has. */
export const normalizeName = (name: string): string =>
  name
    .normalize()
    .replace(/\p{Zs}+/gu, ' ')
    .trim();

/** Says what keeps a name from being a track's. */
export function trackNameError(name: string): string | undefined {
  if (name.trim() === '') return 'is empty';
  if (name.length > DESIGN_LIMITS.name) return `has over ${DESIGN_LIMITS.name} characters`;
  const unsupported = /[\p{Cc}\u{10000}-\u{10FFFF}]/u.exec(name)?.[0];
  return unsupported && `has ${JSON.stringify(unsupported)}, which the game's menus cannot hold`;
}

export function assertTrackName(file: string, name: string): void {
  const error = trackNameError(name);
  if (error !== undefined)
    refuse({ code: 'bad-name', file, message: `The track's name ${error}.`, remedy: 'Type another.' });
}
