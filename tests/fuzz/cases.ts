// Puts damaged files through all that the table of formats offers. Each must give a value or a refusal.
import { fromBytes } from '../../core/binary/byte-source';
import { replaceInFile } from '../../core/edits/replace-text';
import { openModel } from '../../core/games/racers/models/scenes/open';
import { WHITE } from '../../core/scene/scene';
import { snapshotOf } from '../../core/scene/snapshot';
import { ignoreRefusal } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { exportsOf } from '../../core/registry/conversions';
import { filesOf } from '../../core/source/tree-files';
import { Query } from '../../core/text/search';
import { strictSource } from '../core/archive/workbench';
import { checkFile, compareFile, convert, formatOf, formats, mergeFiles } from '../support/formats';
import { mutate } from './mutate';
import { allSamples, type Sample } from './samples';

/** Neighbours, conversions and merges cost many times what reading does, so only some cases get them. */
const THOROUGH_EVERY = 7;

const DIGITS = new Query('[17]$|a', { isRegex: true });

export interface Target {
  readonly title: string;
  readonly samples: readonly Sample[];
}

/** One for each row of the table. Files that are only imported count as text. */
export function allTargets(): Target[] {
  const byFormat = Map.groupBy(allSamples(), ({ name, bytes }) => formatOf(name, fromBytes(bytes)));
  return formats.all.map((format) => ({ title: format.id, samples: byFormat.get(format) ?? [] }));
}

function exerciseThoroughly({ name, bytes: sound, neighbours = {} }: Sample, bytes: Uint8Array): void {
  const all = { ...neighbours, [name]: bytes };
  const paths = Object.keys(all).flatMap((path) =>
    path.split('/').map((_, end, parts) => parts.slice(0, end + 1).join('/')),
  );
  const site = { files: filesOf(new Set(paths), (path) => all[path]), path: name, original: sound };
  checkFile(name, strictSource(bytes), NO_PROGRESS, site);
  for (const extension of exportsOf(name))
    ignoreRefusal(() => convert(name, bytes, { name: `a.${extension}` }));
  // Any of a model's files may be damaged, and the scenes that load it must still open and be drawn.
  for (const path of Object.keys(all).filter((each) => each === name || /\.(RAB|DDB)$/.test(each)))
    snapshotOf(openModel(site.files, { path }).scene, { width: 4, height: 3, background: WHITE, ms: 700 });
  compareFile(name, { before: sound, after: bytes });
  mergeFiles(name, sound, bytes, mutate(sound, bytes.length));
}

export function caseOf({ samples }: Target, seed: number, index: number) {
  const sample = samples[Math.floor(index / THOROUGH_EVERY) % samples.length];
  return { sample, bytes: mutate(sample.bytes, Math.imul(seed, 1_000_003) + Math.imul(index, 7919)) };
}

/** Throws what would have reached the user as a bug. */
export function runCase(target: Target, seed: number, index: number): void {
  const { sample, bytes } = caseOf(target, seed, index);
  const { name, becomes } = sample;
  const source = strictSource(bytes);
  const format = formatOf(name, source);
  ignoreRefusal(() => format.describe(name, source));
  checkFile(name, source, NO_PROGRESS);
  if (becomes) ignoreRefusal(() => convert(name, bytes, { name: becomes }));
  if (index % THOROUGH_EVERY > 0) return;
  ignoreRefusal(() => format.details?.(name, source));
  formats.contentsOf(name, source);
  ignoreRefusal(() => replaceInFile({ path: name, format, source }, DIGITS, '$0$0'));
  exerciseThoroughly(sample, bytes);
}
