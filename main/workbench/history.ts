// Writes steps to the project, and walks back and forth along them.
import { fromBytes } from '../../core/binary/byte-source';
import { outermost } from '../../core/paths';
import { refuseAll } from '../../core/problem';
import {
  fileOf,
  followingChanges,
  NOTHING,
  type StepChange,
  type Version,
} from '../../core/source/attachments';
import type { Plan } from '../../core/source/editing';
import { sizeProblems } from '../../core/source/placing';
import type { Put } from '../../core/source/tree';
import { FOLDER } from '../../core/source/working-tree';
import { hashOf } from '../disk/hash';
import type { Named } from '../operations/contents';
import type { Direction } from '../project/project';
import type { Documents } from './documents';
import type { Tasks } from './tasks';

/** Bounds the memory that deleting or adding a large folder takes. */
const BATCH_BYTES = 32 * 2 ** 20;

function inBatches(items: readonly Named[]): Named[][] {
  let total = 0;
  return [...Map.groupBy(items, ({ content }) => Math.floor((total += content.size) / BATCH_BYTES)).values()];
}

export class History {
  constructor(
    private readonly documents: Documents,
    private readonly tasks: Tasks,
  ) {}

  /** Gives the changes that the step came to: none if all was already as planned. */
  async record({ label, puts }: Plan, gesture?: string): Promise<StepChange[]> {
    const { documents } = this;
    const { project } = documents;
    const paths = puts.map(({ path }) => path);
    const replaced = paths.map((path) => ({ path, node: documents.nodeAt(path) }));
    refuseAll([...replaced, ...puts].flatMap(({ path, node }) => sizeProblems(path, node)));

    await documents.hashDisk(paths);
    // What is replaced is stored too, since undo must still work once Apply has overwritten it.
    const before = await this.#store(label, replaced, undefined);
    const after = await this.#store(label, puts, before);
    const changes = paths
      .map((path) => ({ path, before: before.get(path) ?? NOTHING, after: after.get(path) ?? NOTHING }))
      .filter((change) => change.before.state !== change.after.state);
    if (changes.length === 0) return [];

    const following = followingChanges(changes, documents.attachments, new Set(paths));
    project.record(label, gesture, [...changes, ...following], documents.onDisk);
    await documents.edited(changes.map(({ path }) => path));
    return changes;
  }

  /** Gives the step's label and the paths that it leaves something at. */
  async step(direction: Direction): Promise<{ label: string; results: string[] } | undefined> {
    const { documents } = this;
    const step = documents.project.next(direction);
    if (!step) return undefined;
    const paths = documents.project.changesOf(step).map(({ path }) => path);
    await documents.hashDisk(paths);
    documents.project.take(step, direction, documents.onDisk);
    await documents.edited(paths);
    return {
      label: step.label,
      results: outermost(paths.map(fileOf).filter((path) => documents.workspace.working.nodes.has(path))),
    };
  }

  /** Puts contents in the project. `older` has the versions that they replace, unless they are those. */
  async #store(
    label: string,
    puts: readonly Put[],
    older: ReadonlyMap<string, Version> | undefined,
  ): Promise<Map<string, Version>> {
    const { project } = this.documents;
    const versions = new Map<string, Version>();
    const keep = (path: string, hash: string, bytes: Uint8Array): void => {
      project.blobs.put(hash, bytes, older?.get(path)?.state);
      versions.set(path, { state: hash, size: bytes.length });
    };

    const unread: Named[] = [];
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
