import type { EditRequest, Request } from '../../../core/api';
import { planCopy } from '../../../core/edits/copy';
import { withoutTops } from '../../../core/edits/incoming-files';
import {
  fileAt,
  type Plan,
  planAdd,
  planCreate,
  planDelete,
  planMove,
  planPut,
  planRename,
  planWrite,
} from '../../../core/edits/plans';
import { planRevert, planTakeTheirs } from '../../../core/edits/revert';
import type { Converted } from '../../../core/formats/conversion';
import { isInside } from '../../../core/paths';
import { refuse } from '../../../core/problem';
import { isAttachment } from '../../../core/source/attachments';
import { FOLDER_NODE, inMemory, type Source } from '../../../core/source/tree';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { planDiscard } from './drafts';
import { planReplace } from './replace-text';
import { planGoBack } from './timeline';

export function convertIn(
  documents: Documents,
  tasks: Tasks,
  request: Request<'preview'>,
): Promise<Converted> {
  const { path, from, keepsAll, flips } = request;
  const target = { path, content: documents.fetch(fileAt(documents.trees.working.nodes, path)) };
  const edited = documents.pendingEdits();
  return tasks.run('Converting', 'importFile', { target, from, keepsAll, flips, edited });
}

export async function planEdit(request: EditRequest, documents: Documents, tasks: Tasks): Promise<Plan> {
  const { trees } = documents;
  const tree = trees.working.nodes;
  switch (request.kind) {
    case 'write':
      return planWrite(tree, request.path, inMemory(request.bytes), 'Edit');
    case 'replace': {
      const found = await tasks.run('Reading files', 'gather', [request.from]);
      const replacement = new Map(found.slice(0, 1).map(({ node }) => [request.from, node]));
      return planWrite(tree, request.path, fileAt(replacement, request.from), 'Replace');
    }
    case 'put':
      return planPut(tree, request.label, request.files);
    case 'import': {
      const { bytes, notes } = await convertIn(documents, tasks, request);
      return { ...planWrite(tree, request.path, inMemory(bytes), 'Replace'), notes };
    }
    case 'discardDraft':
      return planDiscard(documents, request.path);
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
      return planRename(trees, request.path, request.name);
    case 'move':
      return planMove(trees, request.paths, request.folder);
    case 'copy':
      return planCopy(trees, request.paths, request.folder);
    case 'replaceText':
      return planReplace(documents, tasks, request);
    case 'delete':
      return planDelete(tree, request.paths);
    case 'revert':
      return planRevert(trees, request.paths, documents.origins);
    case 'goBack':
      return planGoBack(documents, tasks, request);
    case 'takeTheirs':
      return planTakeTheirs(trees, request.paths);
  }
}

/** A lone file's neighbours are not listed, so an edit beside it could overwrite one of them unnoticed. */
export function assertInSource({ only }: Source, { puts }: Plan): void {
  if (only === undefined) return;
  const outside = puts.find(
    ({ path, node }) => !isAttachment(path) && !isInside(path, only) && !(path === only && node),
  );
  if (!outside) return;
  const message = `Only ${only} is open, so nothing can be added, moved or deleted beside it.`;
  refuse({ code: 'outside-source', file: outside.path, message, remedy: 'Open its folder instead.' });
}
