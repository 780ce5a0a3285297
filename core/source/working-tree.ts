// What the user sees is the disk with the project's edits laid over it.
import { ancestorsOf } from '../paths';
import { archiveFormatNamed } from '../registry/archives';
import { FOLDER_NODE, type Tree, type TreeNode } from './tree';

/** What is at a path: `absent`, `folder`, or the SHA-256 of a file. */
export type State = string;

export const ABSENT: State = 'absent';
export const FOLDER: State = 'folder';

export const isFileState = (state: State): boolean => state !== ABSENT && state !== FOLDER;

/** Says what a path is to be, not how it came to be, so it means the same before and after Apply. */
export interface Edit {
  readonly state: State;
  readonly size: number;
  /** The state on disk when the user last saw it. */
  readonly base: State;
  /** The original that the edit was based on, and whether mods had produced that. */
  readonly upon?: State;
  readonly isUponMods?: boolean;
}

export type Edits = ReadonlyMap<string, Edit>;

export interface WorkingTree {
  readonly nodes: Tree;
  /** Paths where `nodes` may differ from the disk. */
  readonly touched: ReadonlySet<string>;
  /** Inactive edits, inside an archive that is missing, unreadable or replaced. Maps each to that archive. */
  readonly dormant: ReadonlyMap<string, string>;
}

export function nodeOf({ state, size }: Pick<Edit, 'state' | 'size'>): TreeNode | undefined {
  if (isFileState(state)) return { kind: 'file', content: { kind: 'stored', hash: state, size } };
  return state === FOLDER ? FOLDER_NODE : undefined;
}

/** Whether a folder or archive can no longer hold the edits inside it. */
function isClosed(disk: Tree, edits: Edits, path: string): boolean {
  const state = edits.get(path)?.state;
  if (state === FOLDER) return false;
  switch (disk.get(path)?.kind) {
    case 'folder':
      return false;
    case 'archive':
      return state !== undefined;
    case 'file':
      // A file that the user put in a folder's place does not count, because undo may bring that folder back.
      return state === undefined || archiveFormatNamed(path) !== undefined;
    case undefined:
      return (state === undefined || isFileState(state)) && archiveFormatNamed(path) !== undefined;
  }
}

export function overlay(disk: Tree, edits: Edits): WorkingTree {
  const touched = new Set<string>();
  const dormant = new Map<string, string>();
  if (edits.size === 0) return { nodes: disk, touched, dormant };
  const nodes = new Map(disk);

  const editedKinds = new Set([...edits.keys()].map((path) => disk.get(path)?.kind));
  if (editedKinds.has('archive')) {
    const isReplaced = (path: string): boolean => edits.has(path) && disk.get(path)?.kind === 'archive';
    for (const path of disk.keys()) if (ancestorsOf(path).some(isReplaced)) nodes.delete(path);
  }

  for (const [path, edit] of edits) {
    const closed = ancestorsOf(path).find((ancestor) => isClosed(disk, edits, ancestor));
    if (closed !== undefined) {
      dormant.set(path, closed);
      continue;
    }
    const node = nodeOf(edit);
    if (node) nodes.set(path, node);
    else nodes.delete(path);
    touched.add(path);
  }

  // A deleted folder comes back if something is in it, such as a file that another program put there.
  const remaining = [...(editedKinds.has('folder') ? nodes.keys() : touched)];
  for (const folder of remaining.filter((path) => nodes.has(path)).flatMap(ancestorsOf)) {
    if ((nodes.get(folder)?.kind ?? 'file') !== 'file') continue;
    nodes.set(folder, FOLDER_NODE);
    touched.add(folder);
  }
  return { nodes, touched, dormant };
}
