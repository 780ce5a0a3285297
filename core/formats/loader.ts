// Reads the files that make up a track or a level. One that is missing or faulty costs only its own part.
import type { Files } from '../files';
import { memoize } from '../memoize';
import { type Problem, problemsOf } from '../problem';

export interface Part<T> {
  readonly path: string;
  readonly value: T;
}

/** What an edit writes, as one step. No bytes means that the file goes. */
export interface FilesEdit {
  readonly label: string;
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
}

/** It refuses a file that it cannot show, and gives the `faults` of one that it can. */
export type Read<T> = (name: string, bytes: Uint8Array) => T & { readonly faults?: readonly Problem[] };

interface Reading<T> {
  readonly part?: Part<T>;
  readonly problems: readonly Problem[];
}

/** So that an unchanged file is the very same value after an edit to another, and is not drawn or checked again. */
const readingsOf = memoize<[Read<unknown>, Uint8Array], Map<string, Reading<unknown>>>(() => new Map());

function attempt<T>(read: Read<T>, path: string, bytes: Uint8Array): Reading<T> {
  try {
    const value = read(path, bytes);
    return { part: { path, value }, problems: value.faults ?? [] };
  } catch (thrown) {
    return { problems: problemsOf(thrown) };
  }
}

function reading<T>(read: Read<T>, path: string, bytes: Uint8Array): Reading<T> {
  const known = readingsOf(read, bytes) as Map<string, Reading<T>>;
  const result = known.get(path) ?? attempt(read, path, bytes);
  known.set(path, result);
  return result;
}

export class Loader {
  readonly problems: Problem[] = [];

  constructor(readonly files: Files) {}

  at<T>(path: string | undefined, read: Read<T>): Part<T> | undefined {
    const bytes = path === undefined ? undefined : this.files.read(path);
    if (path === undefined || !bytes) return undefined;
    const { part, problems } = reading(read, path, bytes);
    this.problems.push(...problems);
    return part;
  }
}
