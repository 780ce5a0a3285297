// Applies several mods, in order, to a game's files.
import { fromBytes } from '../binary/byte-source';
import type { Files } from '../files';
import { lastOf } from '../lists';
import { once } from '../memoize';
import type { Problem } from '../problem';
import type { Formats } from '../registry/formats';
import { type OptionalBytes, isSameFile, mergeFiles } from '../registry/merge';
import { choicesToKeep, chosenIn } from './conflicts';
import { gamePathOf } from './mod';
import { type MergePair, type ModFileVersion, mergeVersions } from './merge-versions';
import type { Overlap, Winners } from './record';

export interface Stack {
  /** Only the files that differ from the original. */
  readonly files: Map<string, OptionalBytes>;
  readonly overlaps: readonly Overlap[];
  /** The choices of winner that still decide something. */
  readonly winners: Winners;
}

/** A clean merge may still not compile, as when one mod renames a label that another jumps to. */
function checkedMerge(merge: MergePair, errorIn: (bytes: OptionalBytes) => Problem | undefined): MergePair {
  return (earlier, later, base) => {
    const merged = merge(earlier, later, base);
    const problem = errorIn(merged.bytes);
    if (!problem || errorIn(later)) return merged;
    const where = `the whole script, which would not compile if merged (${problem.message.replace(/\.$/, '')})`;
    return {
      bytes: later,
      isWholeFileConflict: true,
      disputes: [{ where, earlier: 'one version', later: 'another' }],
    };
  };
}

/** Rebuilds the files in `among` that are built from the merged files, and returns their new bytes. */
export function rebuiltFrom(
  formats: Formats,
  merged: readonly string[],
  among: Iterable<string>,
  files: Files,
  sidesOf?: (path: string) => readonly Files[],
): Map<string, Uint8Array> {
  const [paths, keyOf] = [[...among], (path: string) => gamePathOf(path).path];
  return new Map(
    formats.games.flatMap((game) => [...(game.rebuild?.(merged, paths, files, keyOf, sidesOf) ?? [])]),
  );
}

/**
 * In a conflict a later mod overrides an earlier, unless the user chose another: now (`fresh`) or before (`stored`).
 * `filesWith` returns the original game with some files changed.
 */
export function stackMods(
  formats: Formats,
  fileVersions: readonly ModFileVersion[],
  stored: Winners,
  filesWith: (changed: ReadonlyMap<string, OptionalBytes>) => Files,
  fresh: Winners = {},
): Stack {
  const untouched = filesWith(new Map());
  const files = new Map<string, OptionalBytes>();
  const overlaps = new Map<string, Overlap>();
  const winners = new Map<string, Winners[string]>();
  for (const [path, all] of Map.groupBy(fileVersions, (version) => version.path)) {
    const original = untouched.read(path);
    const changing = all.filter(({ bytes, base }) => !isSameFile(bytes, base ? base.bytes : original));
    if (changing.length === 0) continue;
    const merge = checkedMerge(
      (earlier, later, base) => mergeFiles(formats, path, base ? base.bytes : original, earlier, later),
      (bytes) =>
        bytes &&
        formats.of(path, fromBytes(bytes)).compileError?.(path, bytes, filesWith(new Map([[path, bytes]]))),
    );

    const chosen = [...chosenIn(stored, path), ...chosenIn(fresh, path)];
    const mergeWith = (winning: readonly string[]) =>
      mergeVersions(changing, winning, merge, { bytes: original });
    const tried = mergeWith(chosen);
    const kept = choicesToKeep(tried.overlap.contests, chosen, chosenIn(fresh, path));
    // The next rebuild has only what is kept, and must give the same bytes.
    const { bytes, overlap } = kept.length === chosen.length ? tried : mergeWith(kept);
    if (!isSameFile(bytes, original)) files.set(path, bytes);
    if (changing.length > 1) overlaps.set(path, overlap);
    if (kept.length > 0) winners.set(path, kept.length > 1 ? kept : lastOf(kept));
  }

  const sides = Array.from(Map.groupBy(fileVersions, ({ mod }) => mod).values(), (versions) => {
    const own = new Map(versions.map(({ path, bytes }) => [path, bytes]));
    return { own, game: once(() => filesWith(own)) };
  });
  const sidesOf = (path: string): Files[] => sides.flatMap(({ own, game }) => (own.has(path) ? game() : []));
  const compiled =
    sides.length > 1
      ? rebuiltFrom(formats, [...overlaps.keys()], files.keys(), filesWith(files), sidesOf)
      : [];
  for (const [path, bytes] of compiled) {
    files.set(path, bytes);
    winners.delete(path);
    overlaps.delete(path);
  }
  return { files, overlaps: [...overlaps.values()], winners: Object.fromEntries(winners) };
}
