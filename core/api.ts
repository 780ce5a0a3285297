// The one contract between the page and the workbench. Every host checks requests against it.
import * as z from 'zod';
import type { FileDifference, Pair } from './compare/comparison';
import type { Facts } from './registry/formats';
import type { Game } from './registry/installs';
import type { PictureGame } from './registry/picture-game';
import { COMPARING, POINT, type Timeline } from './history/history';
import type { Json } from './json-merge';
import { LIMITS } from './limits';
import { FRAME_SPLICE } from './marks/shifts';
import { MOD_DETAILS } from './mods/mod';
import { MOD_CHANGE, type ModPreview, type ModRecord, WINNERS } from './mods/record';
import { NOTE, type Note } from './history/notes';
import type { Problem, Reply } from './problem';
import type { TokenDocument, TokenReport } from './games/racers/tokens/document';
import type { Referrer } from './formats/references';
import { DATASET_FORMATS, DATASET_FORMS } from './games/rivals/dataset-options';
import type { Shelf } from './games/rivals/library/library';
import type { Hit } from './games/rivals/library/sequence';
import type { Match } from './text/search';
import type { Change } from './source/changes';
import type { TreeEntry } from './source/explorer';

/** A path inside the open source. */
const path = z.string();
const paths = z.array(path);
/** A path on the user's machine. */
const diskPath = z.string().min(1);
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const count = z.int().nonnegative();
const nothing = z.object({});

/** A browser hands over dropped bytes, but not where they lie. */
const anyFile = z.union([diskPath, z.object({ name: z.string(), bytes })]);

const inputFilter = z.object({
  steps: z.array(count).readonly(),
  within: count,
  isNegated: z.boolean().optional(),
});
const copying = { replays: z.array(anyFile), to: diskPath };

const modding = z.object({ change: MOD_CHANGE, winners: WINNERS });

/** By extension. */
export const VIDEO_TYPES: Readonly<Record<string, string | undefined>> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
  mkv: 'video/webm',
};

/** A file of an ordinary program, to be converted. */
const importing = {
  path,
  from: anyFile,
  // Whether colours and sample rate are kept, rather than fitted to the file that is replaced.
  keepsAll: z.boolean(),
  // Whether a picture is turned upside down.
  flips: z.optional(z.boolean()),
};

const editRequest = z.discriminatedUnion('kind', [
  // Writes that carry the same gesture are one step.
  z.object({ kind: z.literal('write'), path, bytes, gesture: z.string().optional() }),
  z.object({ kind: z.literal('replace'), path, from: diskPath }),
  z.object({
    kind: z.literal('create'),
    folder: path,
    name: z.string(),
    what: z.enum(['file', 'folder']),
    text: z.string().optional(),
  }),
  z.object({
    kind: z.literal('add'),
    folder: path,
    from: z.array(diskPath),
    contentsOnly: z.boolean().optional(),
  }),
  // For a browser, which hands over dropped bytes but not where they lie. No bytes means a folder.
  z.object({
    kind: z.literal('upload'),
    folder: path,
    files: z.array(z.object({ path, bytes: bytes.optional() })),
  }),
  // Several files as one step, made or replaced. No bytes means that the file goes.
  z.object({
    kind: z.literal('put'),
    label: z.string(),
    files: z.array(z.object({ path, bytes: bytes.optional(), splices: z.array(FRAME_SPLICE).optional() })),
    gesture: z.string().optional(),
  }),
  z.object({ kind: z.literal('import'), ...importing }),
  z.object({ kind: z.literal('discardDraft'), path }),
  z.object({ kind: z.literal('rename'), path, name: z.string() }),
  z.object({ kind: z.literal('move'), paths, folder: path }),
  z.object({ kind: z.literal('delete'), paths }),
  z.object({ kind: z.literal('revert'), paths }),
  z.object({ kind: z.literal('takeTheirs'), paths }),
  z.object({ kind: z.literal('goBack'), point: POINT, path: path.optional() }),
]);

export const SETTINGS = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  wrapsLines: z.boolean().catch(false),
  showsBytecode: z.boolean().catch(false),
  zoom: z.number().min(0.5).max(3).catch(1),
});

export const VIEW = z.object({
  tabs: z.array(z.object({ path, editor: z.string() })).catch([]),
  activeTab: z.int().catch(0),
  expanded: paths.catch([]),
  sidebar: z.string().catch('files'),
  hiddenPanes: z.array(z.string()).catch(['problems']),
  paneSizes: z.record(z.string(), z.number()).catch({}),
});

