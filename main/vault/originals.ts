// What each path of a game was before Brickyard changed it, and the copies that bring it back.
import { dirname, join } from 'node:path';
import { withNumber } from '../../core/archive/safe-names';
import { ancestorsOf, foldCase } from '../../core/paths';
import { error, note, type Problem, warning } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { type DiskFile, sameStamp } from '../../core/source/tree';
import { removeFile } from '../disk/removing';
import { PathCases } from '../disk/path-cases';
import { type Found, inspect, isFile, pathAndParents, slashPath } from '../disk/stat';
import {
  type Checksum,
  checksumOf,
  copyVerified,
  flushFolder,
  makeFolder,
  rename,
  sameChecksum,
  timeAsName,
} from '../disk/writing';
import { type OriginalRecord, loadOriginals, saveOriginals } from './original-records';
import type { VaultPaths } from './vault-paths';

/** Who made the bytes that a write is about to replace. */
export type Author = 'game' | 'project or mod' | 'output' | 'another program';

const IF_NEWER =
  'If that is a newer release, copy it into the game after Restore. It then counts as the original.';

/** Reads the file only if it is not as Brickyard left it. */
function checksumNow({ stamp, wrote }: OriginalRecord, file: DiskFile): Checksum {
  return (stamp && sameStamp(stamp, file.stamp) ? wrote.at(-1) : undefined) ?? checksumOf(file.path);
}

function isOriginal(kept: OriginalRecord, found: Found): boolean {
  const { was } = kept;
  if (typeof was !== 'object' || !isFile(found)) return was === found;
  return was.size === found.size && sameChecksum(was, checksumNow(kept, found));
}

export class Originals {
  /** Keyed by each target's path on disk. */
  readonly records: Map<string, OriginalRecord>;
  /** The records were lost, and have been rebuilt from the copies. */
  readonly isGuessed: boolean;
  #setAsideFolder: string | undefined;

  constructor(private readonly paths: VaultPaths) {
    ({ records: this.records, isGuessed: this.isGuessed } = loadOriginals(paths));
  }

  copyPath(target: string): string {
    return join(this.paths.copies, this.records.get(target)?.copy ?? slashPath(this.paths.root, target));
  }

  /** Maps a stored path to the letter case that its file or archive has now, which the user may have changed. */
  pathMapper(): (path: string) => string {
    const paths = new Set([...this.records.keys()].map((target) => slashPath(this.paths.root, target)));
    const byFolded = new Map([...paths].map((path) => [foldCase(path), path]));
    return (path) => {
      const known = [...ancestorsOf(path), path].findLast((part) => byFolded.has(foldCase(part)));
      if (known === undefined || paths.has(known)) return path;
      return (byFolded.get(foldCase(known)) ?? known) + path.slice(known.length);
    };
  }

  /** Whether another program, such as an updater, has changed the file since it was restored. */
  isOutdated(target: string): boolean {
    const kept = this.records.get(target);
    return kept?.isRestored === true && !isOriginal(kept, inspect(target));
  }

  holdsOriginal(target: string, found: Found): boolean {
    const kept = this.records.get(target);
    return kept !== undefined && isOriginal(kept, found);
  }

  /** Reports any damage to the kept copy of a changed file. `isQuick` checks only its size. */
  checkKeptCopy(target: string, isQuick = false): Problem[] {
    const kept = this.records.get(target);
    if (typeof kept?.was !== 'object' || kept.isRestored) return [];
    const file = this.copyPath(target);
    const copy = inspect(file);
    const hasRightSize = isFile(copy) && copy.size === kept.was.size;
    if (hasRightSize && (isQuick || sameChecksum(kept.was, checksumOf(file)))) return [];
    const message = `The kept original is missing or has been changed, so ${slashPath(this.paths.root, target)} cannot be put back.`;
    const remedy = 'Copy the file there again from a backup or the game disc.';
    return [error({ code: 'bad-original', file, message, remedy })];
  }

  /** Forgets outdated originals. Their copies are set aside, as they may be the last of their release. */
  dropOutdated(): Problem[] {
    const outdated = [...this.records.keys()].filter((target) => this.isOutdated(target));
    return outdated.flatMap((target) => {
      const keptAt = this.#moveAside(this.copyPath(target));
      this.records.delete(target);
      if (keptAt === undefined) return [];
      const message = `It has changed since it was last restored, and what is there now counts as the original. The earlier one is kept as ${keptAt}.`;
      return note({ code: 'new-original', file: target, message, remedy: '', keptAt });
    });
  }

  /** Copies what is at a target if that is its original, and returns who made it. */
  keep(target: string, found: Found, progress: Progress): Author {
    const kept = this.records.get(target);
    if (!kept || kept.isRestored) {
      const copy = kept ? kept.copy : this.#freeCopyName(target);
      const to = join(this.paths.copies, copy ?? slashPath(this.paths.root, target));
      const was = isFile(found) ? this.#keepCopy(found, to, progress) : found;
      this.records.set(target, { was, wrote: [], copy });
      return 'game';
    }
    if (!isFile(found)) return 'game';
    const sum = checksumNow(kept, found);
    const wrote = kept.wrote.filter((ours) => sameChecksum(sum, ours)).slice(-1);
    this.records.set(target, { ...kept, wrote, stamp: undefined });
    if (typeof kept.was === 'object' && sameChecksum(sum, kept.was)) {
      this.#keepCopy(found, this.copyPath(target), progress);
      return 'game';
    }
    if (wrote.length === 0) return 'another program';
    return kept.isOutput ? 'output' : 'project or mod';
  }

