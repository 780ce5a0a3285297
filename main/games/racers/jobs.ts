import { compileTokens, openTokens } from '../../../core/games/racers/tokens/document';
import { loadCourse } from '../../../core/games/racers/track/track';
import { nameOf, parentOf } from '../../../core/paths';
import type { PortableContent } from '../../../core/source/tree';
import { filesOf } from '../../../core/source/tree-files';
import { type FileContent, readContent } from '../../operations/contents';
import { readVersions } from '../../operations/diff';
import { fileSetAt } from '../../operations/file-set';
import type { FormatTools } from '../../operations/tools';
import type { importScenery, planBuild } from './track-jobs';

/** Reads, by name, the files in a path's folder that are needed to draw its track. */
async function trackBeside(
  { from, path }: { from: string; path: string },
  tools: FormatTools,
): Promise<Record<string, Uint8Array>> {
  const { files, isOneFile } = await fileSetAt(from, tools);
  const beside = new Map(
    (isOneFile ? [] : files)
      .filter((file) => parentOf(file.path) === parentOf(path))
      .map((file) => [nameOf(file.path), file.content]),
  );
  const used: Record<string, Uint8Array> = {};
  const read = (name: string): Uint8Array | undefined =>
    (used[name] ??= readVersions(name, { after: beside.get(name) }).after ?? new Uint8Array());
  loadCourse(filesOf(beside.keys(), read), '');
  return used;
}

export const JOBS = {
  openTokens(
    { typed, model, ...file }: FileContent & { typed?: string; model?: PortableContent },
    { reader }: FormatTools,
  ) {
    const bytes = readContent(reader, file);
    return openTokens(file.path, bytes, typed, model && readContent(reader, { ...file, content: model }));
  },
  compileTokens: (
    { path, text, model }: { path: string; text: Uint8Array; model: PortableContent },
    { reader }: FormatTools,
  ) => compileTokens(path, new TextDecoder().decode(text), readContent(reader, { path, content: model })),
  trackBeside,
  planBuild: async (...inputs: Parameters<typeof planBuild>) =>
    (await import('./track-jobs')).planBuild(...inputs),
  importScenery: async (...inputs: Parameters<typeof importScenery>) =>
    (await import('./track-jobs')).importScenery(...inputs),
};
