// What the games build from the user's edits. Most sources need nothing, and are not sent to a worker.
import { GAMES } from '../../../core/games';
import type { Problem } from '../../../core/problem';
import { originalOf } from '../../../core/source/changes';
import type { PortableContent, TreeNode } from '../../../core/source/tree';
import type { DeployRequest } from '../../operations/deploy';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';

/** Without `isFolder`, nothing is built that belongs to one install, such as a patch archive. */
export function buildRequest(documents: Documents, isFolder: boolean): DeployRequest | undefined {
  const { trees, changes, scan, source, fetch } = documents;
  const building = GAMES.filter(({ id, build }) =>
    build?.isNeeded(changes, source.only === undefined && scan.game === id),
  );
  if (building.length === 0) return undefined;

  const portable = (node: TreeNode): TreeNode<PortableContent> =>
    node.kind === 'file' ? { ...node, content: fetch(node.content) } : node;
  const tree = new Map([...trees.working.nodes].map(([path, node]) => [path, portable(node)]));
  const originals = new Map(changes.map(({ path }) => [path, originalOf(trees, path).node]));
  return { games: building.map(({ id }) => id), tree, originals, changes, isFolder };
}

export async function describeBuild(documents: Documents, tasks: Tasks): Promise<Problem[]> {
  const request = buildRequest(documents, false);
  return request ? tasks.run('Checking your changes', 'previewBuild', request) : [];
}
