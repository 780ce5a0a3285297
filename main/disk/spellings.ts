import { basename, dirname, join } from 'node:path';
import { foldCase } from '../../core/paths';
import { type Found, inspect, namesIn } from './stat';

/** Spells paths as their folders list them, which a look at a path does not tell where letter case is ignored. */
export class Spellings {
  readonly #listings = new Map<string, { exact: Set<string>; folded: Map<string, string> }>();

  constructor(private readonly top: string) {}

  /** What is not there in any letter case stays as it is given. */
  of(path: string): string {
    if (path.length <= this.top.length) return path;
    const [folder, name] = [this.of(dirname(path)), basename(path)];
    const { exact, folded } = this.#listing(folder);
    return join(folder, exact.has(name) ? name : (folded.get(foldCase(name)) ?? name));
  }

  /** `absent` if it is there only in another letter case. */
  inspect(path: string): Found {
    return this.of(path) === path ? inspect(path) : 'absent';
  }

  #listing(folder: string) {
    const known = this.#listings.get(folder);
    if (known) return known;
    const names = namesIn(folder);
    const listing = { exact: new Set(names), folded: new Map(names.map((name) => [foldCase(name), name])) };
    this.#listings.set(folder, listing);
    return listing;
  }
}
