import { join } from 'node:path';
import type { Archive, ArchiveEntry } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertExpansion } from '../../core/archive/guards';
import { totalSize } from '../../core/binary/byte-source';
import { ancestorsOf, foldCase, joinPath, nameOf } from '../../core/paths';
import { truncateProblems, type Outcome, type Problem, ignoreRefusal, warning } from '../../core/problem';
import { exportsOf } from '../../core/registry/conversions';
import { formatSize, plural } from '../../core/units';
import type { EntryPaths } from '../../core/zip/first-names';
import { reading } from '../disk/reading';
import { removeIfEmpty } from '../disk/removing';
import { canonical, statOf } from '../disk/stat';
import { type OutputOptions, type OutputTree, writeFolder } from '../vault/output-folder';
import { recover } from '../vault/vaults';
import { layoutFiles, layoutIn, renamedSinceExtraction } from './layout';
import { withLosses } from './losses';

export interface Extraction extends Outcome {
  readonly files: number;
  readonly size: number;
}

function escapedNames({ name }: Archive, entries: readonly ArchiveEntry[]): Problem[] {
  const escaped = entries.filter(
    ({ path, storedPath }) => path !== storedPath && !storedPath.endsWith(`/${nameOf(path)}`),
  );
  return escaped.map(({ path, storedPath }) =>
    warning({
      code: 'escaped-name',
      file: joinPath(name, path),
      message: `The archive calls it ${JSON.stringify(storedPath)}, which is unsafe or taken, so it has this name on disk.`,
      remedy: 'Packing the folder gives it its own name back.',
    }),
  );
}

const withExports = (path: string): string[] => [
  path,
  ...exportsOf(path).map((extension) => `${path}.${extension}`),
];

/** What the first release extracted under other names, and is now written under its own. Packing would take both. */
function superseded(renamed: readonly EntryPaths[], extracted: OutputTree, written: OutputTree): string[] {
  const entries = new Set(extracted.files.map(({ path }) => path));
  const taken = new Set(written.files.map(({ path }) => foldCase(path)));
  return renamed
    .filter(({ current }) => entries.has(current))
    .flatMap(({ first }) => withExports(first))
    .filter((path) => !taken.has(foldCase(path)));
}

/** The files of an archive that was extracted here before, which this one does not have. */
function leftFromEarlier(folder: string, { files }: Archive, renamed: readonly EntryPaths[]): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const earlier = ignoreRefusal(() => reading((reader) => layoutIn(reader, folder)))?.files ?? [];
  const currentPaths = new Map(renamed.map(({ first, current }) => [first, current]));
  return earlier
    .filter(({ path }) => !paths.has(foldCase(path)))
    .flatMap(({ path }) => {
      const current = currentPaths.get(path);
      const advice =
        current !== undefined && paths.has(foldCase(current))
          ? {
              message: `An earlier Brickyard extracted ${current} under this name, and packing would include it as a new file.`,
              remedy: `Rename it to ${current}, or delete it.`,
            }
          : {
              message:
                'It is left from an earlier extraction. This archive does not have it, but packing would include it.',
              remedy: 'Delete it, unless you want that.',
            };
      return withExports(path).map((each) =>
        warning({ code: 'left-over', file: join(folder, each), ...advice }),
      );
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
  /** The path that the files lay in, which may tell their game. */
  base: string,
): Promise<Extraction> {
  const canBePacked = layout?.damage.length === 0;
  const converted = options.convert
    ? await (await import('./converted-folder')).convertTree(tree, canBePacked, base, options)
    : undefined;
  const { files, folders } = converted?.tree ?? tree;
  const rolledBack = recover([canonical(to)]);
  const renamed = canBePacked ? reading((reader) => renamedSinceExtraction(reader, to)) : [];
  const earlier = layout ? leftFromEarlier(to, layout, renamed) : [];
  const obsolete = superseded(renamed, tree, { files, folders });
  const written = await writeFolder(
    to,
    { folders, files: canBePacked ? [...layoutFiles(layout), ...files] : files, obsolete },
    options,
  );
  const oldFolders = renamed
    .filter(({ first, isFolder }) => isFolder && !folders.includes(first))
    .map(({ first }) => first);
  for (const folder of oldFolders.sort().reverse()) removeIfEmpty(join(to, folder));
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
): Promise<Extraction> {
  const files = isWanted ? archive.files.filter(isWanted) : archive.files;
  assertExpansion(archive, files);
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
