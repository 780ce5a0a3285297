import { readAll } from '../../core/binary/byte-source';
import { deploy, type Output } from '../../core/games/raiders/deploy';
import type { Change } from '../../core/source/changes';
import type { PortableContent, Tree } from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import type { Reader } from '../disk/reading';

export interface DeployRequest {
  readonly tree: Tree<PortableContent>;
  readonly changes: readonly Change[];
  readonly isFolder: boolean;
}

export function outputsOf(reader: Reader, { tree, changes, isFolder }: DeployRequest): Map<string, Output> {
  const files = filesOf(tree.keys(), (path) => {
    const node = tree.get(path);
    return node && node.kind !== 'folder'
      ? new Uint8Array(readAll(reader.content(path, node.content)))
      : undefined;
  });
  return deploy(files, changes, isFolder);
}
