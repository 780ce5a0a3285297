import { readAll } from '../../core/binary/byte-source';
import type { BuildOutput } from '../../core/formats/game';
import type { Change } from '../../core/source/changes';
import type { PortableContent, Tree } from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import type { FormatTools } from './tools';

export interface DeployRequest {
  /** The ids of those that have something to build. */
  readonly games: readonly string[];
  readonly tree: Tree<PortableContent>;
  readonly changes: readonly Change[];
  readonly isFolder: boolean;
}

export function outputsOf(
  { games, tree, changes, isFolder }: DeployRequest,
  { reader, formats }: FormatTools,
): Map<string, BuildOutput> {
  const files = filesOf(tree.keys(), (path) => {
    const node = tree.get(path);
    return node && node.kind !== 'folder'
      ? new Uint8Array(readAll(reader.content(path, node.content)))
      : undefined;
  });
  return new Map(games.flatMap((id) => [...(formats.code.get(id)?.build?.(files, changes, isFolder) ?? [])]));
}
