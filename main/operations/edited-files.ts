// The disk as it will be once the user's changes are applied.
import { readAll } from '../../core/binary/byte-source';
import { isInside, joinPath, nameOf, parentOf, relativeTo } from '../../core/paths';
import type { Problem } from '../../core/problem';
import type { PortableContent, Put, Source } from '../../core/source/tree';
import { memoizeByKey } from '../disk/cache';
import type { Reader } from '../disk/reading';
import { DiskFiles } from './disk-files';

export interface Edited {
  readonly source: Source;
  /** The edits that are not on disk yet. */
  readonly puts: readonly Put<PortableContent>[];
}

/** The `top` that this returns is the source's folder, as a path in `files`. */
export function editedFiles(reader: Reader, { source, puts }: Edited) {
  const disk = new DiskFiles(reader, source.folder);
  const top = disk.pathOf(source.folder);
  const nodes = new Map(puts.map(({ path, node }) => [joinPath(top, path), node]));
  const byFolder = Map.groupBy(nodes.keys(), parentOf);

  const list = memoizeByKey((folder): readonly string[] => {
    const changed = byFolder.get(folder);
    if (!changed) return disk.list(folder);
    const untouched = disk.list(folder).filter((name) => !nodes.has(joinPath(folder, name)));
    return [...untouched, ...changed.filter((path) => nodes.get(path)).map(nameOf)];
  });
  const read = memoizeByKey((path) => {
    const node = nodes.get(path);
    if (!nodes.has(path)) return disk.read(path);
    return node && node.kind !== 'folder' ? readAll(reader.content(path, node.content)) : undefined;
  });
  return { files: { list, read }, disk, top };
}

/** Names the problems' files by their paths in the source, whose own path among the files is `top`. */
export const inSource = (top: string, problems: readonly Problem[]): Problem[] =>
  problems.map((problem) =>
    isInside(problem.file, top) ? { ...problem, file: relativeTo(top, problem.file) } : problem,
  );
