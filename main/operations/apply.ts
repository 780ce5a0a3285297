import { join } from 'node:path';
import type { Archive, Draft, DraftFile } from '../../core/archive/archive';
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
import { type Packing, writeArchive } from './pack';

/** What an archive is to hold, and the archive whose layout it follows. */
function draftOf(
  reader: Reader,
  { path, file, puts, original }: ArchiveUpdate,
): { draft: Draft; model: Archive; current: Archive } {
  const current = readArchive(path, reader.open(file));
  const model = original ? readArchive(path, reader.open(original.file)) : current;
  const edited = new Set(puts.map((put) => put.path));
  const differing = original ? new Set(original.differing) : edited;

  const folders = current.folders.map((folder) => folder.path).filter((inner) => !edited.has(inner));
  const files: DraftFile[] = current.files
    .filter((entry) => !edited.has(entry.path))
    .map((entry) => ({
      path: entry.path,
      content: contentOf(current, entry),
      unchanged: !differing.has(entry.path),
    }));
  for (const { path: inner, node } of puts) {
    if (node?.kind === 'folder') folders.push(inner);
    else if (node)
      files.push({
        path: inner,
        content: reader.content(joinPath(path, inner), node.content),
        unchanged: !differing.has(inner),
      });
  }
  return { draft: { files, folders: withAncestors(folders, files) }, model, current };
}

/** Folders that an archive only implies have no edits of their own. */
function withAncestors(folders: readonly string[], files: readonly DraftFile[]): string[] {
  const parents = new Set(files.map((file) => parentOf(file.path)));
  parents.delete('');
  return [...new Set([...folders, ...parents].flatMap((folder) => [...ancestorsOf(folder), folder]))];
}

function rebuilt(reader: Reader, update: ArchiveUpdate): ByteSource[] {
  const { path, original } = update;
  if (original?.differing.length === 0) return [reader.open(original.file)];
  const { draft, model, current } = draftOf(reader, update);
  const remedy = 'Use "Export archive as…" to write a new archive with your changes.';
  if (current.damage.length > 0) {
    const message = 'The archive is damaged, and rewriting it would drop what cannot be read.';
    refuse({ code: 'damaged-archive', file: path, message, remedy });
  }
  if (!current.format.build)
    refuse({ code: 'read-only-format', file: path, message: 'A ROM is only read, never written.', remedy });
  return model.rebuild(path, draft);
}

function looseTarget(reader: Reader, { path, node }: LooseUpdate): Update['to'] {
  if (!node) return 'absent';
  return node.kind === 'folder' ? 'folder' : [reader.content(path, node.content)];
}

export function updatesFor(folder: string, { archives, loose }: ApplyPlan, reader: Reader): Update[] {
  return [
    ...archives.map((update) => ({
      target: update.file.path,
      was: update.file,
      to: rebuilt(reader, update),
    })),
    ...loose.map((update) => ({
      target: join(folder, update.path),
      was: update.was,
      to: looseTarget(reader, update),
    })),
  ];
}

export function apply(folder: string, plan: ApplyPlan, options: CommitOptions): Problem[] {
  // Taking the vault's lock would make the folder of a moved game again.
  if (!statOf(folder)) refuseChanged(folder);
  return commit(updatesFor(folder, plan, options.reader), { ...options, keepIn: folder });
}

/** Writes an archive with its edits somewhere else, or as another kind. */
export function exportArchive(update: ArchiveUpdate, to: string, options: CommitOptions): Packing {
  const { draft, model, current } = draftOf(options.reader, update);
  const done = writeArchive(to, draft, current.damage.length === 0 ? model : undefined, options);
  return withLosses(done, current);
}
