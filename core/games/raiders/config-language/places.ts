// Finding one's way in a parsed config.
import { firstAfter } from '../../../lists';
import { LIMITS } from '../../../limits';
import { type ConfigFile, isBlock, isReadByGame, type Property } from '../config';

/** The blocks round an offset, the outermost first. A block starts at its name. */
export function blocksAround({ properties }: ConfigFile, offset: number): Property[] {
  const blocks: Property[] = [];
  for (let list = properties; ;) {
    const block = list[firstAfter(list, ({ keyAt }) => keyAt > offset) - 1];
    if (!block || !isBlock(block) || offset > (block.closeAt ?? Infinity)) return blocks;
    blocks.push(block);
    list = block.children;
  }
}

/** The names from inside the top block. A piece of a config has no top block. */
export const pathOf = (blocks: readonly Property[]): string[] =>
  blocks.slice(blocks[0] && isReadByGame(blocks[0]) ? 1 : 0).map(({ key }) => key);

export interface PlacedProperty {
  readonly property: Property;
  /** The path of the block that it is in. */
  readonly block: readonly string[];
}

/** The properties whose key or value touches a span, in the order of the file. */
export function propertiesIn({ properties }: ConfigFile, from: number, to: number): PlacedProperty[] {
  const found: PlacedProperty[] = [];
  function visit(list: readonly Property[], blocks: readonly Property[]): void {
    const first = Math.max(0, firstAfter(list, ({ keyAt }) => keyAt > from) - 1);
    const block = pathOf(blocks);
    for (const property of list.slice(
      first,
      firstAfter(list, ({ keyAt }) => keyAt > to),
    )) {
      if (property.valueAt + property.value.length >= from) found.push({ property, block });
      if (isBlock(property) && blocks.length < LIMITS.depth) visit(property.children, [...blocks, property]);
    }
  }
  visit(properties, []);
  return found;
}

/** The offsets of each closed block's braces, in the order of the file. */
export function bracesOf({ properties }: ConfigFile): [open: number, close: number][] {
  const braces: [number, number][] = [];
  const waiting = properties.filter(isBlock);
  for (let block = waiting.pop(); block; block = waiting.pop()) {
    if (block.closeAt !== undefined) braces.push([block.valueAt, block.closeAt]);
    for (const child of block.children) if (isBlock(child)) waiting.push(child);
  }
  return braces.sort(([a], [b]) => a - b);
}
