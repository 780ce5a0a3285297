import { basename, dirname, join } from 'node:path';
import type { Archive, ArchiveFormat, Draft, DraftFile } from '../../core/archive/archive';
import { isBackup, isJunkFile, junkFileNote } from '../../core/archive/junk-files';
import { ORIGINALS_FOLDER } from '../../core/archive/safe-names';
import { type ByteSource, totalSize } from '../../core/binary/byte-source';
import { remainingCopies } from '../../core/edits/remaining-copies';
import { NO_FILES } from '../../core/files';
import { findByPath, foldCase, joinPath, parentOf } from '../../core/paths';
import {
  note,
  type Outcome,
  type Problem,
  refuse,
  refuseAll,
  truncateProblems,
  warning,
} from '../../core/problem';
import { archiveFormatNamed, defaultExtensionOf, WRITABLE_EXTENSIONS } from '../../core/registry/archives';
import { type DiskFile, onDisk } from '../../core/source/tree';
import { formatSize, plural } from '../../core/units';
import { gameAt } from '../disk/game-folder';
import { SmallFile } from '../disk/reading';
import { assertFolder, canonical, inspect, isFile } from '../disk/stat';
import { walk } from '../disk/walk';
import { writerOfDraft } from '../disk/writing';
import type { CommitOptions } from '../vault/commit';
import { type InputGuard, writeOutput } from '../vault/output-file';
import { walkAfterRecovery } from '../vault/recovery-walk';
import { recover } from '../vault/vaults';
import { DiskFiles } from './disk-files';
import { layoutIn } from './layout';

export interface PackOutcome extends Outcome {
  readonly files: number;
  readonly size: number;
}

/** Builds the kind of archive that its name implies, laid out like `model` if that is of the same kind. */
export function buildArchive(name: string, draft: Draft, model: Archive | undefined): ByteSource[] {
  const format = archiveFormatNamed(name);
  if (!format?.build) {
    const remedy = `End it in ${WRITABLE_EXTENSIONS.map((extension) => `.${extension}`).join(', ')}.`;
    const message = 'The extension is not that of an archive that can be written.';
    refuse({ code: 'unknown-format', file: name, message, remedy });
  }
  const isAlike = (other: ArchiveFormat): boolean =>
    other.names === format.names || other.extensions[0] === format.extensions[0];
  return model && isAlike(model.format) ? model.rebuild(name, draft) : format.build(name, draft);
}

function emptyFolderNotes(name: string, { files, folders }: Draft): Problem[] {
  if (archiveFormatNamed(name)?.keepsEmptyFolders !== false) return [];
  const nonEmpty = new Set([...folders, ...files.map(({ path }) => path)].map(parentOf));
  const message = 'Left out: this kind of archive cannot hold an empty folder.';
  return folders
    .filter((path) => !nonEmpty.has(path))
    .map((file) => note({ code: 'empty-folder', file, message, remedy: '' }));
}

export function writeArchive(
  to: string,
  draft: Draft,
  model: Archive | undefined,
  options: CommitOptions & InputGuard,
): PackOutcome {
  const pieces = buildArchive(to, draft, model);
  const notes = [...emptyFolderNotes(to, draft), ...writeOutput(to, pieces, options)];
  const size = totalSize(pieces);
  const summary = `Packed ${plural(draft.files.length, 'file')} into ${to} (${formatSize(size)}).`;
  return { summary, notes, files: draft.files.length, size };
}

/** The paths of the extracted archive that are not packed again. */
function missingFrom(files: readonly DraftFile[], layout: Archive | undefined): string[] {
  const packed = new Set(files.map(({ path }) => path));
  const missing = layout?.files.filter(({ path }) => !packed.has(path)).map(({ path }) => path) ?? [];
  const inAnyCase = new Set(missing.length > 0 ? [...packed].map(foldCase) : []);
  return missing.filter((path) => !inAnyCase.has(foldCase(path)));
}

/** Leaving files out of one of a game's archives deletes them, unless the game has other copies. */
function stillInGame(output: string, missing: readonly string[], { reader }: CommitOptions): Problem[] {
  if (missing.length === 0) return [];
  const [folder, name] = [dirname(output), basename(output)];
  const disk = new DiskFiles(reader, folder);
  const top = disk.pathOf(folder);
  const list = (path: string) => (path === name ? [] : disk.list(joinPath(top, path)));
  return remainingCopies(
    gameAt(folder),
    { ...NO_FILES, list },
    missing.map((path) => joinPath(name, path)),
  );
}

