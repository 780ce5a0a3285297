// The files as they were at a point in the project's history.
import { type Pair, readBoth } from '../../../core/compare/comparison';
import type { Plan } from '../../../core/edits/plans';
import { planRevert } from '../../../core/edits/revert';
import type { Comparing, HistoryPoint } from '../../../core/history/history';
import { distinct } from '../../../core/lists';
import { nameOf } from '../../../core/paths';
import { refuse } from '../../../core/problem';
import { attachmentPath, fileOf, isAttachment } from '../../../core/source/attachments';
import { originalOf } from '../../../core/source/changes';
import type { PortableContent, Put, TreeNode } from '../../../core/source/tree';
import { nodeOf } from '../../../core/source/working-tree';
import type { Compared } from '../../operations/diff';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { rebaseEdits } from './rebase-edits';

function labelOf({ project }: Documents, { kind, id }: Exclude<HistoryPoint, { kind: 'original' }>): string {
  const label = project.past.labelOf(kind, id);
  const message = 'That point is no longer in the history.';
  return label ?? refuse({ code: 'not-found', file: project.file, message, remedy: 'Pick another.' });
}

/** Returns the version at that point of each path that may differ from now. */
async function putsAt(documents: Documents, tasks: Tasks, point: HistoryPoint): Promise<Put[]> {
  const { project, trees, changes, attachments } = documents;
  const asOriginal = (path: string): Put => ({
    path,
    node: isAttachment(path) ? undefined : originalOf(trees, path).node,
  });
  if (point.kind === 'original') return changes.map(({ path }) => asOriginal(path));
  labelOf(documents, point);
  const versions =
    point.kind === 'step' ? project.past.versionsAfter(point.id) : project.past.versionsIn(point.id);
  const editedSince =
    point.kind === 'step'
      ? []
      : [...trees.edits.keys(), ...attachments.keys()].filter((path) => !versions.has(path));
  const rebased = new Map((await rebaseEdits(documents, tasks, versions)).map((put) => [put.path, put]));
  return [
    ...Array.from(versions, ([path, version]) => rebased.get(path) ?? { path, node: nodeOf(version) }),
    ...editedSince.map(asOriginal),
  ];
}

/** Includes the puts of the file's former name, if it has been renamed since and that name is free. */
function putsOfFile(documents: Documents, puts: readonly Put[], file: string): Put[] {
  const nodes = new Map(puts.map(({ path, node }) => [path, node]));
  function identityThen(path: string): string {
    const origin = nodes.get(attachmentPath('origin', path));
    const content = origin?.kind === 'file' ? origin.content : undefined;
    return content?.kind === 'stored' ? documents.project.blobs.text(content.hash) : path;
  }
  const identity = documents.originOf(file) ?? file;
  const former = puts.find(
    ({ path, node }) =>
      node && !isAttachment(path) && !documents.nodeAt(path) && identityThen(path) === identity,
  );
  return puts.filter(({ path }) => fileOf(path) === file || fileOf(path) === former?.path);
}

/** Goes back as one more step, so that it can be undone. With `path`, only that file goes back. */
export async function planGoBack(
  documents: Documents,
  tasks: Tasks,
  { point, path: only }: { point: HistoryPoint; path?: string },
): Promise<Plan> {
  if (point.kind === 'original') return planRevert(documents.trees, [only ?? ''], documents.origins);
  const where = `${point.kind === 'step' ? 'after ' : ''}"${labelOf(documents, point)}"`;
  const puts = await putsAt(documents, tasks, point);
  return {
    label: only === undefined ? `Go back to ${where}` : `Take ${nameOf(only)} back to ${where}`,
    puts: only === undefined ? puts : putsOfFile(documents, puts, only),
    results: [],
    returnsTo: point,
  };
}

/** A path that only one of the points lists was, at the other, as it is now. */
async function nodesBetween(
  documents: Documents,
  tasks: Tasks,
  points: Record<'before' | 'after', HistoryPoint>,
): Promise<[string, Pair<TreeNode>][]> {
  const nodesAt = async (point: HistoryPoint) =>
    new Map((await putsAt(documents, tasks, point)).map(({ path, node }) => [path, node]));
  const sides = { before: await nodesAt(points.before), after: await nodesAt(points.after) };
  return distinct([...sides.before.keys(), ...sides.after.keys()]).map((path) => [
    path,
    readBoth(sides, (nodes) => (nodes.has(path) ? nodes.get(path) : documents.nodeAt(path))),
  ]);
}

async function nodesOf(
  documents: Documents,
  tasks: Tasks,
  comparing: Exclude<Comparing, { kind: 'disk' }>,
): Promise<[string, Pair<TreeNode>][]> {
  if (comparing.kind === 'since')
    return (await putsAt(documents, tasks, comparing.point)).map(({ path, node }) => [
      path,
      { before: node, after: documents.nodeAt(path) },
    ]);
  if (comparing.kind === 'between') return nodesBetween(documents, tasks, comparing);
  if (comparing.kind === 'files')
    return [[comparing.after, readBoth<string, TreeNode>(comparing, (path) => documents.nodeAt(path))]];
  return documents.project
    .changesOf(comparing)
    .map(({ path, before, after }) => [path, { before: nodeOf(before), after: nodeOf(after) }]);
}

/** What a worker needs for a comparison, or for one file of it. */
export async function comparedIn(
  documents: Documents,
  tasks: Tasks,
  comparing: Exclude<Comparing, { kind: 'disk' }>,
  only: string | undefined,
): Promise<Compared> {
  const contentOf = (node: TreeNode): PortableContent | undefined =>
    node.kind === 'folder' ? undefined : documents.fetch(node.content);
  const wanted = (await nodesOf(documents, tasks, comparing)).filter(
    ([path]) => !isAttachment(path) && (only ?? path) === path,
  );
  const contents = wanted.map(([path, nodes]) => [path, readBoth(nodes, contentOf)] as const);
  return { kind: 'contents', contents: new Map(contents.filter(([, { before, after }]) => before ?? after)) };
}
