import { basename, dirname, join, resolve, sep } from 'node:path';
import { VAULT_FOLDER } from '../../core/archive/safe-names';
import { type Game, recogniseGame } from '../../core/games';
import { foldCase } from '../../core/paths';
import { dropIfOwn } from './lock';
import { canonical, lineage, namesIn } from './stat';
import { Vault } from './vault';

export const gameAt = (folder: string): Game | undefined =>
  recogniseGame((path) => namesIn(join(folder, path)));

interface Place {
  readonly vault: Vault;
  readonly hasVault: boolean;
  readonly isGame: boolean;
}

/** Finds the vault that answers for a path, looking at each folder only once. */
export class Vaults {
  readonly #places = new Map<string, Place>();

  /**
   * The vault that already has the target's original; else that of the game which holds it; else the one
   * in `fallback`, if the target is to be kept even outside a game.
   */
  owning(target: string, fallback?: string): Vault | undefined {
    if (target.split(sep).includes(VAULT_FOLDER)) return undefined;
    const places = lineage(dirname(target)).map((folder) => this.#placeAt(folder));
    const place =
      places.find(({ vault, hasVault }) => hasVault && vault.records.has(target)) ??
      places.find(({ isGame }) => isGame);
    return (place ?? (fallback === undefined ? undefined : this.#placeAt(fallback)))?.vault;
  }

  #placeAt(folder: string): Place {
    const known = this.#places.get(folder);
    if (known) return known;
    const vault = new Vault(folder);
    const place = { vault, hasVault: vault.exists, isGame: gameAt(folder) !== undefined };
    this.#places.set(folder, place);
    return place;
  }
}

/** Rolls back each commit that a crash broke off, and says whether there was one. */
export function recover(vaults: readonly Vault[]): boolean {
  const interrupted = vaults.filter((vault) => vault.isInterrupted);
  for (const vault of interrupted) vault.locked(() => undefined);
  return interrupted.length > 0;
}

/** After a worker has died while it wrote. */
export function dropOwnLocks(folders: readonly string[]): void {
  for (const vault of vaultsAround(folders)) dropIfOwn(vault.lock);
}

/** Once an added file is gone, whatever the user puts there next is theirs. */
export function forgetAdded(gone: readonly string[]): void {
  const vaults = new Vaults();
  for (const [vault, targets] of Map.groupBy(gone, (target) => vaults.owning(target))) {
    const added = targets.filter((target) => vault?.records.get(target)?.was === 'absent');
    if (added.length === 0) continue;
    vault?.locked(() => {
      for (const target of added) vault.records.delete(target);
      vault.saveRecords();
    });
  }
}

/** The vaults that exist in these folders or above them, innermost first. */
export function vaultsAround(folders: readonly string[]): Vault[] {
  const all = [...new Set(folders.flatMap(lineage))].sort((a, b) => b.length - a.length);
  return all.map((folder) => new Vault(folder)).filter((vault) => vault.exists);
}

/** The one name that a file's original is kept under. A link counts as its target, unless it lies in a game. */
export function targetOf(path: string): string {
  const absolute = resolve(path);
  // The root of a network share is its own parent, and yet has a base name.
  if (dirname(absolute) === absolute) return canonical(absolute);
  const unfollowed = join(canonical(dirname(absolute)), basename(absolute));
  const real = canonical(absolute);
  return foldCase(real) !== foldCase(unfollowed) && new Vaults().owning(unfollowed) ? unfollowed : real;
}
