// Each path has three states: the original, what is on disk, and what the user sees.
import type { ChangedFile } from '../formats/game';
import { ancestorsOf, compareText, isInside } from '../paths';
import type { Problem } from '../problem';
import { capitalize } from '../units';
import { type DiskContent, mountAbove, sizeOf, type Tree, type TreeNode } from './tree';
import { ABSENT, type Edits, FOLDER, isFileState, type State, type WorkingTree } from './working-tree';

export interface Original {
  readonly state: State;
  readonly node: TreeNode<DiskContent> | undefined;
}

/** The results of hashing the files on disk and comparing them with the kept originals. */
export interface DiskComparison {
  /** The hash of each file that has an edit, or that differs from its original. */
  readonly hashes: ReadonlyMap<string, State>;
  /** The originals that differ from the disk. A file as changed by enabled mods counts as the original. */
  readonly originals: ReadonlyMap<string, Original>;
  /** The files on disk whose originals are kept. */
  readonly kept: ReadonlySet<string>;
  /** The game's own version of each path that mods have changed. */
  readonly beneathMods: ReadonlyMap<string, Original>;
  /** Reports the kept originals that are missing or damaged. */
  readonly problems?: readonly Problem[];
}

export const NO_SURVEY: DiskComparison = {
  hashes: new Map(),
  originals: new Map(),
  kept: new Set(),
  beneathMods: new Map(),
};

export interface SourceTrees {
  readonly disk: Tree<DiskContent>;
  readonly survey: DiskComparison;
  readonly edits: Edits;
  readonly working: WorkingTree;
}

export interface Change extends ChangedFile {
  readonly size: number;
  readonly originalSize: number;
  /** Applying the change would overwrite what another program has written in the meantime. */
  readonly conflict: boolean;
}

export function describeChange({ kind, pending, conflict }: Change): string {
  const what = capitalize(kind);
  if (conflict) return `${what} here, and changed on disk too`;
  return `${what}, ${pending ? 'not applied yet' : 'applied'}`;
}

/** Stands for a file's hash until that has been read, and equals no other state. */
const UNREAD: State = 'unread';

export function diskState({ disk, survey }: Pick<SourceTrees, 'disk' | 'survey'>, path: string): State {
  const node = disk.get(path);
  if (!node) return ABSENT;
  return node.kind === 'folder' ? FOLDER : (survey.hashes.get(path) ?? UNREAD);
}

export function originalOf(trees: SourceTrees, path: string): Original {
  const { survey, disk } = trees;
  return survey.originals.get(path) ?? { state: diskState(trees, path), node: disk.get(path) };
}

export function workingState(trees: SourceTrees, path: string): State {
  const node = trees.working.nodes.get(path);
  if (!node) return ABSENT;
  if (node.kind === 'folder') return FOLDER;
  return node.content.kind === 'stored' ? node.content.hash : diskState(trees, path);
}

function kindOf(original: State, working: State): Change['kind'] {
  if (working === original) return 'reverted';
  if (original === ABSENT) return 'added';
  return working === ABSENT ? 'deleted' : 'modified';
}

function changeAt(trees: SourceTrees, path: string, withAllFolders: boolean): Change | undefined {
  const { survey, edits } = trees;
  const mount = mountAbove(trees.disk, path);
  // A WAD stores no folders, so a folder in one counts as absent.
  const stored = (state: State): State =>
    state === FOLDER && !withAllFolders && mount?.format.keepsEmptyFolders === false ? ABSENT : state;
  const { state, node } = originalOf(trees, path);
  const original = stored(state);
  const disk = stored(diskState(trees, path));
  const working = stored(workingState(trees, path));
  if (working === disk && working === original) return undefined;

  const pending = working !== disk;
  const isRestored =
    survey.kept.has(mount?.path ?? path) && disk === original && !survey.beneathMods.has(path);
  const { base, upon } = edits.get(path) ?? {};
  return {
    path,
    kind: kindOf(original, working),
    isFolder: ![original, disk, working].some(isFileState),
    size: sizeOf(trees.working.nodes.get(path)),
    originalSize: sizeOf(node),
    pending,
    conflict: pending && isFileState(disk) && disk !== base && disk !== upon && !isRestored,
  };
}

/** An archive that differs is listed either as a whole or by its entries, never both. */
function differingPaths({ disk, survey, working }: SourceTrees): string[] {
  const paths = [...survey.originals.keys()];
  const isMountedArchive = (path: string): boolean => working.nodes.get(path)?.kind === 'archive';
  const isReplaced = (path: string): boolean => disk.get(path)?.kind === 'archive' && !isMountedArchive(path);
  return paths.filter((path) => {
    if (!isMountedArchive(path)) return !ancestorsOf(path).some(isReplaced);
    return (
      !survey.originals.get(path)?.node ||
      ![...paths, ...survey.beneathMods.keys()].some((other) => isInside(other, path))
    );
  });
}

/** `withAllFolders` includes folders that their archive cannot store. */
export function listChanges(trees: SourceTrees, withAllFolders = false): Change[] {
  const paths = new Set([...trees.working.touched, ...differingPaths(trees)]);
  return [...paths].sort(compareText).flatMap((path) => changeAt(trees, path, withAllFolders) ?? []);
}

/**
 * Finds the edits that match the disk. Those that also match the original are `redundant`. The others
 * stay (`applied`), so that restoring the game does not remove them from the project.
 */
export function editsMatchingDisk(
  trees: SourceTrees,
  justEdited: ReadonlySet<string>,
): { redundant: string[]; applied: string[] } {
  const redundant: string[] = [];
  const applied: string[] = [];
  for (const [path, { state, base, upon = state }] of trees.edits) {
    if (trees.working.dormant.has(path) || state !== diskState(trees, path)) continue;
    // An archive whose deletion was undone opens in place again, whatever has been applied inside it.
    const reopens = justEdited.has(path) && trees.disk.get(path)?.kind === 'archive';
    // An edit that a mod happens to make too must stay when that mod is removed.
    const matchesOnlyViaMod = upon !== state && trees.survey.beneathMods.has(path);
    if (reopens || (state === originalOf(trees, path).state && !matchesOnlyViaMod)) redundant.push(path);
    else if (state !== base) applied.push(path);
  }
  return { redundant, applied };
}
