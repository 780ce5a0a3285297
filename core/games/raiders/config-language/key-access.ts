// Reading and setting one key by a path that the user has typed.
import { nearest } from '../../../closest-name';
import { distinct } from '../../../lists';
import { note, type Problem, refuse, warning } from '../../../problem';
import {
  type ConfigFile,
  isBlock,
  lookUp,
  parseConfigText,
  placeIn,
  type Property,
  valueAt,
} from '../config';
import { setValue } from '../config-edits';
import { helpFor, keysIn } from './keys';
import { entriesAt } from './scope';
import { figureError, figureKindOf, tokenError } from './values';

export type KeyValue = string | { readonly [key: string]: KeyValue };

const DEEPEST_LISTED = 16;
const FIGURE_KINDS = ['number', 'boolean'] as const;

const nameOfBlock = (path: readonly string[]): string => path.join('::') || 'The top block';

/** Some keys have `::` in their own names, so the longest name that exists is tried at each step. */
function follow(config: ConfigFile, typed: string): { found: string[]; missing: string[] } {
  const missing = typed
    .trim()
    .replace(/^(?:Lego\w*\*|LegoRR)(?:::|$)/i, '')
    .split('::')
    .filter(Boolean);
  const found: string[] = [];
  for (let count = missing.length; count > 0; count--) {
    const [property] = lookUp(config.properties, ...found, missing.slice(0, count).join('::'));
    if (!property) continue;
    found.push(property.key);
    missing.splice(0, count);
    count = missing.length + 1;
  }
  return { found, missing };
}

const sortedLetters = (name: string): string => name.toLowerCase().split('').sort().join('');

/** In a name as short as `Bat`, two swapped letters are too far for `nearest`. */
const closest = (typed: string, names: readonly string[]): string | undefined =>
  nearest(typed, names) ?? names.find((name) => sortedLetters(name) === sortedLetters(typed));

const isBlockAt = ({ properties }: ConfigFile, path: readonly string[]): boolean =>
  lookUp(properties, ...path).some(isBlock);

/** The keys that the block has, then those that others of its kind have. */
function likelyKey(config: ConfigFile, block: readonly string[], typed: string): string | undefined {
  const own = entriesAt(config, ...block);
  const siblings =
    block.length < 2 ? [] : entriesAt(config, ...block.slice(0, -1)).flatMap(({ children }) => children);
  const known = [...keysIn('cfg', block).values()].map(({ name }) => name);
  return nearest(
    typed,
    distinct([...own.map(({ key }) => key), ...known, ...siblings.map(({ key }) => key)]),
  );
}

function refuseUnknown(
  config: ConfigFile,
  found: readonly string[],
  [key = '', ...rest]: readonly string[],
): never {
  const { path: file } = config;
  if (found.length > 0 && !isBlockAt(config, found)) {
    const message = `${nameOfBlock(found)} is a value, so it has no key ${key}.`;
    refuse({ code: 'unknown-key', file, message, remedy: `Leave out ::${key}.` });
  }
  const likely = closest(
    key,
    entriesAt(config, ...found).map((entry) => entry.key),
  );
  const listing = `"brickyard config get GAME ${found.join('::') || 'LegoRR'}" lists the keys that it has.`;
  const remedy = likely === undefined ? listing : `Did you mean ${[...found, likely, ...rest].join('::')}?`;
  refuse({ code: 'unknown-key', file, message: `${nameOfBlock(found)} has no key ${key}.`, remedy });
}

function valueOf(config: ConfigFile, path: readonly string[]): KeyValue {
  const [property] = lookUp(config.properties, ...path);
  if (property && !isBlock(property)) return property.value;
  const entries =
    path.length > DEEPEST_LISTED ? [] : entriesAt(config, ...path).sort((a, b) => a.keyAt - b.keyAt);
  const keys = new Map(entries.map(({ key }) => [key.toLowerCase(), key]));
  return Object.fromEntries(Array.from(keys.values(), (key) => [key, valueOf(config, [...path, key])]));
}

