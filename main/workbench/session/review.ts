import { extensionOf } from '../../../core/paths';
import { warning, type Problem } from '../../../core/problem';
import { isProgram } from '../../../core/programs';
import { isPictureName } from '../../../core/games/racers/pictures/read';
import { isMusicList, isSoundBank } from '../../../core/games/racers/sound/sound-list';
import { isTokenName } from '../../../core/games/racers/tokens/keywords';
import { canNeedFiles } from '../../../core/games/racers/tokens/references';
import { originalOf, type Change } from '../../../core/source/changes';
import type { PortableContent } from '../../../core/source/tree';
import type { Documents } from './documents';
import { draftProblem } from './source-state';
import type { Tasks } from '../tasks';

const isList = (path: string): boolean => isSoundBank(path) || isMusicList(path);

/** Scripts are not among these: Apply compiles them, and refuses one that has an error. */
const isReviewed = (path: string): boolean =>
  isTokenName(path) ||
  isPictureName(path) ||
  isList(path) ||
  ['srf', 'pcm', 'tun', 'qtr', 'clb'].includes(extensionOf(path));

/** A project may be a stranger's, and playing would run what it has put there. */
const programProblem = ({ path }: Change): Problem =>
  warning({
    code: 'program',
    file: path,
    message: 'This is a program, which the game or the system may run.',
    remedy: 'If it was not you who put it in this project, revert it.',
  });

/** The errors that the waiting changes bring in, and the drafts that Apply would leave out. */
export async function reviewChanges(documents: Documents, tasks: Tasks): Promise<Problem[]> {
  const { workspace, drafts } = documents;
  const pending = documents.changes.filter(
    ({ path, pending }) => pending && isReviewed(path) && !drafts.includes(path),
  );
  const files = new Map<string, PortableContent | undefined>();
  if (pending.some(({ path }) => !workspace.working.nodes.has(path))) {
    for (const path of workspace.working.nodes.keys())
      if (canNeedFiles(path) || isList(path)) files.set(path, undefined);
  }
  for (const { path } of pending) {
    const { node } = originalOf(workspace, path);
    if (workspace.working.nodes.has(path)) files.set(path, node?.kind === 'file' ? node.content : undefined);
  }
  const introduced =
    files.size === 0
      ? []
      : await tasks.run('Checking your changes', 'review', { ...documents.unapplied(), files });
  const programs = documents.changes.filter(
    ({ path, pending, kind }) => pending && isProgram(path) && (kind === 'added' || kind === 'modified'),
  );
  return [...programs.map(programProblem), ...drafts.map(draftProblem), ...introduced];
}
