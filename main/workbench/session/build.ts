// What the games build from the user's edits. Most sources need nothing, and are not sent to a worker.
import { GAMES } from '../../../core/games';
import type { Problem } from '../../../core/problem';
import { originalOf } from '../../../core/source/changes';
import type { PortableContent, TreeNode } from '../../../core/source/tree';
import type { DeployRequest } from '../../operations/deploy';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';

export type LeftOut = ReadonlySet<string>;

/** Without `isFolder`, nothing is built that belongs to one install, such as a patch archive. The changes at `leftOut` count as not made. */
export function buildRequest(
  documents: Documents,
  isFolder: boolean,
  leftOut: LeftOut = new Set(),
): DeployRequest | undefined {
  const { trees, scan, source, fetch } = documents;
  const changes = documents.changes.filter(({ path }) => !leftOut.has(path));
  const building = GAMES.filter(({ id, build }) =>
    build?.isNeeded(changes, source.only === undefined && scan.game === id),
  );
  if (building.length === 0) return undefined;

  const portable = (node: TreeNode): TreeNode<PortableContent> =>
    node.kind === 'file' ? { ...node, content: fetch(node.content) } : node;
  const tree = new Map([...trees.working.nodes].map(([path, node]) => [path, portable(node)]));
  for (const path of leftOut) {
    const { node } = originalOf(trees, path);
    if (node) tree.set(path, portable(node));
    else tree.delete(path);
  }
  const originals = new Map(changes.map(({ path }) => [path, originalOf(trees, path).node]));
  return { games: building.map(({ id }) => id), tree, originals, changes, isFolder };
}

export async function describeBuild(
  documents: Documents,
  tasks: Tasks,
  leftOut?: LeftOut,
): Promise<Problem[]> {
  const request = buildRequest(documents, false, leftOut);
  return request ? tasks.run('Checking your changes', 'previewBuild', request) : [];
}
