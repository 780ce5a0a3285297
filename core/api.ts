// The one contract between the page and the workbench. Every host checks requests against it.
import * as z from 'zod';
import type { FileDifference, Pair } from './compare/comparison';
import { EDIT_REQUEST, IMPORTING, REPLACING, SEARCH } from './edit-requests';
import {
  anyFile,
  bytes,
  count,
  diskPath,
  Endpoint,
  type Endpoints,
  path,
  type RequestOf,
  type ResultOf,
  takes,
} from './endpoint';
import type { Facts } from './formats/format';
import type { ModelImport } from './formats/models';
import type { Referrer } from './formats/references';
import { type AnyGame, GAMES } from './games';
import type { Timeline } from './history/history';
import type { Note } from './history/notes';
import { COMPARING, NOTE } from './history/schemas';
import type { Json } from './json-merge';
import { EXPORT_DETAILS } from './mods/mod';
import { MOD_CHANGE, type ModPreview, type ModRecord, WINNERS } from './mods/record';
import type { Outcome, Problem, Reply } from './problem';
import type { Change } from './source/changes';
import type { TreeEntry } from './source/explorer';
import type { ReplacePreview } from './edits/replace-text';
import type { Match } from './text/search';

const paths = z.array(path);
const modding = { change: MOD_CHANGE, winners: WINNERS };

/** The MIME type of each video extension. */
export const VIDEO_TYPES: Readonly<Record<string, string | undefined>> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
  mkv: 'video/webm',
};

export const SETTINGS = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  wrapsLines: z.boolean().catch(false),
  showsBytecode: z.boolean().catch(false),
  zoom: z.number().min(0.5).max(3).catch(1),
  reopensLast: z.boolean().catch(true),
  /** The program for "Edit in another program". Without one, the system chooses. */
  otherProgram: z.string().max(2000).catch(''),
});

export const VIEW = z.object({
  tabs: z.array(z.object({ path, editor: z.string(), isRight: z.boolean().optional() })).catch([]),
  activeTab: z.int().catch(0),
  /** With two editors side by side, the tab in front on the other side. */
  otherTab: z.int().optional().catch(undefined),
  expanded: paths.catch([]),
  sidebar: z.string().catch('files'),
  hiddenPanes: z.array(z.string()).catch(['problems']),
  paneSizes: z.record(z.string(), z.number()).catch({}),
});

