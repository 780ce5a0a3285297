// Works out which files on disk an Apply must write, and from what.
import { isInside, relativeTo } from '../paths';
import { error, refuseAll, type Problem } from '../problem';
import { listChanges, type Change, type SourceTrees } from '../source/changes';
import {
  mountAbove,
  mountAt,
  type Content,
  type DiskContent,
  type DiskFile,
  type Mount,
  type PortableContent,
  type Put,
  type Tree,
} from '../source/tree';

/** Fetches content that only the project has. */
export type Fetch = (content: Content) => PortableContent;

export interface ArchiveUpdate {
  readonly path: string;
  readonly file: DiskFile;
  /** The paths are relative to the archive. */
  readonly puts: readonly Put<PortableContent>[];
  /** The kept original, whose layout is followed so that restored entries return to their old positions. */
  readonly original?: { readonly file: DiskFile; readonly differing: readonly string[] };
}

export interface LooseUpdate extends Put<PortableContent> {
  /** What was at the path when the disk was last read. */
  readonly was: DiskFile | 'folder' | 'absent';
}

export interface ApplyPlan {
  readonly archives: readonly ArchiveUpdate[];
  readonly loose: readonly LooseUpdate[];
}

export function toPortable({ path, node }: Put, fetch: Fetch): Put<PortableContent> {
  if (!node || node.kind === 'folder') return { path, node };
  return { path, node: { kind: 'file', content: fetch(node.content) } };
}

export function conflictProblem({ path }: Change): Problem {
  return error({
    code: 'conflict',
    file: path,
    message: 'Another program changed this file after you began to edit it.',
    remedy: 'In Changes, keep your version or take the one on disk.',
  });
}

export function planArchive(workspace: SourceTrees, { path, file }: Mount, fetch: Fetch): ArchiveUpdate {
  const inside = listChanges(workspace).filter((change) => isInside(change.path, path));
  const { nodes } = workspace.working;
  const puts = inside
    .filter((change) => change.pending)
    .map((change) => ({ path: relativeTo(path, change.path), node: nodes.get(change.path) }))
    .map((put) => toPortable(put, fetch));

  // Only the archive on disk records how names that another program added are stored.
  const hasForeignNames = inside.some(
    (change) => change.kind === 'added' && !workspace.edits.has(change.path),
  );
  const kept = workspace.survey.originals.get(path)?.node;
  const putsBack = inside.some(
    ({ path: inner, kind, pending }) =>
      kind === 'reverted' || (pending && kind === 'modified' && !workspace.disk.has(inner)),
  );
  if (kept?.kind !== 'archive' || hasForeignNames || !putsBack) return { path, file, puts };
  const differing = inside
    .filter(({ kind }) => kind !== 'reverted')
    .map((change) => change.path)
    .concat([...workspace.survey.beneathMods.keys()].filter((each) => isInside(each, path)))
    .map((each) => relativeTo(path, each));
  return { path, file, puts, original: { file: kept.content.file, differing } };
}

function looseUpdate(disk: Tree<DiskContent>, put: Put<PortableContent>): LooseUpdate {
  const old = disk.get(put.path);
  return { ...put, was: old?.kind === 'folder' ? 'folder' : (old?.content.file ?? 'absent') };
}

/** For a command, which has no project: lays these files over the disk. */
export function planPuts(disk: Tree<DiskContent>, puts: readonly Put<PortableContent>[]): ApplyPlan {
  const byArchive = Map.groupBy(puts, ({ path }) => mountAbove(disk, path)?.path);
  const archives = [...byArchive].flatMap(([path, inside]) => {
    const mount = path === undefined ? undefined : mountAt(disk, path);
    const relative = inside.map((put) => ({ ...put, path: relativeTo(path ?? '', put.path) }));
    return mount ? { path: mount.path, file: mount.file, puts: relative } : [];
  });
  return { archives, loose: (byArchive.get(undefined) ?? []).map((put) => looseUpdate(disk, put)) };
}

export function planApply(workspace: SourceTrees, fetch: Fetch): ApplyPlan {
  const pending = listChanges(workspace).filter((change) => change.pending);
  refuseAll(pending.filter((change) => change.conflict).map(conflictProblem));

  const mounts = new Map<string, Mount>();
  const loose: LooseUpdate[] = [];
  for (const { path } of pending) {
    const mount = mountAbove(workspace.working.nodes, path);
    if (mount) mounts.set(mount.path, mount);
    else
      loose.push(
        looseUpdate(workspace.disk, toPortable({ path, node: workspace.working.nodes.get(path) }, fetch)),
      );
  }
  return { archives: [...mounts.values()].map((mount) => planArchive(workspace, mount, fetch)), loose };
}
