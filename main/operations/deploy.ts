import type { BuildOutput } from '../../core/formats/game';
import type { Change } from '../../core/source/changes';
import type { PortableContent, Tree } from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import { copyContent } from './contents';
import type { FormatTools } from './tools';

export interface DeployRequest {
  /** The ids of the games that have something to build. */
  readonly games: readonly string[];
  readonly tree: Tree<PortableContent>;
  readonly changes: readonly Change[];
  readonly isFolder: boolean;
}

export function outputsOf(
  request: DeployRequest,
  { reader, formats }: FormatTools,
): Map<string, BuildOutput> {
  const { games, tree, changes, isFolder } = request;
  const files = filesOf(tree.keys(), (path) => {
    const node = tree.get(path);
    return node && node.kind !== 'folder' ? copyContent(reader, path, node.content) : undefined;
  });
  return new Map(games.flatMap((id) => [...(formats.code.get(id)?.build?.(files, changes, isFolder) ?? [])]));
}
