// Copies replays into folders or into a ZIP. The originals are only ever read.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { escapeName, withNumber } from '../../../core/archive/safe-names';
import { type ByteSource, fromBytes } from '../../../core/binary/byte-source';
import type { BatchKey } from '../../../core/games/rivals/library/library';
import { anonymiseReplay } from '../../../core/games/rivals/replay/detail-edits';
import { stageTitle } from '../../../core/games/rivals/replay/match';
import { checkReplay, type Replay } from '../../../core/games/rivals/replay/replay';
import { distinct } from '../../../core/lists';
import { ancestorsOf, foldCase, joinPath } from '../../../core/paths';
import { asWarning, isError, type Outcome, type Problem } from '../../../core/problem';
import { plural } from '../../../core/units';
import { statOf } from '../../disk/stat';
import { buildArchive } from '../../operations/pack';
import type { CommitOptions } from '../../vault/commit';
import { type InputGuard, writeOutput } from '../../vault/output-file';
import { type OutputFile, type OutputTree, writeFolder } from '../../vault/output-folder';
import { forEachReplay, type ReplayInput } from './files';

export interface Batch extends Outcome {
  readonly files: readonly string[];
}

/** Allocates unique paths, ignoring letter case. */
export class PathAllocator {
  readonly #taken = new Set<string>();

  take(folder: string, name: string, isFree: (path: string) => boolean = () => true): string {
    for (let number = 1; ; number++) {
      const path = joinPath(folder, escapeName(number === 1 ? name : withNumber(name, number)));
      if (this.#taken.has(foldCase(path)) || !isFree(path)) continue;
      this.#taken.add(foldCase(path));
      return path;
    }
  }
}

export const treeOf = (files: readonly OutputFile[]): OutputTree => ({
  files,
  folders: distinct(files.flatMap(({ path }) => ancestorsOf(path))).sort(),
});

export const damageIn = (replay: Replay): Problem[] =>
  checkReplay(replay).filter(isError).slice(0, 1).map(asWarning);

/** The sentence that ends a summary if some files were skipped. */
export const skipNote = (problems: readonly Problem[]): string =>
  problems.length > 0 ? ` ${plural(problems.length, 'file')} could not be read.` : '';

type Copy = (
  replay: Replay,
  bytes: Uint8Array,
  index: number,
) => { folder: string; name: string; bytes: Uint8Array };

/** Skips a copy that already exists, and never replaces a different file of the same name. */
async function copyAll(
  inputs: readonly ReplayInput[],
  to: string,
  copy: Copy,
  options: CommitOptions,
  verb = 'Copied',
): Promise<Batch> {
  const paths = new PathAllocator();
  const written: OutputFile[] = [];
  const files: string[] = [];
  const damage: Problem[] = [];
  const unread = forEachReplay(inputs, options.progress, (replay, original) => {
    const { folder, name, bytes } = copy(replay, original, files.length);
    const isThere = (path: string): boolean =>
      statOf(join(to, path))?.isFile() === true && fs.readFileSync(join(to, path)).equals(bytes);
    const path = paths.take(folder, name, (each) => !statOf(join(to, each)) || isThere(each));
    if (!statOf(join(to, path))) written.push({ path, pieces: [fromBytes(bytes)] });
    files.push(path);
    damage.push(...damageIn(replay));
  });
  const notes = await writeFolder(to, treeOf(written), options);
  const existing = files.length - written.length;
  const already = existing > 0 ? ` ${plural(existing, 'copy was', 'copies were')} there already.` : '';
  return {
    summary: `${verb} ${plural(written.length, 'replay')} to ${to}.${already}${skipNote(unread)}`,
    notes: [...unread, ...damage, ...notes],
    files,
  };
}

export function sortReplays(
  inputs: readonly ReplayInput[],
  to: string,
  by: readonly BatchKey[],
  options: CommitOptions,
): Promise<Batch> {
  const copy: Copy = ({ name, match }, bytes) => {
    const folders = by.map((key) => escapeName(key === 'version' ? match.version : stageTitle(match)));
    return { folder: folders.join('/'), name: basename(name), bytes };
  };
  return copyAll(inputs, to, copy, options);
}

/** The game names a replay by its date, so a thoroughly anonymised copy gets a number instead. */
export function anonymiseReplays(
  inputs: readonly ReplayInput[],
  to: string,
  isThorough: boolean,
  options: CommitOptions,
): Promise<Batch> {
  const copy: Copy = (replay, _bytes, index) => ({
    folder: '',
    name: isThorough ? `${index + 1}.roa` : basename(replay.name),
    bytes: anonymiseReplay(replay, isThorough),
  });
  return copyAll(inputs, to, copy, options, 'Anonymised');
}

export function zipReplays(
  inputs: readonly ReplayInput[],
  to: string,
  options: CommitOptions & InputGuard,
): Outcome {
  const paths = new PathAllocator();
  const files: { path: string; content: ByteSource }[] = [];
  const unread = forEachReplay(inputs, options.progress, ({ name }, bytes) =>
    files.push({ path: paths.take('', basename(name)), content: fromBytes(bytes) }),
  );
  const pieces = buildArchive('replays.zip', { files, folders: [] }, undefined);
  const onDisk = [...inputs.filter((input) => typeof input === 'string'), ...(options.inputs ?? [])];
  const notes = writeOutput(to, pieces, { ...options, inputs: onDisk });
  const summary = `Wrote ${plural(files.length, 'replay')} to ${to}.${skipNote(unread)}`;
  return { summary, notes: [...unread, ...notes] };
}
