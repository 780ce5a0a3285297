// Everything that reads or writes whole files. The workbench runs these in worker threads.
import type { Request } from '../../core/api';
import { fromBytes } from '../../core/binary/byte-source';
import { readWhole } from '../../core/binary/whole-file';
import type { Mark } from '../../core/marks/marks';
import { trackMarks } from '../../core/registry/track-marks';
import { unlessRefused } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { compileTokens, openTokens } from '../../core/games/racers/tokens/document';
import { Query } from '../../core/text/search';
import type { ApplyPlan, ArchiveUpdate } from '../../core/edits/apply-plan';
import type { Selection } from '../../core/edits/selection';
import type { DiskContent, PortableContent, Source } from '../../core/source/tree';
import { writeOutput } from '../vault/output-file';
import { writeFiles } from '../vault/output-folder';
import type { Reader } from '../disk/reading';
import { vaultsAround } from '../vault/vaults';
import { zipEntriesAt } from '../vault/zip-entries';
import { changeMods, listMods, previewMods } from '../mods/manage';
import type { ModRequest } from '../mods/plan';
import { carry, exportMod, type Carried, type ExportRequest } from '../mods/project-files';
import { apply, exportArchive } from '../operations/apply';
import { checkSource } from '../operations/check';
import { describe, gather, load, readRange, type Located, type Named } from '../operations/contents';
import type { ImportRequest } from '../operations/convert';
import { writeDemo } from '../operations/demo';
import { outputsOf, type DeployRequest } from '../operations/deploy';
import { listDifferences, readCompared, trackBeside, type Compared } from '../operations/diff';
import type { Edited } from '../operations/edited-files';
import { extractSelection } from '../operations/extract-selection';
import { readInput } from '../operations/input';
import { packAnyFolder, suggestArchiveName } from '../operations/pack';
import { previewRestore, restore } from '../mods/restore';
import { review, type ReviewRequest } from '../operations/review';
import { fingerprintOf, listSoundSource, scan } from '../operations/scan';
import { hashContent, survey, type SurveyRequest } from '../operations/survey';
import { sortReplays, zipReplays } from '../games/rivals/copies';
import { exportDataset } from '../games/rivals/dataset';
import { findInputs, readShelf } from '../games/rivals/replay-index';
import { updateIndex, type IndexRequest } from '../search/update-index';
import { SearchIndex } from '../search/search-index';

export interface Tools {
  readonly reader: Reader;
  readonly progress: Progress;
}

interface ScanRequest {
  readonly source: Source;
  readonly known?: string;
  readonly ignored: readonly string[];
}

interface TypedContent {
  readonly content: PortableContent;
  readonly typed?: string;
}

const IN_THE_WAY = 'Overwrite it, or choose another folder.';

const wholeOf = (reader: Reader, path: string, content: PortableContent): Uint8Array =>
  readWhole(path, reader.content(path, content));

/** The encoders are large, and most workers never need them. */
const converting = () => import('../operations/convert');

