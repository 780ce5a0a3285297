// What a game tells the shared code. Each game's `index.ts` fills it in, and `core/games/index.ts` lists them.
import type { ArchiveFormat } from '../archive/archive';
import type { Endpoints } from '../endpoint';
import type { Files } from '../files';
import type { Problem } from '../problem';
import type { Conversion } from './conversion';
import type { Facts, Format, FileContext } from './format';
import type { ModFile, ModLayout } from './mod-layout';
import type { PictureCodec } from './picture-codec';
import type { JobTable } from '../job';

/** Every command loads this part, so it holds only names and small tests. The rest is loaded on demand. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly install?: Install;
  /** Whether the game reads an archive of this path, wherever it lies. */
  readonly readsArchive?: (path: string) => boolean;
  readonly signs?: GameSigns;
  readonly archives?: readonly ArchiveFormat[];
  /** The extensions of its files, by what they hold, for their icons. */
  readonly fileKinds?: Readonly<Partial<Record<FileKind, readonly string[]>>>;
  readonly conversions?: readonly Conversion[];
  readonly mods?: ModLayout;
  readonly build?: Build;
  /** It tells a picture's kind by its content, so a PNG may have any name. */
  readonly readsRenamedPng?: boolean;
  load(): Promise<GameCode>;
  /** Adds the game's own kinds of picture, and its ways of reading the usual ones. */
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
  /** The program that starts it. */
  readonly program: string;
  isAt(list: ListFolder): boolean;
  /** Whether the game would read a file or folder on disk. */
  reads(path: string): boolean;
}

/** What shows that a picture belongs to the game, when it does not lie in one of the game's archives. */
export interface GameSigns {
  /** Of the files beside it. */
  readonly extensions?: readonly string[];
  isOwnFolder(files: Files, folder: string): boolean;
  /** Names that other folders may have too, so they count only if nothing else tells. */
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
  /** Gives a test for the files that are made from these sources, which are never reverted by themselves. */
  outputsOf(disk: { has(path: string): boolean }, sources: readonly string[]): (path: string) => boolean;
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
  /** That of the archives which `files` has opened so far. */
  readonly damage: readonly Problem[];
}

export interface GameCode {
  readonly formats: readonly Format[];
  /** For a folder or archive that is one thing to the game, such as a track or a level. */
  describe?(plain: Description, place: DescribedPlace): Description;
  /** Finds what is wrong with an install from the paths of its files alone, archives opened. */
  checkInstall?(files: Files, paths: readonly string[]): Problem[];
  /** Codes of warnings that the check before Apply shows like errors, since an edit that causes one is likely a slip. */
  readonly seriousWarnings?: readonly string[];
  /** Codes of problems in an edited file that Apply's build removes. */
  readonly fixedByBuild?: readonly string[];
  /** Words that stand among the numbers of a numeric text. */
  readonly numericWords?: readonly string[];
  /** `files` is the source as the user sees it, and `changes` how that differs from the original. */
  build?(files: Files, changes: readonly ChangedFile[], isFolder: boolean): Map<string, BuildOutput>;
  /** New bytes for those of `among` that are built from the merged files. `keyOf` gives the path that the game asks for. */
  rebuild?(
    merged: readonly string[],
    among: readonly string[],
    files: Files,
    keyOf: (path: string) => string,
  ): Map<string, Uint8Array>;
  checkMod?(files: readonly ModFile[]): Problem[];
}
