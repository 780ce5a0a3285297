import { foldCase, joinPath, parentOf } from './paths';

/** The files around the one in hand, with archives open in place. Paths are exact, and have `/`. */
export interface Files {
  /** None for a path that is no folder or archive. */
  list(folder: string): readonly string[];
  read(path: string): Uint8Array | undefined;
}

export const NO_FILES: Files = { list: () => [], read: () => undefined };

/** Follows a path as the games do: in any letter case, and with either slash. */
export function findIn(files: Files, folder: string, relative: string): string | undefined {
  let path = folder;
  for (const part of relative.split(/[\\/]/).filter((each) => each !== '' && each !== '.')) {
    const names = part === '..' ? [] : files.list(path);
    const folded = foldCase(part);
    const name = names.includes(part) ? part : names.find((each) => foldCase(each) === folded);
    if (part === '..') path = parentOf(path);
    else if (name === undefined) return undefined;
    else path = joinPath(path, name);
  }
  return path;
}

/** Parses the same bytes only once, for as long as someone holds them. */
export function parsedOnce<T extends object>(parse: (bytes: Uint8Array) => T): (bytes: Uint8Array) => T {
  const results = new WeakMap<Uint8Array, T>();
  return (bytes) => {
    const result = results.get(bytes) ?? parse(bytes);
    results.set(bytes, result);
    return result;
  };
}