export const REQUESTS = {
  state: nothing,
  saveSettings: SETTINGS,
  // Something that the page has thrown.
  log: z.object({ entry: z.string() }),
  report: nothing,
  browse: z.object({ folder: z.string() }),
  cancel: z.object({ task: count }),
  open: z.object({ from: diskPath }),
  openUpload: z.object({ name: z.string(), bytes }),
  openDemo: nothing,
  forget: z.object({ from: diskPath }),
  close: nothing,
  suggestArchiveName: z.object({ from: diskPath }),
  pack: z.object({ from: diskPath, to: diskPath }),

  library: nothing,
  // With the folders as the page last knew them, those that another page has added stay.
  saveLibrary: z.object({ folders: z.array(diskPath), base: z.array(diskPath).optional() }),
  findInputs: z.object({
    paths: z.array(diskPath),
    sequence: z.union([inputFilter, z.array(inputFilter).readonly()]),
  }),
  sortReplays: z.object({ ...copying, by: z.array(z.enum(['version', 'stage'])) }),
  zipReplays: z.object(copying),
  exportDataset: z.object({
    ...copying,
    // Unless it is false, an earlier dataset in the folder is replaced.
    overwrite: z.boolean().optional(),
    options: z.object({
      form: z.enum(DATASET_FORMS),
      format: z.enum(DATASET_FORMATS),
      test: z.number().min(0).max(1),
      seed: count,
      fps: z.number().min(0.1).max(1000).optional(),
      offset: z.int().min(-LIMITS.replayFrames).max(LIMITS.replayFrames),
    }),
  }),
  // The address from which the page can play it.
  video: z.object({ from: diskPath }),

  tree: nothing,
  view: nothing,
  // It names its source, since another may have been opened while it was on its way.
  saveView: z.object({ source: count, view: VIEW }),
  // What an editor keeps in the project about a file, such as breakpoints.
  memo: z.object({ path }),
  saveMemo: z.object({
    source: count,
    path,
    memo: z.json(),
    // The memo as the page last knew it. Only what differs from that is changed, so another page's work stays.
    base: z.json().optional(),
    // With a label, the change is a step that can be undone.
    label: z.string().optional(),
  }),
  refresh: nothing,
  describe: z.object({ path }),
  read: z.object({ path, offset: count, length: count }),
  // For each file, a text that differs whenever its content may.
  versions: z.object({ paths }),
  edit: editRequest,
  // A token file as text. It is not sent again if its version is still the known one.
  tokens: z.object({ path, known: z.string().optional() }),
  // The whole of that text, in UTF-8.
  type: z.object({ path, text: bytes, gesture: z.string() }),
  // What an import would write.
  preview: z.object(importing),
  search: z.object({ text: z.string().max(1000) }),
  usedBy: z.object({ path }),
  keepMine: z.object({ paths }),
  undo: nothing,
  redo: nothing,
  editOutside: z.object({ path }),
  check: nothing,
  // The errors that an Apply would bring into the game.
  review: nothing,
  apply: nothing,
  previewRestore: nothing,
  restore: nothing,
  exportArchive: z.object({ path, to: diskPath }),
  extract: z.object({ paths, to: diskPath, overwrite: z.boolean(), convert: z.boolean().optional() }),
  exportFile: z.object({ path, to: diskPath }),
  saveFile: z.object({ to: diskPath, bytes }),
  saveFiles: z.object({
    to: diskPath,
    files: z.array(z.object({ path: z.string().regex(/^[^\\/]+\.\w+$/), bytes })),
    overwrite: z.boolean(),
  }),
  // One that the user has picked, for the page to import.
  readFile: z.object({ from: diskPath }),

  timeline: z.object({ most: count, path: path.optional() }),
  takeSnapshot: z.object({ name: z.string().trim().min(1).max(200) }),
  deleteSnapshot: z.object({ id: count }),
  differences: z.object({ comparing: COMPARING }),
  // Both versions of one file of a comparison.
  compared: z.object({ comparing: COMPARING, path }),
  // The files beside one of a comparison on disk, which show the track under a path.
  comparedTrack: z.object({ from: diskPath, path }),
  saveNote: NOTE,
  /** It is a step to undo, unless it only toggles a bookmark off. */
  deleteNote: z.object({ id: count, isToggle: z.boolean().optional() }),
  saveProjectAs: z.object({ to: diskPath }),
  repoint: z.object({ to: diskPath }),
  // The answers to the offer of a moved source's project.
  adoptProject: nothing,
  declineProject: nothing,
  compact: z.object({ keepsSteps: z.boolean() }),

  mods: nothing,
  previewMods: modding,
  changeMods: modding,
  exportMod: z.object({
    to: diskPath,
    details: MOD_DETAILS,
  }),
  playCommand: nothing,
  savePlayCommand: z.object({ command: z.string().max(2000) }),
  play: nothing,
};

