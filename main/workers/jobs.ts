// The jobs that belong to no game: all work on whole files. The workbench runs them in worker threads.
import type { Request } from '../../core/api';
import { fromBytes } from '../../core/binary/byte-source';
import type { ApplyPlan, ArchiveUpdate } from '../../core/edits/apply-plan';
import type { Selection } from '../../core/edits/selection';
import type { GameJob } from '../../core/job';
import type { Mark } from '../../core/marks/marks';
import { ignoreRefusal } from '../../core/problem';
import { trackMarks } from '../../core/registry/track-marks';
import type { DiskContent, PortableContent, Source } from '../../core/source/tree';
import { changeMods, listMods, previewMods } from '../mods/manage';
import { exportMod, rebaseFiles } from '../mods/project-files';
import { previewRestore, restore } from '../mods/restore';
import { apply, exportArchive } from '../operations/apply';
import { checkSource } from '../operations/check';
import {
  describe,
  gather,
  load,
  type FileContent,
  readContent,
  readMany,
  readRange,
} from '../operations/contents';
import { editableCopy, exportFile, importFile } from '../operations/convert';
import { writeDemo } from '../operations/demo';
import { outputsOf, previewBuild } from '../operations/deploy';
import { listDifferences, readCompared } from '../operations/diff';
import { extractSelection } from '../operations/extract-selection';
import { readInput } from '../operations/input';
import type { ModelInSource } from '../operations/models';
import { packFolder, suggestArchiveName } from '../operations/pack';
import { review } from '../operations/review';
import { fingerprintOf, listAfterRecovery, scan } from '../operations/scan';
import { hashContent, survey, type SurveyRequest } from '../operations/survey';
import { type FormatTools, unlessOverwriting } from '../operations/tools';
import { filesMatching, find, tryRegex } from '../search/find';
import { previewReplace, replaceAll } from '../search/replace';
import { SearchIndex } from '../search/search-index';
import { updateIndex } from '../search/update-index';
import { writeOutput } from '../vault/output-file';
import { writeFiles } from '../vault/output-folder';
import { vaultsAround } from '../vault/vaults';
import { zipEntriesAt } from '../vault/zip-entries';

interface ScanRequest {
  readonly source: Source;
  readonly known?: string;
  readonly ignored: readonly string[];
}

interface TypedContent {
  readonly content: PortableContent;
  readonly typed?: string;
}

interface TrackMarksRequest {
  readonly path: string;
  readonly before: TypedContent;
  readonly after: TypedContent;
  readonly marks: readonly Mark[];
}

type ExtractRequest = Omit<Request<'extract'>, 'paths'> & { readonly selection: Selection };

export const JOBS = {
  /** Returns undefined if the fingerprint is still `known`. */
  scan({ source, known, ignored }: ScanRequest, tools) {
    const listing = listAfterRecovery(source, tools.progress, ignored);
    return fingerprintOf(source, listing) === known ? undefined : scan(source, listing, tools);
  },
  survey: (request: SurveyRequest, { reader }) => survey(reader, request),
  zipEntries: ({ file, folders }: { file: string; folders: readonly string[] }, { reader }) =>
    zipEntriesAt(reader, file, vaultsAround(folders)),
  hash: (contents: ReadonlyMap<string, DiskContent>, { reader }) =>
    [...contents].map(([path, content]) => [path, hashContent(reader, path, content)] as const),
  load: ({ items, salvage }: { items: readonly FileContent[]; salvage: boolean }, { reader }) =>
    items.map((item) => load(reader, item, salvage)),
  read: ({ offset, length, ...item }: FileContent & { offset: number; length: number }, { reader }) =>
    readRange(reader, item, offset, length),
  readMany,
  describe,
  suggestArchiveName,
  gather: (paths: readonly string[], { progress }) => gather(paths, progress),
  check: checkSource,
  review,

  trackMarks({ path, before, after, marks }: TrackMarksRequest, { reader, formats }) {
    const read = ({ content, typed }: TypedContent) => ({
      bytes: readContent(reader, { path, content }),
      typed,
    });
    // An entry that cannot be unpacked can still be replaced.
    const tracked = ignoreRefusal(() => trackMarks(formats, path, read(before), read(after), marks));
    return tracked ?? marks.map(({ position }) => position);
  },
  importFile,
  exportFile,
  editableCopy,
  modelsUsing: async (request: ModelInSource, tools) =>
    (await import('../operations/models')).modelsUsing(request, tools),
  exportModel: async (request: ModelInSource & { to: string }, tools) =>
    (await import('../operations/models')).exportModel(request, tools),
  previewModel: async (request: ModelInSource & Request<'previewModel'>, tools) =>
    (await import('../operations/models')).previewModel(request, tools),

  saveFile: ({ to, bytes }: { to: string; bytes: Uint8Array }, tools) => ({
    summary: `Wrote ${to}.`,
    notes: writeOutput(to, [fromBytes(bytes)], tools),
  }),

  async saveFiles({ to, files, overwrite }: Request<'saveFiles'>, tools) {
    const notes = await writeFiles(to, files, { ...tools, unlessForced: unlessOverwriting(overwrite) });
    return { summary: `Wrote ${files.map(({ path }) => path).join(', ')} to ${to}.`, notes };
  },
  readFile(from: string, { reader }) {
    const { name, bytes } = readInput(reader, from);
    return { name, bytes: new Uint8Array(bytes) };
  },

  index: updateIndex,
  search: find,
  filesMatching,
  tryRegex,
  previewReplace,
  replaceAll,
  usedBy: ({ file, path }: { file: string; path: string }) =>
    SearchIndex.use(file, (index) => index.usedBy(path)),

  differences: listDifferences,
  versions: readCompared,
  mods: listMods,
  previewMods,
  changeMods,
  rebaseFiles,
  exportMod,

  previewBuild,
  deploy: outputsOf,
  apply: ({ folder, plan }: { folder: string; plan: ApplyPlan }, tools) => apply(folder, plan, tools),
  previewRestore,
  restore,
  pack: ({ from, to }: { from: string; to: string }, tools) => packFolder(from, to, tools),
  export: ({ update, to }: { update: ArchiveUpdate; to: string }, tools) => exportArchive(update, to, tools),
  extract: ({ selection, to, overwrite, convert }: ExtractRequest, tools) =>
    extractSelection(selection, to, { ...tools, unlessForced: unlessOverwriting(overwrite), convert }),
  demo: ({ from, to }: { from: string; to: string }, tools) => writeDemo(from, to, true, tools),
} satisfies Record<string, (input: never, tools: FormatTools) => unknown>;

export type JobName = keyof typeof JOBS;

/** The name of one of the jobs above, or a game's job. */
export type Job = JobName | GameJob;

type SharedTypes = {
  [Name in JobName]: {
    input: Parameters<(typeof JOBS)[Name]>[0];
    output: Awaited<ReturnType<(typeof JOBS)[Name]>>;
  };
};

type TypesOf<J extends Job> = J extends JobName
  ? SharedTypes[J]
  : J extends GameJob<infer Input, infer Output>
    ? { input: Input; output: Output }
    : never;

export type JobInput<J extends Job> = TypesOf<J>['input'];
export type JobOutput<J extends Job> = TypesOf<J>['output'];

export interface JobMessage {
  readonly job: Job;
  readonly input: unknown;
  readonly progress: SharedArrayBuffer;
}
