// The explorer's rows, as a flat list that can be virtualised.
import { getOrInsert } from '../lists';
import {
  ancestorsOf,
  compareText,
  foldCase,
  isAtOrInside,
  isInside,
  nameOf,
  parentOf,
  relativeTo,
} from '../paths';
import type { Change } from './changes';

export interface TreeEntry {
  readonly path: string;
  readonly kind: 'folder' | 'file' | 'archive';
  readonly size: number;
}

export interface Row extends TreeEntry {
  readonly depth: number;
  readonly expanded: boolean;
}

/** Each folder's entries: folders, then archives, then files, with `2` before `10`. */
export type Children = (folder: string) => readonly TreeEntry[];

const KIND_ORDER = { folder: 0, archive: 1, file: 2 };

function sortKey({ path, kind }: TreeEntry): string {
  return `${KIND_ORDER[kind]}${foldCase(nameOf(path)).replace(/\d+/g, (digits) => digits.padStart(12, '0'))}`;
}

function inOrder(entries: readonly TreeEntry[]): TreeEntry[] {
  const keyed = entries.map((entry) => ({ entry, key: sortKey(entry) }));
  return keyed.sort((a, b) => compareText(a.key, b.key)).map(({ entry }) => entry);
}

/** A folder is sorted when it is first opened. */
function indexChildren(entries: readonly TreeEntry[]): Children {
  const unsorted = Map.groupBy(entries, (entry) => parentOf(entry.path));
  const sorted = new Map<string, TreeEntry[]>();
  return (folder) => getOrInsert(sorted, folder, () => inOrder(unsorted.get(folder) ?? []));
}

export interface TreeIndex {
  /** The folder that the explorer starts at. */
  readonly root: string;
  readonly entries: readonly TreeEntry[];
  readonly byPath: ReadonlyMap<string, TreeEntry>;
  readonly children: Children;
  readonly files: readonly TreeEntry[];
  readonly archives: readonly string[];
}

export function indexTree(entries: readonly TreeEntry[], root: string): TreeIndex {
  const byPath = new Map<string, TreeEntry>();
  for (const entry of entries) byPath.set(entry.path, entry);
  return {
    root,
    entries,
    byPath,
    children: indexChildren(entries),
    files: entries.filter(({ kind }) => kind === 'file'),
    archives: entries.filter(({ kind }) => kind === 'archive').map(({ path }) => path),
  };
}

/** The archive that is or holds a path, or else the only one that there is. */
export function archiveAround({ archives }: TreeIndex, path: string): string | undefined {
  return archives.length === 1 ? archives[0] : archives.find((archive) => isAtOrInside(path, archive));
}

export function filesUnder({ files }: TreeIndex, tops: readonly string[]): readonly TreeEntry[] {
  const wanted = new Set(tops);
  if (wanted.has('')) return files;
  return files.filter(({ path }) => [...ancestorsOf(path), path].some((part) => wanted.has(part)));
}

export interface Marks {
  readonly changes: ReadonlyMap<string, Change>;
  /** The folders that hold a change, at any depth. */
  readonly folders: ReadonlySet<string>;
}

export function indexChanges(changes: readonly Change[]): Marks {
  return {
    changes: new Map(changes.map((change) => [change.path, change])),
    folders: new Set(changes.flatMap(({ path }) => ancestorsOf(path))),
  };
}

/** Each word must be in the path, in any case. A word with `*` or `?` must match the whole name. */
function matcherFor(filter: string): (path: string) => boolean {
  const words = foldCase(filter).replaceAll('\\', '/').split(/\s+/).filter(Boolean);
  const tests = words.map((word) => {
    if (!/[*?]/.test(word)) return (path: string) => path.includes(word);
    const literal = word.replace(/[.+^${}()|[\]]/g, '\\$&');
    const pattern = new RegExp(`(?:^|/)${literal.replaceAll('?', '[^/]').replace(/\*+/g, '[^/]*')}$`);
    return (path: string) => pattern.test(path);
  });
  return (path) => tests.every((test) => test(foldCase(path)));
}

/** The entries that match a filter, and the folders that lead to them. */
export function filterPaths(entries: readonly TreeEntry[], root: string, filter: string): Set<string> {
  const matches = matcherFor(filter);
  const found = entries.filter(({ path }) => isInside(path, root) && matches(relativeTo(root, path)));
  return new Set(found.flatMap(({ path }) => [path, ...ancestorsOf(path)]));
}

export function visibleRows(
  children: Children,
  root: string,
  isExpanded: (path: string) => boolean,
  isShown: (path: string) => boolean,
): Row[] {
  const rows: Row[] = [];
  function visit(folder: string, depth: number): void {
    for (const entry of children(folder)) {
      if (!isShown(entry.path)) continue;
      const expanded = entry.kind !== 'file' && isExpanded(entry.path);
      rows.push({ ...entry, depth, expanded });
      if (expanded) visit(entry.path, depth + 1);
    }
  }
  visit(root, 0);
  return rows;
}
