// The disk as it will be once the user's changes are applied.
import { readAll } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import { joinPath, nameOf, parentOf } from '../../core/paths';
import type { PortableContent, Put, Source } from '../../core/source/tree';
import type { Reader } from '../disk/reading';
import { DiskFiles, memoizeByPath } from './disk-files';

export interface Edited {
  readonly source: Source;
  /** What is not on disk yet. */
  readonly puts: readonly Put<PortableContent>[];
}

/** `top` is the source's folder, as a path in the files. */
export function editedFiles(
  reader: Reader,
  { source, puts }: Edited,
): { files: Files; disk: Files; top: string } {
  const disk = new DiskFiles(reader, source.folder);
  const top = disk.pathOf(source.folder);
  const nodes = new Map(puts.map(({ path, node }) => [joinPath(top, path), node]));
  const byFolder = Map.groupBy(nodes.keys(), parentOf);

  const list = memoizeByPath((folder): readonly string[] => {
    const changed = byFolder.get(folder);
    if (!changed) return disk.list(folder);
    const untouched = disk.list(folder).filter((name) => !nodes.has(joinPath(folder, name)));
    return [...untouched, ...changed.filter((path) => nodes.get(path)).map(nameOf)];
  });
  const read = memoizeByPath((path) => {
    const node = nodes.get(path);
    if (!nodes.has(path)) return disk.read(path);
    return node && node.kind !== 'folder' ? readAll(reader.content(path, node.content)) : undefined;
  });
  return { files: { list, read }, disk, top };
}