  /** Returns the copy's path. */
  setAside(file: DiskFile, progress: Progress): string {
    const to = this.#asidePath(slashPath(this.paths.root, file.path));
    this.#copy(file, to, progress);
    return to;
  }

  recordSetAside(target: string, keptAt: string): Problem {
    const kept = this.records.get(target);
    if (kept) this.records.set(target, { ...kept, setAside: slashPath(this.paths.setAside, keptAt) });
    const why = this.isGuessed ? 'It was not the original' : 'Another program had changed it';
    const message = `${why}, so that version was first copied to ${keptAt}.`;
    const isRelease = typeof kept?.was === 'object' && !this.isGuessed;
    return note({ code: 'set-aside', file: target, message, remedy: isRelease ? IF_NEWER : '', keptAt });
  }

  /** Warns that Restore goes back past a version which an earlier write has set aside. */
  earlierSetAside(target: string): Problem[] {
    const { setAside } = this.records.get(target) ?? {};
    if (setAside === undefined) return [];
    const keptAt = join(this.paths.setAside, setAside);
    const message = `This is the original from before another program changed it. That program's version is kept as ${keptAt}.`;
    return [warning({ code: 'older-original', file: target, message, remedy: IF_NEWER, keptAt })];
  }

  isChangedOutside(target: string, file: DiskFile): boolean {
    const kept = this.records.get(target);
    if (!kept || this.isGuessed) return false;
    const sum = checksumNow(kept, file);
    return !kept.wrote.some((ours) => sameChecksum(sum, ours));
  }

  /** Call this before the write, so that the file is known to be ours even after a crash. */
  recordPendingWrite(target: string, sum: Checksum, isOutput: boolean): void {
    const kept = this.records.get(target);
    if (!kept) return;
    const wrote = [...kept.wrote, sum];
    this.records.set(target, { ...kept, wrote, stamp: undefined, isOutput: isOutput || kept.isOutput });
  }

  /** Call this after the write. */
  recordCompletedWrite(target: string, isOutput: boolean): void {
    const [kept, found] = [this.records.get(target), inspect(target)];
    if (kept && isFile(found))
      this.records.set(target, { ...kept, stamp: found.stamp, isOutput: isOutput || undefined });
  }

  /** Call this once a write is done or rolled back. A file that was added and is gone again needs no record. */
  recordFinished(targets: readonly string[]): void {
    const cases = new PathCases(this.paths.root);
    for (const target of targets) {
      const kept = this.records.get(target);
      if (!kept) continue;
      const [found, hasTwin] = [cases.inspect(target), cases.hasCaseVariant(target) || undefined];
      const { was, copy } = kept;
      const asLeft = typeof was === 'object' && isFile(found) ? { wrote: [was], stamp: found.stamp } : {};
      if (!isOriginal(kept, found)) this.records.set(target, { ...kept, hasTwin });
      else if (was === 'absent') this.records.delete(target);
      else this.records.set(target, { was, wrote: [], ...asLeft, copy, hasTwin, isRestored: true });
    }
    this.save();
  }

  save(): void {
    saveOriginals(this.paths, this.records);
  }

  /** Picks another name if a file that was renamed in letter case has left its copy under this one. */
  #freeCopyName(target: string): string | undefined {
    const path = slashPath(this.paths.root, target);
    if (inspect(join(this.paths.copies, path)) === 'absent') return undefined;
    const taken = new Set([...this.records.keys()].map((other) => foldCase(this.copyPath(other))));
    const isTaken = (name: string): boolean => taken.has(foldCase(join(this.paths.copies, name)));
    if (!isTaken(path)) return undefined;
    let number = 2;
    while (isTaken(withNumber(path, number))) number++;
    return withNumber(path, number);
  }

  #keepCopy(file: DiskFile, to: string, progress: Progress): Checksum {
    const there = inspect(to);
    if (isFile(there) && there.size === file.size) {
      const sum = checksumOf(to);
      if (sameChecksum(sum, checksumOf(file.path))) return sum;
    }
    // A copy that a crash has left without a record may be in the way.
    this.#moveAside(pathAndParents(to).find((path) => isFile(inspect(path))) ?? to);
    return this.#copy(file, to, progress);
  }

  #moveAside(copy: string): string | undefined {
    if (inspect(copy) === 'absent') return undefined;
    const to = this.#asidePath(join('originals', slashPath(this.paths.copies, copy)));
    makeFolder(dirname(to));
    rename(copy, to);
    return to;
  }

  #asidePath(path: string): string {
    return join((this.#setAsideFolder ??= join(this.paths.setAside, timeAsName())), path);
  }

  #copy(file: DiskFile, to: string, progress: Progress): Checksum {
    const draft = join(this.paths.folder, 'copy.tmp');
    try {
      removeFile(draft);
      const sum = copyVerified(file, draft, progress);
      makeFolder(dirname(to));
      rename(draft, to);
      flushFolder(dirname(to));
      return sum;
    } finally {
      removeFile(draft);
    }
  }
}
