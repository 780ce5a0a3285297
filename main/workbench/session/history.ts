// Records steps in the project, and undoes and redoes them.
import { fromBytes } from '../../../core/binary/byte-source';
import { sizeProblems } from '../../../core/edits/incoming-files';
import { foldersIn, movesIn, originPuts } from '../../../core/edits/moves';
import type { Plan } from '../../../core/edits/plans';
import { reverseShift, type Shift } from '../../../core/marks/shifts';
import { outermost } from '../../../core/paths';
import { refuseAll } from '../../../core/problem';
import {
  fileOf,
  followingChanges,
  type Moves,
  NOTHING,
  reversedChange,
  type StepChange,
  type Version,
} from '../../../core/source/attachments';
import type { Put } from '../../../core/source/tree';
import { FOLDER, type State } from '../../../core/source/working-tree';
import { hashOf } from '../../disk/hash';
import type { FileContent } from '../../operations/contents';
import type { Direction } from '../../project/project';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { applyShift, shiftsFor } from './mark-tracking';
import { rebaseEdits } from './rebase-edits';

/** Bounds the memory that deleting or adding a large folder takes. */
const BATCH_BYTES = 32 * 2 ** 20;

function inBatches(items: readonly FileContent[]): FileContent[][] {
  let total = 0;
  return [...Map.groupBy(items, ({ content }) => Math.floor((total += content.size) / BATCH_BYTES)).values()];
}

export class History {
  constructor(
    private readonly documents: Documents,
    private readonly tasks: Tasks,
  ) {}

  /** Returns the step's changes, which are none if everything was already as planned. */
  async record({ label, puts: planned, moves, splices, returnsTo }: Plan, gesture?: string) {
    const { documents } = this;
    const { project } = documents;
    const puts = [...planned, ...originPuts(moves ?? new Map(), documents.originOf)];
    const changes = await this.#changesFor(label, puts);
    if (changes.length === 0) return [];
    const transition = this.#withAttachments(changes, new Set(puts.map(({ path }) => path)));
    const recordedShiftsOf = returnsTo && ((path: string) => project.shifts.routeTo(returnsTo, path));
    const shifts = await shiftsFor(documents, this.tasks, transition, { recordedShiftsOf, splices });
    project.transaction(() => {
      const step = project.record(label, gesture, transition.changes, documents.diskStateOf);
      for (const [path, shift] of shifts) {
        applyShift(project, path, shift);
        if (step !== undefined) project.shifts.extend(step, path, shift);
      }
      project.moveAnnotations(transition.moves, foldersIn(changes));
    });
    await documents.reloadEdits(changes.map(({ path }) => path));
    return changes;
  }

  /** Rebases the edits after the mods have changed. This is not a step, so Undo still means the user's last edit. */
  async followMods(): Promise<void> {
    const { documents } = this;
    if (documents.isMissing) return;
    const moved = [...documents.trees.edits].filter(
      ([path, { upon }]) => upon !== undefined && upon !== documents.basisOf(path).upon,
    );
    const versions = moved.map(
      ([path, edit]) => [path, { ...edit, uponMods: edit.isUponMods ? edit.upon : null }] as const,
    );
    const puts = await rebaseEdits(documents, this.tasks, versions);
    if (puts.length === 0) return;
    await this.#rewrite(puts);
    await documents.acceptDisk(puts.map(({ path }) => path));
  }

  /** Undoes or redoes a step. Returns its label, and the affected paths that exist afterwards. */
  async step(direction: Direction): Promise<{ label: string; results: string[] } | undefined> {
    const { documents } = this;
    const step = documents.project.next(direction);
    if (!step) return undefined;
    const { project } = documents;
    const isUndo = direction === 'undo';
    const changes = project.changesOf(step).map((change) => (isUndo ? reversedChange(change) : change));
    const paths = changes.map(({ path }) => path);
    await documents.hashDisk(paths);
    const versions = changes.map(({ path, after }) => [path, after] as const);
    const rebased = await rebaseEdits(documents, this.tasks, versions);
    const moves = this.#movesIn(changes);
    const oriented = (shift: Shift): Shift => (isUndo ? reverseShift(shift) : shift);
    const recordedShiftsOf = (path: string): Shift[] => project.shifts.of(step.id, path).map(oriented);
    const shifts = await shiftsFor(documents, this.tasks, { changes, moves }, { recordedShiftsOf });
    project.transaction(() => {
      project.undoOrRedo(step, direction, documents.diskStateOf);
      for (const [path, shift] of shifts) {
        applyShift(project, path, shift);
        // Marks that were made after the step are now recorded in it, so that they too return exactly.
        project.shifts.set(step.id, path, oriented(shift));
      }
      project.moveAnnotations(moves, foldersIn(changes));
    });
    await documents.reloadEdits(paths);
    if (rebased.length > 0) await this.#rewrite(rebased);
    const annotated = [...project.memos.pathsIn(step.id), ...project.notes.pathsIn(step.id)];
    const { nodes } = documents.trees.working;
    const touched = [...paths.map(fileOf), ...annotated].filter((path) => nodes.has(path));
    return { label: step.label, results: outermost(touched) };
  }

