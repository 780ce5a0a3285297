// Turns what the user asks for into one undoable step: a label, and what each path is to be.
import type { HistoryPoint } from '../history/history';
import { itemAt } from '../lists';
import type { FrameSplice } from '../marks/shifts';
import {
  ancestorsOf,
  compareText,
  isAtOrInside,
  isInside,
  joinPath,
  nameOf,
  outermost,
  parentOf,
  relativeTo,
} from '../paths';
import { type Problem, refuse, refuseAll } from '../problem';
import type { Moves } from '../source/attachments';
import { listChanges, type SourceTrees } from '../source/changes';
import {
  type Content,
  FOLDER_NODE,
  inMemory,
  type Put,
  textContent,
  type Tree,
  type TreeNode,
} from '../source/tree';
import { plural } from '../units';
import { type Incoming, validateName, placeItems, sizeProblems, tidy } from './incoming-files';

export interface Plan {
  readonly label: string;
  readonly puts: readonly Put[];
  /** The resulting paths, for the explorer to reveal. */
  readonly results: readonly string[];
  readonly notes?: readonly Problem[];
  readonly moves?: Moves;
  /** The frames that are inserted in or deleted from each replay. */
  readonly splices?: ReadonlyMap<string, readonly FrameSplice[]>;
  /** The point in history that the files are reverted to. */
  readonly returnsTo?: HistoryPoint;
}

export function nodeAt(tree: Tree, path: string): TreeNode {
  const node = tree.get(path);
  if (node) return node;
  refuse({ code: 'not-found', file: path, message: 'It is not there any more.', remedy: 'Pick it again.' });
}

export function fileAt(tree: Tree, path: string): Content {
  const node = nodeAt(tree, path);
  if (node.kind !== 'folder') return node.content;
  refuse({ code: 'not-a-file', file: path, message: 'This is a folder.', remedy: 'Pick a file.' });
}

export function assertFolder(tree: Tree, path: string): void {
  if (path === '' || nodeAt(tree, path).kind !== 'file') return;
  refuse({ code: 'not-a-folder', file: path, message: 'This is a file.', remedy: 'Pick a folder.' });
}

export function describePaths(paths: readonly string[]): string {
  return paths.length === 1 ? nameOf(paths[0] ?? '') : plural(paths.length, 'item');
}

/** A path and all below it. An archive counts as one file. */
export function subtree(tree: Tree, top: string): Incoming[] {
  const node = top === '' ? FOLDER_NODE : nodeAt(tree, top);
  if (node.kind !== 'folder') return [{ path: top, node }];
  const inside = [...tree].filter(([path]) => isAtOrInside(path, top));
  const archives = inside.filter(([, { kind }]) => kind === 'archive');
  return inside
    .filter(([path]) => !archives.some(([archive]) => isInside(path, archive)))
    .map(([path, node]) => ({ path, node }));
}

export const topsOf = (puts: readonly Put[]): string[] => outermost(puts.map((put) => put.path));

export function planWrite(tree: Tree, path: string, content: Content, verb: string): Plan {
  const node = { kind: 'file', content } as const;
  fileAt(tree, path);
  refuseAll(sizeProblems(path, node));
  return { label: `${verb} ${nameOf(path)}`, puts: [{ path, node }], results: [path] };
}

/** Replaces or deletes the files that exist, and adds the others as `planAdd` does. */
export function planPut(
  tree: Tree,
  label: string,
  files: readonly { path: string; bytes?: Uint8Array; splices?: readonly FrameSplice[] }[],
): Plan {
  const puts = files.flatMap(({ path, bytes }): readonly Put[] => {
    const node = bytes && ({ kind: 'file', content: inMemory(bytes) } as const);
    if (tree.has(path)) fileAt(tree, path);
    if (!node || tree.has(path)) return [{ path, node }];
    const folder = ancestorsOf(path).findLast((each) => tree.has(each)) ?? '';
    return planAdd(tree, folder, [{ path: relativeTo(folder, path), node }]).puts;
  });
  const splices = new Map(files.flatMap((file) => (file.splices ? [[file.path, file.splices]] : [])));
  // Two new files may need the same new folder.
  return { label, puts: [...new Map(puts.map((put) => [put.path, put])).values()], results: [], splices };
}

/** A typed name is one name, even if it holds a slash. */
function typedName(tree: Tree, folder: string, typed: string): string {
  const { name, nameError: message } = validateName(tree, folder, typed.trim());
  if (message === undefined) return name;
  refuse({ code: 'bad-name', file: joinPath(folder, typed), message, remedy: 'Choose another name.' });
}

