// A config as a table of paths and values: what the game reads, however often a key or a block is repeated.
import { LIMITS } from '../../../limits';
import { memoize } from '../../../memoize';
import { type ConfigFile, isBlock, isReadByGame, type Property } from '../config';
import type { KeyPath } from '../config-edits';
import { isList, kindOf } from './kinds';

export interface ReadKey {
  /** From inside the top block, whose own path is empty. */
  readonly path: KeyPath;
  /** The copy that the game reads; in a list, every copy. */
  readonly read: Property[];
  /** How many copies the file has, read or not. */
  readonly copies: number;
}

interface FoundKey extends ReadKey {
  readonly top: Property | undefined;
}

/** Equal for two paths that the game takes for the same. No key can hold a space. */
export const idOf = (path: KeyPath): string => path.join(' ').toLowerCase();

export const formatPath = (path: KeyPath): string => path.join('::') || 'Lego*';

/** Anything that goes through a config by recursion asks this first. */
export const isTooDeep = (properties: readonly Property[], depth = 0): boolean =>
  depth > LIMITS.depth ||
  properties.some(({ children }) => children.length > 0 && isTooDeep(children, depth + 1));

/** The keys and blocks by `idOf`, in the order of the file. A piece with no top block is taken as one list. */
export const readKeys = memoize((config: ConfigFile): ReadonlyMap<string, ReadKey> => {
  const kind = kindOf(config.path);
  const keys = new Map<string, FoundKey>();
  // The first copy counts under the game's exact name, and in an event table. Otherwise the last does.
  const isFinal = ({ top }: FoundKey): boolean => kind === 'ptl' || !top?.key.includes('*');

  function add(property: Property, path: KeyPath, top: Property | undefined): void {
    const id = idOf(path);
    const known = keys.get(id);
    const copies = (known?.copies ?? 0) + 1;
    if (known && known.top === top && (!top || isList(kind, path.slice(0, -1)))) known.read.push(property);
    else
      keys.set(id, known && isFinal(known) ? { ...known, copies } : { path, read: [property], copies, top });
    for (const child of property.children) add(child, [...path, child.key], top);
  }

  const tops = config.properties.filter((top) => isBlock(top) && isReadByGame(top));
  for (const top of tops) add(top, [], top);
  if (tops.length === 0) for (const property of config.properties) add(property, [property.key], undefined);
  return keys;
});
