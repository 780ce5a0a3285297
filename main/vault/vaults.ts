import { basename, dirname, join, resolve, sep } from 'node:path';
import { isOurs, VAULT_FOLDER } from '../../core/archive/safe-names';
import { isExportName } from '../../core/export-names';
import type { Game } from '../../core/formats/game';
import { foldCase } from '../../core/paths';
import { type Problem, warning } from '../../core/problem';
import { isReadBy } from '../../core/registry/installs';
import { memoizeByKey } from '../disk/cache';
import { gameAt } from '../disk/game-folder';
import { releaseIfOwn } from '../disk/lock';
import { canonical, pathAndParents, slashPath } from '../disk/stat';
import { JournaledFolder } from './journaled-folder';
import type { Update } from './updates';
import { hasVault, Vault } from './vault';

interface Place {
  readonly vault: Vault;
  readonly hasVault: boolean;
  readonly game: Game | undefined;
}

/** For each target, the vault that keeps its original. A target without a vault changes no game. */
export type Owners = ReadonlyMap<string, Vault | undefined>;

const isInVault = (target: string): boolean => target.split(sep).includes(VAULT_FOLDER);

/** Finds the vault that is responsible for a path, inspecting each folder only once. */
export class Vaults {
  readonly #placeAt = memoizeByKey((folder): Place => {
    return { vault: new Vault(folder), hasVault: hasVault(folder), game: gameAt(folder) };
  });

  /**
   * The vault that already has the target's original; or else the vault of its game; or else the one
   * in `fallback`, if the target is to be kept even outside a game.
   */
  ownerOf(target: string, fallback?: string): Vault | undefined {
    if (isInVault(target)) return undefined;
    const place = this.#withRecord(target) ?? this.#gameAround(target);
    return (place ?? (fallback === undefined ? undefined : this.#placeAt(fallback)))?.vault;
  }

  /** Like `ownerOf`, but an export has no vault: a file in a game's folder that the game does not read. */
  ownerOfOutput(target: string, fallback?: string): Vault | undefined {
    return this.isExport(target) ? undefined : this.ownerOf(target, fallback);
  }

  isExport(target: string): boolean {
    const { game, vault } = this.#gameAround(target) ?? {};
    if (!game || !vault || isReadBy(game, slashPath(vault.root, target))) return false;
    const kept = this.#withRecord(target)?.vault.originals.records.get(target);
    return !kept || kept.isRestored === true;
  }

  /** New folders go with their files. If an extraction changes a game, all of it counts, except for exports. */
  ownersOfOutput(updates: readonly Update[], fallback?: string): Owners {
    const files = updates.filter(({ to }) => to !== 'folder').map(({ target }) => target);
    const isLayout = (target: string): boolean => target.split(sep).some(isOurs);
    const owners = new Map(
      files.map((file) => [file, isLayout(file) ? undefined : this.ownerOfOutput(file, fallback)]),
    );
    const isChange = files.some((file) => owners.get(file));
    for (const file of isChange ? files : [])
      if (isLayout(file) || !isExportName(file)) owners.set(file, this.ownerOf(file, fallback));
    const owned = files.filter((file) => owners.get(file));
    const foldersOf = (paths: string[]): Set<string> =>
      new Set([...new Set(paths.map((path) => dirname(path)))].flatMap(pathAndParents));
    const [withFiles, withOwned] = [foldersOf(files), foldersOf(owned)];
    const folderOwner = (target: string): Vault | undefined => {
      if (withOwned.has(target)) return this.ownerOf(target, fallback);
      return isLayout(target) || withFiles.has(target) ? undefined : this.ownerOfOutput(target, fallback);
    };
    return new Map(updates.map(({ target }) => [target, owners.get(target) ?? folderOwner(target)]));
  }

  isInGame(target: string): boolean {
    return this.#gameAround(target) !== undefined;
  }

  #withRecord(target: string): Place | undefined {
    const places = this.#placesAbove(target);
    return places.find((place) => place.hasVault && place.vault.originals.records.has(target));
  }

  #gameAround(target: string): Place | undefined {
    return this.#placesAbove(target).find(({ game }) => game);
  }

  #placesAbove(target: string): Place[] {
    return pathAndParents(dirname(target)).map((folder) => this.#placeAt(folder));
  }
}

/** Returns the folders and all their parents, innermost first. */
const withFoldersAbove = (folders: readonly string[]): string[] =>
  [...new Set(folders.flatMap(pathAndParents))].sort((a, b) => b.length - a.length);

/** The vaults that exist in these folders or above them, innermost first. */
export const vaultsAround = (folders: readonly string[]): Vault[] =>
  withFoldersAbove(folders)
    .filter(hasVault)
    .map((folder) => new Vault(folder));

/** Everything in these folders or above them that could have a journal. */
export const journalsAround = (folders: readonly string[]): JournaledFolder[] => [
  ...vaultsAround(folders),
  ...withFoldersAbove(folders).map((folder) => new JournaledFolder(folder)),
];

/** Closes each commit that a crash interrupted in these folders or above them. Warns of each rollback. */
export function recover(folders: readonly string[]): Problem[] {
  const message =
    'A write to this folder was interrupted. It has been rolled back, so the files are as before it.';
  const remedy = 'Do it again, if you wanted it.';
  return journalsAround(folders)
    .filter((folder) => folder.isInterrupted && folder.locked((wasRolledBack) => wasRolledBack))
    .map(({ root: file }) => warning({ code: 'rolled-back', file, message, remedy }));
}

/** Releases this process's locks after a worker has died while writing. */
export function releaseOwnLocks(folders: readonly string[]): void {
  for (const { lock } of journalsAround(folders)) releaseIfOwn(lock);
}

/** The one path that a file's original is kept under. A link counts as its target, unless it is in a game. */
export function targetOf(path: string): string {
  const absolute = resolve(path);
  // The root of a network share is its own parent, and yet has a base name.
  if (dirname(absolute) === absolute) return canonical(absolute);
  const unfollowed = join(canonical(dirname(absolute)), basename(absolute));
  const real = canonical(absolute);
  return foldCase(real) !== foldCase(unfollowed) && new Vaults().ownerOf(unfollowed) ? unfollowed : real;
}
