import { LIMITS } from '../limits';
import { compareText, foldCase, joinPath, nameOf, parentOf } from '../paths';
import { error, type Problem } from '../problem';
import type { ArchiveEntry, NameRules } from './archive';
import { TOO_DEEP } from './guards';
import { escapeName } from './safe-names';

interface Named {
  readonly path: string;
}

/** An item of a draft, with the entry whose place it takes, if there is one. */
export interface Match<Item, Entry> {
  readonly item: Item;
  readonly entry: Entry | undefined;
}

/**
 * Pairs a draft's items with the old entries, in any letter case but preferring the exact one.
 * Those that were there come first, in their old order; new ones follow, sorted.
 */
export function matchEntries<Item extends Named, Entry extends ArchiveEntry>(
  items: readonly Item[],
  entries: readonly Entry[],
  spell: (path: string) => string,
): Match<Item, Entry>[] {
  const unmatched = new Map(items.map((item) => [item.path, item]));
  const take = (path: string): Item | undefined => {
    const item = unmatched.get(path);
    unmatched.delete(path);
    return item;
  };

  const exact = entries.map((entry) => take(entry.path));
  const otherCase = new Map([...unmatched.keys()].map((path) => [foldCase(path), path]));
  const matches = entries.flatMap((entry, index): Match<Item, Entry> | [] => {
    const item = exact[index] ?? take(otherCase.get(foldCase(entry.path)) ?? entry.path);
    return item ? { item, entry } : [];
  });

  const added = [...unmatched.values()].map((item) => ({ item, entry: undefined, key: spell(item.path) }));
  return matches.concat(added.sort((a, b) => compareText(a.key, b.key)));
}

/** Whether an old entry is still called what it was. macOS may hand accents back decomposed. */
export function keepsName({ item, entry }: Match<Named, ArchiveEntry>): boolean {
  if (!entry) return false;
  return item.path === entry.path || nameOf(item.path).normalize() === nameOf(entry.path).normalize();
}

export const RENAME = 'Rename it, or leave it out.';

/** The first character that would end or split a stored name, in any format. */
export const separatorIn = (name: string): string | undefined => /[\\\0]/.exec(name)?.[0];

export const cannotHold = (format: string, character: string): string =>
  `A name in a ${format} cannot hold ${character === '\0' ? 'a zero byte' : `"${character}"`}.`;

/** The folders that lie deeper than the readers go. Only the outermost are named. */
export function depthProblems(archive: string, folders: readonly string[]): Problem[] {
  return folders
    .filter((path) => path.split('/').length === LIMITS.depth + 1)
    .map((path) => error({ ...TOO_DEEP, file: joinPath(archive, path), remedy: 'Move it up.' }));
}

/**
 * Every new name that cannot be stored, or that the game could not tell from another.
 * `identify` gives what the game compares.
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
    const fault = rules.fault(rules.spell(nameOf(path)));
    if (fault !== undefined) problems.push(error({ code: 'bad-name', file, message: fault, remedy: RENAME }));

    // An entry stored as `AUX` goes by an escaped path, and would still hide a new `AUX` from the game.
    const escaped = joinPath(parentOf(path), escapeName(rules.spell(nameOf(path))));
    const owner = owners.get(keyOf(path)) ?? escapedOwners.get(keyOf(escaped));
    if (owner === undefined) {
      owners.set(keyOf(path), path);
    } else {
      const other = parentOf(owner) === parentOf(path) ? nameOf(owner) : owner;
      const message = `The name collides with ${other}: the game could not tell them apart.`;
      problems.push(error({ code: 'name-collision', file, message, remedy: RENAME }));
    }
  }
  return problems;
}
