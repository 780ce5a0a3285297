// The syntax of `Lego.cfg` and of object lists: tokens that pair up as key and value, whatever the lines.
import { memoizeParser } from '../../files';
import { getOrInsert } from '../../lists';
import { memoize } from '../../memoize';
import { decodeGameText } from '../../text/text';
import { TextPlaces } from '../../text/text-places';

/** Offsets count characters of the text, with each line end as one. */
export interface Property {
  readonly key: string;
  readonly value: string;
  readonly keyAt: number;
  readonly valueAt: number;
  /** The offset of a block's `}`, if it has one. */
  closeAt?: number;
  /** Empty unless the value is `{`. */
  readonly children: Property[];
}

/** A config with its text, so that a problem can name a line. */
export interface ConfigFile {
  readonly path: string;
  readonly text: string;
  readonly properties: readonly Property[];
}

const GAME_NAME = 'legorr';
const [TAB, LF, CR, SPACE, SEMICOLON] = [0x09, 0x0a, 0x0d, 0x20, 0x3b];

export const isBlock = ({ value }: Property): boolean => value === '{';

const endsToken = (code: number): boolean =>
  code === SEMICOLON || (code <= SPACE && (code === TAB || code === SPACE || code === LF || code === CR));

/** The editor runs this as the user types, and a regular expression is slower. */
export function forEachToken(text: string, visit: (token: string, at: number) => void): void {
  for (let at = 0; at < text.length; at++) {
    const start = at;
    while (at < text.length && !endsToken(text.charCodeAt(at))) at++;
    if (at > start) visit(text.slice(start, at), start);
    if (at < text.length && text.charCodeAt(at) === SEMICOLON) at = text.indexOf('\n', at);
    if (at < 0) return;
  }
}

/** Parsing never fails, as in the game. The game does not treat `//` as a comment, so neither does this. */
export function parseConfigText(text: string): Property[] {
  const top: Property[] = [];
  const open: Property[] = [];
  let key: string | undefined;
  let keyAt = 0;
  forEachToken(text, (token, at) => {
    if (token === '}') {
      const closed = open.pop();
      if (closed) closed.closeAt = at;
      key = undefined;
    } else if (key === undefined) {
      key = token;
      keyAt = at;
    } else {
      const property = { key, value: token, keyAt, valueAt: at, closeAt: undefined, children: [] };
      (open.at(-1)?.children ?? top).push(property);
      if (token === '{') open.push(property);
      key = undefined;
    }
  });
  return top;
}

export const configFrom = (path: string, text: string): ConfigFile => ({
  path,
  text,
  properties: parseConfigText(text),
});

const parseBytes = memoizeParser((bytes) => {
  const { text } = decodeGameText(bytes);
  return { text, properties: parseConfigText(text) };
});

export const parseConfig = (bytes: Uint8Array): Property[] => parseBytes(bytes).properties;

export const readConfig = (path: string, bytes: Uint8Array): ConfigFile => ({ path, ...parseBytes(bytes) });

/** The file, line and column of an offset. */
export const placeIn = ({ path, text }: ConfigFile, offset: number) => ({
  file: path,
  ...new TextPlaces(text).at(offset),
});

const byKey = memoize((properties: readonly Property[]) => {
  const groups = new Map<string, Property[]>();
  for (const property of properties) getOrInsert(groups, property.key.toLowerCase(), () => []).push(property);
  return groups;
});

function matches(properties: readonly Property[], [key, ...rest]: readonly string[]): readonly Property[] {
  const found = byKey(properties).get(key?.toLowerCase() ?? '') ?? [];
  return rest.length === 0 ? found : found.flatMap(({ children }) => matches(children, rest));
}

export const valueIn = ({ children }: Property, key: string): string | undefined =>
  matches(children, [key])[0]?.value;

const isWildcardForGame = ({ key }: Property): boolean =>
  key.includes('*') && GAME_NAME.startsWith(key.toLowerCase().split('*')[0] ?? '');

/** Whether the game looks into this top block at all. */
export const isReadByGame = (root: Property): boolean =>
  root.key.toLowerCase() === GAME_NAME || isWildcardForGame(root);

/**
 * Returns every property at a path, in the game's order: those under its exact name, then wildcards, last first.
 * The empty path gives the top blocks.
 */
export function lookUp(config: readonly Property[], ...path: string[]): Property[] {
  const under = (roots: readonly Property[]): Property[] =>
    roots.flatMap((root) => (path.length === 0 ? root : matches(root.children, path)));
  return [...under(matches(config, [GAME_NAME])), ...under(config.filter(isWildcardForGame)).reverse()];
}

/** The value that the game reads. */
export const valueAt = (config: readonly Property[], ...path: string[]): string | undefined =>
  lookUp(config, ...path)[0]?.value;

/** The properties in a block, in file order. Of several blocks of that name, the game lists only the one it finds. */
export const childrenAt = (config: readonly Property[], ...path: string[]): readonly Property[] =>
  lookUp(config, ...path).find(({ children }) => children.length > 0)?.children ?? [];

/** As C's `atof`: it reads as far as there is a number, and otherwise gives 0. */
export const numberOf = (value: string | undefined): number => parseFloat(value ?? '') || 0;

/** Undefined for anything but the game's six words. */
export function booleanOf(value: string | undefined): boolean | undefined {
  if (/^(?:yes|true|on)$/i.test(value ?? '')) return true;
  return /^(?:no|false|off)$/i.test(value ?? '') ? false : undefined;
}