  async #rewrite(puts: readonly Put[]): Promise<void> {
    const { documents } = this;
    const { project, diskStateOf, basisOf } = documents;
    const paths = puts.map(({ path }) => path);
    const changes = await this.#changesFor('Merging your edits with the mods', puts);
    const transition = this.#withAttachments(changes, new Set());
    const shifts = await shiftsFor(documents, this.tasks, transition, {});
    project.transaction(() => {
      project.rewrite(transition.changes, diskStateOf);
      project.setBasis(paths, basisOf);
      for (const [path, shift] of shifts) applyShift(project, path, shift);
      project.moveAnnotations(transition.moves, foldersIn(changes));
    });
    await documents.reloadEdits(paths);
  }

  #movesIn(changes: readonly StepChange[]): Moves {
    const { originOf, project, trees } = this.documents;
    return movesIn(changes, {
      originOf,
      exists: (path) => trees.working.nodes.has(path),
      textOf: (hash) => project.blobs.text(hash),
    });
  }

  #withAttachments(changes: readonly StepChange[], planned: ReadonlySet<string>) {
    const moves = this.#movesIn(changes);
    const following = followingChanges(changes, this.documents.attachments, planned, moves);
    return { changes: [...changes, ...following], moves };
  }

  async #changesFor(label: string, puts: readonly Put[]): Promise<StepChange[]> {
    const { documents } = this;
    const paths = puts.map(({ path }) => path);
    const replaced = paths.map((path) => ({ path, node: documents.nodeAt(path) }));
    refuseAll([...replaced, ...puts].flatMap(({ path, node }) => sizeProblems(path, node)));

    await documents.hashDisk(paths);
    // What is replaced is stored too, since undo must still work once Apply has overwritten it.
    const before = await this.#store(label, replaced);
    const after = await this.#store(label, puts, before);
    const uponMods = (path: string): State | null =>
      documents.trees.survey.beneathMods.has(path) ? documents.basisOf(path).upon : null;
    return paths
      .map((path) => ({
        path,
        before: before.get(path) ?? NOTHING,
        after: { ...(after.get(path) ?? NOTHING), uponMods: uponMods(path) },
      }))
      .filter((change) => change.before.state !== change.after.state);
  }

  /** Stores contents in the project. `older` has the versions that they replace, and is absent for those. */
  async #store(label: string, puts: readonly Put[], older?: ReadonlyMap<string, Version>) {
    const { project } = this.documents;
    const versions = new Map<string, Version>();
    const keep = (path: string, hash: string, bytes: Uint8Array): void => {
      project.blobs.put(hash, bytes, older?.get(path)?.state);
      versions.set(path, { state: hash, size: bytes.length });
    };

    const unread: FileContent[] = [];
    project.transaction(() => {
      for (const { path, node } of puts) {
        if (!node) continue;
        const content = node.kind === 'folder' ? undefined : node.content;
        if (!content) versions.set(path, { state: FOLDER, size: 0 });
        else if (content.kind === 'stored') versions.set(path, { state: content.hash, size: content.size });
        else if (content.kind === 'bytes') keep(path, hashOf(fromBytes(content.bytes)), content.bytes);
        else unread.push({ path, content });
      }
    });
    for (const items of inBatches(unread)) {
      const loaded = await this.tasks.run(label, 'load', { items, salvage: older === undefined });
      project.transaction(() => {
        for (const { path, hash, bytes } of loaded) keep(path, hash, bytes);
      });
    }
    return versions;
  }
}