export const JOBS = {
  /** Gives nothing if the fingerprint is still `known`. */
  scan({ source, known, ignored }: ScanRequest, { reader, progress }: Tools) {
    const listing = listSoundSource(source, progress, ignored);
    return fingerprintOf(source, listing) === known ? undefined : scan(reader, source, listing);
  },
  survey: (request: SurveyRequest, { reader }: Tools) => survey(reader, request),
  zipEntries: ({ file, folders }: { file: string; folders: readonly string[] }, { reader }: Tools) =>
    zipEntriesAt(reader, file, vaultsAround(folders)),
  hash: (contents: ReadonlyMap<string, DiskContent>, { reader }: Tools) =>
    [...contents].map(([path, content]) => [path, hashContent(reader, path, content)] as const),
  load: ({ items, salvage }: { items: readonly Named[]; salvage: boolean }, { reader }: Tools) =>
    items.map((item) => load(reader, item, salvage)),
  read: ({ offset, length, ...item }: Named & { offset: number; length: number }, { reader }: Tools) =>
    readRange(reader, item, offset, length),
  describe: (item: Located, { reader }: Tools) => describe(reader, item),
  suggestArchiveName: (folder: string, { reader }: Tools) => suggestArchiveName(reader, folder),
  gather: (paths: readonly string[], { progress }: Tools) => gather(paths, progress),
  check: ({ source, puts }: Edited, { reader, progress }: Tools) =>
    checkSource(reader, source, progress, puts),
  review: (request: ReviewRequest, { reader, progress }: Tools) => review(reader, request, progress),

  openTokens: (
    { path, content, typed, model }: Named & { typed?: string; model?: PortableContent },
    { reader }: Tools,
  ) => openTokens(path, wholeOf(reader, path, content), typed, model && wholeOf(reader, path, model)),
  compileTokens: (
    { path, text, model }: { path: string; text: Uint8Array; model: PortableContent },
    { reader }: Tools,
  ) => compileTokens(path, new TextDecoder().decode(text), wholeOf(reader, path, model)),
  trackMarks(
    {
      path,
      before,
      after,
      marks,
    }: { path: string; before: TypedContent; after: TypedContent; marks: readonly Mark[] },
    { reader }: Tools,
  ) {
    const read = ({ content, typed }: TypedContent) => ({ bytes: wholeOf(reader, path, content), typed });
    // An entry that cannot be unpacked can still be replaced.
    const tracked = unlessRefused(() => trackMarks(path, read(before), read(after), marks));
    return tracked ?? marks.map(({ position }) => position);
  },
  importFile: async (request: ImportRequest, { reader }: Tools) =>
    (await converting()).importFile(reader, request),
  exportFile: async ({ to, ...file }: Located & { to: string }, tools: Tools) =>
    (await converting()).exportFile(file, to, tools),

  saveFile: ({ to, bytes }: { to: string; bytes: Uint8Array }, tools: Tools) => ({
    summary: `Wrote ${to}.`,
    notes: writeOutput(to, [fromBytes(bytes)], tools),
  }),

  async saveFiles({ to, files, overwrite }: Request<'saveFiles'>, tools: Tools) {
    const notes = await writeFiles(to, files, { ...tools, unlessForced: overwrite ? undefined : IN_THE_WAY });
    return { summary: `Wrote ${files.map(({ path }) => path).join(', ')} to ${to}.`, notes };
  },
  readFile(from: string, { reader }: Tools) {
    const { name, bytes } = readInput(reader, from);
    return { name, bytes: new Uint8Array(bytes) };
  },

  index: (request: IndexRequest, { reader, progress }: Tools) => updateIndex(reader, request, progress),
  search: ({ file, text }: { file: string; text: string }) =>
    SearchIndex.use(file, (index) => index.search(new Query(text))),
  usedBy: ({ file, path }: { file: string; path: string }) =>
    SearchIndex.use(file, (index) => index.usedBy(path)),

  shelf: ({ folder, index }: { folder: string; index: string }, { progress }: Tools) =>
    readShelf(folder, index, progress),
  findInputs: ({ paths, sequence }: Request<'findInputs'>, { progress }: Tools) =>
    findInputs(paths, sequence, progress),
  sortReplays: ({ replays, to, by }: Request<'sortReplays'>, tools: Tools) =>
    sortReplays(replays, to, by, tools),
  zipReplays: ({ replays, to }: Request<'zipReplays'>, tools: Tools) => zipReplays(replays, to, tools),
  exportDataset: ({ replays, to, options, overwrite = true }: Request<'exportDataset'>, tools: Tools) =>
    exportDataset(replays, to, options, { ...tools, unlessForced: overwrite ? undefined : IN_THE_WAY }),

  differences: (compared: Compared, tools: Tools) => listDifferences(compared, tools),
  versions: ({ compared, path }: { compared: Compared; path: string }, tools: Tools) =>
    readCompared(compared, path, tools),
  comparedTrack: ({ from, path }: Request<'comparedTrack'>, tools: Tools) => trackBeside(from, path, tools),
  mods: (folder: string) => listMods(folder),
  previewMods: (request: ModRequest, tools: Tools) => previewMods(request, tools),
  changeMods: (request: ModRequest, tools: Tools) => changeMods(request, tools),
  carry: (items: readonly Carried[], { reader }: Tools) => carry(reader, items),
  exportMod: (request: ExportRequest, tools: Tools) => exportMod(request, tools),

  deploy: (request: DeployRequest, { reader }: Tools) => outputsOf(reader, request),
  apply: ({ folder, plan }: { folder: string; plan: ApplyPlan }, tools: Tools) => apply(folder, plan, tools),
  previewRestore: (source: Source, tools: Tools) => previewRestore(source, tools),
  restore: (source: Source, tools: Tools) => restore(source, tools),
  pack: ({ from, to }: { from: string; to: string }, tools: Tools) => packAnyFolder(from, to, tools),
  export: ({ update, to }: { update: ArchiveUpdate; to: string }, tools: Tools) =>
    exportArchive(update, to, tools),
  extract(
    {
      selection,
      to,
      overwrite,
      convert,
    }: { selection: Selection; to: string; overwrite: boolean; convert?: boolean },
    tools: Tools,
  ) {
    const unlessForced = overwrite ? undefined : IN_THE_WAY;
    return extractSelection(selection, to, { ...tools, unlessForced, convert });
  },
  demo: ({ from, to }: { from: string; to: string }, tools: Tools) => writeDemo(from, to, true, tools),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: JobInput<Name>;
  readonly progress: SharedArrayBuffer;
}
