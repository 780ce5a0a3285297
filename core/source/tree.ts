import type { ArchiveFormat, Extent } from '../archive/archive';
import { ancestorsOf } from '../paths';
import { ARCHIVE_FORMATS } from '../registry/archives';

/** A folder, or just one file in it. Paths start at the folder either way: `LEGO.JAM/GAMEDATA`. */
export interface Source {
  readonly folder: string;
  readonly only?: string;
}

/** Changes whenever a file does. */
export type Stamp = readonly number[];

export const sameStamp = (a: Stamp, b: Stamp): boolean => a.every((part, index) => part === b[index]);

/** A file as it was when seen. */
export interface DiskFile {
  readonly path: string;
  readonly size: number;
  readonly stamp: Stamp;
}

export interface DiskContent {
  readonly kind: 'disk';
  readonly size: number;
  readonly file: DiskFile;
  /** Set for an entry of an archive. */
  readonly extent?: Extent;
}

export interface BytesContent {
  readonly kind: 'bytes';
  readonly size: number;
  readonly bytes: Uint8Array;
}

export interface StoredContent {
  readonly kind: 'stored';
  readonly size: number;
  readonly hash: string;
}

/** Content that can be read without the project, and so in a worker. */
export type PortableContent = DiskContent | BytesContent;
export type Content = PortableContent | StoredContent;

export type TreeNode<C extends Content = Content> =
  | { readonly kind: 'folder' }
  | { readonly kind: 'file'; readonly content: C }
  | { readonly kind: 'archive'; readonly content: DiskContent; readonly format: string };

export type Tree<C extends Content = Content> = ReadonlyMap<string, TreeNode<C>>;

/** The new state of a path. No node means that the path is deleted. */
export interface Put<C extends Content = Content> {
  readonly path: string;
  readonly node: TreeNode<C> | undefined;
}

export const FOLDER_NODE = { kind: 'folder' } as const;

export const onDisk = (file: DiskFile): DiskContent => ({ kind: 'disk', size: file.size, file });

export const inArchive = (file: DiskFile, { offset, storedSize, size, packing }: Extent): DiskContent => ({
  kind: 'disk',
  size,
  file,
  extent: packing ? { offset, storedSize, size, packing } : { offset, storedSize, size },
});

export const inMemory = (bytes: Uint8Array): BytesContent => ({ kind: 'bytes', size: bytes.length, bytes });

export const textContent = (text: string): BytesContent => inMemory(new TextEncoder().encode(text));

export const sizeOf = (node: TreeNode | undefined): number =>
  node === undefined || node.kind === 'folder' ? 0 : node.content.size;

/** An archive that is open in place. */
export interface Mount {
  readonly path: string;
  readonly file: DiskFile;
  readonly format: ArchiveFormat;
}

export function mountAt(tree: Tree, path: string): Mount | undefined {
  const node = tree.get(path);
  if (node?.kind !== 'archive') return undefined;
  const format = ARCHIVE_FORMATS.find(({ id }) => id === node.format);
  return format && { path, file: node.content.file, format };
}

/** The archive that holds a path. */
export function mountAbove(tree: Tree, path: string): Mount | undefined {
  const holder = ancestorsOf(path).find((ancestor) => tree.get(ancestor)?.kind === 'archive');
  return holder === undefined ? undefined : mountAt(tree, holder);
}

/** The files on disk that exist in both trees and have been modified in between. */
export function rewrittenFiles(before: Tree<DiskContent>, after: Tree<DiskContent>): string[] {
  if (before === after) return [];
  const fileOf = (node: TreeNode<DiskContent> | undefined): DiskFile | undefined =>
    node && node.kind !== 'folder' && !node.content.extent ? node.content.file : undefined;
  return [...after.keys()].filter((path) => {
    const [old, now] = [fileOf(before.get(path)), fileOf(after.get(path))];
    return old && now && !sameStamp(old.stamp, now.stamp);
  });
}

export function archivesIn(tree: Tree): Set<string> {
  const archives = new Set<string>();
  tree.forEach(({ kind }, path) => {
    if (kind === 'archive') archives.add(path);
  });
  return archives;
}
