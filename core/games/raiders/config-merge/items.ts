// Cuts a config's text into the pieces that are merged. Joined again, they are the same text.
import { joinedHunksOf } from '../../../compare/hunks';
import { mapVersions, type Versions } from '../../../compare/three-way';
import { getOrInsert, itemAt, range } from '../../../lists';
import type { ConfigFile, Property } from '../config';
import { endOf } from '../config-edits';

/** A key with its value or its block, and the rest of its last line. */
export interface Pair {
  readonly text: string;
  readonly property: Property;
  readonly indent: string;
  /** Between the key and the value. */
  readonly gap: string;
  /** After the value or the `}`. It is empty if another token follows on that line. */
  readonly trail: string;
  body(): Body;
}

/** A line that is empty, or only a comment. */
interface Remark {
  readonly text: string;
  readonly property?: undefined;
}

export type Item = Pair | Remark;

/** What a block holds, or the whole file. */
export interface Body {
  /** The rest of the line after the `{`. */
  readonly opening: string;
  readonly items: readonly Item[];
  /** The `}`, with its indentation and any spare word before it. Nothing may be put after such a word. */
  readonly closing: string;
}

export const NO_BODY: Body = { opening: '', items: [], closing: '' };

const REST_OF_LINE = /[ \t]*(?:;[^\n]*)?\n/y;

function restOfLine(text: string, at: number): string {
  REST_OF_LINE.lastIndex = at;
  return REST_OF_LINE.exec(text)?.[0] ?? '';
}

function bodyBetween(
  text: string,
  properties: readonly Property[],
  from: number,
  to: number,
  opening = '',
): Body {
  const items: Item[] = [];
  let at = from + opening.length;
  function takeRemarks(): void {
    for (let line; at < to && (line = restOfLine(text, at)); at += line.length) items.push({ text: line });
  }
  for (const property of properties) {
    takeRemarks();
    const { key, keyAt, valueAt, children } = property;
    const end = endOf(text, property);
    const trail = restOfLine(text, end);
    items.push({
      text: text.slice(at, end + trail.length),
      property,
      indent: text.slice(at, keyAt),
      gap: text.slice(keyAt + key.length, valueAt),
      trail,
      body: () => bodyBetween(text, children, valueAt + 1, end, restOfLine(text, valueAt + 1)),
    });
    at = end + trail.length;
  }
  takeRemarks();
  return { opening, items, closing: text.slice(at, to) };
}

/** The text must end with a line end, so that every comment has one. */
export const bodyOf = ({ text, properties }: ConfigFile): Body =>
  bodyBetween(text, properties, 0, text.length);

/** Pairs that shared a line may have lost the white space between them. */
export function joinTexts(texts: readonly string[]): string {
  const parts = texts.filter(Boolean);
  const isGlued = (index: number): boolean =>
    /^[^ \t\n][^ \t\n;]$/.test(itemAt(parts, index).slice(-1) + (parts[index + 1]?.[0] ?? ''));
  return parts.map((part, index) => (isGlued(index) ? `${part} ` : part)).join('');
}

const nameOf = ({ property }: Item): string | undefined => property?.key.toLowerCase();

function repeatedNames(items: readonly Item[]): string[] {
  return [...Map.groupBy(items, nameOf)].flatMap(([name, same]) => (same.length > 1 ? (name ?? []) : []));
}

/** For each item of `after`, the index in `before` of the same item, or of the one of its key that it replaces. */
function align(before: readonly Item[], after: readonly Item[], signatureOf: (item: Item) => string) {
  const origins: (number | undefined)[] = [];
  const end = { from: before.length, to: before.length, newFrom: after.length, newTo: after.length };
  const hunks = joinedHunksOf(before.map(signatureOf), after.map(signatureOf));
  for (const { from, to, newFrom, newTo } of [...hunks, end]) {
    while (origins.length < newFrom) origins.push(from - newFrom + origins.length);
    const replaced = Map.groupBy(range(from, to - 1).reverse(), (index) => nameOf(itemAt(before, index)));
    for (const item of after.slice(newFrom, newTo))
      origins.push(item.property && replaced.get(nameOf(item))?.pop());
  }
  return origins;
}

/** For each item, the name of the first key at or after it. */
function followersIn(items: readonly Item[]): string[] {
  let follower = '';
  return items
    .toReversed()
    .map((item) => (follower = nameOf(item) ?? follower))
    .reverse();
}

/**
 * Gives each item an id that is the same in every version that has it. That is its key, unless the key is repeated:
 * such copies, and remarks, are told apart by what they say and where they stand.
 */
export function identify(lists: Versions<readonly Item[]>): Versions<Map<string, Item>> {
  const repeated = new Set(Object.values(lists).flatMap(repeatedNames));
  function signatureOf(item: Item): string {
    const name = nameOf(item);
    if (name === undefined) return ` ${item.text}`;
    if (!repeated.has(name)) return name;
    return `${name} ${item.property?.children.length ? item.text : (item.property?.value ?? '')}`;
  }

  return mapVersions(lists, (items) => {
    const [origins, followers] = [align(lists.base, items, signatureOf), followersIn(items)];
    const added = new Map<string, Item[]>();
    function idOf(item: Item, index: number): string {
      const [name, origin] = [nameOf(item), origins[index]];
      if (name !== undefined && !repeated.has(name)) return name;
      if (origin !== undefined) return ` ${origin}`;
      // What both sides have added is kept once.
      const kind = `${name === undefined ? itemAt(followers, index) : ''} ${signatureOf(item)}`;
      return `${kind} ${getOrInsert(added, kind, () => []).push(item)}`;
    }
    return new Map(items.map((item, index) => [idOf(item, index), item]));
  });
}
