// The files and blocks that a config's words name.
import { findIn } from '../../../files';
import { extensionOf, parentOf, withoutFolders } from '../../../paths';
import { type ConfigFile, isBlock, lookUp, type Property, valueAt } from '../config';
import { helpFor, TYPE_BLOCKS } from './keys';
import { kindOf } from './kinds';
import { blocksAround, pathOf, type PlacedProperty, propertiesIn } from './places';
import { findGameFile, mainOf, type Scope, typeNamed } from './scope';

/** A whole file, or a key of a config. */
export type Target = { readonly path: string } | { readonly config: ConfigFile; readonly property: Property };

export interface Link {
  readonly from: number;
  readonly to: number;
  readonly target: Target;
}

/** An item of a list. `::` is part of a block's path, and sounds may start with flags. */
const ITEM = /(?:[^,:|@*#!]|::)+/g;

/** The game adds these to a path that has none. */
const IMPLIED_EXTENSIONS = ['wav', 'lws', 'lwo', 'x'];

const isTypeBlock = (name: string | undefined): boolean =>
  Object.keys(TYPE_BLOCKS).some((block) => block.toLowerCase() === name?.toLowerCase());

const keyOf = (config: ConfigFile, property: Property | undefined): Target | undefined =>
  property && { config, property };

const keyAt = (config: ConfigFile, ...path: string[]): Target | undefined =>
  keyOf(config, lookUp(config.properties, ...path)[0]);

const fileAt = (path: string | undefined): Target | undefined => (path === undefined ? undefined : { path });

function fileNamed(scope: Scope, name: string): Target | undefined {
  const hasExtension = /\.[a-z]\w{0,3}$/i.test(name);
  if (!hasExtension && !/[\\/]/.test(name)) return undefined;
  const candidates = hasExtension
    ? [name]
    : [`${name}\\${withoutFolders(name)}.ae`, ...IMPLIED_EXTENSIONS.map((each) => `${name}.${each}`)];
  const found = candidates.map((candidate) => findGameFile(scope, candidate));
  return fileAt(found.find((path) => path !== undefined && extensionOf(path) !== ''));
}

function targetOfItem(scope: Scope, { property, block }: PlacedProperty, item: string): Target | undefined {
  const [{ config, files }, main] = [scope, mainOf(scope)];
  const kind = kindOf(config.path);
  if (item.includes('::')) return keyAt(main, ...item.split('::').slice(0, 8));
  const value = helpFor(kind, block, property.key)?.value;
  if (value === 'text') return undefined;
  if (value === 'object' || value === 'activity') return keyAt(config, item);
  if (value === 'rockFall') return keyAt(main, 'RockFallStyles', item);
  if (value === 'type' || value === 'monster' || /^Dependencies$/i.test(block.join()))
    return keyOf(main, typeNamed(main, item));
  if (kind === 'ae' && /^file$/i.test(property.key))
    return fileAt(findIn(files, parentOf(config.path), `${item}.lws`));
  return fileNamed(scope, item) ?? (/^SND_|SFX_/i.test(item) ? keyAt(main, 'Samples', item) : undefined);
}

/** A unit's figures and its type lead to each other. */
function targetOfKey({ config }: Scope, { property, block }: PlacedProperty): Target | undefined {
  if (block.length !== 1) return undefined;
  if (isTypeBlock(block[0])) return keyAt(config, 'Stats', property.key);
  return /^Stats$/i.test(block.join()) ? keyOf(config, typeNamed(config, property.key)) : undefined;
}

function linksOf(scope: Scope, placed: PlacedProperty): Link[] {
  const { key, keyAt: from, value, valueAt } = placed.property;
  const ofKey = targetOfKey(scope, placed);
  const items = isBlock(placed.property) ? [] : [...value.matchAll(ITEM)];
  const ofValue = items.flatMap(({ 0: item, index }) => {
    const target = targetOfItem(scope, placed, item);
    return target ? { from: valueAt + index, to: valueAt + index + item.length, target } : [];
  });
  return ofKey ? [{ from, to: from + key.length, target: ofKey }, ...ofValue] : ofValue;
}

/** The links that touch a span, in order. Only what exists is linked to. */
export const linksIn = (scope: Scope, from: number, to: number): Link[] =>
  propertiesIn(scope.config, from, to)
    .flatMap((placed) => linksOf(scope, placed))
    .filter((link) => link.from <= to && link.to >= from);

/** The level whose block is round an offset. `map` is its `SurfaceMap`, by which the level is opened. */
export function levelAround(scope: Scope, offset: number): { name: string; map?: string } | undefined {
  const { config } = scope;
  const [list = '', name] = pathOf(blocksAround(config, offset));
  if (name === undefined || kindOf(config.path) !== 'cfg' || !/^Levels$/i.test(list)) return undefined;
  const map = valueAt(config.properties, list, name, 'SurfaceMap')?.replace(/:-?\d+$/, '');
  return { name, map: map && findGameFile(scope, map) };
}
