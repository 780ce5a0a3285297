import { GAMES } from '../../../core/games';
import { type Problem, refuseAll, warning } from '../../../core/problem';
import { isProgram } from '../../../core/programs';
import { type Change, originalOf } from '../../../core/source/changes';
import type { PortableContent } from '../../../core/source/tree';
import type { Tasks } from '../tasks';
import { describeBuild } from './build';
import { deletionWarnings } from './deletions';
import type { Documents } from './documents';
import { draftProblem } from './source-state';

/** A project may be a stranger's, and playing the game could run a program that it has added. */
const programProblem = ({ path }: Change): Problem =>
  warning({
    code: 'program',
    file: path,
    message: 'This is a program, which the game or the system may run.',
    remedy: 'If it was not you who put it in this project, revert it.',
  });

/** Runs only the games' own reviews, which refuse a change that would break a level. */
export async function assertApplicable(documents: Documents, tasks: Tasks): Promise<void> {
  const isReviewed = ({ path, pending }: Change): boolean =>
    pending && GAMES.some((game) => game.isReviewed?.(path));
  if (!documents.changes.some(isReviewed)) return;
  const request = { ...documents.pendingEdits(), files: new Map<string, undefined>(), others: [] };
  const problems = await tasks.run('Checking your changes', 'review', request);
  refuseAll(problems.filter(({ stopsApply }) => stopsApply));
}

/** The errors that the pending changes introduce, the drafts that Apply would leave out, and what it would build. */
export async function reviewChanges(documents: Documents, tasks: Tasks): Promise<Problem[]> {
  const { trees, drafts } = documents;
  const pending = documents.changes.filter(({ path, pending }) => pending && !drafts.includes(path));
  const files = new Map<string, PortableContent | undefined>();
  const { nodes } = trees.working;
  const others = pending.some(({ path }) => !nodes.has(path)) ? [...nodes.keys()] : [];
  for (const { path } of pending) {
    const { node } = originalOf(trees, path);
    if (nodes.get(path)?.kind === 'file') files.set(path, node?.kind === 'file' ? node.content : undefined);
  }
  const introduced =
    files.size + others.length === 0
      ? []
      : await tasks.run('Checking your changes', 'review', { ...documents.pendingEdits(), files, others });
  const programs = documents.changes.filter(
    ({ path, pending, kind }) => pending && isProgram(path) && (kind === 'added' || kind === 'modified'),
  );
  return [
    ...programs.map(programProblem),
    ...drafts.map(draftProblem),
    ...deletionWarnings(documents, (change) => change.pending),
    ...introduced,
    ...(await describeBuild(documents, tasks)),
  ];
}
