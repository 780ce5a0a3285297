import fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isOurs } from '../../core/archive/safe-names';
import { type ByteSource, concatenate, fromBytes, totalSize } from '../../core/binary/byte-source';
import { error, type Problem, Refusal, refuseAll, truncateProblems } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { blameFile, explain } from '../disk/os-errors';
import { removeTree } from '../disk/removing';
import { canonical, inspect, isFile, pathAndParents, refuseNotFolder, statOf } from '../disk/stat';
import { draftName, rename, writeManyUnverified } from '../disk/writing';
import { commit, type CommitOptions } from './commit';
import { removeDrafts } from './leftovers';
import { assertOutsideVault, forbiddenTarget, type InputGuard } from './output-file';
import type { Update } from './updates';
import { recover, Vaults } from './vaults';

export interface OutputFile {
  readonly path: string;
  readonly pieces: readonly ByteSource[];
}

/** Safe paths with `/`, each folder listed after the one that holds it. */
export interface OutputTree {
  readonly folders: readonly string[];
  readonly files: readonly OutputFile[];
  /** Files of an earlier output that must not stay beside this one. */
  readonly obsolete?: readonly string[];
}

export interface OutputOptions extends CommitOptions, InputGuard {
  /** The remedy to report for files that already exist. Without it, they are replaced. */
  readonly unlessForced?: string;
}

export const FILE_EXISTS = 'exists';

/** Fills a temporary folder and then renames it, so that it appears whole or not at all. */
async function writeNew(target: string, { folders, files }: OutputTree, progress: Progress): Promise<void> {
  const topmost = pathAndParents(target).findLast((folder) => !statOf(folder)) ?? target;
  const staging = join(dirname(topmost), draftName());
  const inside = staging + target.slice(topmost.length) + sep;
  removeDrafts(dirname(topmost));
  progress.begin(files.reduce((total, { pieces }) => total + totalSize(pieces), 0));
  try {
    blameFile(target, () => {
      fs.mkdirSync(inside, { recursive: true });
      for (const folder of folders) fs.mkdirSync(inside + folder);
    });
    const failure = await writeManyUnverified(files, inside, progress);
    if (failure) throw new Refusal(explain(failure.thrown, join(target, failure.path)));
    blameFile(target, () => rename(staging, topmost));
  } finally {
    if (statOf(staging)) removeTree(staging);
  }
}

function obstacle({ target, was, to }: Update, unlessForced: string | undefined): Problem[] {
  const remedy = 'Move it away, or choose another folder.';
  const inTheWay = (message: string) => [error({ code: 'in-the-way', file: target, message, remedy })];
  if (was === 'absent') return [];
  if (fs.lstatSync(target).isSymbolicLink()) return inTheWay('This is a link, which could lead anywhere.');
  if (to === 'folder') return was === 'folder' ? [] : inTheWay('A file is here, where a folder must go.');
  if (was === 'folder') return inTheWay('A folder is here, where a file must go.');
  if (unlessForced === undefined) return [];
  const [code, message] =
    to === 'absent'
      ? ['obsolete', 'The file is from an earlier export, and would be removed.']
      : [FILE_EXISTS, 'The file already exists.'];
  return [error({ code, file: target, message, remedy: unlessForced })];
}

/** Our own files are not in the way if they stay unchanged, as when a second part of an archive is extracted. */
function isSameOwnFile(file: OutputFile, target: string): boolean {
  if (!isOurs(file.path) || !isFile(inspect(target))) return false;
  return fs.readFileSync(target).equals(concatenate(file.pieces));
}

function writeInto(folder: string, tree: OutputTree, options: OutputOptions): Problem[] {
  const { folders, files, obsolete = [] } = tree;
  const update = (path: string, to: Update['to']): Update => {
    const target = join(folder, path);
    return { target, was: inspect(target), to };
  };
  const updates = [
    ...folders.map((path) => update(path, 'folder')),
    ...files
      .filter((file) => !isSameOwnFile(file, join(folder, file.path)))
      .map(({ path, pieces }) => update(path, pieces)),
    ...obsolete.map((path) => update(path, 'absent')).filter(({ was }) => isFile(was)),
  ];
  refuseAll(updates.flatMap(({ target, was }) => forbiddenTarget(target, was, options)));
  refuseAll(truncateProblems(updates.flatMap((each) => obstacle(each, options.unlessForced))));
  const changes = updates.filter(({ was }) => was !== 'folder');
  return commit(changes, { ...options, output: { folder, isReproducible: true } });
}

function changesGame(folder: string, { files }: OutputTree, { vaultRoot }: OutputOptions): boolean {
  const vaults = new Vaults();
  if (vaultRoot === undefined && !vaults.isInGame(folder)) return false;
  return files.some(({ path }) => vaults.ownerOfOutput(join(folder, path), vaultRoot) !== undefined);
}

/** Writes a tree into a folder, new or not, whole or not at all. */
export async function writeFolder(path: string, tree: OutputTree, options: OutputOptions) {
  const target = canonical(path);
  const found = inspect(target);
  if (isFile(found)) refuseNotFolder(path, 'Name a folder to write to.');
  assertOutsideVault(path, target);
  if (found === 'folder') return [...recover([target]), ...writeInto(target, tree, options)];
  if (changesGame(target, tree, options)) return writeInto(target, tree, options);
  await writeNew(target, tree, options.progress);
  return [];
}

/** Like `writeFolder`, for a few files that are in memory. */
export function writeFiles(
  folder: string,
  files: readonly { path: string; bytes: Uint8Array }[],
  options: OutputOptions,
): Promise<Problem[]> {
  const outputs = files.map(({ path, bytes }) => ({ path, pieces: [fromBytes(bytes)] }));
  return writeFolder(folder, { folders: [], files: outputs }, options);
}
