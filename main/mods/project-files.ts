// Rebases a project's edits from one original onto another.
import { fromBytes } from '../../core/binary/byte-source';
import type { ExportDetails } from '../../core/mods/mod';
import { changedFiles, type FileSet } from '../../core/mods/pack';
import type { Outcome } from '../../core/problem';
import { mergeFiles } from '../../core/registry/merge';
import type { PortableContent } from '../../core/source/tree';
import { hashOf } from '../disk/hash';
import { copyContent } from '../operations/contents';
import type { FormatTools } from '../operations/tools';
import { writeMod } from './packages';

/** `mine` was made from `base`, and is to be rebased onto `theirs`. A missing content means no file. */
export interface RebaseItem {
  readonly path: string;
  readonly base?: PortableContent;
  readonly mine?: PortableContent;
  readonly theirs?: PortableContent;
}

function rebaseFile({ path, base, mine, theirs }: RebaseItem, { reader, formats }: FormatTools) {
  const read = (content: PortableContent | undefined) => content && copyContent(reader, path, content);
  const newBase = read(theirs);
  return { path, bytes: mergeFiles(formats, path, read(base), newBase, read(mine)).bytes, theirs: newBase };
}

export const rebaseFiles = (items: readonly RebaseItem[], tools: FormatTools) =>
  items.map((item) => {
    const { path, bytes, theirs } = rebaseFile(item, tools);
    return { path, bytes, theirs: theirs && { bytes: theirs, hash: hashOf(fromBytes(theirs)) } };
  });

export interface ExportRequest {
  readonly to: string;
  readonly details: ExportDetails;
  readonly hasReadme?: boolean;
  /** `theirs` is the game's own version. */
  readonly files: readonly RebaseItem[];
  readonly home?: string;
  /** The files on disk that hold the changes. */
  readonly inputs: readonly string[];
}

export function exportMod(
  { to, details, files, home, ...options }: ExportRequest,
  tools: FormatTools,
): Outcome {
  const all = files.map((file) => rebaseFile(file, tools));
  const setOf = (side: 'theirs' | 'bytes'): FileSet => ({
    home,
    files: all.flatMap(({ path, [side]: bytes }) => (bytes ? { path, content: fromBytes(bytes) } : [])),
  });
  const mod = { ...details, files: changedFiles(setOf('theirs'), setOf('bytes'), hashOf) };
  return writeMod(to, mod, { ...tools, ...options });
}
