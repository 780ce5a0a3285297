// The only code that replaces or removes a user's files: all of them, or none.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { totalSize, type ByteSource } from '../../core/binary/byte-source';
import { compareText, foldCase } from '../../core/paths';
import { note, refuse, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { backUp, flushTargets, perform, settle, type Journal, type Step } from './journal';
import { concerning, tidyUp } from './os-errors';
import type { Reader } from './reading';
import { inspect, isFile, lineage, refuseChanged, statOf, type Found } from './stat';
import { Vault } from './vault';
import { targetOf, Vaults } from './vaults';
import { temporaryName, writeQuickly, writeSurely } from './writing';

export interface Update {
  readonly target: string;
  /** What was there when the caller looked. If that has changed, nothing is written. */
  readonly was: Found;
  readonly to: readonly ByteSource[] | 'folder' | 'absent';
}

export interface CommitOptions {
  /** Where the new bytes are read from. It is closed before anything is replaced. */
  readonly reader: Reader;
  readonly progress: Progress;
  /** Where to keep originals of targets that lie in no game. Without it, those are not kept. */
  readonly keepIn?: string;
  /** The files can be made again, so outside a game they are not flushed and read back. */
  readonly isReplaceable?: boolean;
}

const identity = (found: Found): string => (isFile(found) ? found.stamp.join() : found);

/** Adds the folders that targets need and that are not there yet. */
function withParents(updates: readonly Update[]): Update[] {
  const targets = new Set(updates.map(({ target }) => target));
  const needed = updates.filter(({ to }) => to !== 'absent').map(({ target }) => dirname(target));
  const parents = [...new Set([...new Set(needed)].flatMap(lineage))].filter(
    (folder) => !targets.has(folder),
  );
  const blocking = parents.find((folder) => statOf(folder)?.isDirectory() === false);
  if (blocking !== undefined) {
    const remedy =
      'Write to a folder. To change a file inside an archive, replace it in the app, or extract and pack.';
    refuse({
      code: 'not-a-folder',
      file: blocking,
      message: 'This is a file, so nothing can be written inside it.',
      remedy,
    });
  }
  const missing = parents.filter((folder) => !statOf(folder));
  return [...missing.map((target) => ({ target, was: 'absent', to: 'folder' }) as const), ...updates];
}

function assertUnchanged(updates: readonly Update[]): void {
  // Where letter case is ignored, a file that only changes case is found under its new name too.
  const leaving = new Set(updates.filter(({ to }) => to === 'absent').map(({ target }) => foldCase(target)));
  for (const { target, was } of updates) {
    if (was === 'absent' && leaving.has(foldCase(target))) continue;
    if (identity(inspect(target)) !== identity(was)) refuseChanged(target);
  }
}

/** A rename would replace even a read-only file, which its owner marked so for a reason. */
function assertWritable({ target, was }: Update): void {
  if (!isFile(was)) return;
  if (((statOf(target)?.mode ?? 0) & 0o222) === 0) {
    const remedy = 'Clear its read-only flag (files copied from a CD have it), and try again.';
    refuse({ code: 'no-permission', file: target, message: 'The file is read-only.', remedy });
  }
  concerning(target, () => fs.accessSync(target, fs.constants.W_OK));
}

/** Makes room from the inside out, then fills it from the outside in. */
function planSteps(updates: readonly Update[]): Step[] {
  const sorted = updates.toSorted((a, b) => compareText(a.target, b.target));
  const unsettled = new Set(sorted.map(({ target }) => target));
  const besideTarget = (target: string): string =>
    join(lineage(target).find((folder) => !unsettled.has(folder)) ?? dirname(target), temporaryName());

  const clearing = sorted.toReversed().flatMap(({ target, was, to }): Step[] => {
    if (was === 'folder') return to === 'folder' ? [] : [{ action: 'rmdir', target }];
    if (was === 'absent' || typeof to === 'object') return [];
    return [{ action: 'remove', target, backup: besideTarget(target) }];
  });
  const filling = sorted.flatMap(({ target, was, to }): Step[] => {
    if (to === 'folder') return was === 'folder' ? [] : [{ action: 'mkdir', target }];
    if (to === 'absent') return [];
    // One rename is whole or nothing by itself.
    const backup = isFile(was) && updates.length > 1 ? besideTarget(target) : undefined;
    return [{ action: 'write', target, staged: besideTarget(target), replaces: isFile(was), backup }];
  });
  return [...clearing, ...filling];
}

function stage(step: Step, update: Update | undefined, progress: Progress, isPrecious: boolean): Step {
  if (step.action !== 'write' || typeof update?.to !== 'object') return step;
  const { target, was, to } = update;
  return concerning(target, () => {
    if (!isPrecious) writeQuickly(step.staged, to, progress);
    const wrote = isPrecious ? writeSurely(step.staged, to, progress) : undefined;
    if (isFile(was)) fs.chmodSync(step.staged, fs.statSync(target).mode);
    return { ...step, wrote };
  });
}

/** The first holds the journal, whose paths must all lie under its root. */
function inLockOrder(owners: ReadonlyMap<string, Vault | undefined>, keepIn: string | undefined): Vault[] {
  const vaults = [...new Set(owners.values())].filter((vault) => vault !== undefined);
  const holdsAll = ({ root }: Vault): boolean =>
    [...owners.keys()].every((target) => target.startsWith(join(root, '/')));
  if (
    !vaults.some(holdsAll) &&
    keepIn !== undefined &&
    owners.size > 1 &&
    !vaults.some(({ root }) => root === keepIn)
  )
    vaults.push(new Vault(keepIn));
  return vaults.sort((a, b) => compareText(a.root, b.root));
}

class Commit {
  readonly notes: Problem[] = [];
  #journal: Journal;
  readonly #vaults: readonly Vault[];

  constructor(
    private readonly updates: readonly Update[],
    private readonly owners: ReadonlyMap<string, Vault | undefined>,
    private readonly options: CommitOptions,
  ) {
    this.#journal = { stage: 'preparing', steps: planSteps(updates) };
    this.#vaults = inLockOrder(owners, options.keepIn);
  }

  run(unlocked = this.#vaults): void {
    const [vault, ...others] = unlocked;
    if (vault) {
      vault.locked(() => this.run(others));
      return;
    }
    assertUnchanged(this.updates);
    try {
      this.#prepare();
      this.#switch();
    } catch (thrown) {
      this.#close();
      throw thrown;
    }
    tidyUp(() => this.#close());
    tidyUp(() => this.#noteStamps());
  }

  get #isPrecious(): boolean {
    return !this.options.isReplaceable || this.#vaults.length > 0;
  }

  #prepare(): void {
    const { progress, reader } = this.options;
    const byTarget = new Map(this.updates.map((update) => [update.target, update]));
    const toKeep = this.updates.filter(
      ({ target }) => this.owners.get(target)?.records.has(target) === false,
    );
    const toWrite = this.updates.flatMap(({ to }) => (typeof to === 'object' ? to : []));
    progress.begin(totalSize(toWrite) + totalSize(toKeep.map(({ was }) => was).filter(isFile)));

    this.#record(this.#journal);
    const steps = this.#journal.steps.map((step) =>
      stage(step, byTarget.get(step.target), progress, this.#isPrecious),
    );
    for (const { target, was } of this.updates) {
      this.notes.push(...(this.owners.get(target)?.safeguard(target, was, progress) ?? []));
    }
    this.#journal = { stage: 'preparing', steps };
    reader.close();
  }

  #switch(): void {
    const { steps } = this.#journal;
    for (const step of steps) {
      if (step.action === 'write' && step.wrote)
        this.owners.get(step.target)?.noteWrite(step.target, step.wrote);
    }
    for (const vault of this.#vaults) vault.saveRecords();

    assertUnchanged(this.updates);
    for (const step of steps) {
      if (step.action === 'write' && step.backup) backUp(step.target, step.backup);
    }
    const isAtomic = steps.length === 1;
    if (!isAtomic) this.#record({ stage: 'switching', steps });
    steps.forEach(perform);
    if (this.#isPrecious) flushTargets(steps);
    if (!isAtomic) this.#record({ stage: 'done', steps });
  }

  #noteStamps(): void {
    for (const { action, target } of this.#journal.steps) {
      if (action === 'write') this.owners.get(target)?.noteStamp(target);
    }
    for (const vault of this.#vaults) vault.saveRecords();
  }

  #record(journal: Journal): void {
    this.#vaults[0]?.saveJournal(journal);
    this.#journal = journal;
  }

  #close(): void {
    const [vault] = this.#vaults;
    if (vault) vault.closeJournal(this.#journal);
    else settle(this.#journal, () => undefined);
  }
}

/** Gives a note for each file that had to be set aside. */
export function commit(requested: readonly Update[], options: CommitOptions): Problem[] {
  const updates = withParents(requested);
  updates.forEach(assertWritable);
  const vaults = new Vaults();
  const owners = new Map(updates.map(({ target }) => [target, vaults.owning(target, options.keepIn)]));
  const work = new Commit(updates, owners, options);
  work.run();
  return work.notes;
}

/** Writes one file that the user named, in place of whatever file is there. */
export function writeOutput(path: string, pieces: readonly ByteSource[], options: CommitOptions): Problem[] {
  const target = targetOf(path);
  const was = inspect(target);
  if (was === 'folder') {
    refuse({ code: 'not-a-file', file: path, message: 'This is a folder.', remedy: 'Name a file to write.' });
  }
  const notes = commit([{ target, was, to: pieces }], { ...options, isReplaceable: was === 'absent' });
  const vault = isFile(was) ? new Vaults().owning(target) : undefined;
  if (typeof vault?.records.get(target)?.was !== 'object') return notes;
  const message = `The original is kept in ${vault.folder}.`;
  return [...notes, note({ code: 'original-kept', file: path, message, remedy: 'Restore puts it back.' })];
}