/** The requests that all games share. Each game's `requests.ts` adds its own. */
export const REQUESTS = {
  state: takes({}).gives<AppState>(),
  saveSettings: new Endpoint(SETTINGS),
  // Logs an error that the page has thrown.
  log: takes({ entry: z.string() }),
  /** The version and the end of the log, for a bug report. */
  report: takes({}).gives<string>(),
  about: takes({}).gives<About>(),
  browse: takes({ folder: z.string() }).gives<Listing>(),
  /** Gives false if the task had already ended. */
  cancel: takes({ task: count }).gives<boolean>(),
  // Runs a pure function of a game, and cancels any job that is still running under the same key.
  runJob: takes({
    key: z.string(),
    title: z.string(),
    job: z.object({ game: z.string(), name: z.string() }),
    input: z.unknown(),
  }),
  dropJob: takes({ key: z.string() }),
  open: takes({ from: diskPath }),
  openUpload: takes({ name: z.string(), bytes }),
  openDemo: takes({}),
  /** Removes a source from the recent list. Its project is kept. */
  forget: takes({ from: diskPath }),
  close: takes({}),
  suggestArchiveName: takes({ from: diskPath }).gives<string>(),
  pack: takes({ from: diskPath, to: diskPath }).gives<Outcome>(),

  // Returns the URL from which the page can play the video.
  video: takes({ from: diskPath }).gives<string>(),

  tree: takes({}).gives<TreeEntry[]>(),
  view: takes({}).gives<View>(),
  // The request names its source, because another may have been opened while it was in transit.
  saveView: takes({ source: count, view: VIEW }),
  // What an editor keeps in the project about a file, such as breakpoints.
  memo: takes({ path }).gives<Json | undefined>(),
  saveMemo: takes({
    source: count,
    path,
    memo: z.json(),
    // The memo as the page last knew it. Only what differs from that is changed, so another page's work stays.
    base: z.json().optional(),
    // With a label, the change is a step that can be undone.
    label: z.string().optional(),
  }),
  refresh: takes({}),
  describe: takes({ path }).gives<FileInfo>(),
  read: takes({ path, offset: count, length: count }).gives<Uint8Array>(),
  // Reads whole files. One that cannot be read gives null, as does an added file when originals are asked for.
  readMany: takes({ paths, isOriginal: z.boolean().optional() }).gives<(Uint8Array | null)[]>(),
  // Returns a version string for each file, which changes whenever its content may have.
  versions: takes({ paths }).gives<string[]>(),
  edit: new Endpoint(EDIT_REQUEST).gives<EditOutcome>(),
  // Returns the bytes that an import would write.
  preview: takes(IMPORTING).gives<Uint8Array>(),
  // Returns the files that the import of a 3D model would write. A `put` then records them.
  previewModel: takes({
    path,
    item: z.string().optional(),
    from: anyFile,
    up: z.enum(['y', 'z']).optional(),
    bakesShading: z.boolean().optional(),
    keepsAll: z.boolean().optional(),
  }).gives<ModelImport>(),
  // `skipped` has the files whose contents were not searched.
  search: new Endpoint(SEARCH).gives<{
    matches: Match[];
    notes: Note[];
    /** There were more matches than are listed. */
    isCut: boolean;
    skipped: Problem[];
  }>(),
  previewReplace: takes(REPLACING).gives<ReplacePreview>(),
  // Refuses a regular expression that would hang an editor's own search of this text.
  tryRegex: takes({ pattern: z.string(), text: z.string() }),
  usedBy: takes({ path }).gives<Referrer[]>(),
  // The models and scenes that show a picture.
  modelsUsing: takes({ path }).gives<string[]>(),
  keepMine: takes({ paths }),
  undo: takes({}).gives<EditOutcome>(),
  redo: takes({}).gives<EditOutcome>(),
  editOutside: takes({ path }).gives<Outcome>(),
  check: takes({}).gives<Outcome>(),
  // The errors that an Apply would bring into the game.
  review: takes({}).gives<Problem[]>(),
  apply: takes({}).gives<Outcome>(),
  previewRestore: takes({}).gives<RestorePreview>(),
  restore: takes({}).gives<Outcome>(),
  exportArchive: takes({ path, to: diskPath }).gives<Outcome>(),
  extract: takes({
    paths,
    to: diskPath,
    overwrite: z.boolean(),
    convert: z.boolean().optional(),
  }).gives<Outcome>(),
  // `item` chooses among the scenes of a file that has several.
  exportFile: takes({ path, to: diskPath, item: z.string().optional() }).gives<Outcome>(),
  saveFile: takes({ to: diskPath, bytes }).gives<Outcome>(),
  saveFiles: takes({
    to: diskPath,
    files: z.array(z.object({ path: z.string().regex(/^[^\\/]+\.\w+$/), bytes })),
    overwrite: z.boolean(),
  }).gives<Outcome>(),
  // Reads a file that the user has picked, for the page to import.
  readFile: takes({ from: diskPath }).gives<{ name: string; bytes: Uint8Array }>(),

  timeline: takes({ most: count, path: path.optional() }).gives<Timeline>(),
  takeSnapshot: takes({ name: z.string().trim().min(1).max(200) }),
  deleteSnapshot: takes({ id: count }),
  differences: takes({ comparing: COMPARING }).gives<FileDifference[]>(),
  // Both versions of one file of a comparison.
  compared: takes({ comparing: COMPARING, path }).gives<Pair<Uint8Array>>(),
  saveNote: new Endpoint(NOTE),
  /** Deleting is an undoable step, unless it only toggles a bookmark off. */
  deleteNote: takes({ id: count, isToggle: z.boolean().optional() }),
  saveProjectAs: takes({ to: diskPath }).gives<Outcome>(),
  /** Tells the project that its source has moved to this path. */
  repoint: takes({ to: diskPath }).gives<Outcome>(),
  // Accepts or declines the project of a source that seems to have moved here.
  adoptProject: takes({}).gives<Outcome>(),
  declineProject: takes({}),
  compact: takes({ keepsSteps: z.boolean() }).gives<Outcome>(),

  mods: takes({}).gives<ModRecord>(),
  previewMods: takes(modding).gives<ModPreview>(),
  changeMods: takes(modding).gives<Outcome>(),
  exportMod: takes({
    to: diskPath,
    details: EXPORT_DETAILS,
    leftOut: paths.optional(),
    hasReadme: z.boolean().optional(),
  }).gives<Outcome>(),
  playCommand: takes({}).gives<string>(),
  savePlayCommand: takes({ command: z.string().max(2000) }),
  play: takes({}),
};

