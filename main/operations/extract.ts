import { join } from 'node:path';
import type { Outcome } from '../../core/api';
import type { Archive, ArchiveEntry } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import { assertExpansion } from '../../core/archive/guards';
import { totalSize } from '../../core/binary/byte-source';
import { exportsOf } from '../../core/conversion';
import { ancestorsOf, foldCase, joinPath, nameOf } from '../../core/paths';
import { abridge, type Problem, unlessRefused, warning } from '../../core/problem';
import { formatSize, plural } from '../../core/units';
import { type OutputOptions, type OutputTree, writeFolder } from '../disk/output-folder';
import { reading } from '../disk/reading';
import { canonical, statOf } from '../disk/stat';
import { recover } from '../disk/vaults';
import { layoutFiles, layoutIn } from './layout';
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

/** The files of an archive that was extracted here before, which this one does not have. */
function leftFromEarlier(folder: string, { files }: Archive): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const earlier = unlessRefused(() => reading((reader) => layoutIn(reader, folder)))?.files ?? [];
  const gone = earlier
    .filter(({ path }) => !paths.has(foldCase(path)))
    .flatMap(({ path }) => [path, ...exportsOf(path).map((extension) => `${path}.${extension}`)]);
  const message =
    'It is left from an earlier extraction. This archive does not have it, but packing would include it.';
  return abridge(
    gone
      .map((path) => join(folder, path))
      .filter((file) => statOf(file))
      .map((file) =>
        warning({ code: 'left-over', file, message, remedy: 'Delete it, unless you want that.' }),
      ),
  );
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
    ? (await import('./converted-folder')).convertTree(tree, canBePacked, base, options)
    : undefined;
  const { files, folders } = converted?.tree ?? tree;
  const rolledBack = recover([canonical(to)]);
  const stale = layout ? leftFromEarlier(to, layout) : [];
  const written = await writeFolder(
    to,
    { folders, files: canBePacked ? [...layoutFiles(layout), ...files] : files },
    options,
  );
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
  const escaped = abridge(escapedNames(archive, [...folders, ...files]));
  return withLosses({ ...done, notes: [...escaped, ...done.notes] }, archive);
}
