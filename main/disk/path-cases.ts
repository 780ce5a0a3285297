import { basename, dirname, join } from 'node:path';
import { foldCase } from '../../core/paths';
import { memoizeByKey } from './cache';
import { type Found, inspect, namesIn } from './stat';

/** Finds the letter case that paths have on disk, which `stat` does not show on a case-insensitive system. */
export class PathCases {
  /** The names in each folder, grouped by their case-folded form. */
  readonly #listingOf = memoizeByKey((folder) => Map.groupBy(namesIn(folder), foldCase));

  constructor(private readonly top: string) {}

  /** A name that does not exist in any letter case is returned unchanged. */
  of(path: string): string {
    if (path.length <= this.top.length) return path;
    const [folder, name] = [this.of(dirname(path)), basename(path)];
    const names = this.#namesLike(folder, name);
    return join(folder, names.includes(name) ? name : (names[0] ?? name));
  }

  /** Returns `absent` if the path exists only in another letter case. */
  inspect(path: string): Found {
    return this.of(path) === path ? inspect(path) : 'absent';
  }

  hasCaseVariant(path: string): boolean {
    return this.#namesLike(dirname(path), basename(path)).some((name) => name !== basename(path));
  }

  #namesLike(folder: string, name: string): string[] {
    return this.#listingOf(folder).get(foldCase(name)) ?? [];
  }
}
