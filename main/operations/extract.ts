import { join } from 'node:path';
import type { Archive, ArchiveEntry } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertNotZipBomb } from '../../core/archive/guards';
import { totalSize } from '../../core/binary/byte-source';
import { ancestorsOf, foldCase, joinPath, nameOf } from '../../core/paths';
import { truncateProblems, type Outcome, type Problem, ignoreRefusal, warning } from '../../core/problem';
import { exportsOf } from '../../core/registry/conversions';
import { formatSize, plural } from '../../core/units';
import type { EntryPaths } from '../../core/zip/legacy-paths';
import { withReader } from '../disk/reading';
import { removeIfEmpty } from '../disk/removing';
import { canonical, statOf } from '../disk/stat';
import { type OutputOptions, type OutputTree, writeFolder } from '../vault/output-folder';
import { recover } from '../vault/vaults';
import { layoutFiles, layoutIn, renamedSinceExtraction } from './layout';
import { withLosses } from './losses';

export interface ExtractOutcome extends Outcome {
  readonly files: number;
  readonly size: number;
}

function escapedNames({ name }: Archive, entries: readonly ArchiveEntry[]): Problem[] {
  const escaped = entries.filter(
    ({ path, storedPath }) => path !== storedPath && !storedPath.endsWith(`/${nameOf(path)}`),
  );
  return escaped.map(({ path, storedPath }) => {
    const message = `The archive calls it ${JSON.stringify(storedPath)}, which is unsafe or taken, so it has this name on disk.`;
    const remedy = 'Packing the folder restores its original name.';
    return warning({ code: 'escaped-name', file: joinPath(name, path), message, remedy });
  });
}

const withExports = (path: string): string[] => [path, ...exportsOf(path).map((each) => `${path}.${each}`)];

/** The files that the first release extracted under names that have since changed. Packing would take both. */
function obsoleteFiles(renamed: readonly EntryPaths[], extracted: OutputTree, written: OutputTree): string[] {
  if (renamed.length === 0) return [];
  const entries = new Set(extracted.files.map(({ path }) => path));
  const taken = new Set(written.files.map(({ path }) => foldCase(path)));
  return renamed
    .filter(({ current }) => entries.has(current))
    .flatMap(({ first }) => withExports(first))
    .filter((path) => !taken.has(foldCase(path)));
}

/** Warns of files from an archive that was extracted here before, which this archive does not have. */
function leftFromEarlier(folder: string, { files }: Archive, renamed: readonly EntryPaths[]): Problem[] {
  const earlier = ignoreRefusal(() => withReader((reader) => layoutIn(reader, folder)))?.files;
  if (!earlier) return [];
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const currentPaths = new Map(renamed.map(({ first, current }) => [first, current]));
  return earlier.flatMap(({ path }) => {
    if (paths.has(foldCase(path))) return [];
    const current = currentPaths.get(path);
    const isRenamed = current !== undefined && paths.has(foldCase(current));
    const message = isRenamed
      ? `An earlier Brickyard extracted ${current} under this name, and packing would include it as a new file.`
      : 'It is left from an earlier extraction. This archive does not have it, but packing would include it.';
    const remedy = isRenamed ? `Rename it to ${current}, or delete it.` : 'Delete it, unless you want that.';
    const files = withExports(path).map((each) => join(folder, each));
    return files.map((file) => warning({ code: 'left-over', file, message, remedy }));
  });
}

export interface ExtractOptions extends OutputOptions {
  /** Writes text, PNG and WAV in place of the game's own kinds of file. */
  readonly convert?: boolean;
}

export async function extractTree(
  to: string,
  tree: OutputTree,
  layout: Archive | undefined,
  options: ExtractOptions,
  /** The path that the files came from, which may identify their game. */
  base: string,
): Promise<ExtractOutcome> {
  const canBePacked = layout?.damage.length === 0;
  const converted = options.convert
    ? await (await import('./converted-folder')).convertTree(tree, canBePacked, base, options)
    : undefined;
  const { files, folders } = converted?.tree ?? tree;
  const rolledBack = recover([canonical(to)]);
  const renamed = canBePacked ? withReader((reader) => renamedSinceExtraction(reader, to)) : [];
  const earlier = layout ? leftFromEarlier(to, layout, renamed) : [];
  const obsolete = obsoleteFiles(renamed, tree, { files, folders });
  const output = { folders, files: canBePacked ? [...layoutFiles(layout), ...files] : files, obsolete };
  const written = await writeFolder(to, output, options);
  const oldFolders = renamed.flatMap(({ first, isFolder }) => (isFolder ? first : [])).sort();
  for (const folder of oldFolders.reverse()) if (!folders.includes(folder)) removeIfEmpty(join(to, folder));
  const stale = truncateProblems(earlier.filter(({ file }) => statOf(file)));
  const notes = [...rolledBack, ...(converted?.notes ?? []), ...stale, ...written];
  const size = tree.files.reduce((total, file) => total + totalSize(file.pieces), 0);
  const summary = `Extracted ${plural(tree.files.length, 'file')} (${formatSize(size)}) to ${to}.`;
  return { summary, notes, files: tree.files.length, size };
}

/** Unpacks an archive's intact entries, or those that `isWanted`, with the layout that packs them again. */
export async function extractArchive(
  archive: Archive,
  to: string,
  isWanted: ((entry: ArchiveEntry) => boolean) | undefined,
  options: ExtractOptions,
): Promise<ExtractOutcome> {
  const files = isWanted ? archive.files.filter(isWanted) : archive.files;
  assertNotZipBomb(archive, files);
  const picked = isWanted && [...files, ...archive.folders.filter(isWanted)];
  const needed = picked && new Set(picked.flatMap(({ path }) => [...ancestorsOf(path), path]));
  const folders = archive.folders.filter(({ path }) => needed?.has(path) ?? true);

  const tree = {
    folders: folders.map(({ path }) => path),
    files: files.map((file) => ({ path: file.path, pieces: [contentOf(archive, file)] })),
  };
  const done = await extractTree(to, tree, archive, options, archive.name);
  const escaped = truncateProblems(escapedNames(archive, [...folders, ...files]));
  return withLosses({ ...done, notes: [...escaped, ...done.notes] }, archive);
}