export function planCreate(
  tree: Tree,
  folder: string,
  typed: string,
  kind: 'file' | 'folder',
  text = '',
): Plan {
  assertFolder(tree, folder);
  const name = typedName(tree, folder, typed);
  const node =
    kind === 'folder' ? FOLDER_NODE : { kind, content: textContent(text.replaceAll('\n', '\r\n')) };
  const puts = placeItems(tree, folder, [{ path: name, node }], 'refuse');
  return { label: `Create ${name}`, puts, results: topsOf(puts) };
}

/** Files replace those of the same name, and folders are merged. */
export function planAdd(tree: Tree, folder: string, incoming: readonly Incoming[]): Plan {
  assertFolder(tree, folder);
  const { items, notes } = tidy(incoming);
  const puts = placeItems(tree, folder, items, 'overwrite');
  const results = topsOf(puts);
  const files = puts.filter(({ node }) => node?.kind !== 'folder');
  const replaced = files.filter(({ path }) => tree.has(path)).length;
  const verb = replaced > 0 && replaced === puts.length ? 'Replace' : 'Add';
  const counts =
    verb === 'Add' && files.length > 1 ? `: ${files.length - replaced} new, ${replaced} replaced` : '';
  return { label: `${verb} ${describePaths(results)}${counts}`, puts, results, notes };
}

export function planDelete(tree: Tree, paths: readonly string[]): Plan {
  const tops = outermost(paths);
  const puts = tops.flatMap((top) => subtree(tree, top)).map(({ path }) => ({ path, node: undefined }));
  return { label: `Delete ${describePaths(tops)}`, puts, results: [] };
}

/** Refuses archives with pending edits: an archive moves as its file on disk, which would leave them behind. */
export function assertNoPendingEdits(workspace: SourceTrees, items: readonly Incoming[]): void {
  const archives = items.filter(({ node }) => node.kind === 'archive');
  const pending = archives.length === 0 ? [] : listChanges(workspace).filter((change) => change.pending);
  const edited = archives.find(({ path }) => pending.some((change) => isInside(change.path, path)));
  if (!edited) return;
  const message = 'This archive has changes that are not applied yet, which would be left behind.';
  refuse({ code: 'pending-changes', file: edited.path, message, remedy: 'Apply or revert them first.' });
}

function relocate(
  workspace: SourceTrees,
  folder: string,
  names: ReadonlyMap<string, string>,
  onCollision: 'refuse' | 'merge-folders',
): Omit<Plan, 'label'> {
  const tree = workspace.working.nodes;
  assertFolder(tree, folder);
  const vacated = new Set<string>();
  const items = [...names].flatMap(([top, name]) => {
    if (isAtOrInside(folder, top)) {
      const message = 'A folder cannot be moved into itself.';
      refuse({ code: 'bad-move', file: top, message, remedy: 'Pick another folder.' });
    }
    const moving = subtree(tree, top);
    assertNoPendingEdits(workspace, moving);
    for (const { path } of moving) vacated.add(path);
    return moving.map(({ path: from, node }) => ({
      from,
      path: joinPath(name, relativeTo(top, from)),
      node,
    }));
  });

  const arrivals = placeItems(tree, folder, items, onCollision, vacated);
  // `placeItems` returns a put for each item, sorted by path. Merging into an existing folder is not a move.
  const moves = new Map(
    items
      .toSorted((a, b) => compareText(a.path, b.path))
      .map(({ from }, index) => [from, itemAt(arrivals, index).path] as const)
      .filter(([, to]) => !tree.has(to)),
  );
  for (const { path } of arrivals) vacated.delete(path);
  const departures = [...vacated].map((path) => ({ path, node: undefined }));
  return { puts: [...departures, ...arrivals], results: topsOf(arrivals), moves };
}

export function planMove(workspace: SourceTrees, paths: readonly string[], folder: string): Plan {
  const tops = outermost(paths).filter((path) => parentOf(path) !== folder);
  const names = new Map(tops.map((path) => [path, nameOf(path)]));
  return { label: `Move ${describePaths(tops)}`, ...relocate(workspace, folder, names, 'merge-folders') };
}

export function planRename(workspace: SourceTrees, path: string, typed: string): Plan {
  const name = typedName(workspace.working.nodes, parentOf(path), typed);
  const label = `Rename ${nameOf(path)} to ${name}`;
  return { label, ...relocate(workspace, parentOf(path), new Map([[path, name]]), 'refuse') };
}
