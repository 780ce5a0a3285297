// What the page is told about the open source.
import { basename, join } from 'node:path';
import { conflictProblem } from '../../../core/edits/apply-plan';
import { type Problem, uniqueProblems, warning } from '../../../core/problem';
import { gameNamed } from '../../../core/registry/installs';
import type { SourceTrees } from '../../../core/source/changes';
import { mountAt, type Source } from '../../../core/source/tree';
import { plural } from '../../../core/units';
import type { Documents } from './documents';

const DEMO_GUIDE = 'START-HERE.txt';

export const locationOf = ({ folder, only }: Source): string => join(folder, only ?? '');

function strandedEdits({ working, edits }: SourceTrees): Problem[] {
  const byArchive = Map.groupBy(working.dormant, ([, archive]) => archive);
  return [...byArchive].flatMap(([file, waiting]) => {
    const message = `This archive is missing or unreadable. The project still holds ${plural(waiting.length, 'edit')} to it.`;
    const remedy = 'Put the archive back to get them back.';
    return edits.has(file) ? [] : warning({ code: 'stranded-edits', file, message, remedy });
  });
}

export function draftProblem(file: string): Problem {
  const message =
    'Its text does not parse, so it is kept as a draft, and Apply leaves out what was typed in this file.';
  return warning({ code: 'draft', file, message, remedy: 'Open it, and fix the text or discard the draft.' });
}

function problemsOf({ trees, scan, changes, drafts }: Documents, checked: readonly Problem[]): Problem[] {
  const isGone = ({ file }: Problem): boolean => trees.disk.has(file) && !trees.working.nodes.has(file);
  return [
    ...changes.filter((change) => change.conflict).map(conflictProblem),
    ...drafts.map(draftProblem),
    ...strandedEdits(trees),
    ...(trees.survey.problems ?? []),
    ...uniqueProblems([...scan.problems, ...checked]).filter((problem) => !isGone(problem)),
  ];
}

/** `checked` is what the last full check found. */
export function describeSource(documents: Documents, checked: readonly Problem[]) {
  const { source, project, trees, scan, changes } = documents;
  const location = locationOf(source);
  const archive = source.only === undefined ? undefined : mountAt(trees.working.nodes, source.only);
  const isDemo = trees.working.nodes.has(DEMO_GUIDE);
  const folderKind = isDemo ? 'Made-up games' : (gameNamed(scan.game)?.title ?? 'Folder');
  const kind = source.only === undefined ? folderKind : 'File';
  return {
    title: basename(location) || location,
    location,
    folder: source.folder,
    project: project.file,
    isMissing: documents.isMissing,
    isDemo,
    notes: project.notes.all,
    description: archive?.format.title ?? kind,
    game: source.only === undefined ? scan.game : undefined,
    root: archive?.path ?? '',
    hasFolders: source.only === undefined || archive !== undefined,
    changes,
    problems: problemsOf(documents, checked),
    undo: project.next('undo')?.label,
    redo: project.next('redo')?.label,
    canRestore: trees.survey.originals.size + trees.survey.beneathMods.size > 0,
  };
}