export type Settings = z.infer<typeof SETTINGS>;
export type View = z.infer<typeof VIEW>;
export type EditRequest = z.infer<typeof EDIT_REQUEST>;

/** A project whose source is missing, and seems to have moved to the location that is now open. */
export interface MovedProject {
  readonly project: string;
  /** The old location of the project's source. */
  readonly location: string;
  readonly edits: number;
  readonly notes: number;
}

export interface SourceState {
  /** Differs each time that a source is opened. */
  readonly id: number;
  readonly title: string;
  readonly location: string;
  /** The source's own folder on disk, or the folder that contains it. */
  readonly folder: string;
  readonly project: string;
  /** Set once the project has been saved under a name. */
  readonly projectName?: string;
  /** The project's source is no longer at its recorded location. */
  readonly isMissing: boolean;
  readonly movedProject?: MovedProject;
  readonly isDemo: boolean;
  readonly notes: readonly Note[];
  /** The kind of source: a game, a folder, or a kind of archive. */
  readonly description: string;
  /** The id of the game, if the source is its folder. */
  readonly game?: string;
  /** The folder that the explorer starts at: a lone archive's own name, or else the top. */
  readonly root: string;
  /** False for one loose file, which has no neighbours to add or remove. */
  readonly hasFolders: boolean;
  /** Increases when files are added or removed. */
  readonly treeRevision: number;
  /** Increases when anything changes. */
  readonly revision: number;
  /** Increases when a page saves a memo, which does not change any file. */
  readonly memoRevision: number;
  readonly changes: readonly Change[];
  readonly problems: readonly Problem[];
  readonly undo?: string;
  readonly redo?: string;
  readonly canRestore: boolean;
}

export interface AppState {
  readonly source?: SourceState;
  readonly recent: readonly string[];
  readonly settings: Settings;
}

export interface About {
  readonly version: string;
  readonly host: string;
  readonly system: string;
  readonly dataFolder: string;
}

export interface Task {
  readonly id: number;
  readonly title: string;
  /** From 0 to 1, once the amount of work is known. */
  readonly fraction?: number;
}

export interface FileInfo {
  readonly format: string;
  readonly title: string;
  readonly editor: string;
  readonly isText?: boolean;
  readonly size: number;
  readonly facts: Facts;
  /** Why the file cannot be read to its end. */
  readonly damage?: Problem;
  /** The id of the game that a picture belongs to. Finding that may need files outside the source. */
  readonly pictureGame?: string;
}

export interface Listing {
  readonly folder: string;
  readonly parent?: string;
  readonly separator: string;
  readonly entries: readonly { readonly name: string; readonly isFolder: boolean }[];
  /** The file's name, if the requested path was a file. */
  readonly file?: string;
}

/** What Restore would do, by paths on disk. */
export interface RestorePreview {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
  /** The restored files that another program has modified since Brickyard wrote them. */
  readonly changedOutside: readonly string[];
  readonly notes: readonly Problem[];
}

export interface EditOutcome extends Outcome {
  /** The resulting paths, for the explorer to reveal. */
  readonly results: readonly string[];
  readonly didChange: boolean;
}

type GameRequests = Awaited<
  ReturnType<Extract<AnyGame, { loadRequests: unknown }>['loadRequests']>
>['REQUESTS'];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Requests = typeof REQUESTS & AllOf<GameRequests>;

export type Method = keyof Requests;
export type Request<M extends Method> = RequestOf<Requests[M]>;
export type Result<M extends Method> = ResultOf<Requests[M]>;

export async function loadRequests(): Promise<Endpoints> {
  const ofGames = await Promise.all(GAMES.flatMap((game) => game.loadRequests?.() ?? []));
  return ofGames.reduce<Endpoints>((all, game) => ({ ...all, ...game.REQUESTS }), REQUESTS);
}

export type WorkbenchEvent =
  | { readonly kind: 'state'; readonly state: AppState }
  | { readonly kind: 'tasks'; readonly tasks: readonly Task[] }
  | { readonly kind: 'notice'; readonly outcome: Outcome }
  | { readonly kind: 'reveal'; readonly path: string };

/** The workbench as a page sees it, through whichever host. */
export interface Connection {
  call<M extends Method>(method: M, request: Request<M>): Promise<Reply<Result<M>>>;
  listen(listener: (event: WorkbenchEvent) => void): void;
}
