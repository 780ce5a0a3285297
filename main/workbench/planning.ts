import type { EditRequest } from '../../core/api';
import { isInside } from '../../core/paths';
import { refuse } from '../../core/problem';
import type { Workspace } from '../../core/source/changes';
import {
  fileAt,
  type Plan,
  planAdd,
  planCreate,
  planDelete,
  planMove,
  planRename,
  planWrite,
} from '../../core/source/editing';
import { withoutTops } from '../../core/source/placing';
import { planRevert, planTakeTheirs } from '../../core/source/reverting';
import { FOLDER_NODE, inMemory, type Source } from '../../core/source/tree';
import type { Tasks } from './tasks';

export async function planEdit(request: EditRequest, workspace: Workspace, tasks: Tasks): Promise<Plan> {
  const tree = workspace.working.nodes;
  switch (request.kind) {
    case 'write':
      return planWrite(tree, request.path, inMemory(request.bytes), 'Edit');
    case 'replace': {
      const found = await tasks.run('Reading files', 'gather', [request.from]);
      const replacement = new Map(found.slice(0, 1).map(({ node }) => [request.from, node]));
      return planWrite(tree, request.path, fileAt(replacement, request.from), 'Replace');
    }
    case 'create':
      return planCreate(tree, request.folder, request.name, request.what, request.text);
    case 'add': {
      const found = await tasks.run('Reading files', 'gather', request.from);
      return planAdd(tree, request.folder, request.contentsOnly ? withoutTops(found) : found);
    }
    case 'upload': {
      const incoming = request.files.map(({ path, bytes }) => ({
        path,
        node: bytes ? ({ kind: 'file', content: inMemory(bytes) } as const) : FOLDER_NODE,
      }));
      return planAdd(tree, request.folder, incoming);
    }
    case 'rename':
      return planRename(workspace, request.path, request.name);
    case 'move':
      return planMove(workspace, request.paths, request.folder);
    case 'delete':
      return planDelete(tree, request.paths);
    case 'revert':
      return planRevert(workspace, request.paths);
    case 'takeTheirs':
      return planTakeTheirs(workspace, request.paths);
  }
}

/** A lone file's neighbours are not listed, so an edit beside it could land on one of them unseen. */
export function assertInSource({ only }: Source, { puts }: Plan): void {
  const stray = puts.find(
    ({ path, node }) => only !== undefined && !isInside(path, only) && !(path === only && node),
  );
  if (!stray) return;
  const message = `Only ${only ?? ''} is open, so nothing can be added, moved or deleted beside it.`;
  refuse({ code: 'outside-source', file: stray.path, message, remedy: 'Open its folder instead.' });
}
