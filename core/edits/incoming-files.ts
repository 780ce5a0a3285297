// Finds the paths that incoming files get, by the rules of the folder or archive that takes them.
import { isJunkFile, junkFileNote } from '../archive/junk-files';
import { escapeName, isOurs } from '../archive/safe-names';
import { LIMITS } from '../limits';
import { ancestorsOf, compareText, foldCase, joinPath, nameOf, parentOf } from '../paths';
import { error, type Problem, refuseAll } from '../problem';
import { FOLDER_NODE, mountAbove, mountAt, type Put, sizeOf, type Tree, type TreeNode } from '../source/tree';
import { formatSize } from '../units';

/** A file or folder, with its path relative to the destination folder. */
export interface Incoming {
  readonly path: string;
  readonly node: TreeNode;
}

/** What may happen where a name is taken: `joining` merges folders, and `replacing` also overwrites files. */
type OnCollision = 'refuse' | 'merge-folders' | 'overwrite';

function portabilityError(name: string): string | undefined {
  if (name === '') return 'A name cannot be empty.';
  if (escapeName(name) === name) return undefined;
  const forbidden = /[<>:"/\\|?*]/.exec(name)?.[0];
  if (forbidden !== undefined) return `A name cannot hold "${forbidden}".`;
  return /[. ]$/.test(name)
    ? 'A name cannot end in a dot or a space.'
    : 'That name is reserved, or too long.';
}

/** Returns a name as a folder would store it, and the reason if it cannot be stored there. */
export function validateName(
  tree: Tree,
  folder: string,
  typed: string,
): { name: string; nameError?: string } {
  const rules = (mountAt(tree, folder) ?? mountAbove(tree, folder))?.format.names;
  const name = rules?.normalizeName(typed) ?? typed;
  return { name, nameError: portabilityError(name) ?? rules?.nameError(name) };
}

export function sizeProblems(file: string, node: TreeNode | undefined): Problem[] {
  if (sizeOf(node) <= LIMITS.editedFileBytes) return [];
  const message = `It is ${formatSize(sizeOf(node))}, and a project holds files of up to ${formatSize(LIMITS.editedFileBytes)}.`;
  return [error({ code: 'too-large', file, message, remedy: 'Handle this one in your file manager.' })];
}

/** The contents of the top-level folders, without those folders. */
export function withoutTops(incoming: readonly Incoming[]): Incoming[] {
  return incoming
    .filter(({ path }) => path.includes('/'))
    .map(({ path, node }) => ({ path: path.slice(path.indexOf('/') + 1), node }));
}

/** Adds implied folders, drops junk files, and puts each parent before its children. */
export function tidy(incoming: readonly Incoming[]): { items: Incoming[]; notes: Problem[] } {
  const nodes = new Map<string, TreeNode>();
  const junkFiles = new Set<string>();
  for (const { path, node } of incoming) {
    const lineage = [...ancestorsOf(path), path];
    const unwanted = lineage.find((part) => isJunkFile(nameOf(part)) || isOurs(nameOf(part)));
    if (unwanted !== undefined && !isOurs(nameOf(unwanted))) junkFiles.add(unwanted);
    for (const part of lineage) {
      if (part === unwanted) break;
      nodes.set(part, part === path ? node : FOLDER_NODE);
    }
  }
  const items = [...nodes].map(([path, node]) => ({ path, node }));
  return { items, notes: [...junkFiles].map(junkFileNote) };
}

/** Refuses once, listing every name that cannot be used. `vacated` paths are being moved away, so their names are free. */
export function placeItems(
  tree: Tree,
  folder: string,
  items: readonly Incoming[],
  onCollision: OnCollision,
  vacated?: ReadonlySet<string>,
): Put[] {
  const isThere = (path: string): boolean => tree.has(path) && !vacated?.has(path);
  const inAnyCase = new Map([...tree.keys()].filter(isThere).map((path) => [foldCase(path), path]));
  const placed = new Map([['', folder]]);
  const claimed = new Map<string, string>();
  const problems: Problem[] = [];
  const puts: Put[] = [];

  for (const { path: from, node } of items.toSorted((a, b) => compareText(a.path, b.path))) {
    const parent = placed.get(parentOf(from)) ?? folder;
    const { name, nameError } = validateName(tree, folder, nameOf(from));
    const [asGiven, asStored] = [joinPath(parent, nameOf(from)), joinPath(parent, name)];
    const existing = [asGiven, asStored].find(isThere) ?? inAnyCase.get(foldCase(asStored));
    const path = existing ?? asStored;
    const report = (code: string, message: string) =>
      problems.push(error({ code, file: asGiven, message, remedy: 'Choose another name.' }));

    const collision = claimed.get(foldCase(path));
    const isSameKind = (tree.get(path)?.kind === 'folder') === (node.kind === 'folder');
    const mayCollide =
      onCollision === 'overwrite' || (onCollision === 'merge-folders' && node.kind === 'folder');
    if (existing === undefined && nameError !== undefined) {
      report('bad-name', nameError);
    } else if (collision !== undefined) {
      report('name-collision', `The name collides with ${collision}: letter case does not tell them apart.`);
    } else if (existing !== undefined && !(mayCollide && isSameKind)) {
      report('name-collision', `${nameOf(existing)} is already there.`);
    }
    problems.push(...sizeProblems(asGiven, node));
    placed.set(from, path);
    claimed.set(foldCase(path), nameOf(from));
    puts.push({ path, node });
  }
  refuseAll(problems);
  return puts;
}
