import { join } from 'node:path';
import type { DraftFile } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import type { ByteSource } from '../../core/binary/byte-source';
import type { ApplyPlan, ArchiveUpdate, LooseUpdate } from '../../core/edits/apply-plan';
import { ancestorsOf, joinPath, parentOf } from '../../core/paths';
import { type Problem, refuse } from '../../core/problem';
import { readArchive } from '../../core/registry/archives';
import type { Reader } from '../disk/reading';
import { refuseChanged, statOf } from '../disk/stat';
import { commit, type CommitOptions } from '../vault/commit';
import type { Update } from '../vault/updates';
import { withLosses } from './losses';
import { type PackOutcome, writeArchive } from './pack';

/** Returns an archive's new contents, the archive whose layout to follow, and the archive as it is now. */
function draftOf(reader: Reader, { path, file, puts, original }: ArchiveUpdate) {
  const current = readArchive(path, reader.open(file));
  const model = original ? readArchive(path, reader.open(original.file)) : current;
  const edited = new Set(puts.map((put) => put.path));
  const differing = original ? new Set(original.differing) : edited;

  const folders = current.folders.map((folder) => folder.path).filter((inner) => !edited.has(inner));
  const files: DraftFile[] = [];
  const addFile = (inner: string, content: ByteSource) =>
    files.push({ path: inner, content, unchanged: !differing.has(inner) });
  for (const entry of current.files)
    if (!edited.has(entry.path)) addFile(entry.path, contentOf(current, entry));
  for (const { path: inner, node } of puts) {
    if (node?.kind === 'folder') folders.push(inner);
    else if (node) addFile(inner, reader.content(joinPath(path, inner), node.content));
  }
  return { draft: { files, folders: withAncestors(folders, files) }, model, current };
}

/** Adds the folders that an archive only implies, which have no edits of their own. */
function withAncestors(folders: readonly string[], files: readonly DraftFile[]): string[] {
  const parents = new Set(files.map((file) => parentOf(file.path)));
  parents.delete('');
  return [...new Set([...folders, ...parents].flatMap((folder) => [...ancestorsOf(folder), folder]))];
}

function rebuildArchive(reader: Reader, update: ArchiveUpdate): ByteSource[] {
  const { path, original } = update;
  if (original?.differing.length === 0) return [reader.open(original.file)];
  const { draft, model, current } = draftOf(reader, update);
  const remedy = 'Use "Export archive as…" to write a new archive with your changes.';
  if (current.damage.length > 0) {
    const message = 'The archive is damaged, and rewriting it would drop what cannot be read.';
    refuse({ code: 'damaged-archive', file: path, message, remedy });
  }
  if (!current.format.build)
    refuse({ code: 'read-only-format', file: path, message: 'A ROM is read-only.', remedy });
  return model.rebuild(path, draft);
}

function looseUpdate(folder: string, { path, was, node }: LooseUpdate, reader: Reader): Update {
  const target = join(folder, path);
  if (!node) return { target, was, to: 'absent' };
  return { target, was, to: node.kind === 'folder' ? 'folder' : [reader.content(path, node.content)] };
}

export function updatesFor(folder: string, { archives, loose }: ApplyPlan, reader: Reader): Update[] {
  return [
    ...archives.map((each) => ({ target: each.file.path, was: each.file, to: rebuildArchive(reader, each) })),
    ...loose.map((each) => looseUpdate(folder, each, reader)),
  ];
}

export function apply(folder: string, plan: ApplyPlan, options: CommitOptions): Problem[] {
  // Taking the vault's lock would recreate the folder of a game that has been moved.
  if (!statOf(folder)) refuseChanged(folder);
  return commit(updatesFor(folder, plan, options.reader), { ...options, vaultRoot: folder });
}

/** Writes an archive with its edits to another place, or in another format. */
export function exportArchive(update: ArchiveUpdate, to: string, options: CommitOptions): PackOutcome {
  const { draft, model, current } = draftOf(options.reader, update);
  const done = writeArchive(to, draft, current.damage.length === 0 ? model : undefined, options);
  return withLosses(done, current);
}
