import { basename, dirname, join, resolve, sep } from 'node:path';
import { isOurs, VAULT_FOLDER } from '../../core/archive/safe-names';
import { isExportName } from '../../core/export-names';
import type { Game } from '../../core/formats/game';
import { foldCase } from '../../core/paths';
import { type Problem, warning } from '../../core/problem';
import { isReadBy } from '../../core/registry/installs';
import { gameAt } from '../disk/game-folder';
import { dropIfOwn } from '../disk/lock';
import { canonical, lineage, slashPath } from '../disk/stat';
import { JournaledFolder } from './journaled-folder';
import type { Update } from './updates';
import { Vault } from './vault';

interface Place {
  readonly vault: Vault;
  readonly hasVault: boolean;
  readonly game: Game | undefined;
}

/** For each target, the vault that keeps its original. One that has none is no change to any game. */
export type Owners = ReadonlyMap<string, Vault | undefined>;

const isInVault = (target: string): boolean => target.split(sep).includes(VAULT_FOLDER);

/** Finds the vault that answers for a path, looking at each folder only once. */
export class Vaults {
  readonly #places = new Map<string, Place>();

  /**
   * The vault that already has the target's original; else that of the game which holds it; else the one
   * in `fallback`, if the target is to be kept even outside a game.
   */
  owning(target: string, fallback?: string): Vault | undefined {
    if (isInVault(target)) return undefined;
    const place = this.#withRecord(target) ?? this.#gameAround(target);
    return (place ?? (fallback === undefined ? undefined : this.#placeAt(fallback)))?.vault;
  }

  /** The same, but none for an export: a file that lies in a game's folder, and that the game does not read. */
  owningOutput(target: string, fallback?: string): Vault | undefined {
    return this.isExport(target) ? undefined : this.owning(target, fallback);
  }

  isExport(target: string): boolean {
    const { game, vault } = this.#gameAround(target) ?? {};
    if (!game || !vault || isReadBy(game, slashPath(vault.root, target))) return false;
    const kept = this.#withRecord(target)?.vault.originals.records.get(target);
    return !kept || kept.isRestored === true;
  }

  /** New folders go with the files in them. An extraction that changes a game does so as a whole, but for exports. */
  ownersOfOutput(updates: readonly Update[], fallback?: string): Owners {
    const files = updates.filter(({ to }) => to !== 'folder').map(({ target }) => target);
    const isLayout = (target: string): boolean => target.split(sep).some(isOurs);
    const owners = new Map(
      files.map((file) => [file, isLayout(file) ? undefined : this.owningOutput(file, fallback)]),
    );
    const isChange = files.some((file) => owners.get(file));
    for (const file of isChange ? files : [])
      if (isLayout(file) || !isExportName(file)) owners.set(file, this.owning(file, fallback));
    const owned = files.filter((file) => owners.get(file));
    const foldersOf = (paths: string[]): Set<string> =>
      new Set([...new Set(paths.map((path) => dirname(path)))].flatMap(lineage));
    const [withFiles, withOwned] = [foldersOf(files), foldersOf(owned)];
    const ownerOf = (target: string): Vault | undefined => {
      if (withOwned.has(target)) return this.owning(target, fallback);
      return isLayout(target) || withFiles.has(target) ? undefined : this.owningOutput(target, fallback);
    };
    return new Map(updates.map(({ target }) => [target, owners.get(target) ?? ownerOf(target)]));
  }

  isInGame(target: string): boolean {
    return this.#gameAround(target) !== undefined;
  }

  #withRecord(target: string): Place | undefined {
    return this.#placesAbove(target).find(
      ({ vault, hasVault }) => hasVault && vault.originals.records.has(target),
    );
  }

  #gameAround(target: string): Place | undefined {
    return this.#placesAbove(target).find(({ game }) => game);
  }

  #placesAbove(target: string): Place[] {
    return lineage(dirname(target)).map((folder) => this.#placeAt(folder));
  }

  #placeAt(folder: string): Place {
    const known = this.#places.get(folder);
    if (known) return known;
    const vault = new Vault(folder);
    const place = { vault, hasVault: vault.exists, game: gameAt(folder) };
    this.#places.set(folder, place);
    return place;
  }
}

/** Innermost first. */
const withFoldersAbove = (folders: readonly string[]): string[] =>
  [...new Set(folders.flatMap(lineage))].sort((a, b) => b.length - a.length);

/** The vaults that exist in these folders or above them, innermost first. */
export const vaultsAround = (folders: readonly string[]): Vault[] =>
  withFoldersAbove(folders)
    .map((folder) => new Vault(folder))
    .filter((vault) => vault.exists);

/** Everything in these folders or above them that could have a journal. */
export const journalsAround = (folders: readonly string[]): JournaledFolder[] => [
  ...vaultsAround(folders),
  ...withFoldersAbove(folders).map((folder) => new JournaledFolder(folder)),
];

/** Settles each commit that a crash broke off in these folders or above them. Gives a warning for each rollback. */
export function recover(folders: readonly string[]): Problem[] {
  const message =
    'A write to this folder was interrupted. It has been rolled back, so the files are as before it.';
  return journalsAround(folders)
    .filter((folder) => folder.isInterrupted && folder.locked((wasRolledBack) => wasRolledBack))
    .map(({ root: file }) =>
      warning({ code: 'rolled-back', file, message, remedy: 'Do it again, if you wanted it.' }),
    );
}

/** After a worker has died while it wrote. */
export function dropOwnLocks(folders: readonly string[]): void {
  for (const { lock } of journalsAround(folders)) dropIfOwn(lock);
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
