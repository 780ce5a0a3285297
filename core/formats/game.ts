// The interface that each game implements in its `index.ts`. `core/games/index.ts` lists the games.
import type { ArchiveFormat } from '../archive/archive';
import type { Endpoints } from '../endpoint';
import type { Files } from '../files';
import type { Problem } from '../problem';
import type { Conversion } from './conversion';
import type { Facts, Format, FileContext } from './format';
import type { ModFile, ModLayout } from './mod-layout';
import type { Models } from './models';
import type { PatchFormat } from './patch';
import type { PictureCodec } from './picture-codec';
import type { JobTable } from '../job';

/** Every command loads this part, so it holds only names and cheap predicates. The rest is loaded on demand. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly install?: Install;
  /** Whether the game reads an archive with this path, in whichever folder it is. */
  readonly readsArchive?: (path: string) => boolean;
  readonly pictureHints?: PictureHints;
  readonly archives?: readonly ArchiveFormat[];
  /** The extensions of the game's files, by kind, for choosing icons. */
  readonly fileKinds?: Readonly<Partial<Record<FileKind, readonly string[]>>>;
  readonly conversions?: readonly Conversion[];
  readonly models?: Models;
  readonly mods?: ModLayout;
  readonly build?: Build;
  /** Whether a change to a file calls for the game's `review`, whose errors stop Apply. */
  readonly isReviewed?: (path: string) => boolean;
  /** The game detects a picture's kind by its content, so a PNG may have any name. */
  readonly readsRenamedPng?: boolean;
  load(): Promise<GameCode>;
  /** Adds the game's own picture formats, and its quirks in reading the standard ones. */
  loadPictures?(codec: PictureCodec): Promise<PictureCodec>;
  /** Pure functions that the page runs in a worker. */
  loadJobs?(): Promise<{ JOBS: JobTable }>;
  loadRequests?(): Promise<{ REQUESTS: Endpoints }>;
}

export type FileKind =
  'text' | 'code' | 'data' | 'strings' | 'picture' | 'sound' | 'mesh' | 'replay' | 'archive';

/** Lists a folder, given as a path from the one being recognised. */
export type ListFolder = (path: string) => readonly string[];

/** The folder that the game is installed in. Paths start there. */
export interface Install {
  /** The game's executable. */
  readonly program: string;
  isAt(list: ListFolder): boolean;
  /** Whether the game would read a file or folder on disk. */
  reads(path: string): boolean;
  /** For a game that can hold a file more than once. It must need only the files' names. */
  overrides?(files: Files): OverrideFinder;
  /** Likewise. Finds every copy of a path, which itself need not exist. */
  copies?(files: Files): (path: string) => string[];
}

/** For a copy of a file that another copy overrides, gives a few words that say so. */
export type OverrideFinder = (path: string) => string | undefined;

/** Signs that a picture belongs to the game, when it is not in one of the game's archives. */
export interface PictureHints {
  /** The extensions of neighbouring files. */
  readonly extensions?: readonly string[];
  isOwnFolder(files: Files, folder: string): boolean;
  /** Folder names that are not unique to the game, so they count only if there is no other sign. */
  readonly likelyFolders?: RegExp;
}

export interface ChangedFile {
  readonly path: string;
  /** Compared with the original. A `reverted` file is like the original again, but that is not applied yet. */
  readonly kind: 'added' | 'modified' | 'deleted' | 'reverted';
  readonly isFolder: boolean;
  /** The change is not on disk yet. */
  readonly pending: boolean;
}

/** New bytes for a path; or `original`, for what it was before Brickyard first wrote to it. */
export type BuildOutput = Uint8Array | 'original';

/** The files that Apply makes from the user's edits, such as compiled scripts. */
export interface Build {
  /** `isInstall` says that the source is this game's whole folder. */
  isNeeded(changes: readonly ChangedFile[], isInstall: boolean): boolean;
  /** Returns a test for the files built from these sources. Such files are reverted only together with their sources. */
  outputTestFor(disk: { has(path: string): boolean }, sources: readonly string[]): (path: string) => boolean;
}

/** What `info` prints. */
export interface Description {
  readonly format: string;
  readonly title: string;
  readonly facts: Facts;
  /** Given by `--json` in place of the facts. */
  readonly details?: object;
  /** Printed after the facts, with the fields that `--json` adds for them. */
  readonly list?: { readonly rows: readonly (readonly [string, string])[]; readonly json: object };
  readonly problems?: readonly Problem[];
}

export interface DescribedPlace extends FileContext {
  readonly kind: 'file' | 'folder' | 'archive-folder';
  /** The damage found in the archives that `files` has opened so far. */
  readonly damage: readonly Problem[];
}

/** The disk before and after an Apply, or a change to the mods. */
export interface PendingChanges {
  readonly disk: Files;
  readonly files: Files;
  /** The source's folder, and the paths that change, in those files. */
  readonly root: string;
  readonly paths: readonly string[];
}

export interface GameCode {
  readonly formats: readonly Format[];
  /** Describes a folder or archive that the game treats as one thing, such as a track or a level. */
  describe?(defaultDescription: Description, place: DescribedPlace): Description;
  /** Checks an install using only the paths of its files, including those inside archives. */
  checkInstall?(files: Files, paths: readonly string[]): Problem[];
  /** What the changes would break. An error stops Apply, and a warning is shown first. */
  review?(changes: PendingChanges): Problem[];
  /** What a change to the list of mods means for the player, such as lost saved games. It never stops the change. */
  reviewMods?(changes: PendingChanges): Problem[];
  /** Warning codes that the check before Apply reports along with errors, because they usually mean a mistake. */
  readonly seriousWarnings?: readonly string[];
  /** Codes of problems in an edited file that Apply's build removes. */
  readonly fixedByBuild?: readonly string[];
  /** For search: the words that can occur in a file whose `Contents.isNumeric` is set. */
  readonly numericWords?: readonly string[];
  /** `files` is the source as the user sees it, and `changes` how that differs from the `original`. */
  build?(
    files: Files,
    changes: readonly ChangedFile[],
    isSourceFolder: boolean,
    original: Files,
  ): Map<string, BuildOutput>;
  /** What the user should know of that build beforehand. */
  describeBuild?(files: Files, changes: readonly ChangedFile[], original: Files): Problem[];
  /**
   * Rebuilds the `candidates` that depend on the merged files. `gamePathOf` gives the path that the game asks for,
   * and `sidesOf` the game as each side had it that brought a version of a candidate.
   */
  rebuild?(
    merged: readonly string[],
    candidates: readonly string[],
    files: Files,
    gamePathOf: (path: string) => string,
    sidesOf?: (path: string) => readonly Files[],
  ): Map<string, Uint8Array>;
  checkMod?(files: readonly ModFile[]): Problem[];
  /** For a game whose mods may be scripts. Its layout has a `patchForm` then. */
  readonly patches?: PatchFormat;
}
