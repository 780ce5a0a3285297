// Token files are edited as text, which is kept beside the bytes. Text that does not parse is kept as a draft.
import { fileAt, type Plan } from '../../../core/edits/plans';
import type { RequestOf, ResultOf } from '../../../core/endpoint';
import type { REQUESTS } from '../../../core/games/racers/requests';
import type { TokenReport } from '../../../core/games/racers/tokens/document';
import { jobsOf } from '../../../core/job';
import { nameOf } from '../../../core/paths';
import { attachmentPath } from '../../../core/source/attachments';
import { type Content, inMemory, type Put } from '../../../core/source/tree';
import { nodeOf } from '../../../core/source/working-tree';
import type { Documents } from '../../workbench/session/documents';
import { attach, put } from '../../workbench/session/drafts';
import type { Tasks } from '../../workbench/tasks';
import type { JOBS } from './jobs';

export const job = jobsOf<typeof JOBS>('racers');

const NO_TEXT = inMemory(new Uint8Array());

/** The model is the file whose packing is copied. An unedited file may have changed on disk since its model was kept. */
function modelOf(documents: Documents, path: string): Content {
  const { edits, working } = documents.trees;
  return (edits.has(path) ? documents.attached('model', path) : undefined) ?? fileAt(working.nodes, path);
}

export async function openTyped(
  documents: Documents,
  tasks: Tasks,
  { path, known }: RequestOf<typeof REQUESTS.tokens>,
): Promise<ResultOf<typeof REQUESTS.tokens>> {
  const content = fileAt(documents.trees.working.nodes, path);
  const version = documents.versionOf(path);
  if (version === known) return { version };
  const typed = documents.typedText(path);
  const model = typed === undefined ? undefined : documents.fetch(modelOf(documents, path));
  const request = { path, content: documents.fetch(content), typed, model };
  return { version, document: await tasks.pool.run(job('openTokens'), request) };
}

/** Text that parsed on the way to a syntax error was half typed, so the file reverts to the start of this typing run. */
function asDraft(documents: Documents, path: string, gesture: string): Put[] {
  const { project } = documents;
  const step = project.next('undo');
  const changes = step?.gesture === gesture ? project.changesOf(step) : [];
  function atStart(wanted: string): Content | undefined {
    const before = changes.find((change) => change.path === wanted)?.before;
    const node = before ? nodeOf(before) : documents.nodeAt(wanted);
    return node?.kind === 'file' ? node.content : undefined;
  }
  const lastValid =
    atStart(attachmentPath('draft', path)) ?? atStart(attachmentPath('typed', path)) ?? NO_TEXT;
  const isFileChanged = changes.some((change) => change.path === path);
  return [attach('draft', path, lastValid), ...(isFileChanged ? [put(path, atStart(path))] : [])];
}

export async function planTyping(
  documents: Documents,
  tasks: Tasks,
  { path, text, gesture }: RequestOf<typeof REQUESTS.type>,
): Promise<{ plan: Plan; report: TokenReport }> {
  const model = modelOf(documents, path);
  const request = { path, text, model: documents.fetch(model) };
  const { bytes, report } = await tasks.pool.run(job('compileTokens'), request);
  const outcome = bytes
    ? [put(path, inMemory(bytes)), attach('draft', path, undefined)]
    : asDraft(documents, path, gesture);
  const puts = [attach('typed', path, inMemory(text)), attach('model', path, model), ...outcome];
  return { plan: { label: `Edit ${nameOf(path)}`, puts, results: [path] }, report };
}
