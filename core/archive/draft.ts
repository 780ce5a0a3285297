import { LIMITS } from '../limits';
import { compareText, foldCase, joinPath, nameOf, parentOf } from '../paths';
import { error, type Problem } from '../problem';
import type { ArchiveEntry, NameRules } from './archive';
import { TOO_DEEP } from './guards';
import { escapeName } from './safe-names';

interface Named {
  readonly path: string;
}

/** An item of a draft, with the old entry that it replaces, if there is one. */
export interface Match<Item, Entry> {
  readonly item: Item;
  readonly entry: Entry | undefined;
}

/**
 * Pairs a draft's items with the old entries, ignoring letter case but preferring an exact match.
 * Existing items come first, in their old order, and new ones follow, sorted.
 */
export function matchEntries<Item extends Named, Entry extends ArchiveEntry>(
  items: readonly Item[],
  entries: readonly Entry[],
  normalizeName: (path: string) => string,
): Match<Item, Entry>[] {
  const unmatched = new Map<string, Item>();
  for (const item of items) unmatched.set(item.path, item);
  const take = (path: string): Item | undefined => {
    const item = unmatched.get(path);
    unmatched.delete(path);
    return item;
  };

  const exact = entries.map((entry) => take(entry.path));
  const otherCase = new Map([...unmatched.keys()].map((path) => [foldCase(path), path]));
  const matches: Match<Item, Entry>[] = [];
  entries.forEach((entry, index) => {
    const item = exact[index] ?? take(otherCase.get(foldCase(entry.path)) ?? entry.path);
    if (item) matches.push({ item, entry });
  });

  const added = [...unmatched.values()].map((item) => ({
    item,
    entry: undefined,
    key: normalizeName(item.path),
  }));
  return matches.concat(added.sort((a, b) => compareText(a.key, b.key)));
}

/** Whether an old entry keeps its name. macOS may return accented letters decomposed. */
export function keepsName({ item, entry }: Match<Named, ArchiveEntry>): boolean {
  if (!entry) return false;
  return item.path === entry.path || nameOf(item.path).normalize() === nameOf(entry.path).normalize();
}

export const RENAME = 'Rename it, or leave it out.';

/** The first character that would end or split a stored name, in any format. */
export const separatorIn = (name: string): string | undefined => /[\\\0]/.exec(name)?.[0];

export const cannotHold = (format: string, character: string): string =>
  `A name in a ${format} cannot hold ${character === '\0' ? 'a zero byte' : `"${character}"`}.`;

/** Reports folders that are nested deeper than the readers allow. Only the outermost are named. */
export function depthProblems(archive: string, folders: readonly string[]): Problem[] {
  return folders
    .filter((path) => path.split('/').length === LIMITS.depth + 1)
    .map((path) => error({ ...TOO_DEEP, file: joinPath(archive, path), remedy: 'Move it up.' }));
}

/**
 * Reports every new name that cannot be stored, or that the game could not distinguish from another.
 * `identify` returns the key by which the game compares paths.
 */
export function nameProblems(
  archive: string,
  matches: readonly Match<Named, ArchiveEntry>[],
  rules: NameRules,
  identify: (path: string) => string,
): Problem[] {
  const added = matches.filter((match) => !keepsName(match));
  if (added.length === 0) return [];

  const keyOf = (path: string): string => identify(path.normalize());
  const byKey = (some: typeof matches) => new Map(some.map(({ item }) => [keyOf(item.path), item.path]));
  const kept = matches.filter(keepsName);
  const owners = byKey(kept);
  const escapedOwners = byKey(kept.filter(({ entry }) => entry?.path !== entry?.storedPath));
  const problems: Problem[] = [];
  for (const { path } of added.map((match) => match.item)) {
    const file = joinPath(archive, path);
    const message = rules.nameError(rules.normalizeName(nameOf(path)));
    if (message !== undefined) problems.push(error({ code: 'bad-name', file, message, remedy: RENAME }));

    // An entry stored as `AUX` has an escaped path, but would still hide a new `AUX` from the game.
    const escaped = joinPath(parentOf(path), escapeName(rules.normalizeName(nameOf(path))));
    const owner = owners.get(keyOf(path)) ?? escapedOwners.get(keyOf(escaped));
    if (owner === undefined) {
      owners.set(keyOf(path), path);
    } else {
      const other = parentOf(owner) === parentOf(path) ? nameOf(owner) : owner;
      const collision = `The name collides with ${other}: the game could not tell them apart.`;
      problems.push(error({ code: 'name-collision', file, message: collision, remedy: RENAME }));
    }
  }
  return problems;
}
