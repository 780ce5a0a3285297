// A project's edits, moved from one original to another.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import type { ModDetails } from '../../core/formats/mod-layout';
import { changedFiles, type FileSet } from '../../core/mods/pack';
import { type OptionalBytes, mergeFiles } from '../../core/registry/merge';
import type { PortableContent } from '../../core/source/tree';
import { hashOf } from '../disk/hash';
import type { FormatTools } from '../operations/tools';
import { writeMod } from './packages';

/** `mine` was made from `base`, and is to be made from `theirs`. No content means no file. */
export interface Carried {
  readonly path: string;
  readonly base?: PortableContent;
  readonly mine?: PortableContent;
  readonly theirs?: PortableContent;
}

function carried(
  { reader, formats }: FormatTools,
  { path, base, mine, theirs }: Carried,
): { path: string; bytes: OptionalBytes; theirs: OptionalBytes } {
  const read = (content: PortableContent | undefined): OptionalBytes =>
    content && new Uint8Array(readAll(reader.content(path, content)));
  const ground = read(theirs);
  return { path, bytes: mergeFiles(formats, path, read(base), ground, read(mine)).bytes, theirs: ground };
}

export const carry = (items: readonly Carried[], tools: FormatTools) =>
  items
    .map((item) => carried(tools, item))
    .map(({ theirs, ...result }) => ({
      ...result,
      theirs: theirs && { bytes: theirs, hash: hashOf(fromBytes(theirs)) },
    }));

export interface ExportRequest {
  readonly to: string;
  readonly details: ModDetails;
  /** `theirs` is the game's own version. */
  readonly files: readonly Carried[];
  readonly home?: string;
  /** The files on disk that hold the changes. */
  readonly inputs: readonly string[];
}

export function exportMod(
  { to, details, files, home, inputs }: ExportRequest,
  tools: FormatTools,
): ReturnType<typeof writeMod> {
  const all = files.map((file) => carried(tools, file));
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
