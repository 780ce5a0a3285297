// Finds and reads replays in bulk. One bad file never stops the rest.
import fs from 'node:fs';
import { isReplayName } from '../../../core/games/rivals/replay/file-names';
import { assertReplaySize, readReplay, type Replay } from '../../../core/games/rivals/replay/replay';
import { compareText } from '../../../core/paths';
import { asError, asWarning, type Problem, Refusal } from '../../../core/problem';
import type { Progress } from '../../../core/progress';
import type { DiskFile } from '../../../core/source/tree';
import { explain } from '../../disk/os-errors';
import { canonical, inspect, isFile, refuseMissing } from '../../disk/stat';
import { walk } from '../../disk/walk';

/** A path on disk, or the bytes of a replay that is edited or inside an archive. */
export type ReplayInput = string | { readonly name: string; readonly bytes: Uint8Array };

/** Finds the replays at any depth, sorted by path. */
export function replaysUnder(folder: string, progress: Progress): { files: DiskFile[]; problems: Problem[] } {
  if (inspect(folder) === 'absent') refuseMissing(folder);
  const target = inspect(canonical(folder));
  if (isFile(target)) return { files: [target], problems: [] };
  const { entries, unreadable } = walk(canonical(folder), progress, () => false);
  const files = [...entries].flatMap(([path, entry]) => (isFile(entry) && isReplayName(path) ? entry : []));
  return { files: files.sort((a, b) => compareText(a.path, b.path)), problems: unreadable.map(asWarning) };
}

export const nameOfInput = (input: ReplayInput): string => (typeof input === 'string' ? input : input.name);

interface Unread {
  readonly problems: readonly Problem[];
}

function orWarnings<T>(name: string, read: () => T): T | Unread {
  try {
    return read();
  } catch (thrown) {
    return { problems: explain(thrown, name).map(asWarning) };
  }
}

function bytesOf(input: ReplayInput): Uint8Array {
  if (typeof input !== 'string') return input.bytes;
  assertReplaySize(input, fs.statSync(input).size);
  return fs.readFileSync(input);
}

export const loadBytes = (name: string) => orWarnings(name, () => ({ name, bytes: bytesOf(name) }));

const loadReplay = (input: ReplayInput) =>
  orWarnings(nameOfInput(input), () => {
    const bytes = bytesOf(input);
    return { replay: readReplay(nameOfInput(input), bytes), bytes };
  });

export function readReplayFile(path: string): Replay {
  const loaded = loadReplay(path);
  if ('replay' in loaded) return loaded.replay;
  throw new Refusal(loaded.problems.map(asError));
}

/** Returns a warning for each replay that could not be read. */
export function forEachReplay(
  inputs: readonly ReplayInput[],
  progress: Progress,
  visit: (replay: Replay, bytes: Uint8Array) => void,
): Problem[] {
  progress.begin(inputs.length);
  return inputs.flatMap((input) => {
    progress.advance();
    const loaded = loadReplay(input);
    if ('problems' in loaded) return loaded.problems;
    visit(loaded.replay, loaded.bytes);
    return [];
  });
}