export type Settings = z.infer<typeof SETTINGS>;
export type View = z.infer<typeof VIEW>;
export type EditRequest = z.infer<typeof editRequest>;

/** A project whose source is gone, and seems to be the one that is open. */
export interface MovedProject {
  readonly project: string;
  /** Where its source was. */
  readonly location: string;
  readonly edits: number;
  readonly notes: number;
}

export interface SourceState {
  /** Differs each time that a source is opened. */
  readonly id: number;
  readonly title: string;
  readonly location: string;
  /** The folder on disk that it is, or lies in. */
  readonly folder: string;
  readonly project: string;
  /** Once it has been saved under one. */
  readonly projectName?: string;
  /** The project's source is not where it was. */
  readonly isMissing: boolean;
  readonly movedProject?: MovedProject;
  readonly isDemo: boolean;
  readonly notes: readonly Note[];
  /** What it is: a game, a folder, or a kind of archive. */
  readonly description: string;
  /** The id of the game, if the source is its folder. */
  readonly game?: Game['id'];
  /** The folder that the explorer starts at: a lone archive's own name, or else the top. */
  readonly root: string;
  /** False for one loose file, which has no neighbours to add or remove. */
  readonly hasFolders: boolean;
  /** Rises when files come or go. */
  readonly treeRevision: number;
  /** Rises when anything changes. */
  readonly revision: number;
  /** Rises when a page saves a memo, which is no change to any file. */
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
  readonly size: number;
  readonly facts: Facts;
  /** Why it cannot be read to its end. */
  readonly damage?: Problem;
  /** For a picture: whose files it lies among, which only the disk around the source may tell. */
  readonly pictureGame?: PictureGame;
}

export interface Listing {
  readonly folder: string;
  readonly parent?: string;
  readonly separator: string;
  readonly entries: readonly { readonly name: string; readonly isFolder: boolean }[];
  /** Set when the path asked for was a file's: its name. */
  readonly file?: string;
}

/** What was done, in words, and what the user should know beside. */
export interface Outcome {
  readonly summary: string;
  readonly notes: readonly Problem[];
}

/** What Restore would do, by paths on disk. */
export interface RestorePreview {
  readonly restored: readonly string[];
  readonly removed: readonly string[];
  /** Those of the restored that another program has written since Brickyard did. */
  readonly changedOutside: readonly string[];
  readonly notes: readonly Problem[];
}

export interface EditOutcome extends Outcome {
  /** Where the result is, for the explorer to show. */
  readonly results: readonly string[];
  readonly didChange: boolean;
}

export interface LibraryState extends Shelf {
  readonly folders: readonly string[];
  /** Where the game keeps its replays, if that is not among them. */
  readonly gameFolders: readonly string[];
}

interface Results {
  memo: Json | undefined;
  library: LibraryState;
  findInputs: [string, Hit[]][];
  sortReplays: Outcome;
  zipReplays: Outcome;
  exportDataset: Outcome;
  video: string;
  state: AppState;
  report: string;
  browse: Listing;
  suggestArchiveName: string;
  pack: Outcome;
  tree: TreeEntry[];
  view: View;
  describe: FileInfo;
  read: Uint8Array;
  edit: EditOutcome;
  tokens: { version: string; document?: TokenDocument };
  type: { version: string; report: TokenReport };
  preview: Uint8Array;
  /** `skipped` has the files whose contents were not searched. */
  search: { matches: Match[]; isCut: boolean; skipped: Problem[] };
  usedBy: Referrer[];
  review: Problem[];
  exportFile: Outcome;
  saveFile: Outcome;
  saveFiles: Outcome;
  readFile: { name: string; bytes: Uint8Array };
  versions: string[];
  undo: EditOutcome;
  redo: EditOutcome;
  editOutside: Outcome;
  check: Outcome;
  apply: Outcome;
  previewRestore: RestorePreview;
  restore: Outcome;
  exportArchive: Outcome;
  extract: Outcome;
  timeline: Timeline;
  differences: FileDifference[];
  compared: Pair<Uint8Array>;
  comparedTrack: Record<string, Uint8Array>;
  saveProjectAs: Outcome;
  repoint: Outcome;
  adoptProject: Outcome;
  compact: Outcome;
  mods: ModRecord;
  previewMods: ModPreview;
  changeMods: Outcome;
  exportMod: Outcome;
  playCommand: string;
}

export type Method = keyof typeof REQUESTS;
export type Request<M extends Method> = z.infer<(typeof REQUESTS)[M]>;
export type Result<M extends Method> = M extends keyof Results ? Results[M] : unknown;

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
