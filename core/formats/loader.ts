// Reads the files that make up a track or a level. One that is missing or faulty costs only its own part.
import type { Files } from '../files';
import { getOrInsert } from '../lists';
import { memoize } from '../memoize';
import { type Problem, valueOrProblems } from '../problem';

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

/** Cached by path, so that an unchanged file is the same object after an edit to another, and is not redrawn or rechecked. */
const resultsOf = memoize<[Read<unknown>, Uint8Array], Map<string, unknown>>(() => new Map());

function load<T>(read: Read<T>, path: string, bytes: Uint8Array) {
  const { value, problems } = valueOrProblems(() => read(path, bytes));
  return value === undefined ? { problems } : { part: { path, value }, problems: value.faults ?? [] };
}

export class Loader {
  readonly problems: Problem[] = [];

  constructor(readonly files: Files) {}

  at<T>(path: string | undefined, read: Read<T>): Part<T> | undefined {
    const bytes = path === undefined ? undefined : this.files.read(path);
    if (path === undefined || !bytes) return undefined;
    const results = resultsOf(read, bytes) as Map<string, ReturnType<typeof load<T>>>;
    const { part, problems } = getOrInsert(results, path, () => load(read, path, bytes));
    this.problems.push(...problems);
    return part;
  }
}
