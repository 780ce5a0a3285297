import { basename, dirname, join } from 'node:path';
import { foldCase } from '../../core/paths';
import { type Found, inspect, namesIn } from './stat';

/** Spells paths as their folders list them, which a look at a path does not tell where letter case is ignored. */
export class Spellings {
  /** For each folder, its names by their folded form. */
  readonly #listings = new Map<string, Map<string, string[]>>();

  constructor(private readonly top: string) {}

  /** What is not there in any letter case stays as it is given. */
  of(path: string): string {
    if (path.length <= this.top.length) return path;
    const [folder, name] = [this.of(dirname(path)), basename(path)];
    const names = this.#namesLike(folder, name);
    return join(folder, names.includes(name) ? name : (names[0] ?? name));
  }

  /** `absent` if it is there only in another letter case. */
  inspect(path: string): Found {
    return this.of(path) === path ? inspect(path) : 'absent';
  }

  hasTwin(path: string): boolean {
    return this.#namesLike(dirname(path), basename(path)).some((name) => name !== basename(path));
  }

  #namesLike(folder: string, name: string): string[] {
    const listing = this.#listings.get(folder) ?? Map.groupBy(namesIn(folder), foldCase);
    this.#listings.set(folder, listing);
    return listing.get(foldCase(name)) ?? [];
  }
}
