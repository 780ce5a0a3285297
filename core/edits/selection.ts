import { ancestorsOf, isInside, outermost, parentOf } from '../paths';
import type { SourceTrees } from '../source/changes';
import { type DiskFile, mountAbove, mountAt, type PortableContent, type Put } from '../source/tree';
import { type Fetch, toPortable } from './apply-plan';
import { assertNoPendingEdits, subtree } from './plans';

/** What is to be extracted. */
export interface Selection {
  /** The folder that the items are extracted relative to. */
  readonly base: string;
  readonly items: readonly Put<PortableContent>[];
  /** The archives that contain the items. */
  readonly archives: readonly { readonly path: string; readonly file: DiskFile }[];
  /** The selection is exactly one archive, so its layout file is written too. */
  readonly isWholeArchive: boolean;
}

function commonFolder(paths: readonly string[]): string {
  const first = paths[0] ?? '';
  return ancestorsOf(first).findLast((folder) => paths.every((path) => isInside(path, folder))) ?? '';
}

/** An archive that is selected alone is unpacked. Selected with other items, it is copied as a file. */
export function select(workspace: SourceTrees, paths: readonly string[], fetch: Fetch): Selection {
  const tree = workspace.working.nodes;
  const tops = outermost(paths);
  const whole = tops.length === 1 ? mountAt(tree, tops[0] ?? '') : undefined;
  const chosen = whole ? [...tree.keys()].filter((path) => parentOf(path) === whole.path) : tops;
  const items = chosen.flatMap((top) => subtree(tree, top));
  assertNoPendingEdits(workspace, items);

  const mounts = whole ? [whole] : tops.flatMap((top) => mountAbove(tree, top) ?? []);
  return {
    base: whole?.path ?? commonFolder(tops),
    items: items.map((item) => toPortable(item, fetch)),
    archives: [...new Map(mounts.map(({ path, file }) => [path, { path, file }])).values()],
    isWholeArchive: whole !== undefined,
  };
}