/** A block gives all the values that the game would read in it. `path` is spelt as in the file. */
export function getKey(config: ConfigFile, typed: string): { path: string; value: KeyValue } {
  const { found, missing } = follow(config, typed);
  if (missing.length > 0) refuseUnknown(config, found, missing);
  return { path: found.join('::'), value: valueOf(config, found) };
}

export interface KeyChange {
  readonly path: string;
  readonly value: string;
  /** Undefined if the key is added. */
  readonly old: string | undefined;
  readonly text: string;
  readonly problems: readonly Problem[];
}

/** The game shows `_` as a space, so in text a space is written that way. In a number, list or path it is a mistake. */
function asToken(typed: string, kind: string | undefined): string {
  const text = typed.replace(/^[ \t]+|[ \t]+$/g, '');
  const isText = kind === 'text' || (kind === undefined && !/[\\/]|^[-\d.,: ]+$/.test(text));
  return isText ? text.replaceAll(' ', '_') : text;
}

function pathToSet(config: ConfigFile, typed: string): { path: string[]; old: Property | undefined } {
  const { found, missing } = follow(config, typed);
  if (missing.length > 1 || (missing.length === 1 && !isBlockAt(config, found)))
    refuseUnknown(config, found, missing);
  const [old] = missing.length > 0 ? [] : lookUp(config.properties, ...found);
  if (missing.length === 0 && (!old || isBlock(old))) {
    const message = `${nameOfBlock(found)} is a block, and has no value of its own.`;
    refuse({ code: 'not-a-value', file: config.path, message, remedy: 'Name one of its keys.' });
  }
  const error = missing.map(tokenError).find(Boolean);
  if (error !== undefined) {
    const message = `"${missing.join()}" cannot be a key. ${error}`;
    refuse({ code: 'bad-key', file: config.path, message, remedy: 'Write a key as one word.' });
  }
  return { path: [...found, ...missing], old };
}

/** Changes the copy of a key that the game reads, or adds the key to a block that exists. */
export function setKey(config: ConfigFile, typedPath: string, typed: string): KeyChange {
  const { path, old } = pathToSet(config, typedPath);
  const [block, key, name] = [path.slice(0, -1), path.at(-1) ?? '', path.join('::')];
  const place = old ? placeIn(config, old.valueAt) : { file: config.path };
  const known = helpFor('cfg', block, key)?.value;
  const figure =
    known === undefined ? old && figureKindOf(old.value) : FIGURE_KINDS.find((kind) => kind === known);
  const value = asToken(typed, known ?? figure);
  const error = value === old?.value ? undefined : tokenError(value);
  if (error !== undefined) {
    const message = `"${typed}" cannot be the value of ${name}. ${error}`;
    refuse({ code: 'bad-value', ...place, message, remedy: 'Write the value as one word without that.' });
  }
  const text = setValue(config.text, path, value);
  if (valueAt(parseConfigText(text), ...path) !== value) {
    const message = `The game would not find ${name}, because the pairs of its block are out of step.`;
    refuse({ code: 'out-of-step', ...place, message, remedy: 'Correct what "brickyard check" finds first.' });
  }

  const problems: Problem[] = [];
  if (value !== typed.trim()) {
    const message = `A value is one word, so it is written as ${value}.`;
    problems.push(
      note({ code: 'space-in-value', ...place, message, remedy: 'The game shows _ as a space.' }),
    );
  }
  const doubt = value === old?.value ? undefined : figureError(value, figure);
  if (doubt !== undefined)
    problems.push(
      warning({ code: 'odd-value', ...place, message: `The game may misread ${value}.`, remedy: doubt }),
    );
  const likely = old ? undefined : likelyKey(config, block, key);
  if (likely !== undefined && likely.toLowerCase() !== key.toLowerCase()) {
    const message = `No other block like this one has a key ${key}.`;
    problems.push(warning({ code: 'unknown-key', ...place, message, remedy: `Did you mean ${likely}?` }));
  }
  return { path: name, value, old: old?.value, text, problems };
}
