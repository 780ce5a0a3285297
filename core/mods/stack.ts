// What several mods, in their order, make of a game's files.
import { type Held, isSameFile, mergeFiles } from '../comparing/merge';
import type { Files } from '../files';
import { writeProgram } from '../nerp/bytecode';
import { isBytecode, isSource } from '../nerp/names';
import { loadScript } from '../nerp/script-files';
import { foldCase, withExtension } from '../paths';
import { gamePathOf } from './mod';
import type { Overlap } from './record';

const DISPUTES_KEPT = 5;

export interface Offer {
  readonly path: string;
  readonly mod: string;
  readonly bytes: Held;
}

export interface Stack {
  /** Only those that differ from the original. */
  readonly files: Map<string, Held>;
  readonly overlaps: readonly Overlap[];
}

function overlay(
  path: string,
  original: Held,
  offers: readonly Offer[],
  winner: string | undefined,
): { bytes: Held; overlap: Overlap } {
  const inOrder = offers.toSorted((a, b) => Number(a.mod === winner) - Number(b.mod === winner));
  const disputes: Overlap['disputes'][number][] = [];
  let bytes = original;
  for (const { mod, bytes: later } of inOrder) {
    const merged = mergeFiles(path, original, bytes, later);
    bytes = merged.bytes;
    for (const dispute of merged.disputes) disputes.push({ ...dispute, mod });
  }
  const mods = offers.map(({ mod }) => mod);
  return {
    bytes,
    overlap: {
      path,
      mods,
      clashes: disputes.length,
      winner: disputes.at(-1)?.mod,
      disputes: disputes.slice(0, DISPUTES_KEPT),
    },
  };
}

/** Lines that merge may still not fit, as when one mod renames a label that another jumps to. */
function asScriptClash(
  overlap: Overlap,
  winner: Offer,
  filesWith: (bytes: Held) => Files,
  merged: Held,
): Overlap | undefined {
  const faultIn = (bytes: Held) => bytes && loadScript(filesWith(bytes), overlap.path, bytes).errors[0];
  const fault = faultIn(merged);
  if (!fault || faultIn(winner.bytes)) return undefined;
  const where = `the whole script, which would not compile if merged (${fault.message.replace(/\.$/, '')})`;
  const dispute = { where, earlier: 'one version', later: 'another', mod: winner.mod };
  return { ...overlap, clashes: overlap.clashes + 1, winner: winner.mod, disputes: [dispute] };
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
 * A later mod wins a clash, unless `winners` names another for that path.
 * `filesWith` gives the original game with some files changed.
 */
export function stackMods(
  offers: readonly Offer[],
  winners: Readonly<Record<string, string>>,
  filesWith: (changed: ReadonlyMap<string, Held>) => Files,
): Stack {
  const untouched = filesWith(new Map());
  const files = new Map<string, Held>();
  const overlaps: Overlap[] = [];
  for (const [path, all] of Map.groupBy(offers, (offer) => offer.path)) {
    const original = untouched.read(path);
    const changing = all.filter(({ bytes }) => !isSameFile(bytes, original));
    const { bytes, overlap } = overlay(path, original, changing, winners[path]);
    if (changing.length > 0) files.set(path, bytes);
    const winner = changing.find(({ mod }) => mod === winners[path]) ?? changing.at(-1);
    if (!winner || changing.length < 2) continue;
    const withOwn = (own: Held): Files => filesWith(new Map([[path, own]]));
    const clash = isSource(path) ? asScriptClash(overlap, winner, withOwn, bytes) : undefined;
    if (clash) files.set(path, winner.bytes);
    overlaps.push(clash ?? overlap);
  }

  const shared = overlaps.map(({ path }) => path);
  const compiled = shared.some(isSource)
    ? recompiled(shared, files.keys(), filesWith(files))
    : new Map<string, Held>();
  for (const [path, bytes] of compiled) files.set(path, bytes);
  return { files, overlaps: overlaps.filter(({ path }) => !compiled.has(path)) };
}
