// Lists a source, with its archives opened in place. It reads their tables, not their data.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import { assertEntryCount } from '../../core/archive/guards';
import { joinPath } from '../../core/paths';
import { truncateProblems, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { archiveFormatNamed, archiveFormatOf, readArchive } from '../../core/registry/archives';
import {
  type DiskContent,
  type DiskFile,
  FOLDER_NODE,
  inArchive,
  onDisk,
  type Source,
  type Tree,
  type TreeNode,
} from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import { gameAt } from '../disk/game-folder';
import { explain } from '../disk/os-errors';
import { inspect, isFile, isUnder, slashPath, statOf } from '../disk/stat';
import { walk, type Walk } from '../disk/walk';
import { foldersIn, walkAfterRecovery } from '../vault/recovery-walk';
import { Vault } from '../vault/vault';
import { vaultsAround } from '../vault/vaults';
import type { FormatTools } from './tools';

export interface Scan {
  readonly tree: Tree<DiskContent>;
  readonly problems: readonly Problem[];
  /** The id of the game whose folder it is. */
  readonly game: string | undefined;
  /** The folders on disk to watch for other programs' changes. */
  readonly folders: readonly string[];
  /** Changes whenever any file does. */
  readonly fingerprint: string;
}

/** `ignored` are paths on disk: the app's own data, which may be inside an opened folder. */
export function listSource({ folder, only }: Source, progress: Progress, ignored: readonly string[] = []) {
  const nothing: Walk = { entries: new Map(), leftOut: [], unreadable: [], temporary: [] };
  const own = new Set(ignored.map((path) => slashPath(folder, path)));
  const isLeftOut = (name: string, path: string): boolean => name === '.git' || own.has(path);
  if (only === undefined) return statOf(folder) ? walk(folder, progress, isLeftOut) : nothing;
  const found = inspect(join(folder, only));
  if (isFile(found)) nothing.entries.set(only, found);
  return nothing;
}

/** Lists a source after rolling back any write that a crash has left half done. */
export const listAfterRecovery = (source: Source, progress: Progress, ignored?: readonly string[]): Walk =>
  walkAfterRecovery(source.folder, () => listSource(source, progress, ignored));

/** Includes the list of mods, since that decides what counts as the original. */
export function fingerprintOf({ folder }: Source, { entries }: Walk): string {
  const stamps = [...entries, ['', inspect(new Vault(folder).paths.modList)] as const].map(
    ([path, entry]) => `${path}\0${isFile(entry) ? entry.stamp.join() : ''}`,
  );
  return createHash('sha256').update(stamps.join('\0')).digest('hex');
}

export const isInSource = ({ folder, only }: Source, target: string): boolean =>
  only === undefined ? isUnder(target, folder) : target === join(folder, only);

/** Maps each path of a source that has a kept original to its vault. */
export function keptIn(source: Source, folders: readonly string[]): Map<string, Vault> {
  const kept = new Map<string, Vault>();
  for (const vault of vaultsAround(folders).toReversed()) {
    for (const target of vault.originals.records.keys())
      if (isInSource(source, target) && !vault.originals.isOutdated(target)) kept.set(target, vault);
  }
  return kept;
}

/** An archive's entries as nodes, by their paths in the source. They are added to `nodes`, if that is given. */
export function entriesOf(
  { name, files, folders }: Archive,
  file: DiskFile,
  nodes = new Map<string, TreeNode<DiskContent>>(),
): Tree<DiskContent> {
  for (const { path } of folders) nodes.set(joinPath(name, path), FOLDER_NODE);
  for (const entry of files)
    nodes.set(joinPath(name, entry.path), { kind: 'file', content: inArchive(file, entry) });
  return nodes;
}

export function scan(
  source: Source,
  listing: Walk,
  { reader, formats }: Omit<FormatTools, 'progress'>,
): Scan {
  const tree = new Map<string, TreeNode<DiskContent>>();
  const problems = [...listing.unreadable];

  function mount(path: string, file: DiskFile): void {
    // In a folder, archives are recognised by name alone, so that opening does not read every file.
    if (!archiveFormatNamed(path) && !(source.only !== undefined && archiveFormatOf(reader.open(file))))
      return;
    const archive = readArchive(path, reader.open(file));
    tree.set(path, { kind: 'archive', content: onDisk(file), format: archive.format.id });
    entriesOf(archive, file, tree);
    problems.push(...archive.damage, ...truncateProblems(archive.check()));
  }

  for (const [path, entry] of listing.entries) {
    tree.set(path, isFile(entry) ? { kind: 'file', content: onDisk(entry) } : FOLDER_NODE);
    try {
      if (isFile(entry)) mount(path, entry);
    } catch (thrown) {
      problems.push(...explain(thrown, path));
    }
    assertEntryCount(source.folder, tree.size);
  }

  const game = gameAt(source.folder)?.id;
  const code = game !== undefined && source.only === undefined ? formats.code.get(game) : undefined;
  if (code?.checkInstall) {
    const paths = [...tree].filter(([, { kind }]) => kind === 'file').map(([path]) => path);
    problems.push(...code.checkInstall(filesOf(tree.keys()), paths));
  }
  const folders = foldersIn(source.folder, listing);
  return { tree, problems, game, folders, fingerprint: fingerprintOf(source, listing) };
}
