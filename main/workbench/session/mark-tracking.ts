// Keeps notes, breakpoints and markers at their places when a file is changed or renamed.
import { distinct, itemAt } from '../../../core/lists';
import { type Mark, marksIn, withPositions } from '../../../core/marks/marks';
import { type FrameSplice, positionsAfter, type Shift } from '../../../core/marks/shifts';
import { attachmentPath, fileOf, type Moves, type StepChange } from '../../../core/source/attachments';
import { workingState } from '../../../core/source/changes';
import type { DiskContent, PortableContent, Tree, TreeNode } from '../../../core/source/tree';
import { ABSENT, nodeOf, type State } from '../../../core/source/working-tree';
import { identityOf } from '../../disk/stat';
import type { Project } from '../../project/project';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';

/** What is known of how the marks of a file move, beyond what comparing its versions shows. */
export interface Hints {
  /** The shifts that the history has recorded between the two versions. */
  readonly recordedShiftsOf?: (path: string) => readonly Shift[];
  readonly splices?: ReadonlyMap<string, readonly FrameSplice[]>;
}

/** A file and the text typed for it, at one time. */
interface FileVersion {
  readonly node: TreeNode | undefined;
  readonly state: State;
  /** The hash of the typed text. */
  readonly typed: State;
}

const versionOf = ({ state, typed }: FileVersion): string => `${state} ${typed}`;

/** Call this before making the changes. The shifts are keyed by the path that each file has until then. */
export async function shiftsFor(
  documents: Documents,
  tasks: Tasks,
  { changes, moves }: { changes: readonly StepChange[]; moves: Moves },
  { recordedShiftsOf, splices }: Hints,
): Promise<Map<string, Shift>> {
  const { project } = documents;
  const afterwards = new Map(changes.map(({ path, after }) => [path, after]));
  const typedNow = (path: string): State =>
    documents.attachments.get(attachmentPath('typed', path))?.state ?? ABSENT;
  const sideNow = (path: string): FileVersion => ({
    node: documents.nodeAt(path),
    state: workingState(documents.trees, path),
    typed: typedNow(path),
  });
  function sideAfter(path: string): FileVersion {
    const file = afterwards.get(path);
    const typed = afterwards.get(attachmentPath('typed', path))?.state ?? typedNow(path);
    return file ? { node: nodeOf(file), state: file.state, typed } : { ...sideNow(path), typed };
  }
  function portable({ node, typed }: FileVersion): { content: PortableContent; typed?: string } | undefined {
    if (node?.kind !== 'file') return undefined;
    const text = typed === ABSENT ? undefined : project.blobs.text(typed);
    return { content: documents.fetch(node.content), typed: text };
  }
  async function compare(
    path: string,
    sides: readonly FileVersion[],
    marks: readonly Mark[],
  ): Promise<number[]> {
    const [before, after] = marks.length > 0 ? sides.map(portable) : [];
    if (!before || !after) return marks.map(({ position }) => position);
    return tasks.pool.run('trackMarks', { path, before, after, marks });
  }

  const marked = new Set([...project.annotatedPaths, ...project.shifts.paths, ...(splices?.keys() ?? [])]);
  const shifts = new Map<string, Shift>();
  for (const path of distinct(changes.map((change) => fileOf(change.path)))) {
    if (!marked.has(path)) continue;
    const [before, after] = [sideNow(path), sideAfter(moves.get(path) ?? path)];
    const ends = { from: versionOf(before), to: versionOf(after) };
    if (!before.node || !after.node || ends.from === ends.to) continue;

    const given = splices?.get(path);
    const route = given ? [{ ...ends, splices: [...given], marks: [] }] : (recordedShiftsOf?.(path) ?? []);
    const marks = marksIn(project.annotationsOf(path));
    const known = positionsAfter(marks, route, ends);
    const unplaced = marks.filter((_, index) => known[index] === undefined);
    const compared = await compare(path, [before, after], unplaced);
    const shift: Shift = {
      ...ends,
      splices: route.flatMap((each) => each.splices),
      marks: marks.map(({ name, position }, index) => [
        name,
        position,
        known[index] ?? compared.shift() ?? position,
      ]),
    };
    if (shift.marks.length + shift.splices.length > 0) shifts.set(path, shift);
  }
  return shifts;
}

/** Moves the notes and memos of files that another program has renamed since the disk was as in `before`. */
export function followOutsideMoves({ project, trees }: Documents, before: Tree<DiskContent>): void {
  const { disk, working, edits } = trees;
  const keyOf = (node: TreeNode<DiskContent> | undefined): string | undefined =>
    node && node.kind !== 'folder'
      ? `${identityOf(node.content.file.stamp)} ${node.content.extent?.offset ?? ''}`
      : undefined;
  const gone = distinct(project.annotatedPaths).filter(
    (path) => keyOf(before.get(path)) && !working.nodes.has(path),
  );
  if (gone.length === 0) return;
  const arrived = [...disk.keys()].filter((path) => !before.has(path) && !edits.has(path));
  const byKey = Map.groupBy(arrived, (path) => keyOf(disk.get(path)));
  const moves = gone.flatMap((path) => {
    const [to, ...others] = byKey.get(keyOf(before.get(path))) ?? [];
    return to === undefined || others.length > 0 ? [] : [[path, to] as const];
  });
  project.moveAnnotations(new Map(moves));
}

/** The marks must be as they were when the shift was worked out. */
export function applyShift(project: Project, path: string, { marks }: Shift): void {
  if (marks.every(([, from, to]) => from === to)) return;
  let index = 0;
  const moved = withPositions(project.annotationsOf(path), () => itemAt(marks, index++)[2]);
  project.annotate(path, moved);
}
