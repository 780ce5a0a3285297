// Merges the texts of three configs block by block and key by key, with their comments and layout.
import { isReordered, mergeOrder, ordersClash } from '../../../compare/order';
import { changedOf, mapVersions, type Versions } from '../../../compare/three-way';
import { type ConfigFile, isBlock, isReadByGame, type Property } from '../config';
import type { KeyPath } from '../config-edits';
import { idOf } from '../config-language/read-keys';
import { type Clash, type Draft, isSameValue, mergeValue } from './clash';
import { type Body, bodyOf, identify, type Item, joinTexts, NO_BODY, type Pair } from './items';

/** What the keys of one kind of file mean to a merge. */
export interface Rules {
  isOrdered(block: KeyPath): boolean;
  /** If both sides add such a block and clash in it, the keys of the two must not be mixed. */
  isIndivisible(block: KeyPath): boolean;
  /** The key only ties its block to others, so a change to it is no reason to keep the block. */
  isTie(path: KeyPath): boolean;
}

const whole = (item: Item | undefined): Draft => ({ text: item?.text ?? '', clashes: [] });

function valuesIn(property: Property, path: KeyPath): { path: KeyPath; value: string }[] {
  if (!isBlock(property)) return [{ path, value: property.value }];
  return property.children.flatMap((child) => valuesIn(child, [...path, child.key]));
}

/** The keys to which a side has given new values, as `{ Key value }`. Undefined if there are none. */
function newValuesIn(block: Property, base: Property | undefined, path: KeyPath, rules: Rules) {
  const known = Map.groupBy(base ? valuesIn(base, path) : [], (each) => idOf(each.path));
  const changed = valuesIn(block, path).filter(
    ({ path: own, value }) =>
      !rules.isTie(own) && !known.get(idOf(own))?.some((old) => isSameValue(old.value, value)),
  );
  const pairs = changed.map(({ path: own, value }) => `${own.slice(path.length).join('::')} ${value}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : undefined;
}

/** For a key that is a value on both sides, or that one side lacks, or that is a block on only one. */
function mergeUnlike(pairs: Versions<Pair | undefined>, path: KeyPath, rules: Rules): Draft {
  const base = pairs.base?.property;
  const values = mapVersions(pairs, (pair) => {
    if (!pair || !isBlock(pair.property)) return pair?.property.value;
    return (pair === pairs.base ? undefined : newValuesIn(pair.property, base, path, rules)) ?? '{ }';
  });
  const { value, clashes } = mergeValue(path, values);
  const { earlier, later } = pairs;
  if (value === undefined || !earlier || !later || isBlock(earlier.property) || isBlock(later.property))
    return { ...whole(value === values.later ? later : earlier), clashes };
  return { text: laidOut({ ...pairs, earlier, later }, value), clashes };
}

type Shared = Versions<Pair | undefined> & Omit<Versions<Pair>, 'base'>;

/** Comments and spacing never clash: where both sides have changed them, the later side's stay. */
function laidOut(pairs: Shared, value: string): string {
  const part = (read: (pair: Pair) => string): string =>
    changedOf(mapVersions(pairs, (pair) => pair && read(pair))) ?? '';
  const key = part(({ property }) => property.key);
  return part(({ indent }) => indent) + key + part(({ gap }) => gap) + value + part(({ trail }) => trail);
}

function mergeBlocks(pairs: Shared, path: KeyPath, rules: Rules): Draft {
  const bodies = mapVersions(pairs, (pair) => (pair && isBlock(pair.property) ? pair.body() : NO_BODY));
  const { text, clashes } = mergeBodies(bodies, path, rules);
  const isEitherOr =
    !pairs.base && rules.isIndivisible(path) && clashes.some((clash) => !rules.isTie(clash.path));
  return { text: isEitherOr ? pairs.later.text : laidOut(pairs, joinTexts(['{', text])), clashes };
}

/** `block` is undefined outside the top blocks. */
function mergeItem(items: Versions<Item | undefined>, block: KeyPath | undefined, rules: Rules): Draft {
  const { base, earlier, later } = items;
  if (later?.text === base?.text) return whole(earlier);
  if (earlier?.text === base?.text || earlier?.text === later?.text) return whole(later);

  const pairs = mapVersions(items, (item) => (item?.property ? item : undefined));
  const named = (pairs.base ?? pairs.later)?.property;
  if (!named) return whole(later);
  const path = !block && isReadByGame(named) ? [] : [...(block ?? []), named.key];
  if (pairs.earlier && pairs.later && isBlock(pairs.earlier.property) && isBlock(pairs.later.property))
    return mergeBlocks({ base: pairs.base, earlier: pairs.earlier, later: pairs.later }, path, rules);
  return mergeUnlike(pairs, path, rules);
}

function mergeBodies(bodies: Versions<Body>, block: KeyPath | undefined, rules: Rules): Draft {
  const items = identify(mapVersions(bodies, (body) => body.items));
  const ids = mapVersions(items, (byId) => [...byId.keys()]);
  const keyIds = mapVersions(items, (byId) => [...byId].flatMap(([id, item]) => (item.property ? id : [])));
  // A side that has moved keys decides the order, rather than one that has moved only a comment.
  const sides = ['later', 'earlier'] as const;
  const leader = sides.find((side) => isReordered(keyIds.base, keyIds[side]));
  const merged = mergeOrder(ids, leader && ids[leader]).map((id) =>
    mergeItem(
      mapVersions(items, (byId) => byId.get(id)),
      block,
      rules,
    ),
  );

  const names = mapVersions(bodies, (body) =>
    body.items.flatMap(({ property }) => property?.key ?? []).join(' '),
  );
  const orderClashes: Clash[] =
    block && rules.isOrdered(block) && ordersClash(keyIds)
      ? [{ path: block, earlier: names.earlier, later: names.later, isOrder: true }]
      : [];
  const edge = (which: 'opening' | 'closing'): string =>
    changedOf(mapVersions(bodies, (body) => body[which]));
  return {
    text: joinTexts([edge('opening'), ...merged.map(({ text }) => text), edge('closing')]),
    clashes: [...orderClashes, ...merged.flatMap(({ clashes }) => clashes)],
  };
}

export const mergeTexts = (configs: Versions<ConfigFile>, rules: Rules): Draft =>
  mergeBodies(mapVersions(configs, bodyOf), undefined, rules);
