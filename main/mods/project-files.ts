// A project's edits, moved from one original to another.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { mergeFiles, type Held } from '../../core/registry/merge';
import type { Home, ModDetails } from '../../core/mods/mod';
import { changedFiles, type FileSet } from '../../core/mods/pack';
import type { PortableContent } from '../../core/source/tree';
import type { CommitOptions } from '../vault/commit';
import { hashOf } from '../disk/hash';
import type { Reader } from '../disk/reading';
import { writeMod } from './packages';

/** `mine` was made from `base`, and is to be made from `theirs`. No content means no file. */
export interface Carried {
  readonly path: string;
  readonly base?: PortableContent;
  readonly mine?: PortableContent;
  readonly theirs?: PortableContent;
}

function carried(
  reader: Reader,
  { path, base, mine, theirs }: Carried,
): { path: string; bytes: Held; theirs: Held } {
  const read = (content: PortableContent | undefined): Held =>
    content && new Uint8Array(readAll(reader.content(path, content)));
  const ground = read(theirs);
  return { path, bytes: mergeFiles(path, read(base), ground, read(mine)).bytes, theirs: ground };
}

export const carry = (reader: Reader, items: readonly Carried[]) =>
  items
    .map((item) => carried(reader, item))
    .map(({ theirs, ...result }) => ({
      ...result,
      theirs: theirs && { bytes: theirs, hash: hashOf(fromBytes(theirs)) },
    }));

export interface ExportRequest {
  readonly to: string;
  readonly details: ModDetails;
  /** `theirs` is the game's own version. */
  readonly files: readonly Carried[];
  readonly home?: Home;
  /** The files on disk that hold the changes. */
  readonly inputs: readonly string[];
}

export function exportMod(
  { to, details, files, home, inputs }: ExportRequest,
  tools: CommitOptions,
): ReturnType<typeof writeMod> {
  const all = files.map((file) => carried(tools.reader, file));
  const setOf = (side: 'theirs' | 'bytes'): FileSet => ({
    home,
    files: all.flatMap(({ path, [side]: bytes }) => (bytes ? { path, content: fromBytes(bytes) } : [])),
  });
  return writeMod(
    to,
    { ...details, files: changedFiles(setOf('theirs'), setOf('bytes'), hashOf) },
    { ...tools, inputs },
  );
}