function droppedFiles(to: string, [first, ...others]: readonly string[]): Problem[] {
  if (first === undefined) return [];
  const which = others.length === 0 ? `is left out: ${first}` : `are left out, such as ${first}`;
  const message = `${plural(others.length + 1, 'file')} of the extracted archive ${which}.`;
  const remedy = 'If that is a mistake, extract all of it and pack again.';
  return [warning({ code: 'files-left-out', file: to, message, remedy })];
}

/** Leftover drafts have replaced nothing. Any other temporary file is from a write that cannot be rolled back. */
function assertWhole(temporary: readonly string[]): void {
  const file = temporary.find((path) => writerOfDraft(basename(path)) === undefined);
  if (file === undefined) return;
  const message =
    'This is left from a write that was interrupted, so the folder may be half old and half new.';
  const remedy = 'Extract to a new folder. To pack this one as it is, delete its .brickyard-*.tmp files.';
  refuse({ code: 'half-written', file, message, remedy });
}

/** Lists a folder's contents, except for the archive that is being written into it. */
function draftFrom(from: string, output: string, layout: Archive | undefined, options: CommitOptions) {
  const { reader, progress } = options;
  // Junk files that came out of the archive go back in, or the bytes would differ.
  const cameOut = (path: string): boolean =>
    findByPath([...(layout?.files ?? []), ...(layout?.folders ?? [])], path) !== undefined;
  const top = canonical(from);
  const { entries, leftOut, unreadable, temporary, rolledBack } = walkAfterRecovery(top, () =>
    walk(top, progress, (name, path) => (isJunkFile(name) || isBackup(name)) && !cameOut(path)),
  );
  refuseAll(unreadable);
  assertWhole(temporary);

  const contentOf = (file: DiskFile): ByteSource =>
    file.size <= SmallFile.LARGEST
      ? new SmallFile(file.path, file.size)
      : reader.content(file.path, onDisk(file));
  const files: DraftFile[] = [];
  const folders: string[] = [];
  entries.forEach((entry, path) => {
    if (entry === 'folder') folders.push(path);
    else if (entry.path !== output) files.push({ path, content: contentOf(entry) });
  });
  const junkFiles = leftOut.map((path) => junkFileNote(joinPath(from.replace(/[\\/]+$/, ''), path)));
  return { draft: { files, folders }, notes: [...rolledBack, ...truncateProblems(junkFiles)] };
}

export async function packFolder(from: string, to: string, options: CommitOptions): Promise<PackOutcome> {
  // Recover before reading the layout, which may belong to an unfinished extraction.
  const rolledBack = recover([canonical(from)]);
  assertFolder(from, 'Name the folder to pack.');
  const output = canonical(to);
  const layout = layoutIn(options.reader, from);
  const { draft, notes } = draftFrom(from, output, layout, options);
  // The encoders are loaded only for a folder that was extracted with its files converted.
  if (inspect(join(from, ORIGINALS_FOLDER)) === 'folder') {
    const { convertBack } = await import('./converted-folder');
    const converted = await convertBack(from, draft.files, layout, options);
    draft.files = converted.files;
    notes.push(...converted.notes);
  }
  const missing = missingFrom(draft.files, layout);
  const dropped = [...droppedFiles(to, missing), ...stillInGame(output, missing, options)];

  // Packing a part over the whole is an easy mistake, so Restore can then undo it even outside a game.
  const isRisky = (dropped.length > 0 || draft.files.length === 0) && isFile(inspect(to));
  const vaultRoot = isRisky ? dirname(output) : undefined;
  // The output is never packed, though converting may have looked into it for a file's neighbours.
  const done = writeArchive(to, draft, layout, { ...options, vaultRoot, mayReplaceInput: true });
  return { ...done, notes: [...rolledBack, ...notes, ...dropped, ...done.notes] };
}

/** Uses the extension of the archive that the folder was extracted from, if any. */
export const suggestArchiveName = (folder: string, { reader }: CommitOptions): string =>
  `${basename(folder)}.${defaultExtensionOf(layoutIn(reader, folder)?.format)}`;
