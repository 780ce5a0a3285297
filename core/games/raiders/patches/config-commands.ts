// What each `CFG:` command does to a config.
import type { Entry } from '../config-edits';
import { formatPath, keyOf } from './config-text';
import type { ConfigNode, ConfigTree } from './config-tree';
import type { ConfigEdit } from './steps';

/** Why a command did nothing, or undefined if it changed the config. */
type Idle = string | undefined;

const blocksAt = (config: ConfigTree, path: readonly string[]): ConfigNode[] =>
  config.find(path).filter(({ isBlock }) => isBlock);

const noKey = (path: readonly string[]): string => `there is no key ${formatPath(path)}`;
const noBlock = (path: readonly string[]): string => `there is no block ${formatPath(path)}`;

function set(config: ConfigTree, path: readonly string[], value: string): Idle {
  const [node] = config.find(path);
  if (!node) return noKey(path);
  if (node.isBlock) return `${formatPath(path)} is a block, and has no value`;
  if (node.value === value) return `${formatPath(path)} is ${value} already`;
  node.value = value;
  return undefined;
}

function add(config: ConfigTree, path: readonly string[], value: string): Idle {
  if (config.find(path).length > 0) return set(config, path, value);
  const [block] = blocksAt(config, path.slice(0, -1));
  block?.add([path.at(-1) ?? '', value]);
  return block ? undefined : noBlock(path.slice(0, -1));
}

function remove(config: ConfigTree, path: readonly string[]): Idle {
  const [node] = config.find(path);
  node?.remove();
  return node ? undefined : noKey(path);
}

/** The game finds a key in any block of that name, so all of them are cleared. */
function clear(config: ConfigTree, path: readonly string[], withBlocks: boolean): Idle {
  const blocks = blocksAt(config, path);
  if (blocks.length === 0) return noBlock(path);
  const nodes = blocks
    .flatMap(({ children }) => [...children])
    .filter(({ isBlock }) => withBlocks || !isBlock);
  for (const node of nodes.toReversed()) node.remove();
  return nodes.length > 0 ? undefined : `${formatPath(path)} has no keys`;
}

/** A key that is there once is changed. One that is repeated, here or there, is a list, and grows. */
function insertInto(block: ConfigNode, entries: readonly Entry[]): boolean {
  const copies = Map.groupBy(entries, keyOf);
  const changes = entries.map((entry) => {
    const [[key, value], isOnce] = [entry, copies.get(keyOf(entry))?.length === 1];
    const [old, other] = block.named(key);
    if (!old || other || !isOnce || old.isBlock === (typeof value === 'string')) block.add(entry);
    else if (typeof value !== 'string') return insertInto(old, value);
    else if (old.value === value) return false;
    else old.value = value;
    return true;
  });
  return changes.includes(true);
}

function insert(config: ConfigTree, path: readonly string[], entries: readonly Entry[]): Idle {
  const [block] = blocksAt(config, path);
  if (!block) return noBlock(path);
  return insertInto(block, entries) ? undefined : `${formatPath(path)} has all of that already`;
}

export function applyEdit(config: ConfigTree, edit: ConfigEdit): Idle {
  switch (edit.kind) {
    case 'set':
      return set(config, edit.path, edit.value);
    case 'add':
      return add(config, edit.path, edit.value);
    case 'remove':
      return remove(config, edit.path);
    case 'clear':
      return clear(config, edit.path, edit.withBlocks);
    case 'insert':
      return insert(config, edit.path, edit.entries);
  }
}
