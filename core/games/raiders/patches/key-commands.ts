// The commands that turn one config into another, naming only the keys that differ.
import { isReordered } from '../../../compare/order';
import { distinct, sameItems } from '../../../lists';
import type { Entry } from '../config-edits';
import { isList } from '../config-language/kinds';
import { tokenError } from '../config-language/values';
import { formatPath, inReadOrder, keyOf } from './config-text';
import { canBeArgument } from './script';

type Path = readonly string[];

export type KeyCommand =
  | {
      readonly name: 'CFG:SetProperty' | 'CFG:AddProperty' | 'CFG:RemoveProperty' | 'CFG:ClearBlock';
      readonly args: readonly string[];
    }
  | { readonly name: 'CFG:InsertCFG'; readonly block: Path; readonly entries: readonly Entry[] };

/** The blocks whose entries the game numbers, or shows in order, so that even the place of a new one matters. */
const NUMBERED =
  /^(?:\w+Types|Priorities\w*|(?:Buttons|Panels)\d+x\d+|Dependencies|Textures|RockFallStyles)$/i;

const isValue = (value: Entry[1] | undefined): value is string => typeof value === 'string';
const hasOnlyValues = (entries: readonly Entry[]): boolean => entries.every(([, value]) => isValue(value));

const isPlain = (word: string): boolean => canBeArgument(word) && tokenError(word) === undefined;
const canBeInPath = (key: string): boolean => canBeArgument(key) && !key.includes('\\');

export const blockPath = (path: Path): string => `${formatPath(path)}\\`;

/** Whether two versions of a block have their keys in an order that counts as the same. */
type OrderTest = (path: Path, one: readonly Entry[], other: readonly Entry[]) => boolean;

const isSameNumbering: OrderTest = (path, one, other) =>
  !NUMBERED.test(path.at(-1) ?? '') || sameItems(one.map(keyOf), other.map(keyOf));

/** Keys that the user has rearranged are taken to matter, except where they are known to be looked up by name. */
const isRearranged: OrderTest = (path, before, after) =>
  (hasOnlyValues(after) || isList('cfg', path.slice(1))) &&
  isReordered(distinct(before.map(keyOf)), distinct(after.map(keyOf)));

const isUntouched: OrderTest = (...versions) => isSameNumbering(...versions) && !isRearranged(...versions);

/** Whether the game would find the same in two blocks. */
export function readsAlike(
  path: Path,
  one: readonly Entry[],
  other: readonly Entry[],
  isInOrder = isSameNumbering,
): boolean {
  const [ones, others] = [Map.groupBy(one, keyOf), Map.groupBy(other, keyOf)];
  return (
    ones.size === others.size &&
    isInOrder(path, one, other) &&
    [...ones].every(([key, copies]) => copiesAlike([...path, key], copies, others.get(key) ?? [], isInOrder))
  );
}

function copiesAlike(
  path: Path,
  one: readonly Entry[],
  other: readonly Entry[],
  isInOrder = isUntouched,
): boolean {
  const isAlike = ([, value]: Entry, at: number): boolean => {
    const counterpart = other[at]?.[1] ?? '';
    return isValue(value) || isValue(counterpart)
      ? value === counterpart
      : readsAlike(path, value, counterpart, isInOrder);
  };
  return one.length === other.length && one.every(isAlike);
}

const clear = (path: Path): KeyCommand => ({ name: 'CFG:ClearBlock', args: [blockPath(path), 'TRUE'] });

/** A block is emptied first, so that it does no harm if Cafeteria itself removes only plain keys. */
function removal(path: Path, copies: readonly Entry[]): KeyCommand[] {
  const hasKeys = copies.some(([, value]) => !isValue(value) && value.length > 0);
  const removals = copies.map((): KeyCommand => ({ name: 'CFG:RemoveProperty', args: [formatPath(path)] }));
  return hasKeys ? [clear(path), ...removals] : removals;
}

function addition(block: Path, entries: readonly Entry[]): KeyCommand[] {
  const commands = entries.flatMap(([key, value]): KeyCommand[] =>
    isValue(value) && isPlain(key) && isPlain(value)
      ? [{ name: 'CFG:AddProperty', args: [blockPath(block), key, value] }]
      : [],
  );
  const isOneByOne =
    commands.length === entries.length && distinct(entries.map(keyOf)).length === entries.length;
  return isOneByOne ? commands : [{ name: 'CFG:InsertCFG', block, entries }];
}

/** Undefined if the key has to be removed and added again. Only the copy that the game reads can be changed. */
function changeInPlace(
  path: Path,
  before: readonly Entry[],
  after: readonly Entry[],
): KeyCommand[] | undefined {
  const [[old, ...unread], [now, ...stillUnread]] = [inReadOrder(before, path), inReadOrder(after, path)];
  if (!old || !now || !copiesAlike(path, unread, stillUnread)) return undefined;
  const [[, oldValue], [, value]] = [old, now];
  if (isValue(oldValue) && isValue(value))
    return isPlain(value) ? [{ name: 'CFG:SetProperty', args: [formatPath(path), value] }] : undefined;
  return isValue(oldValue) || isValue(value) || unread.length > 0
    ? undefined
    : blockCommands(path, oldValue, value);
}

/** Undefined if the changes cannot be made one key at a time. */
function commandsByKey(
  path: Path,
  before: readonly Entry[],
  after: readonly Entry[],
): KeyCommand[] | undefined {
  const [olds, nows] = [Map.groupBy(before, keyOf), Map.groupBy(after, keyOf)];
  const commands: KeyCommand[][] = [];
  const staying = new Set<string>();
  for (const [key, copies] of olds) {
    const [name = key] = copies[0] ?? [];
    const [inner, wanted] = [[...path, name], nows.get(key) ?? []];
    const isSame = copiesAlike(inner, copies, wanted);
    if (!isSame && !canBeInPath(name)) return undefined;
    const changes = isSame ? [] : changeInPlace(inner, copies, wanted);
    if (changes) staying.add(key);
    commands.push(changes ?? removal(inner, copies));
  }
  const added = after.filter((entry) => !staying.has(keyOf(entry)));
  const result = [...before.filter((entry) => staying.has(keyOf(entry))), ...added];
  // No path leads to the top itself, so nothing can be added there.
  const canAdd = path.length > 0 || added.length === 0;
  // New keys go to the end of the block.
  const isInOrder =
    isSameNumbering(path, result, after) && (path.length === 0 || !isRearranged(path, before, after));
  return canAdd && isInOrder ? [...commands.flat(), ...addition(path, added)] : undefined;
}

function blockCommands(path: Path, before: readonly Entry[], after: readonly Entry[]): KeyCommand[] {
  return (
    commandsByKey(path, before, after) ?? [
      clear(path),
      ...(after.length > 0 ? [{ name: 'CFG:InsertCFG', block: path, entries: after } as const] : []),
    ]
  );
}

/** Undefined if the commands cannot say it, as when there is a new top block. */
export const keyCommands = (before: readonly Entry[], after: readonly Entry[]): KeyCommand[] | undefined =>
  commandsByKey([], before, after);
