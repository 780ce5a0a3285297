// The keys and values that fit at the cursor.
import { extensionOf } from '../../../paths';
import { booleanOf, isBlock, type Property } from '../config';
import type { KeyHelp } from './key-help';
import { BUILT_IN_TYPES, EVENT_RESULTS, helpFor, keysIn, TYPE_BLOCKS } from './keys';
import { kindOf } from './kinds';
import { blocksAround, pathOf } from './places';
import { entriesAt, listGameFolder, mainOf, type Scope } from './scope';

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  readonly info?: string;
}

export interface Suggestions {
  /** The text before the cursor that a suggestion replaces. */
  readonly typed: string;
  readonly options: readonly Suggestion[];
}

/** The blocks in these have names of the user's choice, and like keys. */
const LISTS = /^(?:Levels|Stats|Textures|WeaponTypes)$/i;

const named = (labels: readonly string[]): Suggestion[] => labels.map((label) => ({ label }));
const keysOf = (properties: readonly Property[]): Suggestion[] => named(properties.map(({ key }) => key));
const withHelp = ({ name, help }: KeyHelp): Suggestion => ({ label: name, info: help });

const distinctOptions = (options: readonly Suggestion[]): Suggestion[] =>
  [...Map.groupBy(options, ({ label }) => label.toLowerCase()).values()].flatMap((same) => same.slice(0, 1));

/** The entries of the blocks that are like this one: those of the other levels, units or objects. */
function siblingEntries({ config }: Scope, block: readonly string[]): Property[] {
  const isInList = kindOf(config.path) === 'cfg' ? LISTS.test(block[0] ?? '') : true;
  const depth = kindOf(config.path) === 'cfg' ? 1 : 0;
  if (!isInList || block.length <= depth) return [];
  let entries = entriesAt(config, ...block.slice(0, depth)).flatMap(({ children }) => children);
  for (const name of block.slice(depth + 1))
    entries = entries
      .filter(({ key }) => key.toLowerCase() === name.toLowerCase())
      .flatMap(({ children }) => children);
  return entries;
}

function typesIn(scope: Scope): Suggestion[] {
  return Object.entries(TYPE_BLOCKS).flatMap(([block, detail]) =>
    entriesAt(mainOf(scope), block).map(({ key }) => ({ label: key, detail })),
  );
}

function keysFor(scope: Scope, blocks: readonly Property[], typed: string): Suggestion[] {
  const block = pathOf(blocks);
  if (blocks.length === 0) return named(['Lego*']);
  // What is being typed may already have been read as a key, and is then no reason to hide or to offer it.
  const used = new Set(blocks.at(-1)?.children.map(({ key }) => key.toLowerCase()));
  const known = [...keysIn(kindOf(scope.config.path), block).values()].map(withHelp);
  const others = /^Stats$/i.test(block.join()) ? typesIn(scope) : keysOf(siblingEntries(scope, block));
  const isOffered = ({ label }: Suggestion): boolean =>
    !used.has(label.toLowerCase()) && /^[a-z]/i.test(label);
  const isTyped = ({ label }: Suggestion): boolean => label.toLowerCase() === typed.toLowerCase();
  return [...known.filter((each) => isOffered(each) || isTyped(each)), ...others.filter(isOffered)];
}

function filesFor(scope: Scope, typed: string, extension: string | undefined): Suggestions {
  const start = Math.max(typed.lastIndexOf('\\'), typed.lastIndexOf('/')) + 1;
  const options = listGameFolder(scope, typed.slice(0, start))
    .filter(
      ({ name, isFolder }) =>
        !/\s/.test(name) && (isFolder || (extension ?? extensionOf(name)) === extensionOf(name)),
    )
    .map(({ name, isFolder }) => ({ label: isFolder ? `${name}\\` : name }));
  return { typed: typed.slice(start), options };
}

function valuesOfKind(scope: Scope, { value }: KeyHelp): Suggestion[] | undefined {
  const main = mainOf(scope);
  const blocksOf = (list: string): Suggestion[] =>
    named(entriesAt(main, list).flatMap((each) => (isBlock(each) ? `${list}::${each.key}` : [])));
  const values: Partial<Record<KeyHelp['value'], () => Suggestion[]>> = {
    boolean: () => named(['TRUE', 'FALSE']),
    level: () => blocksOf('Levels'),
    textures: () => blocksOf('Textures'),
    rockFall: () => keysOf(entriesAt(main, 'RockFallStyles')),
    theme: () => named(['Rock', 'Ice', 'Lava']),
    monster: () => keysOf(entriesAt(main, 'RockMonsterTypes')),
    type: () => [...typesIn(scope), ...named(BUILT_IN_TYPES)],
    event: () => [...EVENT_RESULTS.values()].map(withHelp),
    object: () => keysOf(entriesAt(scope.config).filter(isBlock)),
    activity: () => keysOf(entriesAt(scope.config).filter(isBlock)),
    text: () => [],
    number: () => [],
    block: () => [],
  };
  return values[value]?.();
}

function valuesFor(scope: Scope, blocks: readonly Property[], key: string, value: string): Suggestions {
  const block = pathOf(blocks);
  const help = helpFor(kindOf(scope.config.path), block, key);
  const item = value.split(/[,:|@*]/).at(-1) ?? '';
  const listed = value.slice(value.lastIndexOf(',') + 1);
  const options = help && valuesOfKind(scope, help);
  if (options) return { typed: help.value === 'level' || help.value === 'textures' ? listed : item, options };
  if (help?.value === 'file' || /[\\/]/.test(item)) return filesFor(scope, item, help?.extension);
  const same = siblingEntries(scope, block).filter((other) => other.key.toLowerCase() === key.toLowerCase());
  const values = same.map((other) => other.value);
  const isBoolean = values.some((each) => booleanOf(each.split(':')[0]) !== undefined);
  const words = values.filter((each) => /^[a-z]/i.test(each) && each !== value);
  return isBoolean
    ? { typed: item, options: named(['TRUE', 'FALSE']) }
    : { typed: value, options: named(words) };
}

/** `before` is the line up to the cursor. It may be newer than the config, which gives only the block. */
export function suggestionsAt(scope: Scope, offset: number, before: string): Suggestions | undefined {
  if (before.includes(';')) return undefined;
  const words = before.split(/[ \t]+/);
  const typed = words.pop() ?? '';
  const earlier = words.slice(words.findLastIndex((word) => word === '' || word === '{' || word === '}') + 1);
  const blocks = blocksAround(scope.config, offset).filter(({ valueAt }) => valueAt < offset);
  const key = earlier.length % 2 === 1 ? earlier.at(-1) : undefined;
  const found =
    key === undefined
      ? { typed, options: keysFor(scope, blocks, typed) }
      : valuesFor(scope, blocks, key, typed);
  return { ...found, options: distinctOptions(found.options) };
}
