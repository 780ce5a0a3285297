import { assertSize } from './binary/size-limit';
import { LIMITS } from './limits';
import { memoize } from './memoize';
import { foldCase, joinPath, parentOf } from './paths';

/** The files around the one in hand, with archives open in place. Paths are exact, and have `/`. */
export interface Files {
  /** None for a path that is no folder or archive. */
  list(folder: string): readonly string[];
  read(path: string): Uint8Array | undefined;
  /** Where `read` cannot refuse a file that is too large, this lets the caller do so. */
  sizeOf?(path: string): number | undefined;
}

export const NO_FILES: Files = { list: () => [], read: () => undefined };

/** Each name by itself, and the first of each by its folded form. */
const spellingsOf = memoize(
  (names: readonly string[]) =>
    new Map([
      ...names.toReversed().map((name) => [foldCase(name), name] as const),
      ...names.map((name) => [name, name] as const),
    ]),
);

/** Follows a path as the games do: in any letter case, and with either slash. */
export function findIn(files: Files, folder: string, relative: string): string | undefined {
  let path = folder;
  for (const part of relative.split(/[\\/]/).filter((each) => each !== '' && each !== '.')) {
    const names = part === '..' ? [] : files.list(path);
    const name = spellingsOf(names).get(part) ?? spellingsOf(names).get(foldCase(part));
    if (part === '..') path = parentOf(path);
    else if (name === undefined) return undefined;
    else path = joinPath(path, name);
  }
  return path;
}

/** A file that is to be parsed into a tree or a table. */
export function readForParsing(files: Files, path: string): Uint8Array | undefined {
  const bytes = files.read(path);
  assertSize(path, bytes?.length ?? 0, LIMITS.parsedTextBytes);
  return bytes;
}

/** Parses the same bytes only once, for as long as someone holds them. */
export const parsedOnce = <T>(parse: (bytes: Uint8Array) => T): ((bytes: Uint8Array) => T) => memoize(parse);
