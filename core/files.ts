import { assertSize } from './binary/size-limit';
import { LIMITS } from './limits';
import { memoize } from './memoize';
import { ancestorsOf, foldCase, joinPath, nameOf, parentOf } from './paths';

/** The files around the current one, with archives open in place. Paths are case-sensitive, and use `/`. */
export interface Files {
  /** Returns an empty list for a path that is not a folder or archive. */
  list(folder: string): readonly string[];
  read(path: string): Uint8Array | undefined;
  /** Where `read` cannot refuse a file that is too large, this lets the caller do so. */
  sizeOf?(path: string): number | undefined;
}

/** A folder among some files. */
export interface Folder {
  readonly files: Files;
  readonly path: string;
}

export const NO_FILES: Files = { list: () => [], read: () => undefined };

/** The same files, some of them with other contents. */
export const withContents = (files: Files, contents: ReadonlyMap<string, Uint8Array | undefined>): Files => ({
  list: (folder) => files.list(folder),
  read: (path) => contents.get(path) ?? files.read(path),
});

/** Like `withContents`, but new files and their folders are listed too. */
export function withFilesAdded(files: Files, contents: ReadonlyMap<string, Uint8Array>): Files {
  const added = Map.groupBy(
    [...contents.keys()].flatMap((path) => [...ancestorsOf(path), path]),
    parentOf,
  );
  return {
    list(folder) {
      const [old, paths] = [files.list(folder), added.get(folder)];
      return paths ? [...new Set([...old, ...paths.map(nameOf)])] : old;
    },
    read: (path) => contents.get(path) ?? files.read(path),
  };
}

/** Maps each name to itself, and each case-folded name to the first name that folds to it. */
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

/** Every file, folder and archive inside a folder, at any depth. */
export const pathsIn = (files: Files, folder = ''): string[] =>
  files.list(folder).flatMap((name) => [joinPath(folder, name), ...pathsIn(files, joinPath(folder, name))]);

/** Reads a file that is to be parsed into a tree or a table, and refuses one that is too large for that. */
export function readForParsing(files: Files, path: string): Uint8Array | undefined {
  const bytes = files.read(path);
  assertSize(path, bytes?.length ?? 0, LIMITS.parsedTextBytes);
  return bytes;
}

/** Caches a parser's result for as long as the same bytes object is alive. */
export const memoizeParser = <T>(parse: (bytes: Uint8Array) => T): ((bytes: Uint8Array) => T) =>
  memoize(parse);
