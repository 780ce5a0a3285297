// Everything that reads or writes whole files. The workbench runs these in worker threads.
import type { Progress } from '../../core/progress';
import type { ApplyPlan, ArchiveUpdate } from '../../core/source/applying';
import type { Selection } from '../../core/source/selection';
import type { DiskContent, Source } from '../../core/source/tree';
import type { Reader } from '../disk/reading';
import { recover, vaultsAround } from '../disk/vaults';
import { apply, exportArchive } from '../operations/apply';
import { checkSource } from '../operations/check';
import { describe, gather, load, type Named, readRange } from '../operations/contents';
import { writeDemo } from '../operations/demo';
import { type DeployRequest, outputsOf } from '../operations/deploy';
import { extractSelection } from '../operations/extract-selection';
import { packFolder, suggestArchiveName } from '../operations/pack';
import { restore } from '../operations/restore';
import { fingerprintOf, foldersOf, listSource, scan } from '../operations/scan';
import { hashContent, survey, type SurveyRequest } from '../operations/survey';

export interface Tools {
  readonly reader: Reader;
  readonly progress: Progress;
}

export const JOBS = {
  /** Gives nothing if the fingerprint is still `known`. */
  scan({ source, known }: { source: Source; known?: string }, { reader, progress }: Tools) {
    const seen = listSource(source, progress);
    const recovered = recover(vaultsAround(foldersOf(source, seen)));
    const listing = recovered ? listSource(source, progress) : seen;
    return fingerprintOf(listing) === known ? undefined : scan(reader, source, listing);
  },
  survey: (request: SurveyRequest, { reader }: Tools) => survey(reader, request),
  hash: (contents: ReadonlyMap<string, DiskContent>, { reader }: Tools) =>
    [...contents].map(([path, content]) => [path, hashContent(reader, path, content)] as const),
  load: ({ items, salvage }: { items: readonly Named[]; salvage: boolean }, { reader }: Tools) =>
    items.map((item) => load(reader, item, salvage)),
  read: ({ offset, length, ...item }: Named & { offset: number; length: number }, { reader }: Tools) =>
    readRange(reader, item, offset, length),
  describe: (item: Named, { reader }: Tools) => describe(reader, item),
  suggestArchiveName: (folder: string, { reader }: Tools) => suggestArchiveName(reader, folder),
  gather: (paths: readonly string[], { progress }: Tools) => gather(paths, progress),
  check: (source: Source, { reader, progress }: Tools) => checkSource(reader, source, progress),

  deploy: (request: DeployRequest, { reader }: Tools) => outputsOf(reader, request),
  apply: ({ folder, plan }: { folder: string; plan: ApplyPlan }, tools: Tools) => apply(folder, plan, tools),
  restore: (source: Source, tools: Tools) => restore(source, tools),
  pack: ({ from, to }: { from: string; to: string }, tools: Tools) => packFolder(from, to, tools),
  export: ({ update, to }: { update: ArchiveUpdate; to: string }, tools: Tools) =>
    exportArchive(update, to, tools),
  extract(
    { selection, to, overwrite }: { selection: Selection; to: string; overwrite: boolean },
    tools: Tools,
  ) {
    const unlessForced = overwrite ? undefined : 'Overwrite it, or choose another folder.';
    return extractSelection(selection, to, { ...tools, unlessForced });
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
