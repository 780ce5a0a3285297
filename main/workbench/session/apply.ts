import { fromBytes } from '../../../core/binary/byte-source';
import { type ApplyPlan, planApply } from '../../../core/edits/apply-plan';
import { describePaths, type Plan, planPut } from '../../../core/edits/plans';
import type { BuildOutput } from '../../../core/formats/game';
import { distinct } from '../../../core/lists';
import { nameOf } from '../../../core/paths';
import { type Outcome, type Problem, warning } from '../../../core/problem';
import { unreadArchiveOf } from '../../../core/registry/installs';
import { attachmentPath } from '../../../core/source/attachments';
import { type Change, originalOf, workingState } from '../../../core/source/changes';
import { type Content, inMemory, type PortableContent, sizeOf } from '../../../core/source/tree';
import { ABSENT, overlay } from '../../../core/source/working-tree';
import { plural } from '../../../core/units';
import { hashOf } from '../../disk/hash';
import type { Tasks } from '../tasks';
import { buildRequest, describeBuild, type LeftOut } from './build';
import { deletionWarnings } from './deletions';
import type { Documents } from './documents';
import { assertApplicable } from './review';
import { draftProblem } from './source-state';

/** A summary counts more outputs than this, and does not name them. */
const MAX_NAMED = 6;

/** Runs the games' builds, such as compiling scripts. */
export async function outputsFor(
  documents: Documents,
  tasks: Tasks,
  isFolder = documents.source.only === undefined,
  leftOut?: LeftOut,
): Promise<Map<string, BuildOutput>> {
  const request = buildRequest(documents, isFolder, leftOut);
  return request ? tasks.run('Compiling', 'deploy', request) : new Map();
}

/** Outputs are laid over the edits for this Apply only. They can be rebuilt, so they are not undo steps. */
async function planWith(documents: Documents, outputs: ReadonlyMap<string, BuildOutput>): Promise<ApplyPlan> {
  if (outputs.size + documents.drafts.length === 0) return planApply(documents.trees, documents.fetch);
  await documents.hashDisk([...outputs.keys()]);
  const { trees } = documents;
  const edits = new Map(trees.edits);
  // The last text that parsed may have been half typed. A new file is written as it was before any typing.
  for (const path of documents.drafts) {
    const model = documents.attachments.get(attachmentPath('model', path));
    if (model && !trees.disk.has(path)) edits.set(path, { ...model, base: ABSENT });
    else edits.delete(path);
  }
  const contents = new Map<string, PortableContent>();
  for (const [path, output] of outputs) {
    const { state, node } =
      output === 'original'
        ? originalOf(trees, path)
        : { state: hashOf(fromBytes(output)), node: { kind: 'file', content: inMemory(output) } as const };
    if (node && node.kind !== 'folder') contents.set(state, node.content);
    edits.set(path, { state, size: sizeOf(node), base: documents.diskStateOf(path) });
  }
  const fetch = (content: Content): PortableContent =>
    (content.kind === 'stored' ? contents.get(content.hash) : undefined) ?? documents.fetch(content);
  return planApply({ ...trees, edits, working: overlay(trees.disk, edits) }, fetch);
}

function unreadArchives({ scan: { game }, source, changes }: Documents): Problem[] {
  if (!game || source.only !== undefined) return [];
  const archives = changes.flatMap(({ path, pending }) => (pending ? (unreadArchiveOf(path) ?? []) : []));
  const message = 'The game does not read this archive, so the changes in it will not show in the game.';
  const remedy = "Make them in the game's own archive.";
  return distinct(archives).map((file) => warning({ code: 'not-read', file, message, remedy }));
}

/**
 * The project may hold its own version of an output, as it does the bytecode of a new mission. That must become the
 * new one, or it would differ from the disk after Apply, and the next Apply would write it over the output.
 */
function planStaleOutputs({ trees }: Documents, outputs: ReadonlyMap<string, BuildOutput>): Plan {
  const { nodes } = trees.working;
  const stale = [...outputs].filter(([path]) => trees.edits.has(path) && nodes.get(path)?.kind === 'file');
  const built = stale.flatMap(([path, bytes]) => (bytes === 'original' ? [] : { path, bytes }));
  const reverted = stale.flatMap(([path, output]) => {
    const { state, node } = originalOf(trees, path);
    return output === 'original' && state !== workingState(trees, path) ? { path, node } : [];
  });
  const plan = planPut(
    nodes,
    `Compile ${describePaths([...built, ...reverted].map(({ path }) => path))}`,
    built,
  );
  return { ...plan, puts: [...plan.puts, ...reverted] };
}

export async function applyChanges(
  documents: Documents,
  tasks: Tasks,
  record: (plan: Plan) => Promise<void>,
): Promise<Outcome> {
  const { drafts } = documents;
  const leftOut = drafts.map(draftProblem);
  const isHeldBack = ({ path }: Change): boolean => drafts.includes(path) && documents.trees.disk.has(path);
  const count = documents.changes.filter((change) => change.pending && !isHeldBack(change)).length;
  if (count === 0) return { summary: 'Nothing to apply.', notes: leftOut };
  const unread = unreadArchives(documents);
  const stillSeen = deletionWarnings(documents, ({ pending }) => pending);
  const outputs = await outputsFor(documents, tasks);
  const built = await describeBuild(documents, tasks);
  await assertApplicable(documents, tasks);
  const stale = planStaleOutputs(documents, outputs);
  if (stale.puts.length > 0) await record(stale);
  const plan = await planWith(documents, outputs);
  const notes = await tasks.run('Applying', 'apply', { folder: documents.source.folder, plan });

  const made = [...outputs].filter(([, output]) => output !== 'original').map(([path]) => nameOf(path));
  const also =
    made.length > 0
      ? `, and wrote ${made.length > MAX_NAMED ? plural(made.length, 'file') : made.join(', ')}`
      : '';
  const summary = `Applied ${plural(count, 'change')}${also}. The original is kept.`;
  return { summary, notes: [...leftOut, ...unread, ...stillSeen, ...built, ...notes] };
}
