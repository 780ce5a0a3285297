// What several mods, in their order, make of a game's files.
import { type Held, isSameFile, mergeFiles } from '../registry/merge';
import type { Files } from '../files';
import { lastOf } from '../lists';
import { writeProgram } from '../games/raiders/nerp/bytecode';
import { isBytecode, isSource } from '../games/raiders/nerp/names';
import { loadScript } from '../games/raiders/nerp/script-files';
import { foldCase, withExtension } from '../paths';
import { choicesToKeep, chosenIn } from './conflicts';
import { gamePathOf } from './mod';
import { type MergeVersions, type Offer, overlay } from './overlay';
import type { Overlap, Winners } from './record';

export type { Offer };

export interface Stack {
  /** Only those that differ from the original. */
  readonly files: Map<string, Held>;
  readonly overlaps: readonly Overlap[];
  /** The choices of winner that still decide something. */
  readonly winners: Winners;
}

/** Lines that merge may still not fit, as when one mod renames a label that another jumps to. */
function scriptMerge(path: string, merge: MergeVersions, filesWith: (bytes: Held) => Files): MergeVersions {
  const faultIn = (bytes: Held) => bytes && loadScript(filesWith(bytes), path, bytes).errors[0];
  return (earlier, later) => {
    const merged = merge(earlier, later);
    const fault = faultIn(merged.bytes);
    if (!fault || faultIn(later)) return merged;
    const where = `the whole script, which would not compile if merged (${fault.message.replace(/\.$/, '')})`;
    return { bytes: later, isWhole: true, disputes: [{ where, earlier: 'one version', later: 'another' }] };
  };
}

/** Bytecode follows a source that has been merged. Gives the new bytes for those of `among` that it is for. */
export function recompiled(
  merged: readonly string[],
  among: Iterable<string>,
  files: Files,
): Map<string, Uint8Array> {
  const keyOf = (path: string): string => foldCase(withExtension(gamePathOf(path).path, 'npl'));
  const targets = new Map([...among].filter(isBytecode).map((path) => [keyOf(path), path]));
  const outputs = new Map<string, Uint8Array>();
  for (const path of merged.filter(isSource)) {
    const [target, source] = [targets.get(keyOf(path)), files.read(path)];
    const script = target !== undefined && source ? loadScript(files, path, source) : undefined;
    if (target !== undefined && script?.errors.length === 0)
      outputs.set(target, writeProgram(script.program));
  }
  return outputs;
}

/**
 * A later mod wins a clash, unless another party to it was chosen: just now in `fresh`, or else earlier in `stored`.
 * `filesWith` gives the original game with some files changed.
 */
export function stackMods(
  offers: readonly Offer[],
  stored: Winners,
  filesWith: (changed: ReadonlyMap<string, Held>) => Files,
  fresh: Winners = {},
): Stack {
  const untouched = filesWith(new Map());
  const files = new Map<string, Held>();
  const overlaps: Overlap[] = [];
  const winners = new Map<string, Winners[string]>();
  for (const [path, all] of Map.groupBy(offers, (offer) => offer.path)) {
    const original = untouched.read(path);
    const changing = all.filter(({ bytes }) => !isSameFile(bytes, original));
    if (changing.length === 0) continue;
    const byFormat: MergeVersions = (earlier, later) => mergeFiles(path, original, earlier, later);
    const withOwn = (own: Held): Files => filesWith(new Map([[path, own]]));
    const merge = isSource(path) ? scriptMerge(path, byFormat, withOwn) : byFormat;

    const chosen = [...chosenIn(stored, path), ...chosenIn(fresh, path)];
    const tried = overlay(changing, chosen, merge);
    const kept = choicesToKeep(tried.overlap.contests, chosen, chosenIn(fresh, path));
    // The next rebuild has only what is kept, and must give the same bytes.
    const { bytes, overlap } = kept.length === chosen.length ? tried : overlay(changing, kept, merge);
    files.set(path, bytes);
    if (changing.length > 1) overlaps.push(overlap);
    if (kept.length > 0) winners.set(path, kept.length > 1 ? kept : lastOf(kept));
  }

  const shared = overlaps.map(({ path }) => path);
  const compiled = shared.some(isSource)
    ? recompiled(shared, files.keys(), filesWith(files))
    : new Map<string, Held>();
  for (const [path, bytes] of compiled) files.set(path, bytes);
  for (const path of compiled.keys()) winners.delete(path);
  return {
    files,
    overlaps: overlaps.filter(({ path }) => !compiled.has(path)),
    winners: Object.fromEntries(winners),
  };
}
