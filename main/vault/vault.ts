// `.brickyard/` holds a game's originals, its mods, the journal and the lock, for every project and command.
import { join } from 'node:path';
import { VAULT_FOLDER } from '../../core/archive/safe-names';
import { blameFile, bestEffort } from '../disk/os-errors';
import { statOf } from '../disk/stat';
import { makeFolder } from '../disk/writing';
import type { Journal } from './journal';
import { JournaledFolder } from './journaled-folder';
import { Originals } from './originals';
import { type VaultPaths, vaultPaths } from './vault-paths';

export const hasVault = (root: string): boolean => statOf(join(root, VAULT_FOLDER))?.isDirectory() ?? false;

export class Vault extends JournaledFolder {
  readonly paths: VaultPaths;
  #originals: Originals | undefined;

  constructor(root: string) {
    super(root, join(root, VAULT_FOLDER, 'lock'), join(root, VAULT_FOLDER, 'journal.json'));
    this.paths = vaultPaths(root);
  }

  get exists(): boolean {
    return hasVault(this.root);
  }

  get originals(): Originals {
    return (this.#originals ??= new Originals(this.paths));
  }

  /** A lock alone is no reason to wait for its holder, or to write to a game that is only being read. */
  override get isInterrupted(): boolean {
    return statOf(this.journal) !== undefined;
  }

  override locked<T>(work: (wasRolledBack: boolean) => T): T {
    blameFile(this.paths.folder, () => makeFolder(this.paths.folder));
    // Another process may write until the lock is taken.
    this.#originals = undefined;
    return super.locked(work);
  }

  recordFinished({ steps }: Journal): void {
    bestEffort(() => this.originals.recordFinished(steps.map(({ target }) => target)));
  }

  protected override settle(journal: Journal): void {
    super.settle(journal);
    this.recordFinished(journal);
  }
}
