// The only code that replaces or removes a user's files: all of them, or none, and nothing without a copy.
import fs from 'node:fs';
import { type ByteSource, totalSize } from '../../core/binary/byte-source';
import { compareText } from '../../core/paths';
import { truncateProblems, asWarning, note, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { DiskFile } from '../../core/source/tree';
import { isSame } from '../disk/hash';
import { blameFile, bestEffort } from '../disk/os-errors';
import { type Reader, withReader } from '../disk/reading';
import { inspect, isFile, isUnder } from '../disk/stat';
import { type Checksum, checksumOf, writeUnverified, writeVerified } from '../disk/writing';
import { backUp, flushTargets, type Journal, perform, settle, type Step } from './journal';
import { JournaledFolder } from './journaled-folder';
import { ReplacedFiles } from './replaced-files';
import { assertUnchanged, assertWritable, planSteps, type Update, withParents } from './updates';
import { Vault } from './vault';
import { type Owners, Vaults } from './vaults';

export interface CommitOptions {
  /** The reader of the new bytes. It is closed before anything is replaced. */
  readonly reader: Reader;
  readonly progress: Progress;
  /** Where to keep the originals of targets that are not in a game. */
  readonly vaultRoot?: string;
}

/** Describes a write to a place that the user has named, as opposed to Apply, mods and Restore. */
export interface Output {
  /** Where the journal goes, if there are several files and no vault. */
  readonly folder?: string;
  /** The files can be made again, so outside a game they are not flushed and read back. */
  readonly isReproducible: boolean;
}

interface Options extends CommitOptions {
  readonly output?: Output;
  /** Even files that Brickyard itself has added are set aside before they are removed. */
  readonly keepsRemoved?: boolean;
}

/**
 * Returns the folders to lock, adding one that contains every target if none does. They are sorted, which fixes the
 * order of locking and puts the outermost first. That one holds the journal.
 */
function foldersToLock(owners: Owners, { vaultRoot, output }: Options): JournaledFolder[] {
  const folders: JournaledFolder[] = [...new Set(owners.values())].filter((vault) => vault !== undefined);
  const holdsAll = ({ root }: JournaledFolder): boolean =>
    [...owners.keys()].every((target) => isUnder(target, root));
  if (!folders.some(holdsAll) && owners.size > 1) {
    if (output?.folder !== undefined) folders.push(new JournaledFolder(output.folder));
    else if (!output && vaultRoot !== undefined && !folders.some(({ root }) => root === vaultRoot))
      folders.push(new Vault(vaultRoot));
  }
  return folders.sort((a, b) => compareText(a.root, b.root));
}

function isSameFile(file: DiskFile, path: string): boolean {
  const other = inspect(path);
  return isFile(other) && withReader((reader) => isSame(reader.open(file), reader.open(other)));
}

class Commit {
  readonly notes: Problem[] = [];
  #journal: Journal;
  readonly #folders: readonly JournaledFolder[];
  readonly #vaults: readonly Vault[];
  readonly #replaced = new ReplacedFiles();
  /** The replaced or removed files that no vault keeps a copy of. */
  readonly #toKeep: { file: DiskFile; isRemoved: boolean }[] = [];

  constructor(
    private readonly updates: readonly Update[],
    private readonly owners: Owners,
    private readonly options: Options,
  ) {
    this.#journal = { stage: 'preparing', steps: planSteps(updates) };
    this.#folders = foldersToLock(owners, options);
    this.#vaults = this.#folders.filter((folder) => folder instanceof Vault);
  }

  /** Takes each folder's lock in turn, then commits. */
  run(stillToLock = this.#folders): void {
    const [folder, ...others] = stillToLock;
    if (folder) {
      folder.locked(() => this.run(others));
      return;
    }
    assertUnchanged(this.updates);
    try {
      this.#prepare();
      this.#switch();
    } catch (thrown) {
      this.#close();
      bestEffort(() => this.#replaced.discard());
      throw thrown;
    }
    bestEffort(() => this.#recordResults());
    bestEffort(() => this.#close());
    bestEffort(() => this.#replaced.prune());
  }

  get #mustVerify(): boolean {
    return !this.options.output?.isReproducible || this.#vaults.length > 0;
  }

  /** One rename either happens or does not, so it is never rolled back. */
  get #isAtomic(): boolean {
    return this.#journal.steps.length === 1;
  }

  #prepare(): void {
    const { progress, reader } = this.options;
    const byTarget = new Map(this.updates.map((update) => [update.target, update]));
    const originals = this.updates.filter(
      ({ target }) => this.owners.get(target)?.originals.records.has(target) === false,
    );
    const toWrite = this.updates.flatMap(({ to }) => (typeof to === 'object' ? to : []));
    progress.begin(totalSize(toWrite) + totalSize(originals.map(({ was }) => was).filter(isFile)));

    this.#record(this.#journal);
    const steps = this.#journal.steps.map((step) => this.#stage(step, byTarget.get(step.target)));
    const staged = new Map(
      steps.flatMap((step) => (step.action === 'write' ? [[step.target, step.staged]] : [])),
    );
    this.notes.push(
      ...truncateProblems(this.#vaults.flatMap(({ originals: kept }) => kept.dropOutdated())),
      // These notes are never truncated, since nothing else says where each copy is.
      ...this.updates.flatMap((update) => this.#safeguard(update, staged.get(update.target))),
    );
    this.#journal = { stage: 'preparing', steps };
    reader.close();
  }

  #stage(step: Step, update: Update | undefined): Step {
    if (step.action !== 'write' || typeof update?.to !== 'object') return step;
    const { target, was, to } = update;
    return blameFile(target, () => {
      const wrote = this.#write(step.staged, to);
      if (isFile(was)) fs.chmodSync(step.staged, fs.statSync(target).mode);
      return { ...step, wrote };
    });
  }

  #write(path: string, pieces: readonly ByteSource[]): Checksum | undefined {
    const { progress } = this.options;
    if (this.#mustVerify) return writeVerified(path, pieces, progress);
    writeUnverified(path, pieces, progress);
    // A rollback needs the checksum to distinguish this file from one that the user has saved since.
    return this.#isAtomic ? undefined : checksumOf(path);
  }

  /** Makes sure that there is a copy of whatever the update would destroy. */
  #safeguard({ target, was }: Update, staged: string | undefined): Problem[] {
    const { progress, output, keepsRemoved } = this.options;
    const originals = this.owners.get(target)?.originals;
    const author = originals?.keep(target, was, progress);
    if (!isFile(was) || author === 'game') return [];

    const isRemoved = staged === undefined;
    if (originals && (author === 'another program' || (isRemoved && keepsRemoved))) {
      const keptAt = originals.setAside(was, progress);
      if (author === 'another program') return [originals.recordSetAside(target, keptAt)];
      const message = `This added file was removed. A copy is kept as ${keptAt}.`;
      return [note({ code: 'removed', file: target, message, remedy: '', keptAt })];
    }
    const isOnlyCopy = output !== undefined || author === 'output';
    if (isOnlyCopy && (isRemoved || !isSameFile(was, staged))) this.#toKeep.push({ file: was, isRemoved });
    return originals?.checkKeptCopy(target, true).map(asWarning) ?? [];
  }

  #switch(): void {
    const { steps } = this.#journal;
    for (const step of steps) {
      if (step.action === 'write' && step.wrote)
        this.owners
          .get(step.target)
          ?.originals.recordPendingWrite(step.target, step.wrote, !!this.options.output);
    }
    for (const vault of this.#vaults) vault.originals.save();

    // A hard link changes a file's stamp, so links are made only after this check.
    assertUnchanged(this.updates);
    this.notes.push(...this.#replaced.keep(this.#toKeep));
    for (const step of steps) {
      if (step.action === 'write' && step.backup) backUp(step.target, step.backup);
    }
    if (!this.#isAtomic) this.#record({ stage: 'switching', steps });
    steps.forEach(perform);
    if (this.#mustVerify) flushTargets(steps);
    if (!this.#isAtomic) this.#record({ stage: 'done', steps });
  }

  #recordResults(): void {
    for (const { target, to } of this.updates) {
      if (typeof to === 'object')
        this.owners.get(target)?.originals.recordCompletedWrite(target, !!this.options.output);
    }
  }

  #record(journal: Journal): void {
    this.#folders[0]?.saveJournal(journal);
    this.#journal = journal;
  }

  #close(): void {
    const [first] = this.#folders;
    if (first) first.closeJournal(this.#journal);
    else settle(this.#journal, () => undefined);
    for (const vault of this.#vaults) if (vault !== first) vault.recordFinished(this.#journal);
  }
}

/** Returns a note for each extra backup that was made, and a warning for each kept original that is damaged. */
export function commit(requested: readonly Update[], options: Options): Problem[] {
  if (requested.length === 0) return [];
  const updates = withParents(requested);
  updates.forEach(assertWritable);
  const vaults = new Vaults();
  const owners = options.output
    ? vaults.ownersOfOutput(updates, options.vaultRoot)
    : new Map(updates.map(({ target }) => [target, vaults.ownerOf(target, options.vaultRoot)]));
  const work = new Commit(updates, owners, options);
  // On Windows, a file that is open here could not be replaced by the process whose lock this one waits for.
  options.reader.close();
  work.run();
  return work.notes;
}
