// A game is its original, then the enabled mods in order, then the user's applied edits.
import { fromBytes } from '../../core/binary/byte-source';
import { distinct } from '../../core/lists';
import type { ModFileVersion } from '../../core/mods/merge-versions';
import { gamePathOf, type Mod } from '../../core/mods/mod';
import { Placer } from '../../core/mods/placer';
import type { ModRecord } from '../../core/mods/record';
import { rebuiltFrom, type Stack } from '../../core/mods/stack';
import { type Problem, warning } from '../../core/problem';
import type { Formats } from '../../core/registry/formats';
import { isSameFile, mergeFiles, type OptionalBytes } from '../../core/registry/merge';
import type { DiskContent } from '../../core/source/tree';
import { plural } from '../../core/units';
import { hashOf } from '../disk/hash';
import { gamesThatReview } from '../operations/review';
import type { GameFiles } from './game-files';

/** Lists the files that were made from different originals than this game has. */
export function mismatchesOf({ files }: Mod, placer: Placer, game: GameFiles): string[] {
  return files.flatMap((file) => {
    if (file.original === undefined) return [];
    const path = placer.find(file);
    const bytes = path === undefined ? undefined : game.readIn('original', path);
    return (bytes ? hashOf(fromBytes(bytes)) : null) === file.original ? [] : file.path;
  });
}

/** Apply may have put the user's own version of a file into an archive that overrides the copy which mods change. */
export function hiddenByEdits(versions: readonly ModFileVersion[], game: GameFiles): Problem[] {
  const onDisk = new Placer(game.disk, game.disk);
  return versions.flatMap(({ path, mod, bytes }) => {
    const read = onDisk.find(gamePathOf(path));
    if (!bytes || read === undefined || game.original.has(read) || read === path) return [];
    const message = `The game will not see what ${mod} does to this file, because your own version in ${read} overrides it.`;
    const remedy = 'Export your edit as a mod and install that, after reverting it and applying.';
    return warning({ code: 'own-edit-wins', file: path, message, remedy });
  });
}

export interface Rebuilt {
  /** The wanted contents of each path that a mod changes, or changed before. */
  readonly files: ReadonlyMap<string, OptionalBytes>;
  readonly shared: ModRecord['shared'];
  readonly notes: readonly Problem[];
}

/** The user's edits are whatever the disk has beyond the old layer. They are merged over the new one. */
export function withAppliedEdits(
  formats: Formats,
  game: GameFiles,
  oldLayer: ReadonlyMap<string, DiskContent | undefined>,
  oldShared: readonly string[],
  stack: Stack,
): Rebuilt {
  const files = new Map<string, OptionalBytes>();
  const shared: string[] = [];
  const merged: string[] = [];
  const notes: Problem[] = [];
  for (const path of distinct([...oldLayer.keys(), ...stack.files.keys()])) {
    const [original, mine] = [game.readIn('original', path), game.readIn('disk', path)];
    const base =
      oldLayer.has(path) && !oldShared.includes(path) ? game.read(path, oldLayer.get(path)) : original;
    const modded = stack.files.has(path) ? stack.files.get(path) : original;
    // A file that the user has put back to the original does not count as edited.
    const isEdited = !isSameFile(mine, base) && !isSameFile(mine, original);
    if (!isEdited) {
      files.set(path, modded);
      continue;
    }
    const { bytes, disputes } = mergeFiles(formats, path, base, modded, mine);
    files.set(path, bytes);
    merged.push(path);
    if (isSameFile(base, original) && isSameFile(bytes, mine) && isSameFile(bytes, modded)) shared.push(path);
    if (bytes && !original && !stack.files.has(path)) {
      const message = 'A mod added this file, but it has been changed since, so it stays in the game.';
      const remedy = 'Restore removes it, and keeps a copy.';
      notes.push(warning({ code: 'edited-file-stays', file: path, message, remedy }));
    }
    if (disputes.length > 0 && stack.files.has(path)) {
      const message = `Your own edit overrides the mods in ${plural(disputes.length, 'place')} (${disputes[0]?.where ?? ''}).`;
      const remedy = "To use the mods' version, revert the file and apply.";
      notes.push(warning({ code: 'own-edit-wins', file: path, message, remedy }));
    }
  }
  if (merged.length === 0) return { files, shared, notes };

  const [own, mods] = [game.with('disk', new Map()), game.with('original', stack.files)];
  const sidesOf = (path: string) =>
    merged.includes(path) ? [own, ...(stack.files.has(path) ? [mods] : [])] : [];
  const rebuilt = rebuiltFrom(formats, merged, files.keys(), game.with('disk', files), sidesOf);
  for (const [path, bytes] of rebuilt) files.set(path, bytes);
  // Nothing of the mods is lost in a file that has been built again.
  return {
    files,
    shared,
    notes: notes.filter(({ code, file }) => code !== 'own-edit-wins' || !rebuilt.has(file)),
  };
}

/** Each game's warnings about a rebuild that changes these paths. */
export function reviewRebuild(
  formats: Formats,
  game: GameFiles,
  rebuilt: Rebuilt,
  paths: readonly string[],
): Problem[] {
  const changes = {
    disk: game.with('disk', new Map()),
    files: game.with('disk', rebuilt.files),
    root: '',
    paths,
  };
  return gamesThatReview(paths).flatMap(({ id }) => formats.code.get(id)?.reviewMods?.(changes) ?? []);
}
