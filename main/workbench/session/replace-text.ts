// A replacement across files, as one step.
import type { EditRequest, Request } from '../../../core/api';
import { describePaths, fileAt, type Plan } from '../../../core/edits/plans';
import { refuseAll } from '../../../core/problem';
import { inMemory, textContent } from '../../../core/source/tree';
import { countOf } from '../../../core/edits/replace-text';
import { plural } from '../../../core/units';
import type { ReplaceRequest } from '../../search/replace';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { attach, put } from './drafts';

export const replaceRequest = (
  documents: Documents,
  { search, replacement }: Request<'previewReplace'>,
  paths: readonly string[],
): ReplaceRequest => ({
  search,
  replacement,
  items: paths.map((path) => ({
    path,
    content: documents.fetch(fileAt(documents.trees.working.nodes, path)),
    typed: documents.typedText(path),
  })),
});

export async function planReplace(
  documents: Documents,
  tasks: Tasks,
  request: Extract<EditRequest, { kind: 'replaceText' }>,
): Promise<Plan> {
  const job = replaceRequest(documents, request, request.paths);
  const { files, skipped } = await tasks.run('Replacing', 'replaceAll', job);
  refuseAll(skipped);
  const puts = files.flatMap(({ path, bytes, typed }) => [
    put(path, inMemory(bytes)),
    ...(typed === undefined
      ? []
      : [attach('typed', path, textContent(typed)), attach('draft', path, undefined)]),
  ]);

  const where =
    files.length === 1 ? describePaths(files.map(({ path }) => path)) : plural(files.length, 'file');
  return { label: `Replace ${plural(countOf(files), 'match', 'matches')} in ${where}`, puts, results: [] };
}
