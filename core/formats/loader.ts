// Reads the files that make up a track or a level. A missing or damaged file loses only its own part.
import type { Files } from '../files';
import { getOrInsert } from '../lists';
import { memoize } from '../memoize';
import { type Problem, valueOrProblems } from '../problem';

export interface Part<T> {
  readonly path: string;
  readonly value: T;
}

/** What an edit writes, as one step. A path without bytes is deleted. */
export interface FilesEdit {
  readonly label: string;
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
}

/** A reader refuses a file that cannot be shown, and returns any lesser problems as part of its result. */
export type Read<T> = (name: string, bytes: Uint8Array) => T & { readonly problems?: readonly Problem[] };

/** Results are cached, so an unchanged file stays the same object and is not drawn or checked again. */
const resultsOf = memoize<[Read<unknown>, Uint8Array], Map<string, unknown>>(() => new Map());

function load<T>(read: Read<T>, path: string, bytes: Uint8Array) {
  const { value, problems } = valueOrProblems(() => read(path, bytes));
  return value === undefined ? { problems } : { part: { path, value }, problems: value.problems ?? [] };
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
